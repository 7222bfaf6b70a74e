import {identity} from "../scene/frame.js";
import {distance, scale} from "../vector.js";
import {switches} from "../view/settings.js";
import {Program, Table} from "./gl.js";
import {lineShaders} from "./shaders.js";
import {Surfaces} from "./surfaces.js";

/** @import {Camera} from "../view/camera.js" */
/** @import {Gl, Uniforms} from "./gl.js" */
/** @import {Lines} from "../scene/layers.js" */
/** @import {Viewer} from "../view/viewer.js" */

const largestFloat = 3e38;
const hiddenLineOpacity = 0.35;
const insideOpacity = 0.3;
const asideOpacity = 0.4;

/** Draws the viewer's state. It holds all that belongs to one context, so a new one follows a lost context. */
export class Renderer {
  /** @type {Map<object, Table>} */
  #tables = new Map();
  /** The viewer makes its visibility anew at each change of the settings. */
  #paintedFor = {};

  /**
   * @param {Gl} gl
   * @param {Viewer} viewer
   */
  constructor(gl, viewer) {
    this.gl = gl;
    this.viewer = viewer;
    this.surfaces = new Surfaces(gl, viewer.scene.world);
    this.lines = new Program(gl, lineShaders);
    this.palette = new Table(gl, new Float32Array());
  }

  draw() {
    const {gl, viewer} = this;
    const {camera, visible} = viewer;
    const {right, up, back} = camera.axes;
    if (this.#paintedFor !== visible) this.palette.fill(paletteRows(viewer));
    this.#paintedFor = visible;
    // A browser may give a smaller buffer than the canvas asks for.
    const bufferSize = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const shared = {
      ...camera.depthRange,
      eye: camera.eye,
      toView: [...right, ...up, ...scale(back, -1)],
      focal: camera.focal,
      halfSize: [camera.width / 2, camera.height / 2],
      bufferSize,
      cut: Math.min(visible.cut, largestFloat),
      palette: this.palette,
    };
    gl.viewport(0, 0, bufferSize[0], bufferSize[1]);
    gl.depthMask(true);
    gl.clearColor(20 / 255, 23 / 255, 28 / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LESS);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    if (!visible.backFaces) gl.enable(gl.CULL_FACE);
    gl.cullFace(gl.BACK);
    const surface = {...shared, ...this.#surfaceUniforms()};
    const solid = this.surfaces.batchesOf(viewer, false);
    this.surfaces.draw(solid, {...surface, opacity: 1});

    gl.depthMask(false);
    if (visible.cut !== Infinity && !visible.backFaces) {
      // Without its inside, a solid that is cut open would look like loose sheets.
      gl.cullFace(gl.FRONT);
      this.surfaces.draw(solid, {...surface, opacity: insideOpacity});
      gl.cullFace(gl.BACK);
    }
    if (visible.otherLayers)
      this.surfaces.draw(this.surfaces.batchesOf(viewer, true), {...surface, opacity: asideOpacity, bucketCount: 0});
    gl.disable(gl.CULL_FACE);
    for (const lines of viewer.lines) if (lines.points.length > 0) this.#drawLines(lines, shared);
  }

  /** @returns {Uniforms} */
  #surfaceUniforms() {
    const {scene, settings, walkMap, camera} = this.viewer;
    return {
      edgeStrength: settings.shown.has(switches.triangleEdges) ? 0.15 : 0,
      focusDepth: Math.max(camera.pose.distance, 10 * scene.stature),
      bucketCount: walkMap?.bucketCount ?? 0,
      toGrid: (walkMap?.axes ?? identity.axes).flatMap(axis => scale(axis, 1 / (walkMap?.radius ?? 1))),
      // A table that is left unset would share a unit with one of another type, which WebGL refuses.
      buckets: walkMap ? this.#tableFor(walkMap.buckets, () => walkMap.buckets) : this.palette,
      entries: walkMap ? this.#tableFor(walkMap.entries, () => walkMap.entries) : this.palette,
    };
  }

  /** @type {(lines: Lines, shared: Uniforms) => void} */
  #drawLines(lines, shared) {
    const {gl} = this;
    const {pen} = lines;
    const ends = this.#tableFor(lines, () => endRows(lines, null));
    if (pen.throughWalls) ends.fill(endRows(lines, this.viewer.camera));
    const color = [1, 3, 5].map(at => Number.parseInt(pen.color.slice(at, at + 2), 16) / 255);
    /** @type {(depthTest: number, opacity: number) => void} */
    const pass = (depthTest, opacity) => {
      gl.depthFunc(depthTest);
      this.lines.drawTriangles(3 * lines.points.length, {
        ...shared,
        ...(pen.throughWalls && {cut: largestFloat}),
        ends,
        color: [...color, opacity],
        width: pen.width,
        dash: pen.dash ?? [0, 0],
        arrowSize: pen.arrows ? 4 + pen.width : 0,
      });
    };
    if (pen.throughWalls) pass(gl.GREATER, hiddenLineOpacity);
    pass(gl.LEQUAL, 1);
  }

  /** @type {(key: object, rows: () => Float32Array) => Table} */
  #tableFor(key, rows) {
    const table = this.#tables.get(key) ?? new Table(this.gl, rows());
    this.#tables.set(key, table);
    return table;
  }
}

/**
 * The colour of each run, and whether it is shown.
 * @type {(viewer: Viewer) => Float32Array}
 */
function paletteRows({scene, settings: {grouping}, visible}) {
  const rows = new Float32Array(4 * scene.world.runs.length);
  scene.world.runs.forEach((run, i) => {
    rows.set(scene.groups[grouping].get(run[grouping])?.color ?? [], 4 * i);
    rows[4 * i + 3] = Number(visible.runs[i]);
  });
  return rows;
}

/**
 * Each line's start with the pixels travelled so far, and its end with its run or -1. Given a camera, dashes and
 * arrows carry on from one line to the next, so that a path of tiny steps has them too.
 * @type {(lines: Lines, camera: Camera | null) => Float32Array}
 */
function endRows({points, runs}, camera) {
  const rows = new Float32Array(4 * points.length);
  let travelled = 0;
  for (let i = 0; i < points.length; i += 2) {
    if (i > 0 && distance(points[i - 1], points[i]) > 0) travelled = 0;
    rows.set([...points[i], travelled, ...points[i + 1], runs?.[i / 2] ?? -1], 4 * i);
    const [from, to] = [camera?.project(points[i]), camera?.project(points[i + 1])];
    travelled = from && to ? travelled + Math.hypot(to.x - from.x, to.y - from.y) : 0;
  }
  return rows;
}
