import {floatsIn} from "../data.js";
import {cross, dot, normalize, pointsIn, vector} from "../vector.js";
import {pens} from "./layers.js";
import {arch} from "./ways.js";

/** @import {WalkMapData} from "../data.js" */
/** @import {Vector} from "../vector.js" */

/** @typedef {{word: string, hop?: WalkMapData["doubts"][number]}} Paint */

/** How far each way, in the character's radii, a place paints the ground: as far as a wall that it stands against. */
export const footprint = 1.25;
/** The cosine of the steepest slope that is shown as not reached. A map does not hold its character's own limit. */
export const groundCosine = 0.7;
/** The cosine of the steepest face that a place paints. */
export const paintedCosine = 0.2;
/** The primes of Teschner and others, 2003, which hash a cell. */
export const cellPrimes = [73856093, 19349663];

/** What an entry paints. Each hop in doubt has a number of its own, from the last of these on. */
export const paints = {reached: 0, trap: 1, doubt: 2};

const neighbours = [-1, 0, 1].flatMap(x => [-1, 0, 1].map(z => [x, z])).filter(([x, z]) => x !== 0 || z !== 0);

/** Where the character stood, in a hash grid that both this class and the surface shader look up. */
export class WalkMap {
  /** @param {WalkMapData} data */
  constructor(data) {
    this.up = data.up;
    this.radius = data.radius;
    this.height = data.height;
    this.climb = data.climb;
    this.hops = data.doubts;
    this.hopLines = {pen: pens.hop, points: this.hops.flatMap(({from, to}) => arch(from, to))};
    const ahead = normalize(cross(Math.abs(data.up[0]) < 0.5 ? [1, 0, 0] : [0, 0, 1], data.up));
    this.axes = [cross(data.up, ahead), data.up, ahead];

    const reached = pointsIn(floatsIn(data.reached));
    this.places = reached.concat(pointsIn(floatsIn(data.trapped)));
    const stood = this.places.map((place, i) => [
      ...this.#onGrid(place),
      i < reached.length ? paints.reached : paints.trap,
    ]);
    const doubted = [...this.hops, {ground: data.doubtful}].flatMap(({ground}, hop) =>
      pointsIn(floatsIn(ground)).map(point => [...this.#onGrid(point), paints.doubt + hop]),
    );
    this.hasDoubt = doubted.length > 0;
    const pointCount = stood.length + doubted.length;
    this.bucketCount = 2 ** Math.ceil(Math.log2(2 * pointCount + 1));

    /** Four floats for each bucket: where its entries start and end. */
    this.buckets = new Float32Array(4 * this.bucketCount);
    /** Four floats for each entry: a place on the grid, and its paint. */
    this.entries = new Float32Array(4 * (1 + neighbours.length) * pointCount);
    /** @type {(visit: (bucket: number, entry: number[]) => void) => void} */
    const forEachEntry = visit => {
      // The first match wins. So a cell's own places come first, and what is in doubt comes last.
      for (const entries of [stood, doubted]) {
        for (const [x, z] of [[0, 0], ...neighbours])
          for (const entry of entries) visit(4 * this.#bucketOf(entry[0] + x, entry[2] + z), entry);
      }
    };
    forEachEntry(bucket => ++this.buckets[bucket + 1]);
    for (let bucket = 0, used = 0; bucket < this.buckets.length; bucket += 4) {
      const count = this.buckets[bucket + 1];
      this.buckets.fill(used, bucket, bucket + 2);
      used += count;
    }
    forEachEntry((bucket, entry) => this.entries.set(entry, 4 * this.buckets[bucket + 1]++));
  }

  /**
   * What a point of a face is painted as, if anything.
   * @type {(point: Vector, normal: Vector) => Paint | null}
   */
  paintAt(point, normal) {
    const at = this.#onGrid(point);
    const bucket = 4 * this.#bucketOf(at[0], at[2]);
    const cosine = dot(normal, this.up);
    for (let i = this.buckets[bucket]; cosine > paintedCosine && i < this.buckets[bucket + 1]; ++i) {
      if (at.some((value, k) => Math.abs(value - this.entries[4 * i + k]) > footprint)) continue;
      const paint = this.entries[4 * i + 3];
      if (paint >= paints.doubt) return {word: "in doubt", hop: this.hops.at(paint - paints.doubt)};
      return {word: paint === paints.trap ? "trap" : "reached"};
    }
    return cosine > groundCosine ? {word: "not reached"} : null;
  }

  /** @type {(point: Vector) => Vector} */
  #onGrid(point) {
    return vector(k => dot(point, this.axes[k]) / this.radius);
  }

  /** @type {(x: number, z: number) => number} */
  #bucketOf(x, z) {
    return (Math.imul(Math.round(x), cellPrimes[0]) ^ Math.imul(Math.round(z), cellPrimes[1])) & (this.bucketCount - 1);
  }
}
