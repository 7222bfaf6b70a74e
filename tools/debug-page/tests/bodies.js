// Scenes of bodies.

import assert from "node:assert/strict";
import {test} from "node:test";
import {inks} from "./screenshot.js";
import {assertNear, numbersIn, open, overYard} from "./visit.js";

test("a level is drawn under each body's scale and placement, and a click names the body", async t => {
  const visit = await open(t, "kit", {hash: overYard});
  const {page} = visit;
  const at = await visit.fromAbove();
  assert.match(await page.innerText("#summary"), /^14 bodies, 24 triangles/);

  // A quarter turn takes its length of 3 from z = 3 to z = 0, and its width of 1.5 along X.
  const shot = await visit.screenshot();
  const [wood, turf] = [shot.at(at(2.5, 1, 0.7)), shot.at(at(1, 0, 3))];
  assert.notDeepEqual(wood, turf);
  for (const [x, z] of [[5.15, 1], [6.35, 2], [5.7, 2.85], [5.8, 0.15]]) assertNear(shot.at(at(x, 1.5, z)), wood, 3);
  for (const [x, z] of [[4.8, 2], [6.7, 2], [5.7, 3.2]]) assertNear(shot.at(at(x, 1.5, z)), turf, 3);

  assert.match((await visit.read(at(2.5, 1, 0.7))).words.join(), /^shed,wood,triangle \d+ of body 2$/);
  await page.mouse.click(at(6.2, 1.5, 2).x, at(6.2, 1.5, 2).y);
  const facts = await visit.facts();
  assertNear(numbersIn(facts.position), [6.2, 1.5, 2], 0.03);
  assert.match(await page.innerText("#inspected"), /^Triangle \d+ of body 3$/);
  assert.deepEqual(
    [facts.body, facts.shape, facts.scale, facts.translation, facts.user, facts.owner, facts.normal],
    ["3", "level", "1.5", "5, 0, 3", "1152921504606846977", "smith", "0, 1, 0"],
  );
  const marked = await visit.screenshot();
  assert.notDeepEqual(marked.at(at(6.3, 1.5, 1.6)), wood, "the selected triangle is marked");
  for (const [x, z] of [[2.7, 0.4], [1.3, 0.6]]) assertNear(marked.at(at(x, 1, z)), wood, 3);

  await visit.press("Markers");
  assert.deepEqual(await page.locator("#marker-list small").allTextContents(), ["3, 1.5, 0", "5, 2.25, 0"]);
});

test("every convex shape is drawn, and can be picked", async t => {
  const visit = await open(t, "kit", {hash: overYard});
  const {page} = visit;
  const at = await visit.fromAbove();
  const shot = await visit.screenshot();
  const turf = shot.at(at(1, 0, 3));
  /** @type {[shape: string, top: [number, number, number]][]} */
  const tops = [
    ["sphere", [2.3, 0.9, 5]],
    ["capsule", [4.55, 0.9, 5]],
    ["oriented box", [6.45, 1, 5.2]],
    ["cylinder", [8.3, 1.5, 5.3]],
    ["hull", [10.2, 0.3, 5]],
    ["triangle", [2, 0.5, 6.8]],
    ["segment", [5, 0.52, 7]],
    ["hull", [6.25, 0.5, 7]],
    ["box", [8.4, 0.5, 7.4]],
  ];
  for (const [i, [shape, top]] of tops.entries()) {
    assert.notDeepEqual(shot.at(at(...top)), turf, `the ${shape} is drawn`);
    await page.mouse.click(at(...top).x, at(...top).y);
    const facts = await visit.facts();
    assert.deepEqual([facts.shape, facts.body, facts.material], [shape, String(5 + i), "wood"]);
    assert.equal(await page.innerText("#inspected"), `Body ${5 + i}`);
    assertNear(numbersIn(facts.position), top, 0.07);
  }
  assert.match((await visit.read(at(1, 0, 3))).words.join(), /^\(no object\),0x[0-9a-f]{16},body 1,/);

  const close = await open(t, "kit", {hash: "#view=10,0.5,7,1,0,1"});
  assert.equal((await close.read((await close.box("#picture")).middle)).words[2], "body 14", "a point is a speck");
});

test("a body on another layer is seen through, and can be switched off", async t => {
  const visit = await open(t, "kit", {hash: overYard});
  const at = await visit.fromAbove();
  const before = await visit.screenshot();
  assert.equal((await visit.read(at(9.5, 1, 1))).words[2], "body 4");
  await visit.press("Layers");
  await visit.page.getByRole("checkbox", {name: "Bodies on other layers"}).uncheck();
  assert.notDeepEqual((await visit.screenshot()).at(at(9.5, 1, 1)), before.at(at(9.5, 1, 1)));
  assert.equal((await visit.read(at(9.5, 1, 1))).words[2], "body 1");
});

test("a surface is hidden, and shown alone, in all the bodies that have it", async t => {
  const visit = await open(t, "kit", {hash: overYard});
  const at = await visit.fromAbove();
  await visit.page.getByRole("checkbox", {name: "wood"}).uncheck();
  for (const pixel of [at(2.5, 1, 0.7), at(6.2, 1.5, 2), at(2, 1, 5)])
    assert.equal((await visit.read(pixel)).words[2], "body 1");
  await visit.page.getByTitle("Show only (no material)").click();
  assert.equal((await visit.read((await visit.box("#picture")).middle)).words[2], "body 4");
});

test("a ray meets the bodies, by their own ids", async t => {
  const visit = await open(t, "kit-ray", {hash: overYard});
  const at = await visit.fromAbove();
  const shot = await visit.screenshot();
  assert.ok(shot.count(inks.yellow, at(3.6, 0.5, 0.5)) > 5, "it passes the body that it skips");
  assert.equal(shot.count(inks.yellow, at(7.3, 0.5, 0.5)), 0, "and stops at the next");
});

test("a check's page opens on its fault among the bodies, with the triangle marked", async t => {
  const visit = await open(t, "kit-fault");
  assert.match(await visit.page.innerText("#fault-list .current p"), /fits: .* triangle \d+ of body 3: at/);
  const [pin, picture] = [await visit.box(".pin.fault.current"), await visit.box("#picture")];
  assertNear([pin.x, pin.y], [picture.middle.x, picture.middle.y], 60);

  const text = await visit.page.innerText("#fault-list .current p");
  const above = await open(t, "kit-fault", {hash: `${overYard}&${new URLSearchParams({fault: text})}`});
  const [at, shot] = [await above.fromAbove(), await above.screenshot()];
  const wood = shot.at(at(2.5, 1, 0.7));
  const halves = [at(5.2, 1.5, 1.5), at(6.3, 1.5, 1.5)].map(pixel => shot.at(pixel)[0] > wood[0] + 5);
  assert.deepEqual(halves, [true, false]);
});
