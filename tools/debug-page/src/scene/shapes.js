// Each convex shape as a few meshes under frames. All but hulls share the same five meshes.

import {bytesIn, floatsIn} from "../data.js";
import {along, centerOf, cross, distance, lerp, normalize, pointsIn, scale, subtract, vector} from "../vector.js";
import {frameOf, identity} from "./frame.js";
import {Mesh} from "./mesh.js";

/** @import {ConvexData} from "../data.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Vector} from "../vector.js" */

/** @typedef {{model: Mesh, frame: Frame}} Part */

/** Of a round shape. Its corners are on the true surface, and its faces within 2% of its radius. */
const sides = 24;
/** A line is drawn with a radius of this share of its length. */
const lineShare = 1 / 200;
/** A frame must be undone for pointing, so a flat solid has this share of its width as its thickness. */
const sheetShare = 2 ** -20;

/** @type {(triangles: Vector[][]) => Mesh} */
const meshOf = triangles =>
  new Mesh(Float32Array.from(triangles.flat(2)), Uint32Array.from({length: 3 * triangles.length}, (_, i) => i));

/**
 * The surface that a line sweeps out about Y. Its points are a radius and a height, from the bottom up.
 * @type {(profile: number[][]) => Mesh}
 */
function lathed(profile) {
  /** @type {(ring: number, side: number) => Vector} */
  const point = (ring, side) => {
    const [[radius, height], angle] = [profile[ring], (2 * Math.PI * (side % sides)) / sides];
    return [radius * Math.sin(angle), height, radius * Math.cos(angle)];
  };
  const triangles = [];
  for (let ring = 0; ring + 1 < profile.length; ++ring) {
    for (let side = 0; side < sides; ++side) {
      const [a, b] = [point(ring, side), point(ring, side + 1)];
      const [c, d] = [point(ring + 1, side + 1), point(ring + 1, side)];
      if (profile[ring][0] > 0) triangles.push([a, b, c]);
      if (profile[ring + 1][0] > 0) triangles.push([a, c, d]);
    }
  }
  return meshOf(triangles);
}

const quarterCircle = Array.from({length: sides / 4}, (_, i) => (2 * Math.PI * i) / sides);
const dome = lathed([...quarterCircle.map(angle => [Math.cos(angle), Math.sin(angle)]), [0, 1]]);
const tube = lathed([[1, -1], [1, 1]]);
const drum = lathed([[0, -1], [1, -1], [1, 1], [0, 1]]);
const sheet = meshOf([[[0, 0, 0], [1, 0, 0], [0, 1, 0]], [[0, 0, 0], [0, 1, 0], [1, 0, 0]]]);
/** From -1 to 1. */
export const cube = meshOf(
  [0, 1, 2].flatMap(axis =>
    [1, -1].flatMap(sign => {
      const square = [[-1, -sign], [1, -sign], [1, sign], [-1, sign]];
      const [a, b, c, d] = square.map(([u, v]) => vector(k => [sign, u, v][(k - axis + 3) % 3]));
      return [[a, b, c], [a, c, d]];
    }),
  ),
);

/** @type {(model: unknown) => boolean} */
export const isRound = model => model === dome || model === tube || model === drum;

/** @type {(origin: Vector, way: Vector, height: number, radius: number) => Frame} */
function frameAlong(origin, way, height, radius) {
  const y = way.some(Boolean) ? normalize(way) : identity.axes[1];
  const x = normalize(cross(y, identity.axes[Math.abs(y[2]) < 0.5 ? 2 : 0]));
  return {axes: [scale(x, radius), scale(y, height), scale(cross(x, y), radius)], origin};
}

/** @type {(a: Vector, b: Vector, ownRadius: number, speck: number) => Part[]} */
function capsule(a, b, ownRadius, speck) {
  const length = distance(a, b);
  const radius = ownRadius || length * lineShare || speck;
  const way = length > 0 ? subtract(b, a) : identity.axes[1];
  const parts = [
    {model: dome, frame: frameAlong(b, way, radius, radius)},
    {model: dome, frame: frameAlong(a, scale(way, -1), radius, radius)},
  ];
  return length > 0 ? [...parts, {model: tube, frame: frameAlong(lerp(a, b, 0.5), way, length / 2, radius)}] : parts;
}

/** @type {(middle: Vector, halves: Vector, rotation: number[], speck: number) => Part[]} */
function box(middle, halves, rotation, speck) {
  const [, second, longest] = [...halves].sort((a, b) => a - b);
  const least = second * sheetShare || 2 * longest * lineShare || speck;
  return [{model: cube, frame: frameOf(halves.map(half => half || least), rotation, middle)}];
}

/** @type {(corners: Vector[], speck: number) => Part[]} */
function triangle([a, b, c], speck) {
  const edges = [subtract(b, a), subtract(c, a)];
  const area = cross(edges[0], edges[1]);
  if (area.some(Boolean)) return [{model: sheet, frame: {axes: [...edges, normalize(area)], origin: a}}];
  const [from, to] = [[a, b], [b, c], [c, a]].sort(([p, q], [r, s]) => distance(r, s) - distance(p, q))[0];
  return capsule(from, to, 0, speck);
}

/**
 * `speck` is the radius with which a shape that is one point is drawn.
 * @type {(shape: ConvexData, speck: number) => Part[]}
 */
export function partsOf(shape, speck) {
  if (shape.kind === "hull") {
    const model = new Mesh(floatsIn(shape.vertices), new Uint32Array(bytesIn(shape.indices).buffer));
    return model.triangleCount === 1 ? triangle(model.corners(0), speck) : [{model, frame: identity}];
  }
  const numbers = Float32Array.from(shape.numbers);
  const [a, b, c] = pointsIn(numbers);
  switch (shape.kind) {
    case "sphere":
      return capsule(a, a, numbers[3], speck);
    case "capsule":
    case "segment":
      return capsule(a, b, numbers[6] ?? 0, speck);
    case "cylinder": {
      if (numbers[6] === 0) return capsule(a, b, 0, speck);
      const height = distance(a, b) / 2 || numbers[6] * sheetShare;
      return [{model: drum, frame: frameAlong(lerp(a, b, 0.5), subtract(b, a), height, numbers[6])}];
    }
    case "box":
      return box(centerOf({min: a, max: b}), along(scale(b, 0.5), a, -0.5), [0, 0, 0, 1], speck);
    case "oriented box":
      return box(a, b, [...numbers.subarray(6)], speck);
    case "triangle":
      return triangle([a, b, c], speck);
  }
}
