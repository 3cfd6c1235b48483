// Keeps the page's address in step with the settings, so that a reload or a bookmark has them.

// Safari allows 100 changes of the address in 30 seconds. So a slider that moves, or a key that repeats, changes it
// only now and then, and half of the allowance is left for the ends of gestures.
const delay = 650; // Milliseconds.
const allowance = { changes: 50, period: 30_000 };

export class Address {
  #player;
  #writtenLink = "";
  #timer = 0;
  /** When it was last changed at once. @type {number[]} */
  #times = [];

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
    let isRepeating = false;
    window.addEventListener("keydown", (event) => (isRepeating = event.repeat), { capture: true });
    window.addEventListener("keyup", () => (isRepeating = false));
    for (const end of ["change", "click", "keyup"]) {
      window.addEventListener(end, () => isRepeating || this.#writeIfAllowed());
    }
  }

  get text() {
    return `${location.href.split("#")[0]}#${this.#player.link()}`;
  }

  /** The player has just opened what the address says. */
  accept() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#writtenLink = this.#player.link();
  }

  /** For a new scene, which Back can leave. */
  push() {
    history.pushState(null, "", this.text);
    this.accept();
  }

  write() {
    if (this.#player.link() !== this.#writtenLink) {
      history.replaceState(null, "", this.text);
    }
    this.accept();
  }

  writeSoon() {
    this.#timer ||= window.setTimeout(() => this.write(), delay);
  }

  #writeIfAllowed() {
    const now = performance.now();
    this.#times = this.#times.filter((time) => time > now - allowance.period);
    if (this.#player.link() !== this.#writtenLink && this.#times.length < allowance.changes) {
      this.#times.push(now);
      this.write();
    }
  }
}
