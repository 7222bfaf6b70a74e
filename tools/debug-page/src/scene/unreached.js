// Ground that a walk map does not get to: where it is, and what may keep the character from it.

import {along, distance, dot, lerp, subtract} from "../vector.js";

/** @import {Scene} from "./scene.js" */
/** @import {Space} from "./space.js" */
/** @import {Vector} from "../vector.js" */
/** @import {WalkMap} from "./walk-map.js" */

/** About how many triangles are looked at. */
const mostSamples = 4000;

/**
 * Some points of the unreached ground that has a ceiling over it. The top of a roof has none.
 * @type {(scene: Scene, map: WalkMap) => Vector[]}
 */
export function unreachedFloors({world, picker, everything}, map) {
  const step = Math.ceil(world.copies.reduce((sum, {model}) => sum + model.triangleCount, 0) / mostSamples);
  const floors = [];
  for (const copy of world.copies.filter(({body}) => !body.isAside)) {
    for (let triangle = 0; triangle < copy.model.triangleCount; triangle += step) {
      const [a, b, c] = world.corners({copy, triangle});
      const point = lerp(lerp(a, b, 1 / 2), c, 1 / 3);
      if (map.paintAt(point, world.normal({copy, triangle}))?.word !== "not reached") continue;
      const ceiling = picker.cast(along(point, map.up, -map.height / 1000), map.up, {...everything, backFaces: false});
      if (ceiling && ceiling.t > map.height) floors.push(point);
    }
  }
  return floors;
}

/**
 * The nearest place that was reached, and what lies between it and a point. It is a hint, and no proof.
 * @type {(scene: Scene, map: WalkMap, point: Vector, space: Space) => {from: Vector, text: string}}
 */
export function whyNotReached({world, picker, everything}, map, point, space) {
  const from = map.places.reduce((best, place) => (distance(place, point) < distance(best, point) ? place : best));
  const rise = dot(subtract(point, from), map.up);
  const across = distance(along(from, map.up, rise), point);
  // At the height of the waist, over the higher of the two.
  const [start, end] = [along(from, map.up, Math.max(rise, 0)), along(point, map.up, Math.max(-rise, 0))].map(feet =>
    along(feet, map.up, map.height / 2),
  );
  const wall = picker.cast(start, subtract(end, start), everything, 1);
  const sentences = [
    `The nearest place that was reached is ${space.length(across)} away and ` +
      `${space.length(Math.abs(rise))} ${rise < 0 ? "higher" : "lower"}.`,
  ];
  if (rise > map.climb) sentences.push(`The character steps or jumps up ${space.length(map.climb)}.`);
  if (wall) sentences.push(`${world.itemOf(wall)?.name || world.runs[world.runOf(wall)].object} is in between.`);
  return {from, text: sentences.join(" ")};
}
