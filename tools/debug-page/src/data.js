// What DebugPage writes into the page. Bytes are in base64, and numbers in them are little-endian.

/** @import {Box, Vector} from "./vector.js" */

/** @typedef {[name: string, text: string][]} Properties */

/**
 * @typedef {object} MarkerData
 * @property {string} name
 * @property {number} line In the level's file, or 0.
 * @property {Vector} position
 * @property {Vector} facing
 * @property {Vector} scale
 * @property {string} outline Points, two for each line.
 * @property {Properties} properties
 */

/** @typedef {{material: string, object: string}} Surface */
/** @typedef {{first: number, count: number, properties: Properties}} ObjectData */

/**
 * @typedef {object} EditorData
 * @property {Vector[]} axes Where the level's axes point in the editor.
 * @property {Vector} origin Where the level's is.
 * @property {number} scale The length in the level of one of the editor's units.
 * @property {[end: number, line: number, name: string][]} items The triangles in order, by brush, node or object.
 */

/**
 * @typedef {object} LevelData
 * @property {"level"} kind
 * @property {string} vertices Points, each of three floats.
 * @property {string} indices Three 32-bit numbers of vertices for each triangle.
 * @property {string} openEdges A byte for each triangle. Bit k says that the edge from its corner k is open.
 * @property {(Surface & {count: number})[]} runs The triangles in order, by surface.
 * @property {MarkerData[]} markers
 * @property {ObjectData[]} objects
 * @property {EditorData | null} editor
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
 * @property {EditorData | null} editor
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
 * @property {string} item The marker, brush, node or object that is at the place.
 * @property {number} line That one's, or 0.
 * @property {{position: Vector, move: string, arc: string}[]} witness An arc is the points that were flown through.
 */

/**
 * @typedef {object} WalkMapData
 * @property {Vector} up
 * @property {number} radius
 * @property {number} height
 * @property {number} climb How high the character steps or jumps.
 * @property {string} reached Points.
 * @property {string} trapped Points.
 * @property {{from: Vector, to: Vector, shortfall: number, ground: string}[]} doubts Each hop, and the points beyond.
 * @property {string} doubtful The points in doubt whose hop is not known.
 */

/** @typedef {{name: string, line: number, position: Vector | null}} RuleData A key, a button, a lock or a relay. */

/**
 * @typedef {object} GateData
 * @property {string} name
 * @property {number} line
 * @property {boolean} isOpen
 * @property {Box} box
 * @property {number[]} waitsFor The rules that could fire now, and would help to open it.
 * @property {string[]} lacks The facts that it needs, and that nothing is left to give.
 */

/**
 * @typedef {object} StoryData
 * @property {string} title
 * @property {RuleData[]} rules
 * @property {{event: string, position: Vector, trail: string, gates: GateData[]}[]} moments
 */

/**
 * @typedef {object} PageData
 * @property {string} title
 * @property {string} summary
 * @property {string | null} refusal Why the scene is left out.
 * @property {FaultData[]} faults
 * @property {WalkMapData[]} walkMaps
 * @property {StoryData[]} stories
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
