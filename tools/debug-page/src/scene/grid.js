// Reads a grid of 16-bit numbers. kiln/debug/page_grid.hpp writes it, and explains its code.

import {bytesIn} from "../data.js";

const blockSize = 32;
const parameterBits = 5;

/** @type {(base64: string, columns: number, rows: number) => Uint16Array} */
export function gridIn(base64, columns, rows) {
  const bytes = bytesIn(base64);
  let next = 0;
  let waiting = 0;
  let waitingCount = 0;
  /** @type {(count: number) => number} */
  const read = count => {
    for (; waitingCount < count; waitingCount += 8) {
      if (next === bytes.length) throw new Error("A grid of the page is cut short.");
      waiting |= bytes[next++] << waitingCount;
    }
    const bits = waiting & ((1 << count) - 1);
    waiting >>= count;
    waitingCount -= count;
    return bits;
  };

  const grid = new Uint16Array(columns * rows);
  const steps = new Uint16Array(columns);
  for (let row = 0, at = 0, lowBits = 0; row < rows; ++row) {
    for (let column = 0, left = 0; column < columns; ++column, ++at) {
      if (at % blockSize === 0) lowBits = read(parameterBits) - 1;
      if (lowBits >= 0) {
        let high = 0;
        while (read(1) === 0) ++high;
        const folded = (high << lowBits) | read(lowBits);
        steps[column] += (folded >> 1) ^ -(folded & 1);
      }
      grid[at] = left = (left + steps[column]) & 0xffff;
    }
  }
  return grid;
}
