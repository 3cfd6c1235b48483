// What the page tells the player, and copying, which must tell how it went.
import { byId } from "./elements.js";

const newsDuration = 4000; // Milliseconds. Trouble stays until it is dismissed, or a setting changes.
let timer = 0;
let trouble = "";

/**
 * @param {string} words Empty to say nothing. News goes after any trouble, and does not replace it.
 * @param {"news" | "trouble"} kind
 */
export function say(words, kind = "news") {
  clearTimeout(timer);
  trouble = kind === "trouble" || words === "" ? words : trouble;
  byId("message").textContent = kind === "news" ? `${trouble} ${words}`.trim() : words;
  byId("toast").dataset.kind = trouble !== "" ? "trouble" : words !== "" ? "news" : "none";
  if (words !== "" && kind === "news") {
    timer = window.setTimeout(() => say(trouble, "trouble"), newsDuration);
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
    say(trouble, "trouble");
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
