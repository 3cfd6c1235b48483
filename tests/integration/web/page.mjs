// The page round the scenes: settings, links, copying, the clock, and browsers that cannot run it.
import axe from "axe-core";
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { desktop, file, phone, visit } from "./visit.mjs";

/** @param {string} key */
const setting = (key) => `[data-key="${key}"]`;
const radius = `${setting("params.radius")} [type=text]`;

test("it is under 3 MB", () => assert.ok(statSync(file).size < 3_000_000));

for (const [name, device] of Object.entries({ desktop, phone })) {
  test(`settings go into the address and the clipboard, and come back, on a ${name}`, () =>
    visit(device, { link: "ricochet" }, async (here) => {
      const { page } = here;
      await (device === phone && here.press("#tune"));
      await here.press(`${setting("fps")} .option:has-text("30")`);
      await here.press(`${setting("hitches")} input`);
      await here.press(`${setting("params.stop_layers")} .option >> nth=1`);
      await page.fill(radius, "7.25");
      await page.press(radius, "Enter");
      await page.press(`${setting("params.restitution")} [type=range]`, "Home");
      await page.keyboard.press("ArrowRight");
      const link = "ricochet&fps=30&hitches=on&params.radius=7.25&params.stop_layers=2&params.restitution=0.005";
      await here.expectAddress(link);

      /** @type {(button: string, message: RegExp) => Promise<string>} */
      const copied = async (button, message) => {
        await here.press(button);
        await page.getByRole("status").filter({ hasText: message }).waitFor();
        return page.evaluate(() => navigator.clipboard.readText());
      };
      const code = await copied("#copy-code", /^Copied the settings as C\+\+/);
      assert.match(code, /^#include <gamefeel\/gamefeel.hpp>\n[^]* params.radius = 7.25F;\n/);
      assert.equal(await copied("#copy-link", /^Copied a link/), page.url());

      await page.reload();
      await page.waitForSelector("[data-state=running]");
      assert.equal(await page.inputValue(radius), "7.25");
      await (device === phone && here.press("#tune"));
      assert.equal(await copied("#copy-code", /^Copied/), code);
      await here.step(3);
      assert.ok(Math.abs((await here.readout("dt")) - 1 / 30) < 1e-5);

      await page.fill(radius, "-1");
      await page.press(radius, "Enter");
      assert.match((await page.textContent("#message")) ?? "", /^radius takes a number from 0 to/);
      assert.equal(await page.inputValue(radius), "7.25");
      await here.press(`${setting("params.radius")} [type=range]`);
      assert.ok(Number(await page.inputValue(radius)) > 10, "a slider follows the pointer");

      await here.press("#presets button >> nth=1");
      assert.equal(await page.getAttribute("#presets button >> nth=1", "aria-pressed"), "true");
      await here.press("#reset");
      await here.expectAddress("ricochet");
      assert.equal(await page.textContent("#presets [aria-pressed=true]"), "Default");

      await page.evaluate(axe.source);
      const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], "accessibility");
    }));
}

test("the menu keeps the frame rate, Back restores a tuning, and keys play on after a click", () =>
  visit(desktop, { link: "ricochet&fps=10&params.radius=3" }, async (here) => {
    const { page } = here;
    await page.keyboard.press("g");
    await here.step(2);
    await here.press("#menu [href='#shake']");
    await here.expectAddress("shake&fps=10&ghost=off");
    await here.press(`${setting("demo")} input`);
    await here.press("#restart");
    await here.step();
    await here.hold("Space");
    assert.equal(await here.readout("blasts"), 1);
    await page.goBack();
    await here.expectAddress("ricochet&fps=10&ghost=off&params.radius=3");
    await page.waitForSelector("#title:text('Ricochet')");
    assert.equal(await page.inputValue(radius), "3");
    await here.press("#menu [href='#shake']");
    await here.press("#menu [href='#ricochet']");
    assert.equal(await page.inputValue(radius), "3", "the menu restores a tuning too");
  }));

test("a reload straight after any kind of change keeps it", () =>
  visit(desktop, { link: "ricochet" }, async (here) => {
    const { page } = here;
    for (const change of [
      () => here.press(`${setting("params.radius")} [type=range]`),
      () => page.press(`${setting("params.radius")} [type=range]`, "End"),
      () => here.press(`${setting("hitches")} input`),
      () => here.press("#presets button >> nth=1"),
      () => page.keyboard.press("g"),
    ]) {
      const before = page.url();
      await change();
      await page.reload();
      await page.waitForSelector("[data-state=running]");
      assert.notEqual(page.url(), before, String(change));
    }
  }));

test("a refused value stays in sight when Copy is clicked", () =>
  visit(desktop, { link: "ricochet" }, async (here) => {
    await here.page.fill(radius, "99");
    await here.press("#copy-code");
    const words = /^radius takes a number from 0 to 40, so it is still 12\. Copied/;
    await here.page.getByRole("status").filter({ hasText: words }).waitFor();
  }));

for (const [name, device] of Object.entries({ desktop, phone })) {
  test(`every number fits its box, and a switch looks pressed, on a ${name}`, () =>
    visit(device, { link: "orbit" }, async (here) => {
      const pan = here.page.getByRole("button", { name: "Pan" });
      const colour = () => pan.evaluate((button) => getComputedStyle(button).backgroundColor);
      const before = await colour();
      await here.press("#actions [aria-pressed=false]");
      await here.step(3);
      assert.equal(await pan.getAttribute("aria-pressed"), "true");
      assert.notEqual(await colour(), before);
      await (device === phone && here.press("#tune"));
      const overflows = await here.page.$$eval("[type=text]", (boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel),
      );
      assert.deepEqual(overflows, []);
    }));
}

