// node pack.mjs SCRIPT MODULE PAGE: puts the style, the script and the WebAssembly module into page.html.
import { readFileSync, writeFileSync } from "node:fs";

const [script, module, page] = process.argv.slice(2);

/** @param {string} name */
const source = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** @type {Record<string, string>} */
const parts = {
  style: `<style>\n${source("page.css")}</style>`,
  module: `<script id="module" type="application/wasm">${readFileSync(module, "base64")}</script>`,
  script: `<script>\n${readFileSync(script, "utf8")}</script>`,
};
writeFileSync(
  page,
  source("page.html").replace(/<!-- pack: (\w+) -->/g, (_, name) => parts[name]),
);
