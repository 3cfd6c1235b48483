// How to play each scene, in any browser.

/** @typedef {[number, number]} Place In shares of the stage's width and height. */

/** @type {[Place, Place]} */
export const tap = [[0.8, 0.7], [0.8, 0.7]];
/** @type {[Place, Place]} */
export const leftwards = [[0.6, 0.5], [0.3, 0.6]];

/** A readout that is higher after that drag, or that key, than if the scene is left alone.
 * @type {Record<string, [string, [Place, Place], string]>} */
export const plays = {
  homing: ["target x", tap, "ArrowRight"],
  shake: ["blasts", tap, "Space"],
  wave: ["shockwaves", tap, "Space"],
  orbit: ["yaw", leftwards, "ArrowLeft"],
  ricochet: ["shots", leftwards, "Space"],
  breakout: ["paddle x", tap, "KeyD"],
  pinball: ["ball y", tap, "Space"],
  pool: ["shots", leftwards, "Space"],
  "mini-golf": ["strokes", leftwards, "Space"],
  merge: ["dropped", tap, "Space"],
  dogfight: ["salvos", tap, "Space"],
  "third-person": ["walked", tap, "KeyW"],
  map: ["x", leftwards, "ArrowRight"],
  platformer: ["player x", tap, "ArrowRight"],
  mixer: ["shells", tap, "Space"],
};
