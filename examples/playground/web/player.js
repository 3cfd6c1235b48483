// The C++ Player, in WebAssembly. bridge.cpp is the other side, and frame/player.hpp says what each call does.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} text_for_player
 * @property {() => number} list_scenes
 * @property {() => number} describe_scene
 * @property {() => number} list_values
 * @property {() => number} list_readouts
 * @property {() => number} complaint
 * @property {() => number} code
 * @property {() => number} current_link
 * @property {() => number} open_link
 * @property {() => void} open_scene
 * @property {() => void} restart
 * @property {() => void} reset
 * @property {(preset: number) => void} apply_preset
 * @property {(preset: number) => number} is_at_preset
 * @property {(action: number) => number} is_on
 * @property {(index: number, value: number) => void} set_value
 * @property {(index: number, stop: number) => void} set_stop
 * @property {(index: number) => number} set_text
 * @property {(id: number, x: number, y: number, pans: boolean) => void} press
 * @property {(id: number, x: number, y: number) => void} move
 * @property {(id: number, isCancelled: boolean) => void} lift
 * @property {() => void} leave
 * @property {(notches: number) => void} turn_wheel
 * @property {(key: number, isDown: boolean) => void} set_key
 * @property {() => void} let_go
 * @property {(width: number, height: number) => number} resize
 * @property {(seconds: number) => number} advance
 * @property {() => number} draw
 */

/**
 * @typedef {object} Setting
 * @property {number} index Among all of the scene's.
 * @property {string} control "number", "toggle", "choice" or "layers".
 * @property {string} key
 * @property {string} name
 * @property {string} unit
 * @property {string} advice
 * @property {string} lastStop
 * @property {string} low
 * @property {string} high
 * @property {string[]} options
 */
/** @typedef {{title: string, isCode: boolean, settings: Setting[]}} Group */
/** @typedef {{label: string, key: string, isSwitch: boolean}} Action */
/** @typedef {{text: string, number: number, stop: string}} Value */
/** @typedef {{name: string, value: string, text: string, isGhost: boolean}} Readout */
/**
 * @typedef {object} Scene
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string} help
 * @property {string} source
 * @property {Action[]} actions
 * @property {string[]} presets
 * @property {Group[]} groups
 */

const decoder = new TextDecoder();

/**
 * @param {ArrayBuffer} memory
 * @param {number} address Of text that ends with a zero.
 */
export function textAt(memory, address) {
  const bytes = new Uint8Array(memory, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {string} base64 */
export async function loadPlayer(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  const module = await WebAssembly.compile(bytes);
  // The C library asks for a system, which it calls only on its way to an abort, or to say that memory has grown.
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: system, name } of WebAssembly.Module.imports(module)) {
    (imports[system] ??= {})[name] = () => {
      if (name !== "emscripten_notify_memory_growth") {
        throw new Error(`The module called ${name}.`);
      }
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  return new Player(/** @type {Exports} */ (exports));
}

export class Player {
  /** @param {Exports} exports */
  constructor(exports) {
    /** The calls that take and give only numbers are made directly. */
    this.calls = exports;
    exports._initialize();
  }

  /** @param {number} address */
  #table(address) {
    const rows = textAt(this.calls.memory.buffer, address).split("\x1E");
    return rows.slice(0, -1).map((row) => row.split("\x1F"));
  }

  /** @param {string} text */
  #send(text) {
    const bytes = new TextEncoder().encode(text);
    const address = this.calls.text_for_player(bytes.length);
    new Uint8Array(this.calls.memory.buffer).set(bytes, address);
  }

  menu() {
    return this.#table(this.calls.list_scenes()).map(([section, id, title]) => ({ section, id, title }));
  }

  scene() {
    const [[, id, title, summary, help, source], ...rows] = this.#table(this.calls.describe_scene());
    /** @type {Scene} */
    const scene = { id, title, summary, help, source, actions: [], presets: [], groups: [] };
    /** @type {Setting[]} */
    const settings = [];
    for (const [kind, ...cells] of rows) {
      if (kind === "action") {
        scene.actions.push({ label: cells[0], key: cells[1], isSwitch: cells[2] !== "" });
      } else if (kind === "preset") {
        scene.presets.push(cells[0]);
      } else if (kind === "group") {
        scene.groups.push({ title: cells[0], isCode: cells[1] !== "", settings: [] });
      } else if (kind === "setting") {
        const [control, key, name, unit, advice, lastStop, low, high] = cells;
        const setting = { index: settings.length, control, key, name, unit, advice, lastStop, low, high, options: [] };
        settings.push(setting);
        scene.groups[scene.groups.length - 1].settings.push(setting);
      } else {
        settings[settings.length - 1].options.push(cells[0]);
      }
    }
    return scene;
  }

  /** @returns {Value[]} */
  values() {
    const rows = this.#table(this.calls.list_values());
    return rows.map(([text, number, stop]) => ({ text, number: Number(number), stop }));
  }

  /** @returns {Readout[]} */
  readouts() {
    const rows = this.#table(this.calls.list_readouts());
    return rows.map(([name, value, text, kind]) => ({ name, value, text, isGhost: kind === "ghost" }));
  }

  complaint() {
    return this.#table(this.calls.complaint())[0][0];
  }

  code() {
    return this.#table(this.calls.code())[0][0];
  }

  link() {
    return this.#table(this.calls.current_link())[0][0];
  }

  /**
   * @param {string} link
   * @returns What is wrong with it, if anything.
   */
  openLink(link) {
    this.#send(link);
    return this.#table(this.calls.open_link())[0][0];
  }

  /** @param {string} id */
  openScene(id) {
    this.#send(id);
    this.calls.open_scene();
  }

  /**
   * @param {number} index
   * @param {string} text
   * @returns Whether the setting took it.
   */
  setText(index, text) {
    this.#send(text);
    return this.calls.set_text(index) !== 0;
  }

  /**
   * @param {string} key
   * @param {boolean} isDown
   */
  setKey(key, isDown) {
    this.calls.set_key(key.charCodeAt(0), isDown);
  }
}
