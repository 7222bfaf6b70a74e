// What DebugPage writes into the page. Bytes are in base64, and numbers in them are little-endian.

/** @import {Vector} from "./vector.js" */

/** @typedef {[name: string, text: string][]} Properties */

/**
 * @typedef {object} MarkerData
 * @property {string} name
 * @property {Vector} position
 * @property {Vector} facing
 * @property {Vector} scale
 * @property {string} outline Points, two for each line.
 * @property {Properties} properties
 */

/** @typedef {{material: string, object: string}} Surface */
/** @typedef {{first: number, count: number, properties: Properties}} ObjectData */

/**
 * @typedef {object} LevelData
 * @property {"level"} kind
 * @property {string} vertices Points, each of three floats.
 * @property {string} indices Three 32-bit numbers of vertices for each triangle.
 * @property {string} openEdges A byte for each triangle. Bit k says that the edge from its corner k is open.
 * @property {(Surface & {count: number})[]} runs The triangles in order, by surface.
 * @property {MarkerData[]} markers
 * @property {ObjectData[]} objects
 * @property {string[]} tree For each depth, the least and the greatest corner of each box.
 */

/**
 * @typedef {object} FieldData
 * @property {"height field"} kind
 * @property {number} columns
 * @property {number} rows
 * @property {number} spacing
 * @property {number} heightStep
 * @property {Vector} offset
 * @property {number} firstColumn
 * @property {number} firstRow
 * @property {string} samples A grid.
 * @property {string} cells A grid with one more than the index of each cell's surface, or 0 for a hole.
 * @property {Surface[]} surfaces
 * @property {MarkerData[]} markers
 * @property {ObjectData[]} objects
 */

/**
 * @typedef {object} SimpleShapeData
 * @property {"sphere" | "capsule" | "box" | "oriented box" | "cylinder" | "triangle" | "segment"} kind
 * @property {number[]} numbers Its members, in kiln's order.
 */

/** @typedef {SimpleShapeData | {kind: "hull", vertices: string, indices: string}} ConvexData */
/** @typedef {LevelData | FieldData | ConvexData} ShapeData */

/**
 * @typedef {object} SceneData
 * @property {boolean} isLoneLevel Whether it was given as a level, and not as bodies.
 * @property {ShapeData[]} shapes
 * @property {Surface[]} surfaces Those of convex bodies.
 * @property {string} bodies See `bodiesIn`.
 */

/** @typedef {ReturnType<typeof bodiesIn>[number]} BodyData */

/**
 * @typedef {object} FaultData
 * @property {string} text
 * @property {string} guard
 * @property {string} cause
 * @property {Vector | null} place
 * @property {{position: Vector, move: string}[]} witness
 */

/** @typedef {{up: Vector, radius: number, height: number, reached: string, trapped: string}} WalkMapData */

/**
 * @typedef {object} PageData
 * @property {string} title
 * @property {string} summary
 * @property {string | null} refusal Why the scene is left out.
 * @property {FaultData[]} faults
 * @property {WalkMapData[]} walkMaps
 * @property {Record<string, string | undefined>} lines Points, two for each line, by kind.
 * @property {SceneData} scene
 */

/** @type {(base64: string) => Uint8Array} */
export function bytesIn(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @type {(base64: string) => Float32Array} */
export const floatsIn = base64 => new Float32Array(bytesIn(base64).buffer);

/** @param {string} base64 */
export function bodiesIn(base64) {
  const wordsPerBody = 14;
  const {buffer} = bytesIn(base64);
  return Array.from({length: buffer.byteLength / 4 / wordsPerBody}, (_, i) => {
    const [id, shapeIndex, surfaceIndex, layers, low, high] = new Uint32Array(buffer, 4 * wordsPerBody * i, 6);
    const [x, y, z, ...rest] = new Float32Array(buffer, 4 * (wordsPerBody * i + 6), 8);
    const translation = /** @type {Vector} */ ([x, y, z]);
    const user = (BigInt(high) << 32n) + BigInt(low);
    return {id, shapeIndex, surfaceIndex, layers, user, translation, rotation: rest.slice(0, 4), scale: rest[4]};
  });
}
