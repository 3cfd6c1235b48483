// Starts Firefox with no window and no network, and drives it over its own protocol, Marionette. Playwright drives only
// its own build of Firefox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A WebDriver command, such as "Navigate". @typedef {(command: string, parameters?: object) => Promise<any>} Send */

const preferences = {
  "marionette.port": 0, // Any free one, which it then writes into the profile.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/**
 * Each message is its length in bytes, a colon, and JSON.
 * @param {import("node:net").Socket} socket
 */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon = bytes.indexOf(":"); colon > 0; colon = bytes.indexOf(":")) {
      const end = colon + 1 + Number(bytes.subarray(0, colon));
      if (bytes.length < end) {
        break;
      }
      yield JSON.parse(String(bytes.subarray(colon + 1, end)));
      bytes = bytes.subarray(end);
    }
  }
}

/** @param {string} profile */
async function portOf(profile) {
  for (let attempt = 0; attempt < 900; ++attempt) {
    const port = Number(await readFile(join(profile, "MarionetteActivePort"), "utf8").catch(() => ""));
    if (port > 0) {
      return port;
    }
    await sleep(100);
  }
  throw new Error("Firefox did not start.");
}

/**
 * @param {string} program
 * @param {(send: Send, version: string) => Promise<void>} play
 */
export async function inFirefox(program, play) {
  const profile = await mkdtemp(join(tmpdir(), "gamefeel-firefox-"));
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  await writeFile(join(profile, "user.js"), lines.join(""));
  const options = ["--headless", "--offline", "--marionette", "--no-remote", "--profile", profile];
  const firefox = spawn(program, options, { stdio: "ignore", env: { ...process.env, HOME: profile } });
  const exit = once(firefox, "exit");
  try {
    const socket = connect(await portOf(profile), "127.0.0.1");
    const messages = messagesFrom(socket);
    await messages.next(); // Its greeting.
    /** @type {Send} */
    const send = async (command, parameters = {}) => {
      const text = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) {
        throw new Error(`${command}: ${error.message}`);
      }
      return result?.value ?? result;
    };
    const { capabilities } = await send("NewSession");
    await play(send, capabilities.browserVersion).finally(() => socket.destroy());
  } finally {
    firefox.kill();
    await exit;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
