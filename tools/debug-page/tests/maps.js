// Writes small Quake maps of boxes, and finds lines in the files of levels.

import assert from "node:assert/strict";
import {readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {bake, folder} from "./pages.js";

/** @typedef {[low: number[], high: number[], texture: string]} Brush */
/** @typedef {{keys: Record<string, string>, brushes?: Brush[]}} Entity */

/** The options for about Quake's player, without its rules. It jumps 40 high. */
export const player =
  "--start info_player_start --radius 16 --height 56 --jump-height 40 --speed 320 --gravity 800".split(" ");

/** @type {(brush: Brush) => string[]} */
function linesOf([low, high, texture]) {
  /** @type {(corner: number[], ...axes: number[]) => string} */
  const face = (corner, ...axes) =>
    [-1, ...axes].map(axis => `( ${corner.map((x, k) => x + Number(k === axis)).join(" ")} ) `).join("");
  const faces = [0, 1, 2].flatMap(k => [face(low, (k + 1) % 3, (k + 2) % 3), face(high, (k + 2) % 3, (k + 1) % 3)]);
  return ["{", ...faces.map(points => `${points}${texture} 0 0 0 1 1`), "}"];
}

/** @type {(classname: string, origin: string, keys?: Record<string, string>) => Entity} */
export const pointEntity = (classname, origin, keys) => ({keys: {classname, origin, ...keys}});

/**
 * Bakes a page from the brushes of the world and some entities. It gives the map's path.
 * @type {(name: string, world: Brush[], entities: Entity[], ...options: string[]) => string}
 */
export function bakeMap(name, world, entities, ...options) {
  const lines = [{keys: {classname: "worldspawn"}, brushes: world}, ...entities].flatMap(({keys, brushes = []}) => [
    "{",
    ...Object.entries(keys).map(([key, value]) => `"${key}" "${value}"`),
    ...brushes.flatMap(linesOf),
    "}",
  ]);
  const path = join(folder, `${name}.map`);
  writeFileSync(path, lines.join("\n"));
  const {status, stderr} = bake(path, ...options, "-o", `${name}.html`);
  assert.ok(status === 0 || stderr.includes(`see ${name}.html`), stderr);
  return path;
}

/**
 * The four walls round a floor, from below it up to a height.
 * @type {(width: number, depth: number, top: number) => Brush[]}
 */
export const wallsRound = (width, depth, top) => [
  [[-16, 0, -256], [0, depth, top], "wall"],
  [[width, 0, -256], [width + 16, depth, top], "wall"],
  [[-16, -16, -256], [width + 16, 0, top], "wall"],
  [[-16, depth, -256], [width + 16, depth + 16, top], "wall"],
];

/**
 * The number of the first line of a file that has some text.
 * @type {(path: string, text: string) => number}
 */
export function lineWith(path, text) {
  const index = readFileSync(path, "utf8").split("\n").findIndex(line => line.includes(text));
  assert.ok(index >= 0, `${path} has no ${text}`);
  return index + 1;
}
