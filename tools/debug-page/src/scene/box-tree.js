// A tree of boxes over a list whose neighbours are mostly neighbours in space.

import {boxRoundAll} from "../vector.js";

/** @import {Box, Vector} from "../vector.js" */

/** @typedef {{box: Box, first: number, count: number, children: Branch[]}} Branch */
/** @typedef {{origin: Vector, direction: Vector, maxT: number}} Ray Whoever finds a hit lowers `maxT`. */

const fanOut = 16;
/** Boxes and triangles are widened by this share, so that no ray slips between two. */
export const overlap = 1e-9;

/** @type {(first: number, count: number, boxOf: (first: number, count: number) => Box) => Branch} */
export function treeOver(first, count, boxOf) {
  if (count <= fanOut) return {box: boxOf(first, count), first, count, children: []};
  const step = Math.max(fanOut / 2, Math.ceil(count / fanOut));
  const children = [];
  for (let at = 0; at < count; at += step) children.push(treeOver(first + at, Math.min(step, count - at), boxOf));
  return {box: boxRoundAll(children.map(({box}) => box)), first, count, children};
}

/** @type {(root: Branch, ray: Ray, visit: (index: number) => void) => void} */
export function visitAlong(root, ray, visit) {
  const stack = [root];
  for (let branch = stack.pop(); branch; branch = stack.pop()) {
    if (!meetsBox(ray, branch.box)) continue;
    stack.push(...branch.children);
    for (let i = 0; branch.children.length === 0 && i < branch.count; ++i) visit(branch.first + i);
  }
}

/** @type {(ray: Ray, box: Box) => boolean} */
export function meetsBox({origin, direction, maxT}, box) {
  let enter = 0;
  let leave = maxT;
  for (let k = 0; k < 3; ++k) {
    const a = (box.min[k] - origin[k]) / direction[k];
    const b = (box.max[k] - origin[k]) / direction[k];
    // A ray in the plane of a face gives NaN, which these comparisons pass over.
    if (Math.min(a, b) > enter) enter = Math.min(a, b);
    if (Math.max(a, b) < leave) leave = Math.max(a, b);
  }
  return enter <= leave * (1 + overlap) && enter < Infinity;
}
