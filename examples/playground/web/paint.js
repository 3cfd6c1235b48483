// Paints the shapes that a scene has listed. frame/drawing.hpp has their layout.
import { textAt } from "./player.js";

const [polyline, disc, ring, , quad, text] = [0, 1, 2, 3, 4, 5];
const wordsPerShape = 8;
const longestRun = 64; // Shapes in one path. A path costs more than its parts once it is long.
/** @type {CanvasTextAlign[]} */
const alignments = ["left", "center", "right"];

/** @param {number} colour */
const cssColour = (colour) =>
  `rgba(${colour & 255},${(colour >> 8) & 255},${(colour >> 16) & 255},${(colour >>> 24) / 255})`;

export class Painter {
  #context;
  #picture = document.createElement("canvas");

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * @param {ArrayBuffer} memory
   * @param {number} address Of bridge.cpp's DrawingAddresses.
   * @param {number} scale The canvas's pixels per stage unit.
   */
  paint(memory, address, scale) {
    const [shapes, count, points, letters, pixels, width, height] = new Uint32Array(memory, address, 7);
    const context = this.#context;
    context.resetTransform();
    if (pixels === 0) {
      context.fillStyle = "#151a28";
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    } else {
      this.#paintBackdrop(new ImageData(new Uint8ClampedArray(memory, pixels, 4 * width * height), width, height));
    }
    context.scale(scale, scale);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";

    const words = new Uint32Array(memory, shapes, count * wordsPerShape);
    const floats = new Float32Array(memory, shapes, count * wordsPerShape);
    const places = new Float32Array(memory, points);
    let run = 0;
    for (let at = 0; at < words.length; at += wordsPerShape) {
      const kind = words[at];
      const colour = words[at + 1];
      const first = 2 * words[at + 2];
      const size = floats[at + 5];
      if (kind === text) {
        context.fillStyle = cssColour(colour);
        context.font = `500 ${size}px system-ui, sans-serif`;
        context.textAlign = alignments[words[at + 7]];
        context.fillText(textAt(memory, letters + words[at + 6]), places[first], places[first + 1]);
        continue;
      }
      if (run++ === 0) {
        context.beginPath();
      }
      this.#trace(kind, places, first, words[at + 3], floats[at + 4]);
      // Opaque shapes that are alike share a path. Others would not darken where they overlap.
      const next = at + wordsPerShape;
      const isAlike = words[next] === kind && words[next + 1] === colour && floats[next + 5] === size;
      if (!isAlike || colour >>> 24 !== 255 || run === longestRun) {
        this.#finish(kind, cssColour(colour), kind === quad ? 1 / scale : size);
        run = 0;
      }
    }
  }

  /** @param {ImageData} image */
  #paintBackdrop(image) {
    const picture = this.#picture;
    if (picture.width !== image.width || picture.height !== image.height) {
      picture.width = image.width;
      picture.height = image.height;
    }
    picture.getContext("2d")?.putImageData(image, 0, 0);
    this.#context.drawImage(picture, 0, 0, this.#context.canvas.width, this.#context.canvas.height);
  }

  /**
   * @param {number} kind
   * @param {Float32Array} places
   * @param {number} first
   * @param {number} count
   * @param {number} radius
   */
  #trace(kind, places, first, count, radius) {
    const context = this.#context;
    context.moveTo(places[first] + radius, places[first + 1]);
    if (kind === disc || kind === ring) {
      context.arc(places[first], places[first + 1], radius, 0, 2 * Math.PI);
    }
    for (let at = first + 2; at < first + 2 * count; at += 2) {
      context.lineTo(places[at], places[at + 1]);
    }
    if (kind === quad) {
      context.closePath();
    }
  }

  /**
   * A quad is both filled and outlined, which covers the seams that smoothing leaves.
   * @param {number} kind
   * @param {string} colour
   * @param {number} width
   */
  #finish(kind, colour, width) {
    const context = this.#context;
    const isLine = kind === polyline || kind === ring;
    if (!isLine) {
      context.fillStyle = colour;
      context.fill();
    }
    if (isLine || kind === quad) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    }
  }
}
