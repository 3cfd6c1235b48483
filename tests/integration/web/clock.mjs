// Takes over the page's clock.

/** @typedef {{step: (frames: number) => Promise<number>}} Clock */

// Runs in the page. Its frames then come only when a test asks, 0.1 s apart, so a busy machine changes no result.
export function holdClock() {
  const realFrame = window.requestAnimationFrame.bind(window);
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  /** @type {Clock["step"]} */
  const step = async (frames) => {
    // Input and changes of size are delivered in a real frame.
    await new Promise((resolve) => realFrame(() => setTimeout(resolve)));
    for (let frame = 0; frame < frames; ++frame) {
      now += 100;
      waiting.splice(0).forEach((callback) => callback(now));
    }
    return waiting.length;
  };
  // Nor does a message expire before it is read.
  const realTimeout = window.setTimeout.bind(window);
  /** @type {(callback: () => void, delay?: number) => number} */
  const briefTimeout = (callback, delay = 0) => (delay < 2000 ? realTimeout(callback, delay) : 0);
  Object.assign(window, { step, setTimeout: briefTimeout });
}
