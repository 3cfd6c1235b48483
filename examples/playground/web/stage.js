// The canvas and its clock. It runs only while it can be seen and is not paused.
import { Painter } from "./paint.js";

const densest = 3; // Pixels of the canvas per CSS pixel. More cannot be seen.

export class Stage {
  /** CSS pixels per stage unit. */
  scale = 1;
  #player;
  #painter;
  #onFrame;
  #isPaused = false;
  #isOnScreen = true;
  #isStale = true;
  #isScheduled = false;
  #density = 1;
  /** @type {number | undefined} */
  #before;

  /**
   * @param {import("./player.js").Player} player
   * @param {CanvasRenderingContext2D} context
   * @param {(now: number, isUrgent: boolean) => void} onFrame Urgent after `redraw`.
   */
  constructor(player, context, onFrame) {
    this.#player = player;
    this.#painter = new Painter(context);
    this.#onFrame = onFrame;
    this.canvas = context.canvas;
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    new IntersectionObserver((entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.redraw();
    }).observe(this.canvas);
    document.addEventListener("visibilitychange", () => this.redraw());
    window.addEventListener("resize", () => this.redraw()); // Also when only the density changes.
  }

  get isPaused() {
    return this.#isPaused;
  }

  set isPaused(isPaused) {
    if (isPaused !== this.#isPaused) {
      this.#isPaused = isPaused;
      this.redraw();
    }
  }

  redraw() {
    this.#isStale = true;
    this.#schedule();
  }

  #schedule() {
    if (!this.#isScheduled) {
      this.#isScheduled = true;
      requestAnimationFrame((now) => this.#frame(now));
    }
  }

  /** @param {number} now In milliseconds. */
  #frame(now) {
    if (this.#isStale) {
      this.#measure();
    }
    const runs = !this.#isPaused && this.#isOnScreen && !document.hidden;
    const hasMoved = runs && this.#player.calls.advance((now - (this.#before ?? now)) / 1000) !== 0;
    this.#before = runs ? now : undefined;
    if (hasMoved || this.#isStale) {
      this.#paint();
    }
    this.#onFrame(now, this.#isStale);
    this.#isStale = this.#isScheduled = false; // Not reached after an error, which so stops the clock.
    if (runs) {
      this.#schedule();
    }
  }

  #measure() {
    const box = this.canvas.getBoundingClientRect();
    this.scale = this.#player.calls.resize(box.width, box.height);
    this.#density = Math.min(window.devicePixelRatio, densest);
    const width = Math.max(Math.round(box.width * this.#density), 1);
    const height = Math.max(Math.round(box.height * this.#density), 1);
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.canvas.width = width;
      this.canvas.height = height;
    }
  }

  #paint() {
    const address = this.#player.calls.draw(); // First: it may grow the memory, which replaces its buffer.
    this.#painter.paint(this.#player.calls.memory.buffer, address, this.scale * this.#density);
  }
}
