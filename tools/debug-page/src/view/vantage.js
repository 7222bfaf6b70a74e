// Finds where to stand, and what to cut away, so that something is in plain sight.

import {unreachedFloors} from "../scene/unreached.js";
import {along, boxAbout, boxRound, cornersOf, lerp, sample} from "../vector.js";
import {eyeOf} from "./camera.js";

/** @import {Camera, Pose} from "./camera.js" */
/** @import {Scene} from "../scene/scene.js" */
/** @import {Vector} from "../vector.js" */
/** @import {Visibility} from "../scene/picker.js" */
/** @import {WalkMap} from "../scene/walk-map.js" */

/** @typedef {{pose: Pose, cut: number}} Vantage */
/** @typedef {{scene: Scene, camera: Camera, visible: Visibility}} Stage */

const usualAngles = {yaw: 0.6, pitch: 0.75};
/** In the order of preference. */
const pitches = [usualAngles.pitch, 1.05, 0.4, 1.45];
const yaws = [0, 1, -1, 2, -2, 3, -3, 4].map(eighths => usualAngles.yaw + (eighths * Math.PI) / 4);
/** @type {Vector[]} */
const compassPoints = [[1, 0, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1]];
/** How much more of a thing a cut must show to be worth the surprise. */
const cutPenalty = 0.2;
/** The same for each step down the list of pitches. */
const pitchPenalty = 0.03;

/**
 * A view of a point with its surroundings, and of the lines of a way to it.
 * @type {(stage: Stage, point: Vector, way: Vector[], stature: number) => Vantage}
 */
export function vantageOn({scene: {picker}, camera, visible}, point, way, stature) {
  const framed = [...cornersOf(boxAbout(point, 1.5 * stature)), ...way];
  /** @type {(at: Vector) => Vector} */
  const lifted = at => along(at, [0, 1, 0], stature / 20);
  const around = compassPoints.map(side => along(point, side, stature / 2));
  const middles = way.flatMap((end, i) => (i % 2 ? [lerp(way[i - 1], end, 0.5), end] : []));
  const wanted = [...around, ...sample(middles, 12)].map(lifted);
  const top = boxRound([point, ...way]).max[1];
  const cuts = new Set([Infinity, top + stature, point[1] + stature, point[1] + stature / 4]);

  let best = {pose: camera.framing(framed, usualAngles), cut: Infinity};
  let bestScore = -Infinity;
  for (const cut of cuts) {
    const cutAway = {...visible, cut};
    for (const [rank, pitch] of pitches.entries()) {
      const penalty = (cut === Infinity ? 0 : cutPenalty) + rank * pitchPenalty;
      for (const yaw of yaws) {
        if (1 - penalty <= bestScore) break;
        const pose = camera.framing(framed, {yaw, pitch});
        const eye = eyeOf(pose);
        if (!picker.sees(eye, point, cutAway)) continue;
        const seen = wanted.filter(at => at[1] <= cut && picker.sees(eye, at, cutAway));
        const score = seen.length / wanted.length - penalty;
        if (score > bestScore) [best, bestScore] = [{pose, cut}, score];
      }
    }
  }
  return best;
}

/**
 * A view of the level and of all that was reached. If a roof hides most of where the game is played, it is cut away.
 * @type {(stage: Stage, map: WalkMap | undefined) => Vantage}
 */
export function overview({scene, camera, visible}, map) {
  const {world, picker, stature} = scene;
  const walked = map ? cornersOf(boxRound(map.places)).flatMap(corner => cornersOf(boxAbout(corner, stature))) : [];
  // Floors between high walls are better seen from higher up.
  const pose = camera.framing([...walked, ...world.coreShape], {...usualAngles, pitch: pitches[map ? 1 : 0]});
  const markers = world.markers.map(marker => marker.position);
  // Each kind counts the same, or a wide floor that was reached would outweigh every platform and hall.
  const kinds = (map ? [map.places, unreachedFloors(scene, map), markers] : [markers])
    .filter(points => points.length > 0)
    // One point for each part of the level, so that a crowd of markers counts as one.
    .map(points => new Map(points.map(at => [at.map(x => Math.round(x / (2 * stature))).join(), at])))
    .map(byCell => sample([...byCell.values()], 60));
  /** @type {(cut: number) => number} */
  const score = cut => {
    /** @type {(at: Vector) => boolean} */
    const isSeen = at => at[1] <= cut && picker.sees(eyeOf(pose), at, {...visible, cut});
    const shares = kinds.map(points => points.filter(isSeen).length / points.length);
    // To see some of each kind is worth more than to see all of one.
    return (shares.reduce((sum, share) => sum + Math.sqrt(share), 0) / kinds.length) ** 2;
  };
  const uncut = score(Infinity);
  if (!map && !(uncut < cutPenalty)) return {pose, cut: Infinity};
  /** @type {(heights: number[]) => number[]} */
  const downward = heights => heights.sort((a, b) => b - a);
  const cuts = kinds.flatMap(points => sample(downward(points.map(at => at[1] + stature / 2)), 8));
  const scored = downward([...new Set(cuts)]).map(cut => ({cut, share: score(cut)}));
  // A lower cut takes more of the level away, so the highest that shows enough is taken.
  const enough = Math.max(uncut + cutPenalty, 0.6 * Math.max(...scored.map(({share}) => share)));
  return {pose, cut: scored.find(({share}) => share >= enough)?.cut ?? Infinity};
}
