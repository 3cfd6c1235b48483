// Builds the controls for a scene's settings and presets, and keeps them in step with the player.
import { byId, make } from "./elements.js";

/** @typedef {import("./player.js").Setting} Setting */
/** @typedef {{parts: HTMLElement[], show: (value: import("./player.js").Value) => void}} Control */

/** @param {string} unit */
const prettyUnit = (unit) => unit.replace("^2", "²");

export class Panel {
  #player;
  #onChange;
  /** @type {Control[]} */
  #controls = [];
  /** @type {HTMLButtonElement[]} */
  #presets = [];

  /**
   * @param {import("./player.js").Player} player
   * @param {(trouble?: string) => void} onChange
   */
  constructor(player, onChange) {
    this.#player = player;
    this.#onChange = onChange;
  }

  /** @param {import("./player.js").Scene} scene */
  build(scene) {
    this.#controls = [];
    const groups = scene.groups.map(({ title, isCode, settings }) =>
      make(
        "section",
        { class: isCode ? "group code" : "group" },
        make("h2", {}, title),
        ...settings.map((setting) => this.#makeSetting(setting)),
      ),
    );
    byId("groups").replaceChildren(...groups);
    this.#presets = scene.presets.map((name, index) => {
      const button = make("button", {}, name);
      button.addEventListener("click", () => {
        this.#player.calls.apply_preset(index);
        this.#onChange();
      });
      return button;
    });
    byId("presets").replaceChildren(...this.#presets);
    byId("scroller").scrollTop = 0;
  }

  show() {
    this.#player.values().forEach((value, index) => this.#controls[index].show(value));
    this.#presets.forEach((button, index) => {
      button.setAttribute("aria-pressed", String(this.#player.calls.is_at_preset(index) !== 0));
    });
  }

  /** @param {Setting} setting */
  #makeSetting(setting) {
    const about = { "aria-describedby": `advice-${setting.index}` };
    const control =
      setting.control === "number"
        ? this.#makeNumber(setting, about)
        : setting.control === "toggle"
          ? this.#makeToggle(setting, about)
          : this.#makeOptions(setting, about);
    this.#controls.push(control);
    const advice = make("p", { class: "advice", id: about["aria-describedby"] }, setting.advice);
    return make("div", { class: "setting", "data-key": setting.key }, ...control.parts, advice);
  }

  /**
   * @param {Setting} setting
   * @param {number} value
   */
  #set(setting, value) {
    this.#player.calls.set_value(setting.index, value);
    this.#onChange();
  }

  /**
   * @param {Setting} setting
   * @param {Record<string, string>} about
   * @returns {Control}
   */
  #makeNumber(setting, about) {
    const { index, name, lastStop } = setting;
    const unit = prettyUnit(setting.unit);
    const id = `setting-${index}`;
    const slider = make("input", { type: "range", id, min: "0", max: lastStop, ...about });
    const box = make("input", { type: "text", "aria-label": `${name}, exactly`, autocomplete: "off" });
    box.spellcheck = false;
    let isSliding = false; // Two stops may have one value, so a slider that moves is not put back.
    slider.addEventListener("input", () => {
      this.#player.calls.set_stop(index, slider.valueAsNumber);
      isSliding = true;
      this.#onChange();
      isSliding = false;
    });
    // A finger that lands on the track moves the slider at once, and may then turn out to be scrolling.
    let textBefore = "";
    slider.addEventListener("pointerdown", () => (textBefore = this.#player.values()[index].text));
    slider.addEventListener("pointercancel", () => {
      this.#player.setText(index, textBefore);
      this.#onChange();
    });
    box.addEventListener("change", () => {
      const isTaken = this.#player.setText(index, box.value.trim());
      box.value = this.#player.values()[index].text;
      const refusal = `${name} takes a number from ${setting.low} to ${setting.high}, so it is still ${box.value}.`;
      this.#onChange(isTaken ? undefined : refusal);
    });
    const label = make("label", { class: "name", for: id }, name);
    return {
      parts: [make("div", { class: "row" }, label, box, make("span", { class: "unit" }, unit)), slider],
      show({ text, stop }) {
        box.value = text;
        box.style.setProperty("--letters", String(text.length));
        slider.value = isSliding ? slider.value : stop;
        slider.setAttribute("aria-valuetext", `${text} ${unit}`.trim());
        slider.style.setProperty("--share", String(slider.valueAsNumber / Number(lastStop)));
      },
    };
  }

  /**
   * @param {Setting} setting
   * @param {Record<string, string>} about
   * @returns {Control}
   */
  #makeToggle(setting, about) {
    const input = make("input", { type: "checkbox", role: "switch", ...about });
    input.addEventListener("change", () => this.#set(setting, Number(input.checked)));
    return {
      parts: [make("label", { class: "row switch" }, make("span", { class: "name" }, setting.name), input)],
      show({ number }) {
        input.checked = number !== 0;
      },
    };
  }

  /**
   * One of several, or for layers any of them.
   * @param {Setting} setting
   * @param {Record<string, string>} about
   * @returns {Control}
   */
  #makeOptions(setting, about) {
    const isChoice = setting.control === "choice";
    let current = 0;
    const inputs = setting.options.map((_, option) => {
      const input = make("input", { type: isChoice ? "radio" : "checkbox", name: setting.key });
      input.addEventListener("change", () => this.#set(setting, isChoice ? option : (current ^ (1 << option)) >>> 0));
      return input;
    });
    const options = make(
      "div",
      { class: "options", role: isChoice ? "radiogroup" : "group", "aria-label": setting.name, ...about },
      ...setting.options.map((words, at) => make("label", { class: "option" }, inputs[at], make("span", {}, words))),
    );
    return {
      parts: [make("div", { class: "row" }, make("span", { class: "name" }, setting.name)), options],
      show({ number }) {
        current = number;
        inputs.forEach((input, option) => {
          input.checked = isChoice ? number === option : ((number >>> option) & 1) === 1;
        });
      },
    };
  }
}
