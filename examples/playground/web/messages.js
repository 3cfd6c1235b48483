// What the page tells the player, and copying, which must tell how it went.
import { byId } from "./elements.js";

const newsDuration = 4000; // Milliseconds. Trouble stays until it is dismissed, or other news comes.
let timer = 0;

/**
 * @param {string} words Empty to say nothing.
 * @param {"news" | "trouble"} kind
 */
export function say(words, kind = "news") {
  clearTimeout(timer);
  byId("message").textContent = words;
  byId("toast").dataset.kind = words === "" ? "none" : kind;
  if (words !== "" && kind === "news") {
    timer = window.setTimeout(() => say(""), newsDuration);
  }
}

/**
 * Where the browser refuses, it shows the text to be copied by hand.
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    say(`Copied ${what}.`);
  } catch {
    say("");
    const box = /** @type {HTMLTextAreaElement} */ (byId("uncopied"));
    box.value = text;
    /** @type {HTMLDialogElement} */ (byId("refusal")).showModal();
    box.select();
    box.scrollTop = 0;
  }
}

/**
 * In place of the playground.
 * @param {string} reason
 */
export function giveUp(reason) {
  byId("reason").textContent = reason;
  document.body.dataset.state = "failed";
}
