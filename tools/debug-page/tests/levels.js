// Pages that kiln-bake writes of whole levels.

import assert from "node:assert/strict";
import {statSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {bake, folder, realLevel, root} from "./pages.js";
import {inks} from "./screenshot.js";
import {assertNear, open} from "./visit.js";

test("a walk that kiln-bake finds is drawn with its fault", async t => {
  const words = ["--start", "spawn", "--radius", "0.8", "-o", "room.html"];
  assert.equal(bake(join(root, "tests/samples/room.gltf"), ...words).status, 1);
  const visit = await open(t, "room");
  assert.match(await visit.page.innerText("#fault-list .current p"), /^room\.gltf:7: stays_inside: it can fall out/);
  const [shot, {middle}] = [await visit.screenshot(), await visit.box("#picture")];
  assert.ok(shot.count(inks.reached, middle, 250) > 5000);
  assert.ok(shot.count(inks.pink, middle, 250) > 200);
});

const zdm2 = realLevel("sauerbraten/zdm2.obj");
test("zdm2 is under 3 MB, fills the view, and has a colour for each material", zdm2.options, async t => {
  assert.equal(bake(zdm2.path, "-o", "zdm2.html").status, 0);
  assert.ok(statSync(join(folder, "zdm2.html")).size < 3e6);
  const visit = await open(t, "zdm2");
  const {middle} = await visit.box("#picture");
  assert.ok((await visit.screenshot()).count(inks.surface, middle, 150) > 50000);
  assert.match((await visit.read(middle)).words[1], /^slot\d+$/);
  const swatches = visit.page.locator("#surface-list .swatch");
  assert.equal(new Set(await swatches.evaluateAll(all => all.map(swatch => swatch.style.background))).size, 84);
});

const town = realLevel("godot-demos/town_model.gltf");
test("the town opens on its houses, and its markers can be found", town.options, async t => {
  assert.equal(bake(town.path, "-o", "town.html").status, 0);
  const visit = await open(t, "town");
  const {x, middle} = await visit.box("#picture");
  assertNear((await visit.read({x: x + 20, y: middle.y})).position, [0, 0, 0], 150);
  await visit.press("Markers");
  await visit.press("InstancePos");
  assert.equal((await visit.facts()).position, "35.48, 8.724, 14.335");
});
