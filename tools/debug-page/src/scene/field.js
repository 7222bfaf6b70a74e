import {meetsBox} from "./box-tree.js";
import {gridIn} from "./grid.js";

/** @import {Box, Vector} from "../vector.js" */
/** @import {FieldData} from "../data.js" */
/** @import {Model} from "./world.js" */
/** @import {Ray} from "./box-tree.js" */

/** The cells along a side of the least block whose range of heights is kept. */
const leastBlock = 4;
/** A cell's corners, in the order in which its sides run. */
const rim = [[0, 0], [0, 1], [1, 1], [1, 0]];

/**
 * A height field, which is never made into a list of triangles. Its blocks are squares of cells whose side is a power
 * of two, and each is known by its first column and row.
 * @implements {Model}
 */
export class Field {
  /** For each side of block: the least and the greatest sample of each. Without triangles, they are out of order. */
  #ranges = new Map();
  /** For each block of the least side in each row of cells: how many cells that are no holes come before it. */
  #before;
  /** For each run: its first cell, and the least and the greatest column, sample and row of its corners. */
  #extents;

  /** @param {FieldData} data */
  constructor(data) {
    this.columns = data.columns;
    this.rows = data.rows;
    this.spacing = Math.fround(data.spacing);
    this.heightStep = Math.fround(data.heightStep);
    this.offset = data.offset.map(Math.fround);
    this.firstColumn = data.firstColumn;
    this.firstRow = data.firstRow;
    /** Where the first sample would be if it were 0. */
    this.start = this.#point(0, 0, 0);
    this.samples = gridIn(data.samples, this.columns, this.rows);
    /** One more than each cell's run, or 0 for a hole. */
    this.cells = new Uint8Array(gridIn(data.cells, this.columns - 1, this.rows - 1));
    this.vertexCount = this.samples.length;
    this.runs = data.surfaces.map(surface => ({...surface, count: 0}));
    /** The side of the block that holds it all. */
    this.side = Math.max(leastBlock, 2 ** Math.ceil(Math.log2(Math.max(this.columns, this.rows) - 1)));
    this.#before = new Uint32Array(this.#blocksAcross(leastBlock) * (this.rows - 1));
    this.#extents = this.runs.map(() => ({first: 0, low: [0xffff, 0xffff, 0xffff], high: [0, 0, 0]}));
    this.triangleCount = this.#survey();
    for (let side = 2 * leastBlock; side <= this.side; side *= 2) this.#mergeRanges(side);
    this.bounds = /** @type {Box} */ (this.boxOf(0, 0, this.side));
    this.openEdgeCount = 0;
    this.#forEachOpenSide(() => ++this.openEdgeCount);
  }

  /** @type {(index: number) => Vector} */
  vertex(index) {
    return this.#point(index % this.columns, this.samples[index], Math.floor(index / this.columns));
  }

