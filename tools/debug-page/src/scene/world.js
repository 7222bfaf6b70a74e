import {bodiesIn, floatsIn} from "../data.js";
import {boxRound, boxRoundAll, cross, normalize, pointsIn, radiusOf, scale, subtract} from "../vector.js";
import {coreOf} from "./core.js";
import {Field} from "./field.js";
import {frameOf, identity, placed, placedBox, then, turned} from "./frame.js";
import {Mesh} from "./mesh.js";
import {partsOf} from "./shapes.js";
import {editorSpaceOf} from "./space.js";

/** @import {BodyData, Properties, SceneData, ShapeData, Surface} from "../data.js" */
/** @import {Box, Vector} from "../vector.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Ray} from "./box-tree.js" */

/** @typedef {"material" | "object"} Grouping */
/** @typedef {Surface & {count: number}} Run Triangles with one surface. */

/**
 * Triangles in a space of their own, which any number of bodies share.
 * @typedef {object} Model
 * @property {Run[]} runs
 * @property {Box} bounds
 * @property {number} triangleCount
 * @property {number} vertexCount
 * @property {number} openEdgeCount
 * @property {(index: number) => Vector} vertex
 * @property {(triangle: number) => Vector[]} corners
 * @property {(triangle: number) => number} runOf
 * @property {(run: number) => Box} boundsOf
 * @property {(run: number, most: number) => number[]} someOf A few triangles of a run.
 * @property {(ray: Ray, visit: (triangle: number) => void) => void} trianglesAlong Those that it may meet.
 * @property {(visit: (from: Vector, to: Vector, run: number) => void) => void} forEachOpenEdge
 */

/**
 * @typedef {object} BodyParts
 * @property {ShapeData} shape
 * @property {Frame} frame
 * @property {boolean} isConvex
 * @property {boolean} isAside Whether it is off the layer that queries see by default, as a trigger or water is.
 */
/** @typedef {BodyData & BodyParts} Body */

/**
 * A model where a body has it. A round body has several.
 * @typedef {object} Copy
 * @property {Body} body
 * @property {Model} model
 * @property {Frame} frame
 * @property {Box} box
 * @property {number} firstRun Where the model's runs are among the world's.
 */

/** @typedef {{copy: Copy, triangle: number}} Face */

const sampleSize = 20000;
/** A body that is one point is drawn with this share of the radius round all the bodies' origins. */
const speckShare = 1 / 500;

/** The bodies of a scene, with their surfaces and markers. A level by itself is one. */
export class World {
  /**
   * A level's are listed once, and count the triangles of all its copies. A convex body counts as one.
   * @type {Run[]}
   */
  runs = [];
  /** @type {Copy[]} */
  copies = [];

  /** @param {SceneData} data */
  constructor(data) {
    this.isLoneLevel = data.isLoneLevel;
    /** @type {Body[]} */
    this.bodies = bodiesIn(data.bodies).map(body => {
      const shape = data.shapes[body.shapeIndex];
      const frame = frameOf([body.scale, body.scale, body.scale], body.rotation, body.translation);
      return {...body, shape, frame, isConvex: !("markers" in shape), isAside: !(body.layers & 1)};
    });
    this.#addCopies(data.surfaces);
    this.markers = this.bodies.flatMap(markersOf);
    /** The marker of each teleporter, and that of where it leads. */
    this.teleports = teleportsAmong(this.markers);
    const ground = this.bodies.find(body => !body.isConvex && isInPlace(body));
    /** That of the first level that is neither moved nor scaled, which the guards' reports use too. */
    this.editorSpace = ground ? editorSpaceOf(ground) : null;
    this.bounds = boxRoundAll(this.copies.map(({box}) => box));
    /** How many depths the deepest level's tree has. */
    this.treeDepth = data.shapes.reduce((most, shape) => Math.max(most, "tree" in shape ? shape.tree.length : 0), 0);

    // A kill zone or a sea may be far larger than the ground.
    const solid = this.copies.filter(copy => !copy.body.isAside);
    const framed = solid.length > 0 ? solid : this.copies;
    const points = someVertices(framed);
    /** Where most of the detail is. */
    this.core = coreOf(points, boxRoundAll(framed.map(({box}) => box)));
    const {min, max} = this.core;
    /** Some of the vertices there, which give its shape. */
    this.coreShape = points.filter(point => point.every((x, k) => min[k] <= x && x <= max[k]));
  }

  /** @type {(face: Face) => Vector[]} */
  corners({copy, triangle}) {
    return copy.model.corners(triangle).map(corner => placed(copy.frame, corner));
  }

  /** @type {(face: Face) => Vector} */
  normal(face) {
    const [a, b, c] = this.corners(face);
    return normalize(cross(subtract(b, a), subtract(c, a)));
  }

  /** @type {(face: Face) => number} */
  runOf({copy, triangle}) {
    return copy.firstRun + copy.model.runOf(triangle);
  }

