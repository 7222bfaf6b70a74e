// The units and axes in which a place is read: the game's, or those of a level's editor.

import {coordinates, readable} from "../text.js";
import {scale, vector} from "../vector.js";
import {identity, inverse, placed, then} from "./frame.js";

/** @import {Body} from "./world.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Vector} from "../vector.js" */

export class Space {
  /** @param {Frame} frame It takes a point of the scene to this space. */
  constructor(frame) {
    this.frame = frame;
    /** How many of its units one of the game's is. */
    this.units = Math.hypot(...frame.axes[0]);
    /** Which way its axes point in the scene. */
    this.axes = inverse(frame).axes.map(axis => scale(axis, this.units));
  }

  /** @type {(point: Vector) => string} */
  coordinates(point) {
    // The game has floats, and so its reports round as those do.
    return coordinates(placed(this.frame, vector(k => Math.fround(point[k]))));
  }

  /** @type {(length: number) => string} */
  length(length) {
    return readable(length * this.units);
  }

  /**
   * A height of the scene, along whichever axis is up.
   * @type {(height: number) => string}
   */
  height(height) {
    const up = this.axes.findIndex(axis => axis[1] > 0.5);
    return `${"xyz"[up]} = ${readable(placed(this.frame, [0, height, 0])[up])}`;
  }
}

export const gameSpace = new Space(identity);

/** @type {(body: Body) => Space | null} */
export function editorSpaceOf({shape, frame}) {
  if (!("editor" in shape) || !shape.editor) return null;
  const {axes, origin, scale: size} = shape.editor;
  return new Space(then(inverse(frame), {axes: axes.map(axis => scale(axis, 1 / size)), origin}));
}
