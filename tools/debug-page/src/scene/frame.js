// Affine maps that do not mirror.

import {along, centerOf, cross, dot, scale, subtract, vector} from "../vector.js";

/** @import {Box, Vector} from "../vector.js" */

/** @typedef {{axes: Vector[], origin: Vector}} Frame Where the three axes and the origin go. */

/** @type {Frame} */
export const identity = {axes: [[1, 0, 0], [0, 1, 0], [0, 0, 1]], origin: [0, 0, 0]};

/** @type {(frame: Frame, direction: Vector) => Vector} */
export const turned = ({axes: [a, b, c]}, [x, y, z]) => vector(k => a[k] * x + b[k] * y + c[k] * z);
/** @type {(frame: Frame, point: Vector) => Vector} */
export const placed = (frame, point) => along(frame.origin, turned(frame, point), 1);
/** @type {(first: Frame, next: Frame) => Frame} */
export const then = ({axes, origin}, next) => ({
  axes: axes.map(axis => turned(next, axis)),
  origin: placed(next, origin),
});

/** @type {(frame: Frame, box: Box) => Box} */
export function placedBox(frame, box) {
  /** @type {(pick: (a: number, b: number) => number) => Vector} */
  const end = pick =>
    vector(k => frame.axes.reduce((sum, axis, i) => sum + pick(axis[k] * box.min[i], axis[k] * box.max[i]), 0));
  return {min: along(frame.origin, end(Math.min), 1), max: along(frame.origin, end(Math.max), 1)};
}

/** @type {(frame: Frame) => Frame} */
export function inverse({axes: [a, b, c], origin}) {
  const rows = [cross(b, c), cross(c, a), cross(a, b)].map(row => scale(row, 1 / dot(a, cross(b, c))));
  return {axes: [0, 1, 2].map(i => vector(k => rows[k][i])), origin: vector(k => -dot(rows[k], origin))};
}

/**
 * Scales each axis, turns by a quaternion of any length, and then moves.
 * @type {(sizes: number[], rotation: number[], origin: Vector) => Frame}
 */
export function frameOf(sizes, [x, y, z, w], origin) {
  const factor = 2 / (x * x + y * y + z * z + w * w || Infinity);
  const axes = identity.axes.map((axis, k) => {
    const aside = cross([x, y, z], axis);
    return scale(along(along(axis, aside, factor * w), cross([x, y, z], aside), factor), sizes[k]);
  });
  return {axes, origin};
}

/**
 * Takes the cube from -1 to 1 to a box.
 * @type {(box: Box) => Frame}
 */
export const frameOfBox = box => frameOf(scale(subtract(box.max, box.min), 0.5), [0, 0, 0, 1], centerOf(box));
