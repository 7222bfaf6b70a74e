// Cuts a height field into square patches, each with as few triangles as its distance allows.

import {placedBox} from "../scene/frame.js";

/** @import {Camera} from "../view/camera.js" */
/** @import {Copy} from "../scene/world.js" */
/** @import {Field} from "../scene/field.js" */

/** A patch is split while a square of it may be more pixels wide than this. */
const widestSquare = 6;

/**
 * The squares along a side of each of a field's patches.
 * @type {(field: Field) => number}
 */
export const patchSide = field => Math.min(16, field.side);

/**
 * For each patch in view: its first column and row, its stride, a 0, and the strides of its sides at -X, +X, -Z and +Z.
 * @type {(field: Field, copy: Copy, camera: Camera) => number[][]}
 */
export function patchesOf(field, {frame, body}, camera) {
  const squares = patchSide(field);
  /** @type {Map<number, number[]>} */
  const patches = new Map();
  /** @type {(column: number, row: number, side: number) => number} */
  const keyOf = (column, row, side) => (row * field.side + column) * 2 * field.side + side;
  /** @type {(column: number, row: number, side: number) => void} */
  const add = (column, row, side) => {
    const box = field.boxOf(column, row, side);
    const pixelsPerUnit = box ? camera.pixelsPerUnit(placedBox(frame, box)) : 0;
    if (pixelsPerUnit === 0) return;
    const stride = side / squares;
    if (stride === 1 || stride * field.spacing * body.scale * pixelsPerUnit <= widestSquare) {
      patches.set(keyOf(column, row, side), [column, row, stride]);
    } else {
      for (const x of [0, side / 2]) for (const z of [0, side / 2]) add(column + x, row + z, side / 2);
    }
  };
  add(0, 0, field.side);

  /**
   * That of the patch over a cell if it is coarser than `stride`, as far as a patch of that stride can follow it.
   * @type {(column: number, row: number, stride: number) => number}
   */
  const strideAt = (column, row, stride) => {
    if (Math.min(column, row) < 0 || Math.max(column, row) >= field.side) return stride;
    for (let side = 2 * stride * squares; side <= field.side; side *= 2) {
      if (patches.has(keyOf(column - (column % side), row - (row % side), side)))
        return Math.min(side / squares, stride * squares);
    }
    return stride;
  };
  return [...patches.values()].map(([column, row, stride]) => {
    const side = stride * squares;
    const beside = [[-1, 0], [side, 0], [0, -1], [0, side]].map(([x, z]) => strideAt(column + x, row + z, stride));
    return [column, row, stride, 0, ...beside];
  });
}