  /**
   * Cells are numbered row by row, leaving out holes, and each has two triangles.
   * @type {(triangle: number) => {column: number, row: number, half: number}}
   */
  placeOf(triangle) {
    let [block, end] = [0, this.#before.length];
    while (end - block > 1) {
      const middle = (block + end) >> 1;
      if (this.#before[middle] <= triangle >> 1) block = middle;
      else end = middle;
    }
    const across = this.#blocksAcross(leastBlock);
    const row = Math.floor(block / across);
    let column = (block % across) * leastBlock;
    for (let left = (triangle >> 1) - this.#before[block]; !this.#cell(column, row) || left-- > 0; ) ++column;
    return {column, row, half: triangle & 1};
  }

  /** @type {(triangle: number) => Vector[]} */
  corners(triangle) {
    const {column, row, half} = this.placeOf(triangle);
    return [0, 1 + half, 2 + half].map(k => this.#corner(column, row, k));
  }

  /** @type {(triangle: number) => number} */
  runOf(triangle) {
    const {column, row} = this.placeOf(triangle);
    return this.#cell(column, row) - 1;
  }

  /** @type {(run: number) => Box} */
  boundsOf(run) {
    const {low, high} = this.#extents[run];
    return {min: this.#point(low[0], low[1], low[2]), max: this.#point(high[0], high[1], high[2])};
  }

  /** @type {(run: number) => number[]} */
  someOf(run) {
    return [this.#extents[run].first];
  }

  /**
   * The box round a block's triangles, if it has any.
   * @type {(column: number, row: number, side: number) => Box | null}
   */
  boxOf(column, row, side) {
    if (column >= this.columns - 1 || row >= this.rows - 1) return null;
    const ranges = this.#ranges.get(side);
    const at = 2 * ((row / side) * this.#blocksAcross(side) + column / side);
    if (ranges[at] > ranges[at + 1]) return null;
    const [endColumn, endRow] = [Math.min(column + side, this.columns - 1), Math.min(row + side, this.rows - 1)];
    return {min: this.#point(column, ranges[at], row), max: this.#point(endColumn, ranges[at + 1], endRow)};
  }

  /** @type {(ray: Ray, visit: (triangle: number) => void) => void} */
  trianglesAlong(ray, visit) {
    // The nearest quarter comes first, so that its hit rules the others out.
    const nearest = Number(ray.direction[0] < 0) + 2 * Number(ray.direction[2] < 0);
    /** @type {(column: number, row: number, side: number) => void} */
    const enter = (column, row, side) => {
      const box = this.boxOf(column, row, side);
      if (!box || !meetsBox(ray, box)) return;
      if (side === leastBlock) return this.#forEachTriangleIn(column, row, visit);
      for (const quarter of [nearest, nearest ^ 1, nearest ^ 2, nearest ^ 3])
        enter(column + ((quarter & 1) * side) / 2, row + ((quarter >> 1) * side) / 2, side / 2);
    };
    enter(0, 0, this.side);
  }

  /** @type {(visit: (from: Vector, to: Vector, run: number) => void) => void} */
  forEachOpenEdge(visit) {
    this.#forEachOpenSide((column, row, k) =>
      visit(this.#corner(column, row, k), this.#corner(column, row, (k + 1) % 4), this.#cell(column, row) - 1),
    );
  }

  /**
   * It is rounded as kiln rounds it.
   * @type {(column: number, sample: number, row: number) => Vector}
   */
  #point(column, sample, row) {
    const {spacing, heightStep, offset} = this;
    const {fround} = Math;
    return [
      fround(fround((this.firstColumn + column) * spacing) + offset[0]),
      fround(fround(sample * heightStep) + offset[1]),
      fround(fround((this.firstRow + row) * spacing) + offset[2]),
    ];
  }

  /** @type {(column: number, row: number, k: number) => Vector} */
  #corner(column, row, k) {
    return this.vertex((row + rim[k][1]) * this.columns + column + rim[k][0]);
  }

  /** @type {(column: number, row: number) => number} */
  #cell(column, row) {
    const isInside = column >= 0 && row >= 0 && column < this.columns - 1 && row < this.rows - 1;
    return isInside ? this.cells[row * (this.columns - 1) + column] : 0;
  }

  /** @type {(side: number) => number} */
  #blocksAcross(side) {
    return Math.ceil((this.columns - 1) / side);
  }

  /** @type {(side: number) => Uint16Array} */
  #newRanges(side) {
    const ranges = new Uint16Array(2 * this.#blocksAcross(side) * Math.ceil((this.rows - 1) / side));
    for (let i = 0; i < ranges.length; i += 2) ranges[i] = 0xffff;
    this.#ranges.set(side, ranges);
    return ranges;
  }

  /** Goes through the cells once, and gives the number of triangles. */
  #survey() {
    const {columns, rows, samples, cells} = this;
    const ranges = this.#newRanges(leastBlock);
    const across = this.#blocksAcross(leastBlock);
    let count = 0;
    for (let row = 0; row < rows - 1; ++row) {
      for (let column = 0, at = row * columns; column < columns - 1; ++column, ++at) {
        const block = Math.floor(column / leastBlock);
        if (column % leastBlock === 0) this.#before[row * across + block] = count;
        const run = cells[at - row] - 1;
        if (run < 0) continue;
        const least = Math.min(samples[at], samples[at + 1], samples[at + columns], samples[at + columns + 1]);
        const most = Math.max(samples[at], samples[at + 1], samples[at + columns], samples[at + columns + 1]);
        const range = 2 * (Math.floor(row / leastBlock) * across + block);
        if (least < ranges[range]) ranges[range] = least;
        if (most > ranges[range + 1]) ranges[range + 1] = most;
        const extent = this.#extents[run];
        const {low, high} = extent;
        if (this.runs[run].count === 0) [extent.first, low[2]] = [2 * count, row];
        low[0] = Math.min(low[0], column);
        low[1] = Math.min(low[1], least);
        high[0] = Math.max(high[0], column + 1);
        high[1] = Math.max(high[1], most);
        high[2] = row + 1;
        this.runs[run].count += 2;
        ++count;
      }
    }
    return 2 * count;
  }

  /** @param {number} side */
  #mergeRanges(side) {
    const [finer, finerAcross] = [this.#ranges.get(side / 2), this.#blocksAcross(side / 2)];
    const [ranges, across] = [this.#newRanges(side), this.#blocksAcross(side)];
    for (let i = 0; 2 * i < finer.length; ++i) {
      const at = 2 * ((Math.floor(i / finerAcross) >> 1) * across + ((i % finerAcross) >> 1));
      ranges[at] = Math.min(ranges[at], finer[2 * i]);
      ranges[at + 1] = Math.max(ranges[at + 1], finer[2 * i + 1]);
    }
  }

  /** @type {(firstColumn: number, firstRow: number, visit: (triangle: number) => void) => void} */
  #forEachTriangleIn(firstColumn, firstRow, visit) {
    for (let row = firstRow; row < Math.min(firstRow + leastBlock, this.rows - 1); ++row) {
      let triangle = 2 * this.#before[row * this.#blocksAcross(leastBlock) + firstColumn / leastBlock];
      for (let column = firstColumn; column < firstColumn + leastBlock; ++column) {
        if (!this.#cell(column, row)) continue;
        visit(triangle++);
        visit(triangle++);
      }
    }
  }

  /** @type {(visit: (column: number, row: number, side: number) => void) => void} */
  #forEachOpenSide(visit) {
    const {cells} = this;
    const [columns, rows] = [this.columns - 1, this.rows - 1];
    for (let row = 0, at = 0; row < rows; ++row) {
      for (let column = 0; column < columns; ++column, ++at) {
        if (!cells[at]) continue;
        if (column === 0 || !cells[at - 1]) visit(column, row, 0);
        if (row === rows - 1 || !cells[at + columns]) visit(column, row, 1);
        if (column === columns - 1 || !cells[at + 1]) visit(column, row, 2);
        if (row === 0 || !cells[at - columns]) visit(column, row, 3);
      }
    }
  }
}
