// A short visit in Firefox, with real input events: node firefox.mjs PAGE FIREFOX
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { holdClock } from "./clock.mjs";
import { inFirefox } from "./marionette.mjs";
import { leftwards, plays } from "./plays.mjs";

const [file, program] = process.argv.slice(2);

/** WebDriver's names for the keys of `plays`. @type {Record<string, string>} */
const keys = { Space: " ", ArrowLeft: "\uE012", ArrowRight: "\uE014", KeyD: "d", KeyW: "w" };

class Visit {
  /** @param {import("./marionette.mjs").Send} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {string} expression It may be a promise. */
  evaluate(expression) {
    return this.send("ExecuteScript", { script: `return ${expression};`, args: [] });
  }

  /** @param {string} condition */
  waitFor(condition) {
    return this.evaluate(`(async () => { while (!(${condition})) await new Promise(requestAnimationFrame); })()`);
  }

  /** @param {number} frames */
  step(frames) {
    return this.evaluate(`window.step(${frames})`);
  }

  /** @param {string} link */
  async open(link) {
    await this.evaluate(`new Promise((resolve) => {
      history.replaceState(null, "", "#elsewhere");
      addEventListener("hashchange", () => resolve(), { once: true });
      location.hash = "${link}";
    })`);
    await this.step(10);
  }

  /** @param {string} name */
  readout(name) {
    return this.evaluate(`Number(document.querySelector('#readouts [data-name="${name}"]').dataset.value)`);
  }

  /**
   * @param {"pointer" | "key" | "wheel"} type
   * @param {object[]} actions
   */
  act(type, ...actions) {
    return this.send("PerformActions", { actions: [{ type, id: type, actions }] });
  }

  /**
   * @param {import("./plays.mjs").Place} place
   * @param {string} within
   */
  async moveTo([across, down], within = "#canvas") {
    const box = await this.evaluate(`document.querySelector('${within}').getBoundingClientRect().toJSON()`);
    const pixel = { x: Math.round(box.x + across * box.width), y: Math.round(box.y + down * box.height) };
    await this.act("pointer", { type: "pointerMove", ...pixel });
    return pixel;
  }

  /** @param {string} selector */
  async click(selector) {
    await this.evaluate(`document.querySelector('${selector}').scrollIntoView({ block: "center" })`);
    await this.moveTo([0.5, 0.5], selector);
    await this.act("pointer", { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
  }

  /** @param {import("./plays.mjs").Place[]} way */
  async drag([from, to]) {
    await this.moveTo(from);
    await this.act("pointer", { type: "pointerDown", button: 0 });
    await this.step(1);
    await this.moveTo(to);
    await this.step(2);
    await this.act("pointer", { type: "pointerUp", button: 0 });
    await this.step(3);
  }

  /** @param {string} key */
  async hold(key) {
    await this.act("key", { type: "keyDown", value: keys[key] });
    await this.step(3);
    await this.act("key", { type: "keyUp", value: keys[key] });
    await this.step(3);
  }
}

const colours = `(() => {
  const context = new OffscreenCanvas(160, 160).getContext("2d");
  context.drawImage(document.getElementById("canvas"), 0, 0, 160, 160);
  return new Set(new Uint32Array(context.getImageData(0, 0, 160, 160).data.buffer)).size;
})()`;

test("in Firefox", (suite) =>
  inFirefox(program, async (send, version) => {
    suite.diagnostic(`Firefox ${version}`);
    const here = new Visit(send);
    await send("SetWindowRect", { width: 1280, height: 800 });
    await send("Navigate", { url: `${pathToFileURL(file)}#ricochet` });

    await suite.test("it plays by itself, copies, and keeps a change over a reload", async () => {
      await here.waitFor(`document.querySelector("[data-name=seconds]")?.dataset.value > 0.3`);
      await here.click('[data-key="params.radius"] [type=range]');
      await here.click("#copy-code");
      await here.waitFor(`document.getElementById("message").textContent.startsWith("Copied")`);
      await send("Refresh");
      await here.waitFor(`document.body.dataset.state === "running"`);
      const radius = await here.evaluate(`document.querySelector('[data-key="params.radius"] [type=text]').value`);
      assert.ok(Math.abs(radius - 20) < 1, radius);
    });

    await here.evaluate(`void (window.faults = [], addEventListener("error", (event) => faults.push(event.message)))`);
    await here.evaluate(`(${holdClock})()`);
    for (const [id, [readout, way, key]] of Object.entries(plays)) {
      await suite.test(`${id} draws, and responds to the mouse and a key`, async () => {
        /** @param {() => Promise<unknown>} input Of six frames. */
        const after = async (input) => {
          await here.open(`${id}&demo=off`);
          await input();
          return here.readout(readout);
        };
        const alone = await after(() => here.step(6));
        assert.ok((await after(() => here.drag(way))) > alone + 0.1, "to the mouse");
        assert.ok((await after(() => here.hold(key))) > alone + 0.1, "to the key");
        assert.ok((await here.evaluate(colours)) > 20, "it draws");
      });
    }

    await suite.test("the wheel zooms, every number fits its box, and nothing is thrown", async () => {
      await here.open("orbit&demo=off");
      const before = await here.readout("distance");
      await here.act("wheel", { type: "scroll", ...(await here.moveTo(leftwards[0])), deltaX: 0, deltaY: -100 });
      await here.step(10);
      assert.ok(Math.abs((await here.readout("distance")) / before - 0.9) < 0.005);
      const boxes = `[...document.querySelectorAll("[type=text]")]`;
      assert.equal(await here.evaluate(`${boxes}.filter((box) => box.scrollWidth > box.clientWidth).length`), 0);
      assert.deepEqual(await here.evaluate("window.faults"), []);
    });
  }));
