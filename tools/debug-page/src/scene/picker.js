import {along, boxRound, boxRoundAll, centerOf, cross, dot, subtract} from "../vector.js";
import {meetsBox, overlap, treeOver, visitAlong} from "./box-tree.js";
import {inverse, placed, turned} from "./frame.js";

/** @import {Copy, Face, World} from "./world.js" */
/** @import {Vector} from "../vector.js" */

/** @typedef {Face & {t: number, point: Vector}} Hit */

/**
 * What is drawn, and so can be hit.
 * @typedef {object} Visibility
 * @property {boolean[]} runs
 * @property {boolean} backFaces
 * @property {boolean} otherLayers Whether the bodies that are aside are drawn.
 * @property {number} cut Nothing above this height is drawn.
 */

/** Casts rays at the bodies. */
export class Picker {
  /** @param {World} world */
  constructor(world) {
    this.copies = byPlace(world.copies);
    this.root = treeOver(0, this.copies.length, (first, count) =>
      boxRoundAll(this.copies.slice(first, first + count).map(({box}) => box)),
    );
  }

  /** @type {(origin: Vector, direction: Vector, visible: Visibility, maxT?: number) => Hit | null} */
  cast(origin, direction, visible, maxT = Infinity) {
    /** @type {Hit | null} */
    let hit = null;
    const ray = {origin, direction, maxT};
    visitAlong(this.root, ray, index => {
      const copy = this.copies[index];
      if ((copy.body.isAside && !visible.otherLayers) || !meetsBox(ray, copy.box)) return;
      const {model, firstRun} = copy;
      const back = inverse(copy.frame);
      const local = {origin: placed(back, origin), direction: turned(back, direction), maxT: ray.maxT};
      model.trianglesAlong(local, triangle => {
        const t = meetTriangle(local.origin, local.direction, model.corners(triangle), visible.backFaces);
        if (!(t > 0 && t < ray.maxT) || origin[1] + direction[1] * t > visible.cut) return;
        if (!visible.runs[firstRun + model.runOf(triangle)]) return;
        ray.maxT = local.maxT = t;
        hit = {t, point: along(origin, direction, t), copy, triangle};
      });
    });
    return hit;
  }

  /**
   * Whether nothing that is drawn hides a point. What it lies on does not, and nor does what can be seen through.
   * @type {(eye: Vector, point: Vector, visible: Visibility) => boolean}
   */
  sees(eye, point, visible) {
    return this.cast(eye, subtract(point, eye), {...visible, otherLayers: false}, 0.995) === null;
  }
}

/**
 * Sorts them by halves, each time along the widest axis, so that neighbours in the list are neighbours in space.
 * @type {(copies: Copy[]) => Copy[]}
 */
function byPlace(copies) {
  /** @type {(items: {copy: Copy, middle: Vector}[]) => Copy[]} */
  const sorted = items => {
    if (items.length <= 16) return items.map(({copy}) => copy);
    const {min, max} = boxRound(items.map(({middle}) => middle));
    const widths = subtract(max, min);
    const axis = widths.indexOf(Math.max(...widths));
    items.sort((a, b) => a.middle[axis] - b.middle[axis]);
    return sorted(items.slice(0, items.length >> 1)).concat(sorted(items.slice(items.length >> 1)));
  };
  return sorted(copies.map(copy => ({copy, middle: centerOf(copy.box)})));
}

/**
 * Möller and Trumbore, 1997. A miss is NaN.
 * @type {(origin: Vector, direction: Vector, corners: Vector[], backFaces: boolean) => number}
 */
function meetTriangle(origin, direction, [a, b, c], backFaces) {
  const ab = subtract(b, a);
  const ac = subtract(c, a);
  const p = cross(direction, ac);
  const determinant = dot(ab, p);
  if (determinant === 0 || (determinant < 0 && !backFaces)) return NaN;
  const offset = subtract(origin, a);
  const q = cross(offset, ab);
  const u = dot(offset, p) / determinant;
  const v = dot(direction, q) / determinant;
  return u >= -overlap && v >= -overlap && u + v <= 1 + overlap ? dot(ac, q) / determinant : NaN;
}
