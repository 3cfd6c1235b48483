// Starts the page, and joins its parts: the menu, the stage, the panel and the address.
import { Address } from "./address.js";
import { byId, make, setText } from "./elements.js";
import { forwardKeys, forwardPointers, makeActionButton } from "./input.js";
import { copy, giveUp, say } from "./messages.js";
import { Panel } from "./panel.js";
import { loadPlayer } from "./player.js";
import { Stage } from "./stage.js";

const readoutInterval = 100; // Milliseconds.

class Page {
  #player;
  #stage;
  #panel;
  #address;
  #shownLink = "";
  #shownAt = 0;

  /**
   * @param {import("./player.js").Player} player
   * @param {CanvasRenderingContext2D} context
   */
  constructor(player, context) {
    this.#player = player;
    this.#stage = new Stage(player, context, (now, isUrgent) => this.#showFrame(now, isUrgent));
    this.#stage.isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#panel = new Panel(player, (trouble) => this.#onChange(trouble));
    this.#address = new Address(player);
    forwardPointers(player, this.#stage);
    forwardKeys(player, this.#stage);
    this.#buildMenu();
    this.#connectButtons();
    window.addEventListener("hashchange", () => this.#openAddress());
    this.#openAddress();
  }

  #buildMenu() {
    /** @type {Map<string, HTMLElement>} */
    const lists = new Map();
    for (const { section, id, title } of this.#player.menu()) {
      const list = lists.get(section) ?? make("ul", { "aria-label": section });
      if (!lists.has(section)) {
        lists.set(section, list);
        byId("menu").append(make("p", { "aria-hidden": "true" }, section), list);
      }
      const link = make("a", { href: `#${id}` }, title);
      link.addEventListener("click", (event) => {
        if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
          event.preventDefault(); // The link alone would lose the frame rate.
          if (link.getAttribute("aria-current") !== "page") {
            this.#openScene(id);
          }
        }
      });
      list.append(make("li", {}, link));
    }
  }

  #connectButtons() {
    /** @type {Record<string, () => unknown>} */
    const effects = {
      pause: () => (this.#stage.isPaused = !this.#stage.isPaused),
      restart: () => {
        this.#player.calls.restart();
        this.#stage.redraw();
      },
      reset: () => {
        this.#player.calls.reset();
        this.#onChange();
      },
      tune: () => byId("tune").setAttribute("aria-expanded", String(document.body.classList.toggle("tuning"))),
      "copy-code": () => copy(this.#player.code(), "the settings as C++"),
      "copy-link": () => copy(this.#address.text, "a link to these settings"),
      dismiss: () => say(""),
    };
    for (const [id, effect] of Object.entries(effects)) {
      byId(id).addEventListener("click", effect);
    }
  }

  #openAddress() {
    const trouble = this.#player.openLink(location.hash.slice(1));
    this.#address.accept();
    this.#showScene();
    say(trouble, "trouble");
  }

  /** @param {string} id */
  #openScene(id) {
    this.#address.write(); // For the way back.
    this.#player.openScene(id);
    this.#address.push();
    this.#showScene();
    say("");
  }

  #showScene() {
    const scene = this.#player.scene();
    document.title = `${scene.title} · gamefeel playground`;
    for (const part of /** @type {const} */ (["title", "summary", "help", "source"])) {
      setText(byId(part), scene[part]);
    }
    for (const link of byId("menu").querySelectorAll("a")) {
      link.setAttribute("aria-current", link.hash === `#${scene.id}` ? "page" : "false");
      if (link.hash === `#${scene.id}`) {
        byId("menu").scrollLeft = link.offsetLeft + (link.offsetWidth - byId("menu").offsetWidth) / 2;
      }
    }
    byId("actions").replaceChildren(...scene.actions.map((each) => makeActionButton(this.#player, this.#stage, each)));
    this.#panel.build(scene);
    this.#panel.show();
    this.#shownLink = this.#player.link();
    this.#showReadouts();
    this.#stage.redraw();
  }

  /** @param {string} [trouble] */
  #onChange(trouble) {
    say(trouble ?? "", "trouble");
    this.#showSettings();
    this.#stage.redraw();
  }

  #showSettings() {
    this.#panel.show();
    this.#shownLink = this.#player.link();
    this.#address.writeSoon();
  }

  /**
   * @param {number} now
   * @param {boolean} isUrgent
   */
  #showFrame(now, isUrgent) {
    if (!isUrgent && now < this.#shownAt + readoutInterval) {
      return;
    }
    this.#shownAt = now;
    // A key, or the scene itself, may have changed a setting.
    if (this.#player.link() !== this.#shownLink) {
      this.#showSettings();
    }
    this.#showReadouts();
    [...byId("actions").children].forEach((button, index) => {
      if (button.hasAttribute("aria-pressed")) {
        button.setAttribute("aria-pressed", String(this.#player.calls.is_on(index) !== 0));
      }
    });
    setText(byId("complaint"), this.#player.complaint());
    setText(byId("pause"), this.#stage.isPaused ? "Play" : "Pause");
    byId("paused").hidden = !this.#stage.isPaused;
  }

  // In place, so that a screen reader keeps its position among them.
  #showReadouts() {
    const list = byId("readouts");
    const readouts = this.#player.readouts();
    if (list.children.length !== readouts.length) {
      list.replaceChildren(...readouts.map(() => make("div", {}, make("dt"), make("dd"))));
    }
    list.querySelectorAll("div").forEach((item, index) => {
      const { name, value, text, isGhost } = readouts[index];
      Object.assign(item.dataset, { name, value });
      item.hidden = text === "";
      item.classList.toggle("ghost", isGhost);
      setText(item.children[0], name);
      setText(item.children[1], text);
    });
  }
}

async function start() {
  if (typeof WebAssembly !== "object") {
    return giveUp("It has no WebAssembly, or has it switched off.");
  }
  const context = /** @type {HTMLCanvasElement} */ (byId("canvas")).getContext?.("2d", { alpha: false });
  if (!context) {
    return giveUp("It cannot draw on a canvas.");
  }
  try {
    const player = await loadPlayer(byId("module").textContent ?? "");
    document.body.dataset.state = "running";
    new Page(player, context);
  } catch (error) {
    return giveUp(`It failed to start: ${error}`);
  }
  window.addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      giveUp(`The scene stopped: ${error}. Reload the page to try again.`);
    }
  });
}

void start();
