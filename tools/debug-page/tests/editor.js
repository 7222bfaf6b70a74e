// From a spot on the page back to the level's file. The expected values are those that the files spell out.

import assert from "node:assert/strict";
import {join} from "node:path";
import {test} from "node:test";
import {lineWith} from "./maps.js";
import {bake, root} from "./pages.js";
import {assertNear, numbersIn, open} from "./visit.js";

const cellar = join(root, "tests/samples/cellar.map");
const balcony = join(root, "tests/samples/balcony.gltf");

test("a spot and a marker lead back to the brush, line and coordinates of a scaled and moved map", async t => {
  assert.equal(bake(cellar, "--scale", "0.03125", "--origin", "64,32,16", "-o", "scaled.html").status, 0);
  const visit = await open(t, "scaled");
  const {page} = visit;
  const above = await visit.lookDown([6, 0, -3], 20, "&cut=3&off=Markers");
  /** @type {(x: number, y: number, z: number) => {x: number, y: number}} */
  const at = (x, y, z) => above((x - 64) / 32, (z - 16) / 32, (32 - y) / 32);

  const mudLine = lineWith(cellar, "// brush 1") + 1;
  const mud = await visit.read(at(80, 200, -128));
  assertNear(mud.position, [80, 200, -128], 2);
  assert.equal(mud.words.at(-1), `entity 0, brush 1, line ${mudLine}`);
  await page.keyboard.press("c");
  assert.deepEqual(numbersIn(await visit.clipboard()), mud.position);

  await visit.click(at(400, 64, 0));
  const floor = await visit.facts();
  assertNear(numbersIn(floor["in the editor"]), [400, 64, 0], 2);
  assertNear(numbersIn(floor.position), [10.5, -0.5, -1], 0.07);
  assert.deepEqual([floor["made from"], floor.line], ["entity 0, brush 0", `${lineWith(cellar, "// brush 0") + 1}`]);
  await page.getByTitle("Copy in the editor").click();
  assert.equal(await visit.clipboard(), floor["in the editor"]);

  assert.equal(await page.textContent("#uncut"), "Cut above z = 112");
  const units = Number.parseFloat(await page.innerText("#scale"));
  const ruled = (await visit.read((await visit.box("#picture")).middle)).position[2];
  assertNear([(await visit.box("#scale")).width], [at(units, 0, ruled).x - at(0, 0, ruled).x], 1);
  const [y, z] = [await visit.box("#axis-y circle"), await visit.box("#axis-z circle")];
  assert.ok(y.y < z.y - 20, "Y points up the screen, as in the editor's view from above");

  await visit.press("Markers");
  await visit.press("item_key1 208, 64, 24");
  const key = await visit.facts();
  assert.deepEqual([key["in the editor"], key.line], ["208, 64, 24", `${lineWith(cellar, "// entity 2") + 1}`]);
  await page.keyboard.press("u");
  await page.keyboard.press("c");
  assert.equal(await visit.clipboard(), "4.5, 0.25, -1");
  assert.equal(await page.textContent("#marker-list .current small"), "4.5, 0.25, -1");
});

test("a spot and a marker lead back to the node, line and Blender's coordinates of a glTF file", async t => {
  assert.equal(bake(balcony, "--scale", "2", "-o", "balcony.html").status, 0);
  const visit = await open(t, "balcony");
  const above = await visit.lookDown([12, 0, -4], 36);
  // Blender's exporter writes its (x, y, z) as (x, z, -y).
  /** @type {(x: number, y: number, z: number) => {x: number, y: number}} */
  const at = (x, y, z) => above(2 * x, 2 * z, -2 * y);

  await visit.click(at(3.5, 2, 2));
  const top = await visit.facts();
  assertNear(numbersIn(top["in the editor"]), [3.5, 2, 2], 0.05);
  assert.deepEqual([top["made from"], top.line], ["Balcony", `${lineWith(balcony, '"Balcony"')}`]);
  await visit.page.keyboard.press("c");
  assertNear(numbersIn(await visit.clipboard()), [3.5, 2, 2], 0.05);

  await visit.click(at(1, 3, 2.5));
  const key = await visit.facts();
  assert.deepEqual([key.name, key["in the editor"], key.line], ["Key", "1, 3, 2.5", `${lineWith(balcony, '"Key"')}`]);
});

test("a fault gives its brush, its line and its place in the editor", async t => {
  assert.equal(bake(cellar, "--rules", "quake", "--scale", "0.03125", "-o", "pit.html").status, 1);
  const visit = await open(t, "pit");
  const line = lineWith(cellar, "// brush 1") + 1;
  assert.equal(await visit.page.textContent("#fault-list .source div"), `entity 0, brush 1, line ${line}`);
  await visit.page.keyboard.press("c");
  const copied = await visit.clipboard();
  const [x, y, z] = numbersIn(copied);
  assert.ok(x > 0 && x < 128 && y > 128 && y < 256 && Math.abs(z + 128) < 1, `${copied} is on top of that brush`);
  await visit.page.getByTitle("Copy the position in the editor").click();
  assert.equal(await visit.clipboard(), copied);
});
