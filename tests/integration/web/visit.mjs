// One visit to the page in Chromium, with real input events. It fails on any error in the console, and on any request.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { holdClock } from "./clock.mjs";

export const [file, browserPath] = process.argv.slice(2);
const address = pathToFileURL(file).href;

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** @typedef {import("./plays.mjs").Place} Place */
/** @typedef {import("./clock.mjs").Clock} Clock */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */
/** @typedef {{link?: string, realTime?: boolean, first?: () => void}} How `first` runs before the page's script. */

/** @type {import("playwright-core").Browser | undefined} */
let browser;
/** One tab for each device, since a new one costs more than most tests. @type {Map<Device, Visit>} */
const tabs = new Map();
/** @type {string[]} */
const faults = [];

export async function closeBrowser() {
  await browser?.close();
}

/** @param {Device} device */
async function openTab(device) {
  browser ??= await chromium.launch({ executablePath: browserPath, args: ["--disable-gpu", "--disable-quic"] });
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ offline: true, permissions, ...device });
  context.setDefaultTimeout(90_000);
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(`error: ${error}`));
  page.on("console", (message) => message.type() === "error" && faults.push(`console: ${message.text()}`));
  page.on("request", (request) => request.url().split("#")[0] !== address && faults.push(request.url()));
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.enable");
  return new Visit(page, devtools, device.hasTouch === true);
}

/**
 * @param {Device} device
 * @param {How} how
 * @param {(visit: Visit) => Promise<void>} play
 */
export async function visit(device, { link = "", realTime = false, first = () => {} }, play) {
  const here = tabs.get(device) ?? (await openTab(device));
  tabs.set(device, here);
  const source = (realTime ? [first] : [holdClock, first]).map((script) => `(${script})();`).join("\n");
  const script = await here.devtools.send("Page.addScriptToEvaluateOnNewDocument", { source });
  try {
    await here.page.goto(`${address}#${link}`);
    if (device.javaScriptEnabled !== false) {
      await here.page.waitForSelector("body:not([data-state=starting])", { state: "attached" });
    }
    await play(here);
  } finally {
    await here.devtools.send("Page.removeScriptToEvaluateOnNewDocument", script);
    await here.page.goto("about:blank");
    await here.page.emulateMedia({ reducedMotion: "no-preference" });
  }
  assert.deepEqual(faults.splice(0), []);
}

export class Visit {
  #hasTouch;

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   * @param {boolean} hasTouch
   */
  constructor(page, devtools, hasTouch) {
    this.page = page;
    this.devtools = devtools;
    this.#hasTouch = hasTouch;
  }

  /** @returns How many frames the page then asks for. */
  step(frames = 1) {
    return this.page.evaluate((count) => /** @type {typeof window & Clock} */ (window).step(count), frames);
  }

  /**
   * As if typed into the address bar.
   * @param {string} link
   */
  async open(link) {
    await this.page.evaluate(async (hash) => {
      history.replaceState(null, "", "#elsewhere");
      const opened = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      location.hash = hash;
      await opened;
    }, link);
    await this.step(2);
  }

  /** @param {string} link */
  async expectAddress(link) {
    const isThere = this.page.waitForFunction((hash) => location.hash === hash, `#${link}`, { polling: 20 });
    await isThere.catch(() => assert.equal(new URL(this.page.url()).hash, `#${link}`));
  }

  /** @param {string} name */
  async readout(name) {
    const value = await this.page.evaluate(
      (selector) => document.querySelector(selector)?.getAttribute("data-value"),
      `#readouts [data-name="${name}"]`,
    );
    assert.ok(value, `There is no readout "${name}".`);
    return Number(value);
  }

  /** How many colours the stage shows, on a coarse grid. */
  colours() {
    return this.page.evaluate(() => {
      const context = new OffscreenCanvas(160, 160).getContext("2d");
      context?.drawImage(/** @type {HTMLCanvasElement} */ (document.getElementById("canvas")), 0, 0, 160, 160);
      return new Set(new Uint32Array(context?.getImageData(0, 0, 160, 160).data.buffer ?? new ArrayBuffer(0))).size;
    });
  }

  /** @param {string} selector */
  press(selector) {
    return this.#hasTouch ? this.page.tap(selector) : this.page.click(selector);
  }

  /**
   * @param {Place[]} places
   * @param {string} within
   */
  async pixels(places, within = "#canvas") {
    const box = await this.page.locator(within).boundingBox();
    assert.ok(box);
    return places.map(([x, y], id) => ({ id, x: box.x + x * box.width, y: box.y + y * box.height }));
  }

  /**
   * Presses at `from`, moves to `to`, holds there and lets go, with four frames in all. With a finger if there is one.
   * @param {Place} from
   * @param {Place} to
   * @param {{button?: "left" | "right", within?: string}} how
   */
  async drag(from, to = from, { button = "left", within = "#canvas" } = {}) {
    if (this.#hasTouch) {
      return this.touch([from], [to], within);
    }
    const [start, end] = await this.pixels([from, to], within);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.step();
    await this.page.mouse.move(end.x, end.y);
    await this.step(2);
    await this.page.mouse.up({ button });
    await this.step();
  }

  /**
   * The same with several fingers.
   * @param {Place[]} from
   * @param {Place[]} to
   */
  async touch(from, to, within = "#canvas") {
    for (const [type, places, frames] of /** @type {const} */ ([
      ["touchStart", from, 1],
      ["touchMove", to, 2],
      ["touchEnd", [], 1],
    ])) {
      const touchPoints = await this.pixels([...places], within);
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await this.step(frames);
    }
  }

  /**
   * For three frames of four.
   * @param {string} key
   */
  async hold(key) {
    await this.page.keyboard.down(key);
    await this.step(3);
    await this.page.keyboard.up(key);
    await this.step();
  }
}
