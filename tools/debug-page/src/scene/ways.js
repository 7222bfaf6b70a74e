// Lines along which a character goes. Each is a list of points, two for each piece.

import {along, distance, lerp} from "../vector.js";

/** @import {Vector} from "../vector.js" */

const curvePieces = 12;

/** @type {(points: Vector[]) => Vector[]} */
export const lineThrough = points => points.slice(1).flatMap((point, i) => [points[i], point]);

/** @type {(point: (share: number) => Vector) => Vector[]} */
const curve = point => lineThrough(Array.from({length: curvePieces + 1}, (_, i) => point(i / curvePieces)));

/**
 * The sign for a jump whose path is not known.
 * @type {(from: Vector, to: Vector) => Vector[]}
 */
export const arch = (from, to) => curve(t => along(lerp(from, to, t), [0, 1, 0], t * (1 - t) * distance(from, to)));

/**
 * The sign for such a drop goes over the edge and then down, since a straight line would go through the floor.
 * @type {(from: Vector, to: Vector) => Vector[]}
 */
export const overAndDown = (from, to) => lineThrough([from, [to[0], Math.max(from[1], to[1]), to[2]], to]);
