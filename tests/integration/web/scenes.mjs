// Every scene responds to the mouse, a finger and the keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { leftwards, plays, tap } from "./plays.mjs";
import { desktop, phone, visit } from "./visit.mjs";

for (const [name, device] of Object.entries({ desktop, phone })) {
  test(`each scene responds on a ${name}`, (suite) =>
    visit(device, {}, async (here) => {
      const { page } = here;
      const menu = await page.$$eval("#menu a", (links) => links.map((link) => link.getAttribute("href")?.slice(1)));
      assert.deepEqual(menu.sort(), Object.keys(plays).sort());

      for (const [id, [readout, [from, to], key]] of Object.entries(plays)) {
        await suite.test(id, async () => {
          /** @param {() => Promise<unknown>} input Of four frames. */
          const after = async (input) => {
            await here.open(`${id}&demo=off`);
            await here.step(8); // A ball may have to come to rest.
            await input();
            await here.step(2);
            return here.readout(readout);
          };
          const alone = await after(() => here.step(4));
          assert.ok((await after(() => here.drag(from, to))) > alone + 0.1, "to the pointer");
          if (device === desktop) {
            assert.ok((await after(() => here.hold(key))) > alone + 0.1, "to the key");
          } else if (key === "Space") {
            const within = "#actions [aria-keyshortcuts=Space]";
            assert.ok((await after(() => here.drag(...tap, { within }))) > alone + 0.1, "to its button");
          }
          assert.equal(await page.textContent("#message"), "");
          assert.equal(await page.textContent("#complaint"), "");
          assert.ok((await here.colours()) > 20, "it draws");

          const { overflow, density, side } = await page.$eval("canvas", (canvas) => ({
            overflow: document.documentElement.scrollWidth + document.documentElement.scrollHeight,
            density: canvas.width / canvas.clientWidth / devicePixelRatio,
            side: Math.min(canvas.clientWidth, canvas.clientHeight),
          }));
          assert.equal(overflow, device.viewport.width + device.viewport.height, "it fits the screen");
          assert.ok(Math.abs(density - 1) < 0.01 && side > 300, "the stage is sharp and large");
        });
      }
    }));
}

test("the wheel and a trackpad's pinch zoom, and Shift or the right button pans", () =>
  visit(desktop, {}, async (here) => {
    const { mouse, keyboard } = here.page;
    await here.open("orbit&demo=off");
    const [middle] = await here.pixels([[0.5, 0.5]]);
    await mouse.move(middle.x, middle.y);
    // Each is one notch, which by default keeps 0.9 of the distance.
    for (const [key, pixels] of /** @type {const} */ ([["Alt", 100], ["Control", 10]])) {
      await here.step(10);
      const before = await here.readout("distance");
      await keyboard.down(key);
      await mouse.wheel(0, -pixels);
      await keyboard.up(key);
      await here.step(10);
      assert.ok(Math.abs((await here.readout("distance")) / before - 0.9) < 0.005, key);
    }
    for (const button of /** @type {const} */ (["right", "left"])) {
      const [yaw, x] = [await here.readout("yaw"), await here.readout("target x")];
      await (button === "left" && keyboard.down("Shift"));
      await here.drag(...leftwards, { button });
      await here.step(10);
      assert.ok((await here.readout("target x")) > x + 0.5 && (await here.readout("yaw")) === yaw, button);
    }
    await keyboard.up("Shift");
  }));

test("two fingers zoom the scene, and not the page", () =>
  visit(phone, {}, async (here) => {
    await here.open("orbit&demo=off");
    await here.step(10);
    const before = await here.readout("distance");
    await here.touch([[0.4, 0.5], [0.6, 0.5]], [[0.3, 0.5], [0.7, 0.5]]);
    await here.step(10);
    assert.ok(Math.abs((await here.readout("distance")) / before - 0.5) < 0.005);
    assert.equal(await here.page.evaluate(() => visualViewport?.scale), 1);
  }));
