// The surfaces of a scene, gathered by material or by object.

/** @import {Grouping, Run, World} from "./world.js" */
/** @import {Vector} from "../vector.js" */

/** @typedef {{name: string, runs: Run[], triangles: number, color: Vector}} Group */

/** @type {Grouping[]} */
export const groupings = ["material", "object"];

/** @type {(world: World, grouping: Grouping) => Map<string, Group>} */
export function groupsOf(world, grouping) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const run of world.runs) {
    const name = run[grouping];
    const group = groups.get(name) ?? {name, runs: [], triangles: 0, color: [0, 0, 0]};
    group.runs.push(run);
    group.triangles += run.count;
    groups.set(name, group);
  }
  [...groups.values()].sort((a, b) => b.triangles - a.triangles).forEach((group, i) => (group.color = colorNumber(i)));
  return groups;
}

/**
 * Steps by irrational shares never come round again. The colours are soft, so that lines stand out against them, and
 * the first few, which cover the most, are the softest.
 * @type {(index: number) => Vector}
 */
function colorNumber(index) {
  const hue = 0.55 + index * 0.618034;
  const lightness = 0.58 + 0.22 * ((0.4 + index * Math.SQRT2) % 1);
  const chroma = Math.min(0.06 + 0.025 * index, 0.11 + 0.08 * ((index * Math.sqrt(3)) % 1));
  /** @type {(phase: number) => number} */
  const channel = phase => lightness + chroma * Math.cos(2 * Math.PI * (hue - phase));
  return [channel(0), channel(1 / 3), channel(2 / 3)];
}