  /** @type {(face: Face) => Properties} */
  objectProperties({copy: {body: {shape}}, triangle}) {
    const objects = "objects" in shape ? shape.objects : [];
    return objects.find(({first, count}) => first <= triangle && triangle < first + count)?.properties ?? [];
  }

  /**
   * The brush, node or object that the level's file has for a triangle.
   * @type {(face: Face) => {name: string, line: number} | undefined}
   */
  itemOf({copy: {body: {shape}}, triangle}) {
    const item = "editor" in shape ? shape.editor?.items.find(([end]) => triangle < end) : undefined;
    return item && {line: item[1], name: item[2]};
  }

  /** @type {(runs: Run[]) => Box} */
  boundsOf(runs) {
    const wanted = new Set(runs);
    /** @type {Map<Model, Map<number, Box | null>>} */
    const known = new Map();
    const boxes = this.copies.flatMap(({model, frame, firstRun}) => {
      const ofModel = known.get(model) ?? new Map();
      known.set(model, ofModel);
      if (!ofModel.has(firstRun)) {
        const own = model.runs.flatMap((_, i) => (wanted.has(this.runs[firstRun + i]) ? [model.boundsOf(i)] : []));
        ofModel.set(firstRun, own.length > 0 ? boxRoundAll(own) : null);
      }
      const box = ofModel.get(firstRun);
      return box ? [placedBox(frame, box)] : [];
    });
    return boxRoundAll(boxes);
  }

  /** @param {Surface[]} surfaces Those of convex bodies. */
  #addCopies(surfaces) {
    const speck = speckShare * (radiusOf(boxRound(this.bodies.map(body => body.translation))) || 1);
    /** @type {Map<ShapeData, {model: Model, frame: Frame}[]>} */
    const partsByShape = new Map();
    /** @type {Map<ShapeData | Surface, number>} */
    const firstRuns = new Map();
    for (const body of this.bodies) {
      const {shape} = body;
      const parts = partsByShape.get(shape) ?? modelsOf(shape, speck / body.scale);
      partsByShape.set(shape, parts);
      const surface = surfaces[body.surfaceIndex];
      const owner = body.isConvex ? surface : shape;
      const firstRun = firstRuns.get(owner) ?? this.runs.length;
      firstRuns.set(owner, firstRun);
      (body.isConvex ? [{...surface, count: 1}] : parts[0].model.runs).forEach(({material, object, count}, i) => {
        this.runs[firstRun + i] ??= {material: material || "(no material)", object: object || "(no object)", count: 0};
        this.runs[firstRun + i].count += count;
      });
      for (const {model, frame: own} of parts) {
        const frame = then(own, body.frame);
        if (model.triangleCount === 0) continue;
        this.copies.push({body, model, frame, box: placedBox(frame, model.bounds), firstRun});
      }
    }
  }
}

/** @type {(shape: ShapeData, speck: number) => {model: Model, frame: Frame}[]} */
function modelsOf(shape, speck) {
  if (shape.kind === "level") return [{model: Mesh.ofLevel(shape), frame: identity}];
  if (shape.kind === "height field") return [{model: new Field(shape), frame: identity}];
  return partsOf(shape, speck);
}

/** @param {Body} body */
function markersOf(body) {
  const {shape, frame} = body;
  return ("markers" in shape ? shape.markers : []).map(marker => ({
    ...marker,
    body,
    position: placed(frame, marker.position),
    facing: scale(turned(frame, marker.facing), 1 / body.scale),
    scale: scale(marker.scale, body.scale),
    outline: pointsIn(floatsIn(marker.outline)).map(point => placed(frame, point)),
  }));
}

/** @type {(body: Body) => boolean} */
const isInPlace = ({translation, rotation, scale: size}) =>
  size === 1 && [...translation, ...rotation.slice(0, 3)].every(value => value === 0);

/**
 * By Quake's `target` and `targetname`, or by the `teleport` of the property rules.
 * @template {{name: string, properties: Properties, body: Body}} Marker
 * @param {Marker[]} markers
 * @returns {Marker[][]}
 */
function teleportsAmong(markers) {
  /** @type {(marker: Marker, key: string) => string | undefined} */
  const valueOf = ({properties}, key) => properties.find(([name]) => name === key)?.[1];
  return markers.flatMap(from => {
    const target = valueOf(from, valueOf(from, "classname") === "trigger_teleport" ? "target" : "teleport");
    if (!target) return [];
    const to = markers.find(one => one.body === from.body && (valueOf(one, "targetname") ?? one.name) === target);
    return to ? [[from, to]] : [];
  });
}

/**
 * Evenly spread over all of them.
 * @type {(copies: Copy[]) => Vector[]}
 */
function someVertices(copies) {
  const step = Math.ceil(copies.reduce((sum, {model}) => sum + model.vertexCount, 0) / sampleSize);
  const points = [];
  let next = 0;
  for (const {model, frame} of copies) {
    for (; next < model.vertexCount; next += step) points.push(placed(frame, model.vertex(next)));
    next -= model.vertexCount;
  }
  return points;
}
