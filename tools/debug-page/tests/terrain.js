// Height fields, and a kit piece that is placed thousands of times.

import assert from "node:assert/strict";
import {statSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {folder} from "./pages.js";
import {inks} from "./screenshot.js";
import {assertNear, numbersIn, open} from "./visit.js";

/** @import {Visit} from "./visit.js" */

/**
 * Where a sample is. tests/debug/sample_scenes.cpp has the same formula.
 * @type {(column: number, row: number) => number[]}
 */
function sampleAt(column, row) {
  /** @type {(at: number, width: number) => number} */
  const arch = (at, width) => (at % width) * (width - (at % width));
  const hills = arch(column, 300) + arch(row, 230) + arch(column + 2 * row, 90) + (((column * row) % 251) % 16);
  const spikes = (column + row) % 2 === 0 ? 65535 : 0;
  return [2 * column - 100, (column >> 3 === 80 && row >> 3 === 80 ? spikes : hills) / 256 - 8, 2 * row + 50];
}

/** @type {(name: string) => number} */
const sizeOf = name => statSync(join(folder, `${name}.html`)).size;

/**
 * Looks straight down on a point, and gives the middle of the view.
 * @type {(visit: Visit, point: number[], distance: number) => Promise<{x: number, y: number}>}
 */
async function lookDownOn(visit, point, distance) {
  await visit.goTo(`#view=${point},${distance},0,${Math.PI / 2}`);
  return (await visit.box("#picture")).middle;
}

/**
 * Selects the first triangle of a cell, and checks its corners.
 * @type {(visit: Visit, column: number, row: number) => Promise<Record<string, string>>}
 */
async function selectCell(visit, column, row) {
  const corners = [sampleAt(column, row), sampleAt(column, row + 1), sampleAt(column + 1, row + 1)];
  const top = Math.max(...corners.map(corner => corner[1]));
  await lookDownOn(visit, [corners[0][0] + 0.5, top, corners[0][2] + 1.5], 20);
  await visit.page.focus("#picture");
  await visit.page.keyboard.press("Enter");
  const facts = await visit.facts();
  assertNear(numbersIn(facts.corners.replace(/[{}]/g, "")), corners.flat(), 0.001);
  return facts;
}

test("a terrain of 1025 by 1025 with 5,000 trees is under 2 MB, and has every sample exactly", async t => {
  assert.ok(sizeOf("forest") < 2e6);
  const visit = await open(t, "forest");
  const {middle} = await visit.box("#picture");
  const whole = await visit.screenshot();
  assert.equal(whole.count(inks.background, middle, 40), 0);
  for (const x of [-340, 340]) assert.equal(whole.count(inks.surface, {...middle, x: middle.x + x}, 2, 200), 0);

  // The hole has 16 cells, and lies in rows 300 to 303.
  for (const [column, row, holes] of [[0, 0, 0], [504, 301, 8], [643, 644, 16], [512, 700, 16], [1023, 1023, 16]]) {
    const facts = await selectCell(visit, column, row);
    assert.deepEqual(
      [facts.triangle, facts.material, facts.object, facts.body, facts.shape],
      [String(2 * (1024 * row + column - holes)), column < 512 ? "grass" : "rock", "island", "0", "height field"],
    );
  }

  const tree = await lookDownOn(visit, sampleAt(100, 100), 30);
  const shot = await visit.screenshot();
  assert.notDeepEqual(shot.at(tree), shot.at({x: tree.x - 150, y: tree.y}));
  assert.match((await visit.read(tree)).words[2], /of body 1$/);
});

test("a terrain's holes and materials are drawn cell by cell, from near and from far", async t => {
  const visit = await open(t, "forest");
  for (const distance of [30, 900]) {
    const middle = await lookDownOn(visit, sampleAt(502, 302), distance);
    const shot = await visit.screenshot();
    const side = (8 * 600) / distance;
    assertNear([Math.sqrt(shot.count(inks.background, middle, Math.ceil(0.7 * side)))], [side], 1.5 + side / 20);
    assert.deepEqual((await visit.read(middle)).words, []);
  }

  const border = await lookDownOn(visit, sampleAt(512, 600), 900);
  await visit.page.getByRole("checkbox", {name: "rock"}).uncheck();
  const shot = await visit.screenshot();
  assert.equal(shot.count(inks.background, {x: border.x + 5, y: border.y}), 49);
  assert.equal(shot.count(inks.background, {x: border.x - 5, y: border.y}), 0);
  assert.deepEqual((await visit.read({x: border.x + 5, y: border.y})).words, []);

  await visit.press("Layers");
  const openEdges = visit.page.locator("#layer-list li", {hasText: "Open edges"}).locator("small");
  assert.equal(await openEdges.innerText(), "4,112", "the rims of the field and of its hole");
});

test("no crack opens where a terrain is drawn more coarsely with distance", async t => {
  const visit = await open(t, "rough", {hash: "#view=256,1,290,200,0.1,0.95"});
  const {middle} = await visit.box("#picture");
  assert.equal((await visit.screenshot()).count(inks.background, middle, 290, 240), 0);
});

test("a height field of any size is drawn under its body's scale and placement", async t => {
  const visit = await open(t, "tile");
  /** @type {(point: number[]) => number[]} */
  const placed = ([x, y, z]) => [7 - x / 4, y / 4, -z / 4];
  const corner = await lookDownOn(visit, placed(sampleAt(37, 22)), 5);
  const [inside, outside] = [{x: corner.x + 8, y: corner.y + 8}, {x: corner.x - 8, y: corner.y + 8}];
  const shot = await visit.screenshot();
  assert.deepEqual([inside, outside].map(pixel => shot.count(inks.background, pixel, 1)), [0, 9]);
  assertNear((await visit.read(inside)).position, placed(sampleAt(37, 22)), 0.15);
  assert.deepEqual((await visit.read(outside)).words, []);
});

test("a terrain of 4097 by 4097 is under 24 MB, and its far corner can be read", async t => {
  assert.ok(sizeOf("vast-terrain") < 24e6);
  const visit = await open(t, "vast-terrain");
  assert.equal((await visit.screenshot()).count(inks.background, (await visit.box("#picture")).middle, 40), 0);
  assert.equal((await selectCell(visit, 4095, 4095)).triangle, String(2 * (4096 * 4096 - 1 - 16)));
});
