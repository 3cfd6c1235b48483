// Forwards the mouse, fingers, the wheel and keys to the player.
import { make } from "./elements.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {import("./stage.js").Stage} Stage */

/** @type {Record<string, string | undefined>} */
const namedKeys = {
  ArrowLeft: "<",
  ArrowRight: ">",
  ArrowUp: "^",
  ArrowDown: "v",
  Space: " ",
};

/** A notch of the wheel in pixels, lines and pages. */
const notchSizes = [100, 3, 1];
const pinchNotchSize = 10; // A trackpad's pinch comes as a wheel with Ctrl, in far smaller steps.

/**
 * A letter goes by its label, or by its place on a keyboard of another alphabet.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : /^Key(.)$/.exec(event.code)?.[1];
  return namedKeys[event.code] ?? letter;
}

/**
 * Whether the control that has the focus needs this key itself.
 * @param {EventTarget | null} target
 * @param {string} key
 */
function isTaken(target, key) {
  const isArrow = "<>^v".includes(key);
  const takers = key === " " ? ", button, [type=checkbox], [type=radio]" : isArrow ? ", input" : "";
  return target instanceof Element && target.matches(`[type=text], dialog *${takers}`);
}

/**
 * @param {Player} player
 * @param {Stage} stage
 */
export function forwardPointers(player, stage) {
  const { canvas } = stage;
  /** @type {(event: MouseEvent) => [number, number]} */
  const placeOf = (event) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [(event.clientX - left) / stage.scale, (event.clientY - top) / stage.scale];
  };
  canvas.addEventListener("pointerdown", (event) => {
    stage.isPaused = false;
    canvas.setPointerCapture(event.pointerId);
    player.calls.press(event.pointerId, ...placeOf(event), event.button !== 0 || event.shiftKey);
  });
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault(); // The middle button would scroll, and a drag would select.
    canvas.focus({ preventScroll: true });
  });
  canvas.addEventListener("pointermove", (event) => player.calls.move(event.pointerId, ...placeOf(event)));
  canvas.addEventListener("pointerup", (event) => player.calls.lift(event.pointerId, false));
  canvas.addEventListener("pointercancel", (event) => player.calls.lift(event.pointerId, true));
  canvas.addEventListener("pointerleave", () => player.calls.leave());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      stage.isPaused = false;
      const notch = notchSizes[event.deltaMode];
      const isPinch = event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < notch / 2;
      player.calls.turn_wheel(-event.deltaY / (isPinch ? pinchNotchSize : notch));
    },
    { passive: false },
  );
}

/**
 * @param {Player} player
 * @param {Stage} stage
 */
export function forwardKeys(player, stage) {
  window.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (event.metaKey) {
      player.calls.let_go(); // macOS reports no release while Command is down.
    }
    if (key === undefined || event.ctrlKey || event.metaKey || event.altKey || isTaken(event.target, key)) {
      return;
    }
    event.preventDefault();
    if (!event.repeat) {
      stage.isPaused = false;
      player.setKey(key, true);
    }
  });
  window.addEventListener("keyup", (event) => player.setKey(keyOf(event) ?? "\0", false));
  window.addEventListener("blur", () => player.calls.let_go());
  // After a click on a control, Space and the arrows should play again. One who came by Tab stays where they are.
  document.addEventListener("click", ({ detail, target }) => {
    const isControl = target instanceof Element && target.closest("a, button, .option, .switch, [type=range]") !== null;
    if (detail > 0 && isControl) {
      setTimeout(() => stage.canvas.focus({ preventScroll: true })); // After a label has focused its input.
    }
  });
}

/**
 * A button that holds its key down for as long as it is held itself.
 * @param {Player} player
 * @param {Stage} stage
 * @param {import("./player.js").Action} action
 */
export function makeActionButton(player, stage, { label, key, isSwitch }) {
  const keyName = key === " " ? "Space" : key;
  const hint = make("kbd", { "aria-hidden": "true" }, keyName);
  const button = make("button", { class: "action", "aria-keyshortcuts": keyName }, label, hint);
  if (isSwitch) {
    button.setAttribute("aria-pressed", "false");
  }
  button.addEventListener("pointerdown", (event) => {
    stage.isPaused = false;
    button.setPointerCapture(event.pointerId);
    player.setKey(key, true);
  });
  button.addEventListener("pointerup", () => player.setKey(key, false));
  button.addEventListener("pointercancel", () => player.setKey(key, false));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    // From a keyboard or a screen reader.
    if (event.detail === 0) {
      stage.isPaused = false;
      player.setKey(key, true);
      player.setKey(key, false);
    }
  });
  return button;
}
