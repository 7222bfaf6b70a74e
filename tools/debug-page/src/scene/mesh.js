import {bytesIn, floatsIn} from "../data.js";
import {boxRound, pointAt} from "../vector.js";
import {treeOver, visitAlong} from "./box-tree.js";

/** @import {Box, Vector} from "../vector.js" */
/** @import {Branch, Ray} from "./box-tree.js" */
/** @import {LevelData} from "../data.js" */
/** @import {Model, Run} from "./world.js" */

/**
 * A list of triangles: a level, a hull, or a part of a simpler shape.
 * @implements {Model}
 */
export class Mesh {
  /** @type {Branch | undefined} */
  #root;
  #openEdgeBits;
  #runOf;
  #firsts;

  /** @param {LevelData} data */
  static ofLevel({vertices, indices, runs, openEdges}) {
    return new Mesh(floatsIn(vertices), new Uint32Array(bytesIn(indices).buffer), runs, bytesIn(openEdges));
  }

  /**
   * @param {Float32Array} vertices
   * @param {Uint32Array} indices
   * @param {Run[]} runs The triangles in order, by surface.
   * @param {Uint8Array} openEdgeBits
   */
  constructor(
    vertices,
    indices,
    runs = [{count: indices.length / 3, material: "", object: ""}],
    openEdgeBits = new Uint8Array(),
  ) {
    this.vertices = vertices;
    this.indices = indices;
    this.runs = runs;
    this.triangleCount = indices.length / 3;
    this.vertexCount = vertices.length / 3;
    this.#openEdgeBits = openEdgeBits;
    this.openEdgeCount = openEdgeBits.reduce((sum, bits) => sum + (bits & 1) + ((bits >> 1) & 1) + (bits >> 2), 0);
    this.#runOf = new Uint32Array(this.triangleCount);
    let end = 0;
    this.#firsts = runs.map(({count}, run) => {
      this.#runOf.fill(run, end, end + count);
      return (end += count) - count;
    });
    this.bounds = this.#boxOf(0, this.triangleCount);
  }

  /** @type {(index: number) => Vector} */
  vertex(index) {
    return pointAt(this.vertices, index);
  }

  /** @type {(triangle: number) => Vector[]} */
  corners(triangle) {
    return [0, 1, 2].map(k => this.vertex(this.indices[3 * triangle + k]));
  }

  /** @type {(triangle: number) => number} */
  runOf(triangle) {
    return this.#runOf[triangle];
  }

  /** @type {(run: number) => Box} */
  boundsOf(run) {
    return this.#boxOf(this.#firsts[run], this.runs[run].count);
  }

  /** @type {(run: number, most: number) => number[]} */
  someOf(run, most) {
    const {count} = this.runs[run];
    const step = Math.ceil(count / most);
    return Array.from({length: Math.ceil(count / step)}, (_, i) => this.#firsts[run] + i * step);
  }

  /** @type {(ray: Ray, visit: (triangle: number) => void) => void} */
  trianglesAlong(ray, visit) {
    // Neighbours in a file are mostly neighbours in space, so the tree keeps the file's order.
    this.#root ??= treeOver(0, this.triangleCount, (first, count) => this.#boxOf(first, count));
    visitAlong(this.#root, ray, visit);
  }

  /** @type {(visit: (from: Vector, to: Vector, run: number) => void) => void} */
  forEachOpenEdge(visit) {
    this.#openEdgeBits.forEach((bits, triangle) => {
      if (bits === 0) return;
      this.corners(triangle).forEach((corner, k, corners) => {
        if ((bits >> k) & 1) visit(corner, corners[(k + 1) % 3], this.#runOf[triangle]);
      });
    });
  }

  /** @type {(first: number, count: number) => Box} */
  #boxOf(first, count) {
    const {vertices, indices} = this;
    function* points() {
      for (let i = 3 * first; i < 3 * (first + count); ++i) yield pointAt(vertices, indices[i]);
    }
    return boxRound(points());
  }
}
