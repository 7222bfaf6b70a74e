// Levels of awkward sizes and shapes, and with awkward names.

import assert from "node:assert/strict";
import {writeFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {bake, folder} from "./pages.js";
import {inks} from "./screenshot.js";
import {assertNear, open} from "./visit.js";

/** @typedef {{name: string, corners?: number[][], translation?: number[], scale?: number[], extras?: object}} Node */

/**
 * Bakes a page from glTF nodes. Those without corners are markers.
 * @type {(name: string, nodes: Node[]) => void}
 */
function bakeNodes(name, nodes) {
  const solids = nodes.flatMap(({corners}) => (corners ? [Buffer.from(Float32Array.from(corners.flat()).buffer)] : []));
  let mesh = 0;
  const gltf = {
    asset: {version: "2.0"},
    scenes: [{nodes: [...nodes.keys()]}],
    nodes: nodes.map(({corners, ...node}) => (corners ? {...node, mesh: mesh++} : node)),
    meshes: solids.map((_, POSITION) => ({primitives: [{attributes: {POSITION}}]})),
    accessors: solids.map(({length}, i) => ({bufferView: i, componentType: 5126, type: "VEC3", count: length / 12})),
    bufferViews: solids.map(({length}, buffer) => ({buffer, byteLength: length})),
    buffers: solids.map(bytes => ({
      byteLength: bytes.length,
      uri: `data:application/octet-stream;base64,${bytes.toString("base64")}`,
    })),
  };
  writeFileSync(join(folder, `${name}.gltf`), JSON.stringify(gltf));
  const {status, stderr} = bake(`${name}.gltf`, "-o", `${name}.html`);
  assert.equal(status, 0, stderr);
}

/** @type {(count: number) => number[][]} */
const grid = count => Array.from({length: count * count}, (_, i) => [i % count, Math.floor(i / count)]);

/**
 * A square of tiles that look up, from its least corner.
 * @type {(corner: number[], side: number, tiles?: number) => number[][]}
 */
function floor([x, y, z], side, tiles = 1) {
  const step = side / tiles;
  const tile = [[0, 0], [0, 1], [1, 1], [0, 0], [1, 1], [1, 0]];
  return grid(tiles).flatMap(([i, j]) => tile.map(([u, v]) => [x + (i + u) * step, y, z + (j + v) * step]));
}

test("a stray object far away does not make a speck of the level", async t => {
  const stray = {name: "stray", corners: floor([9000, 0, 9000], 1, 3)};
  bakeNodes("stray", [{name: "court", corners: floor([0, 0, 0], 20, 8)}, stray]);
  const visit = await open(t, "stray");
  const {middle} = await visit.box("#picture");
  assert.ok((await visit.screenshot()).count(inks.surface, middle, 100) > 35000);
  await visit.page.getByTitle("Show only stray").click();
  assertNear((await visit.read(middle)).position, [9000.5, 0, 9000.5], 0.5);
});

test("a floor that looks down is drawn, and the way home never ends on nothing", async t => {
  bakeNodes("flipped", [{name: "flipped", corners: floor([0, 0, 0], 4).reverse()}]);
  const visit = await open(t, "flipped");
  const {middle} = await visit.box("#picture");
  assert.equal((await visit.read(middle)).words[0], "flipped");
  await visit.press("Both sides drawn");
  await visit.press("Nothing is in view");
  assert.equal((await visit.read(middle)).words[0], "flipped");

  await visit.page.getByRole("checkbox", {name: "(no material)"}).uncheck();
  await visit.press("Nothing is in view");
  assert.equal((await visit.read(middle)).words[0], "flipped");
});

test("a small thing on a wide landscape can be framed and zoomed to", async t => {
  bakeNodes("landscape", [
    {name: "land", corners: floor([0, 0, 0], 4000, 20)},
    {name: "mat", corners: floor([2000, 0.5, 2000], 0.5)},
    {name: "key", translation: [2003, 1, 2000], scale: [0.25, 0.25, 0.25]},
  ]);
  const visit = await open(t, "landscape", {hash: "#view=2000.25,0.5,2000.25,500,0,1"});
  const {page} = visit;
  const {middle} = await visit.box("#picture");
  await page.keyboard.press("Enter");
  await page.keyboard.press("f");
  assert.ok((await visit.camera()).distance < 40);
  for (let i = 0; i < 20; ++i) await page.keyboard.press("+");
  assert.ok((await visit.camera()).eye[1] < 1.5);

  await page.getByTitle("Show only mat").click();
  assert.ok((await visit.screenshot()).count(inks.surface, middle, 100) > 35000);
  await visit.press("Markers");
  await visit.press("key");
  assert.ok((await visit.camera()).distance < 60);
});

test("it does not say that nothing is in view over a speck, or over the marker that was asked for", async t => {
  bakeNodes("speck", [
    {name: "speck", corners: [...floor([0, -1, 0], 0.5).reverse(), ...floor([0, 0, 0], 0.5)]},
    {name: "adrift", translation: [0, 0, 100]},
  ]);
  const visit = await open(t, "speck", {hash: "#view=2,0,2,40,0,1.5"});
  assert.ok(await visit.page.isHidden("#lost"));
  await visit.goTo("#view=0,0,103,3,0,1.5");
  await visit.page.locator("#lost").waitFor();
  await visit.press("Markers");
  await visit.press("adrift");
  await visit.page.keyboard.press("7");
  await visit.settle();
  assert.ok(await visit.page.isHidden("#lost"));
});

test("behind a crowd of markers, a lone one still has its pin", async t => {
  const crowd = grid(20).map(([x, z]) => ({name: "coin", translation: [x, 1, 80 + z]}));
  const key = {name: "key", translation: [50, 1, 5]};
  bakeNodes("crowd", [{name: "field", corners: floor([0, 0, 0], 100)}, ...crowd, key]);
  const {page} = await open(t, "crowd", {hash: "#view=50,0,50,150,0,0.8"});
  assert.ok((await page.locator("#pins").innerText()).includes("key"));
  assert.ok((await page.locator(".pin").count()) <= 120);
});

test("a search passes over accents, and spaces in names and values are shown as they are", async t => {
  const marker = {name: " E\u0301clair  1", extras: {says: "a  b"}};
  bakeNodes("accents", [{name: "floor", corners: floor([0, 0, 0], 4)}, marker]);
  const visit = await open(t, "accents");
  const {page} = visit;
  await visit.press("Markers");
  for (const search of ["eclair", "\u00c9CLAIR"]) {
    await page.fill("#search-markers", search);
    assert.deepEqual(await page.locator("#marker-list .name").allInnerTexts(), [marker.name]);
  }
  await visit.press("clair");
  assert.ok((await page.innerText("#facts")).includes("a  b"));
});

test("the scale bar of a tiny level is never 0", async t => {
  bakeNodes("tiny", [{name: "chip", corners: floor([0, 0, 0], 0.001)}]);
  const {page} = await open(t, "tiny", {hash: "#view=0.0004,0,0.0005,0.000004,0,1.5"});
  // The view is 600 pixels high, so 120 of them span 8e-7.
  assert.equal(await page.innerText("#scale"), "5e-7 units");
});
