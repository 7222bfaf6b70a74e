// The kinds of line. No two differ by colour alone.

import {floatsIn} from "../data.js";
import {along, edgesOf, pointsIn} from "../vector.js";
import {placed} from "./frame.js";

/** @import {PageData} from "../data.js" */
/** @import {Fault} from "./fault.js" */
/** @import {World} from "./world.js" */
/** @import {Vector} from "../vector.js" */

/**
 * @typedef {object} Pen
 * @property {string} color
 * @property {number} width In CSS pixels, as are the dashes.
 * @property {[on: number, off: number]} [dash]
 * @property {boolean} [arrows]
 * @property {boolean} [throughWalls] Whether it shows faintly where it is hidden.
 */

/**
 * @typedef {object} Lines
 * @property {Pen} pen
 * @property {Vector[]} points Two for each line.
 * @property {number[]} [runs] For each line, the run of triangles that it is hidden with.
 */

/** @typedef {{name: string, parts: Lines[], startsShown: boolean, count?: number}} Layer */

/** @satisfies {Record<string, Pen>} */
export const pens = {
  openEdge: {color: "#ff9500", width: 2},
  marker: {color: "#c9a2ff", width: 1.5, dash: [3, 3]},
  facing: {color: "#c9a2ff", width: 1, arrows: true},
  shape: {color: "#ffffff", width: 1.5, dash: [14, 4], throughWalls: true},
  ray: {color: "#ffee00", width: 2, arrows: true, throughWalls: true},
  normal: {color: "#ffee00", width: 1.5, dash: [2, 3], arrows: true, throughWalls: true},
  sweep: {color: "#00e5ff", width: 3, dash: [14, 6], arrows: true, throughWalls: true},
  sweptShape: {color: "#00e5ff", width: 1.5, dash: [7, 4], throughWalls: true},
  path: {color: "#76ff03", width: 3, dash: [3, 4], arrows: true, throughWalls: true},
  walk: {color: "#ff4fd8", width: 5, arrows: true, throughWalls: true},
  flight: {color: "#ff4fd8", width: 4, dash: [7, 5], arrows: true, throughWalls: true},
  plumb: {color: "#ff5449", width: 2, dash: [2, 4], throughWalls: true},
  hop: {color: "#ffd166", width: 2, dash: [5, 4], arrows: true},
  reason: {color: "#ffffff", width: 4, dash: [9, 5], arrows: true, throughWalls: true},
  teleport: {color: "#c9a2ff", width: 2, dash: [10, 5], arrows: true, throughWalls: true},
  shutGate: {color: "#ff5449", width: 3, throughWalls: true},
  openGate: {color: "#76ff03", width: 2, dash: [6, 4], throughWalls: true},
  waiting: {color: "#ff5449", width: 1.5, dash: [3, 5], arrows: true, throughWalls: true},
  opening: {color: "#00e5ff", width: 3, arrows: true, throughWalls: true},
  place: {color: "#ffffff", width: 3.5},
  tree: {color: "#4d9fff", width: 1},
};

/** More open edges than this are how the level was built, and would hide it. */
const mostOpenEdgesShown = 1000;
/** Of open edges, and of the boxes of trees. More would take a browser's memory. */
export const mostLines = 500_000;

/** @type {(data: PageData, world: World) => Layer[]} */
export function layersOf(data, world) {
  /** @type {(pen: Pen, kind: string) => Lines} */
  const added = (pen, kind) => {
    const points = pointsIn(floatsIn(data.lines[kind] ?? ""));
    return {pen, points: points.filter((_, i) => [...points[i], ...points[i ^ 1]].every(Number.isFinite))};
  };
  /** @type {(name: string, ...parts: Lines[]) => Layer} */
  const layer = (name, ...parts) => ({name, parts, startsShown: true});
  const facings = world.markers.flatMap(({position, facing, scale}) => [
    position,
    along(position, facing, 2 * Math.min(...scale)),
  ]);
  return [
    openEdges(world),
    layer(
      "Markers",
      {pen: pens.marker, points: world.markers.flatMap(marker => marker.outline)},
      {pen: pens.facing, points: facings},
    ),
    layer("Teleporters", {pen: pens.teleport, points: world.teleports.flat().map(({position}) => position)}),
    layer("Shapes", added(pens.shape, "shapes")),
    layer("Rays", added(pens.ray, "rays"), added(pens.normal, "normals")),
    layer("Sweeps", added(pens.sweep, "sweeps"), added(pens.sweptShape, "sweptShapes")),
    layer("Paths", added(pens.path, "paths")),
  ].filter(({parts, count}) => (count ?? parts[0].points.length) > 0);
}

/** @type {(fault: Fault) => Lines[]} */
export const witnessLines = ({legs, plumb}) => [
  {pen: pens.plumb, points: plumb},
  {pen: pens.walk, points: legs.flatMap(leg => (leg.isFlight ? [] : leg.points))},
  {pen: pens.flight, points: legs.flatMap(leg => (leg.isFlight ? leg.points : []))},
];

/** @type {(places: Vector[]) => Lines} */
export const placeDots = places => ({pen: pens.place, points: places.flatMap(place => [place, place])});

/** @type {(world: World, depth: number) => Lines} */
export function treeBoxes(world, depth) {
  /** @type {Vector[]} */
  const points = [];
  for (const {shape, frame} of world.bodies) {
    if (points.length > 2 * mostLines) break;
    const ends = pointsIn(floatsIn(("tree" in shape && shape.tree.at(depth)) || ""));
    for (let i = 0; i < ends.length; i += 2)
      points.push(...edgesOf({min: ends[i], max: ends[i + 1]}).map(corner => placed(frame, corner)));
  }
  return {pen: pens.tree, points};
}

/**
 * Its lines are made when they are first drawn, since a kit or a terrain may have millions.
 * @type {(world: World) => Layer}
 */
function openEdges({copies}) {
  const count = copies.reduce((sum, {model}) => sum + model.openEdgeCount, 0);
  /** @type {{points: Vector[], runs: number[]} | undefined} */
  let made;
  const make = () => {
    const {points, runs} = (made = {points: /** @type {Vector[]} */ ([]), runs: /** @type {number[]} */ ([])});
    for (const {model, frame, firstRun} of copies) {
      if (runs.length >= mostLines) break;
      model.forEachOpenEdge((from, to, run) => {
        if (runs.length >= mostLines) return;
        points.push(placed(frame, from), placed(frame, to));
        runs.push(firstRun + run);
      });
    }
    return made;
  };
  const lines = {
    pen: pens.openEdge,
    get points() {
      return (made ?? make()).points;
    },
    get runs() {
      return (made ?? make()).runs;
    },
  };
  return {name: "Open edges", parts: [lines], startsShown: count <= mostOpenEdgesShown, count};
}
