// Points, directions and boxes.

/** @typedef {[number, number, number]} Vector */
/** @typedef {{min: Vector, max: Vector}} Box */

/** @type {(part: (axis: number) => number) => Vector} */
export const vector = part => [part(0), part(1), part(2)];
/** @type {(a: Vector, b: Vector) => Vector} */
export const subtract = (a, b) => vector(k => a[k] - b[k]);
/** @type {(a: Vector, factor: number) => Vector} */
export const scale = (a, factor) => vector(k => a[k] * factor);
/** @type {(from: Vector, direction: Vector, times: number) => Vector} */
export const along = (from, direction, times) => vector(k => from[k] + direction[k] * times);
/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const lerp = (a, b, share) => along(a, subtract(b, a), share);
/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vector, b: Vector) => number} */
export const distance = (a, b) => Math.hypot(...subtract(a, b));
/** @type {(a: Vector) => Vector} */
export const normalize = a => scale(a, 1 / (Math.hypot(...a) || 1));
/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(floats: Float32Array, index: number) => Vector} */
export const pointAt = (floats, index) => [floats[3 * index], floats[3 * index + 1], floats[3 * index + 2]];
/** @type {(floats: Float32Array) => Vector[]} */
export const pointsIn = floats => Array.from({length: floats.length / 3}, (_, i) => pointAt(floats, i));

/** @type {(a: Vector, b: Vector, point: Vector) => Vector} */
export function closestOnSegment(a, b, point) {
  const way = subtract(b, a);
  return along(a, way, clamp(dot(subtract(point, a), way) / (dot(way, way) || 1), 0, 1));
}

/** @type {(points: Iterable<Vector>) => Box} */
export function boxRound(points) {
  const box = {min: vector(() => Infinity), max: vector(() => -Infinity)};
  for (const point of points) {
    for (let k = 0; k < 3; ++k) {
      box.min[k] = Math.min(box.min[k], point[k]);
      box.max[k] = Math.max(box.max[k], point[k]);
    }
  }
  return box.min[0] <= box.max[0] ? box : boxAbout([0, 0, 0], 1);
}

/** @type {(boxes: Box[]) => Box} */
export const boxRoundAll = boxes => boxRound(boxes.flatMap(({min, max}) => [min, max]));
/** @type {(middle: Vector, reach: number) => Box} */
export const boxAbout = (middle, reach) => ({min: vector(k => middle[k] - reach), max: vector(k => middle[k] + reach)});
/** @type {(box: Box) => Vector} */
export const centerOf = box => lerp(box.min, box.max, 0.5);
/** @type {(box: Box) => number} */
export const radiusOf = box => distance(box.min, box.max) / 2;

/**
 * Bit k of a corner's index says that it is at the top of axis k.
 * @type {(box: Box) => Vector[]}
 */
export const cornersOf = box => Array.from({length: 8}, (_, i) => vector(k => ((i >> k) & 1 ? box.max : box.min)[k]));

/**
 * Two points for each.
 * @type {(box: Box) => Vector[]}
 */
export const edgesOf = box =>
  cornersOf(box).flatMap((corner, i, all) => [1, 2, 4].flatMap(bit => (i & bit ? [] : [corner, all[i | bit]])));

/**
 * Up to `most` items, evenly spread.
 * @type {<T>(items: T[], most: number) => T[]}
 */
export const sample = (items, most) => items.filter((_, i) => i % Math.ceil(items.length / most) === 0);
