import {Field} from "../scene/field.js";
import {frameOfBox, then} from "../scene/frame.js";
import {Mesh} from "../scene/mesh.js";
import {cube} from "../scene/shapes.js";
import {radiusOf} from "../vector.js";
import {IntegerTable, Program, Table} from "./gl.js";
import {patchesOf, patchSide} from "./patches.js";
import {fieldShaders, meshShaders} from "./shaders.js";

/** @import {Copy, Face, Model, World} from "../scene/world.js" */
/** @import {Gl, Uniforms} from "./gl.js" */
/** @import {Viewer} from "../view/viewer.js" */

/**
 * What is in view. The shaders say what the rows hold.
 * @typedef {object} Batches
 * @property {Map<Model, number[][]>} rows For each model, those of each copy or patch.
 * @property {(Face | null | undefined)[]} marked What is selected, and what is pointed at.
 */

/** With more triangles than this in view, the copies that look smallest are drawn as their boxes. */
const triangleBudget = 1_000_000;
/** The radii in pixels, up to which that is tried in turn. */
const boxedRadii = [0, 2, 4, 8, 16];

/** Draws the bodies. Each model is stored once, and all its copies take one call. */
export class Surfaces {
  /** @type {Map<Model, Uniforms>} */
  #uniforms = new Map();

  /**
   * @param {Gl} gl
   * @param {World} world
   */
  constructor(gl, world) {
    this.gl = gl;
    const models = [...new Set([cube, ...world.copies.map(({model}) => model)])];
    const meshes = models.filter(model => model instanceof Mesh);
    const fields = models.filter(model => model instanceof Field);
    this.meshProgram = new Program(gl, meshShaders);
    this.fieldProgram = fields.length > 0 ? new Program(gl, fieldShaders) : null;
    this.copies = new Table(gl, new Float32Array());

    // Each corner of each triangle, and its run.
    const corners = new Float32Array(meshes.reduce((sum, mesh) => sum + 4 * mesh.indices.length, 0));
    let next = 0;
    for (const mesh of meshes) {
      this.#uniforms.set(mesh, {firstCorner: next});
      mesh.indices.forEach((vertex, i) => {
        corners.set(mesh.vertex(vertex), 4 * next);
        corners[4 * next++ + 3] = mesh.runOf(Math.floor(i / 3));
      });
    }
    this.corners = new Table(gl, corners);
    for (const field of fields) {
      this.#uniforms.set(field, {
        samples: new IntegerTable(gl, field.samples),
        cells: new IntegerTable(gl, field.cells),
        lastSample: [field.columns - 1, field.rows - 1],
        gridStep: [field.spacing, field.heightStep, field.spacing],
        gridOffset: field.start,
        patchSide: patchSide(field),
      });
    }
  }

  /**
   * Gathers the bodies that are aside, or else all the others.
   * @type {(viewer: Viewer, areAside: boolean) => Batches}
   */
  batchesOf({scene, camera, visible, settings, selected, pointed}, areAside) {
    const marked = [selected?.hit, pointed?.hit ?? scene.faults[settings.fault]?.face];
    /** @type {Batches["rows"]} */
    const rows = new Map();
    /** @type {(copy: Copy, more?: number[]) => void} */
    const add = ({body, model, frame: {axes: [x, y, z], origin}, firstRun}, more = []) => {
      const [first, second] = marked.map(face => (face?.copy.body !== body ? -1 : body.isConvex ? 0 : face.triangle));
      if (!rows.has(model)) rows.set(model, []);
      rows.get(model)?.push([...x, firstRun, ...y, first, ...z, second, ...origin, Number(body.isConvex), ...more]);
    };

    /** @type {{copy: Copy, radius: number}[]} */
    const inView = [];
    for (const copy of scene.world.copies) {
      const pixelsPerUnit = copy.body.isAside === areAside ? camera.pixelsPerUnit(copy.box) : 0;
      if (pixelsPerUnit === 0) continue;
      if (copy.model instanceof Field) for (const patch of patchesOf(copy.model, copy, camera)) add(copy, patch);
      else inView.push({copy, radius: pixelsPerUnit * radiusOf(copy.box)});
    }
    /** @type {(least: number) => number} */
    const cost = least =>
      inView.reduce((sum, one) => sum + (one.radius < least ? cube : one.copy.model).triangleCount, 0);
    const boxedRadius = boxedRadii.find(least => cost(least) <= triangleBudget) ?? Math.max(...boxedRadii);
    for (const {copy, radius} of inView) {
      const {model, frame, firstRun} = copy;
      if (radius >= boxedRadius || model.triangleCount <= cube.triangleCount) {
        add(copy);
        continue;
      }
      const run = model.runs.findIndex((_, i) => visible.runs[firstRun + i]);
      if (run >= 0) add({...copy, model: cube, frame: then(frameOfBox(model.bounds), frame), firstRun: firstRun + run});
    }
    return {rows, marked};
  }

  /** @type {(batches: Batches, shared: Uniforms) => void} */
  draw({rows, marked}, shared) {
    const {gl} = this;
    for (const program of [this.meshProgram, this.fieldProgram]) {
      const own = [...rows].filter(([model]) => model instanceof Field === (program === this.fieldProgram));
      if (!program || own.length === 0) continue;
      this.copies.fill(own.flatMap(([, copies]) => copies.flat()));
      program.use({...shared, copies: this.copies, corners: this.corners});
      let firstCopy = 0;
      for (const [model, copies] of own) {
        const isField = model instanceof Field;
        program.use({...this.#uniforms.get(model), ...(isField && markedPlaces(model, marked)), firstCopy});
        const vertexCount = isField ? 6 * patchSide(model) ** 2 : 3 * model.triangleCount;
        gl.drawArraysInstanced(gl.TRIANGLES, 0, vertexCount, copies.length);
        firstCopy += copies.length;
      }
    }
  }
}

/**
 * A field has more triangles than a float can number, so the marked ones are given by their cells.
 * @type {(field: Field, marked: Batches["marked"]) => Uniforms}
 */
function markedPlaces(field, marked) {
  const [selectedPlace, pointedPlace] = marked.map(face => {
    if (face?.copy.model !== field) return [-1, -1, -1];
    const {column, row, half} = field.placeOf(face.triangle);
    return [column, row, half];
  });
  return {selectedPlace, pointedPlace};
}
