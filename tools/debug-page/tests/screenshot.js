import {PNG} from "pngjs";

/** @typedef {{x: number, y: number}} Pixel */
/** @typedef {(red: number, green: number, blue: number) => boolean} Ink */

/** @satisfies {Record<string, Ink>} */
export const inks = {
  background: (r, g, b) => Math.abs(r - 20) + Math.abs(g - 23) + Math.abs(b - 28) < 6,
  surface: (r, g, b) => r + g + b > 150,
  orange: (r, g, b) => r > 200 && g > 110 && g < 170 && b < 60,
  yellow: (r, g, b) => r > 220 && g > 200 && b < 70,
  lime: (r, g, b) => r > 90 && r < 140 && g > 220 && b < 60,
  cyan: (r, g, b) => r < 60 && g > 190 && b > 220,
  pink: (r, g, b) => r > 225 && g < 110 && b > 180,
  red: (r, g, b) => r > 200 && g < 100 && b < 90,
  amber: (r, g, b) => r > 235 && g > 190 && g < 220 && b > 80 && b < 115,
  violet: (r, g, b) => r > 180 && g < 175 && b > 230,
  white: (r, g, b) => Math.min(r, g, b) > 225,
  blue: (r, g, b) => b > 180 && b > r + 90 && g < 190,
  reached: (r, g, b) => g > r + 80 && g > b + 45 && b > 60,
  doubt: (r, g, b) => r > g && g > 2 * b && g > 0.7 * r,
  unreached: (r, g, b) => b > r + 40 && b > g + 30 && r < 90,
  trap: (r, g, b) => r > 100 && r > 3 * g && r > 3 * b,
};

/** What a browser has put on the screen. */
export class Screenshot {
  /** @param {Uint8Array} png */
  constructor(png) {
    this.image = PNG.sync.read(Buffer.from(png));
  }

  /** @type {(pixel: Pixel) => [number, number, number]} */
  at({x, y}) {
    const {data, width} = this.image;
    const first = 4 * (Math.floor(y) * width + Math.floor(x));
    return [data[first], data[first + 1], data[first + 2]];
  }

  /**
   * The pixels of an ink in a box about a point.
   * @type {(ink: Ink, middle: Pixel, halfWidth?: number, halfHeight?: number) => number}
   */
  count(ink, middle, halfWidth = 3, halfHeight = halfWidth) {
    let count = 0;
    for (let y = middle.y - halfHeight; y <= middle.y + halfHeight; ++y)
      for (let x = middle.x - halfWidth; x <= middle.x + halfWidth; ++x) count += Number(ink(...this.at({x, y})));
    return count;
  }

  /**
   * How thick a level line is, in each column from one end to the other.
   * @type {(ink: Ink, from: Pixel, to: Pixel) => number[]}
   */
  thicknesses(ink, from, to) {
    const step = Math.sign(to.x - from.x);
    const length = Math.floor(Math.abs(to.x - from.x));
    return Array.from({length}, (_, i) => this.count(ink, {x: from.x + i * step, y: from.y}, 0, 12));
  }
}