test("a preset, and the ghost's switch, show while it is paused", () =>
  visit(desktop, { link: "orbit" }, async (here) => {
    await here.step(3);
    await here.press("#pause");
    const pictures = new Set();
    for (const control of ["#presets :text('Default')", "#presets :text('CAD')", `${setting("ghost")} input`]) {
      await here.press(control);
      await here.step();
      assert.ok((await here.colours()) > 200, control);
      pictures.add(await here.page.$eval("canvas", (canvas) => canvas.toDataURL()));
    }
    assert.equal(pictures.size, 3);
  }));

test("a second click in the menu keeps the tuning, and the arrows play after a click on a slider", () =>
  visit(desktop, { link: "platformer&demo=off" }, async (here) => {
    const slide = `${setting("slide")} [type=text]`;
    await here.press(`${setting("slide")} [type=range]`);
    const tuned = await here.page.inputValue(slide);
    await here.step();
    const before = await here.readout("player x");
    await here.hold("ArrowRight");
    assert.ok((await here.readout("player x")) > before);
    await here.press("#menu [href='#platformer']");
    assert.equal(await here.page.inputValue(slide), tuned);
    assert.notEqual(tuned, "0.6");
  }));

test("a finger that scrolls the settings from a slider leaves it alone", () =>
  visit(phone, { link: "pinball" }, async (here) => {
    const { page, devtools } = here;
    const slider = `${setting("plunger")} [type=range]`;
    await here.press("#tune");
    await page.locator(slider).scrollIntoViewIfNeeded();
    const scrolled = () => page.evaluate(() => document.getElementById("scroller")?.scrollTop ?? 0);
    const before = await scrolled();
    const [{ x, y }] = await here.pixels([[0.8, 0.5]], slider);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const rise of [10, 30, 60, 90]) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - rise }] });
      await here.step();
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await here.step();
    assert.ok((await scrolled()) > before);
    assert.equal(await page.textContent("#presets [aria-pressed=true]"), "Default");
  }));

test("a damaged or overlong link gives the defaults and a message, whose text stays text", () =>
  visit(desktop, { link: "ricochet&params.radius=3&params.restitution=%E2" }, async (here) => {
    const { page } = here;
    assert.match((await page.textContent("#message")) ?? "", /^This link has a value .*"params.restitution=%E2"/);
    for (const [damage, words] of [
      ["&<b>bold</b>=1", /no setting of this scene: "(<|%3C)b(>|%3E)bold/],
      ["&params.friction=NaN", /cannot take/],
      ["&params.radius=4".repeat(50_000), /too long/],
    ]) {
      await here.open(`ricochet&params.radius=3${damage}`);
      assert.match((await page.textContent("#message")) ?? "", new RegExp(words));
      assert.equal(await page.locator("#message *").count(), 0);
      assert.equal(await page.textContent("#presets [aria-pressed=true]"), "Default");
    }
    await here.press("#dismiss");
    assert.equal(await page.textContent("#message"), "");
  }));

test("where copying is refused it says so, and shows the text", () => {
  const first = () => void (navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed")));
  return visit(desktop, { first }, async ({ page }) => {
    await page.click("#copy-code");
    await page.getByRole("dialog", { name: /did not allow copying/ }).waitFor();
    assert.match(await page.inputValue("#uncopied"), /^#include/);
    assert.equal(await page.textContent("#message"), "");
  });
});

test("it plays by itself in real time", () =>
  visit(desktop, { realTime: true }, async (here) => {
    const hasPlayed = () => Number(document.querySelector("[data-name=seconds]")?.getAttribute("data-value")) > 0.5;
    await here.page.waitForFunction(hasPlayed);
    assert.ok((await here.colours()) > 20);
  }));

test("it asks for no frames while paused or hidden, and starts paused for those who want less motion", () =>
  visit(desktop, {}, async (here) => {
    await here.page.emulateMedia({ reducedMotion: "reduce" });
    await here.page.reload();
    await here.page.waitForSelector("[data-state=running]");
    await here.step();
    assert.equal(await here.step(2), 0);
    assert.ok((await here.page.isVisible("#paused")) && (await here.colours()) > 20);
    await here.press("#pause");
    assert.equal(await here.step(2), 1);
    // A headless browser never hides a tab.
    await here.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.equal(await here.step(), 0);
  }));

/** @type {[RegExp, (() => void)?][]} */
const lacks = [
  [/JavaScript may be switched off/],
  [/no WebAssembly/, () => Reflect.deleteProperty(window, "WebAssembly")],
  [/cannot draw on a canvas/, () => Reflect.set(HTMLCanvasElement.prototype, "getContext", () => null)],
  [/failed to start: No memory/, () => (WebAssembly.compile = () => Promise.reject("No memory"))],
];
for (const [reason, first] of lacks) {
  test(`a browser that cannot run it is told: ${reason.source}`, () =>
    visit(first ? desktop : { ...desktop, javaScriptEnabled: false }, { first }, async ({ page }) => {
      assert.match(await page.innerText("body"), /^gamefeel\s+This browser cannot run the playground/);
      assert.match(await page.innerText("#reason"), reason);
      assert.equal(await page.isVisible("#app"), false);
    }));
}
