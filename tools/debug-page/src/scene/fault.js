import {floatsIn} from "../data.js";
import {along, closestOnSegment, distance, lerp, pointsIn} from "../vector.js";
import {arch, lineThrough, overAndDown} from "./ways.js";

/** @import {FaultData} from "../data.js" */
/** @import {Face, World} from "./world.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Vector} from "../vector.js" */

/** In statures: how far above the ground a fault is in the air. */
const airborne = 1 / 8;

/** A failed guard, with the points and lines that show it. */
export class Fault {
  /**
   * @param {FaultData} data
   * @param {Pick<Scene, "world" | "picker" | "everything" | "stature">} scene
   */
  constructor(data, {world, picker, everything, stature}) {
    this.place = data.place;
    this.item = data.item;
    this.line = data.line;
    this.text = data.text;
    this.guard = data.guard;
    this.witness = data.witness;
    /** The triangle or the convex body that the guard names, if it is in this scene. */
    this.face = faceNamedBy(data.cause, world);

    /** @type {Vector | null} Where its mark stands. */
    this.mark = data.place;
    // This guard looks from above, and its place is at the middle height of its region.
    if (data.place && data.guard === "floor_holds" && this.face && !this.face.copy.body.isConvex)
      this.mark = [data.place[0], closestOnRim(world.corners(this.face), data.place)[1], data.place[2]];

    const {mark} = this;
    const fronts = {...everything, backFaces: false};
    /** What is straight below it. */
    this.ground = mark && picker.cast(along(mark, [0, 1, 0], airborne * stature), [0, -1, 0], fronts);
    /** The line down to that, without which a point in the air could be anywhere along the line of sight. */
    this.plumb = mark && this.ground && this.ground.t > 2 * airborne * stature ? [mark, this.ground.point] : [];

    /** The moves of the witness, with two points for each line. */
    this.legs = data.witness.slice(1).map(({position, move, arc}, i) => {
      const from = data.witness[i].position;
      const flown = pointsIn(floatsIn(arc));
      const sign = flown.length > 0 ? undefined : {jump: arch, drop: overAndDown}[move];
      const points = sign ? sign(from, position) : lineThrough([from, ...flown.slice(1, -1), position]);
      return {points, isFlight: ["jump", "drop", "link"].includes(move)};
    });
  }

  /**
   * The lines of the witness, from its end back for up to some length.
   * @type {(length: number) => Vector[]}
   */
  lastOfWay(length) {
    const points = this.legs.flatMap(leg => leg.points).reverse();
    for (let i = 0; i < points.length; i += 2) {
      const step = distance(points[i], points[i + 1]);
      if (step > length) return [...points.slice(0, i + 1), lerp(points[i], points[i + 1], length / step)];
      length -= step;
    }
    return points;
  }
}

/**
 * A guard that was given a level by itself names no body. In a scene, that level is taken to be the first body.
 * @type {(cause: string, world: World) => Face | null}
 */
function faceNamedBy(cause, {copies, isLoneLevel}) {
  const [, triangle, id] = /(?:triangle (\d+)(?: of )?)?(?:body (\d+))?$/.exec(cause) ?? [];
  if (id ? isLoneLevel : !triangle) return null;
  const copy = id ? copies.find(({body}) => body.id === Number(id)) : copies.at(0);
  if (!copy || copy.body.isConvex !== !triangle) return null;
  return Number(triangle ?? 0) < copy.model.triangleCount ? {copy, triangle: Number(triangle ?? 0)} : null;
}

/** @type {(corners: Vector[], point: Vector) => Vector} */
function closestOnRim(corners, point) {
  return corners
    .map((corner, k) => closestOnSegment(corner, corners[(k + 1) % 3], point))
    .reduce((best, other) => (distance(other, point) < distance(best, point) ? other : best));
}
