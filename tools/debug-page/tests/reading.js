// Pointing, markers and surfaces.

import assert from "node:assert/strict";
import {test} from "node:test";
import {inks} from "./screenshot.js";
import {assertNear, numbersIn, open, overYard} from "./visit.js";

test("pointing reads the position, object, material and triangle, and they can be copied", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const {page} = visit;
  const at = await visit.fromAbove();
  const lawn = await visit.read(at(1, 0, 6));
  assertNear(lawn.position, [1, 0, 6], 0.03);
  assert.deepEqual(lawn.words, ["lawn", "grass", "triangle 0"]);
  assert.deepEqual((await visit.read(at(11, -2, 1))).words, ["pit", "mud", "triangle 15"]);
  assert.deepEqual(await visit.read(at(-2, 0, 4)), {position: [], words: []});

  await page.mouse.click(at(5.3, 2, 6.7).x, at(5.3, 2, 6.7).y);
  const facts = await visit.facts();
  assertNear(numbersIn(facts.position), [5.3, 2, 6.7], 0.03);
  assert.deepEqual([facts.object, facts.material, facts.weight, facts.normal], ["crate", "wood", "40", "0, 1, 0"]);
  await page.getByTitle("Copy position").click();
  assert.equal(await visit.clipboard(), facts.position);
  await visit.press("Copy all");
  assert.match(await visit.clipboard(), /^position: .*\nobject: crate\nmaterial: wood\ntriangle: \d+\n/);

  const measured = await visit.read(at(1.3, 0, 2.7));
  assertNear([Number.parseFloat(measured.words[3])], [Math.hypot(4, 2, 4)], 0.05);
  await page.keyboard.press("c");
  assert.deepEqual(numbersIn(await visit.clipboard()), measured.position);
});

test("the scale bar and the axes are true", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const at = await visit.fromAbove();
  const units = Number.parseFloat(await visit.page.innerText("#scale"));
  assertNear([(await visit.box("#scale")).width], [at(units, 0, 0).x - at(0, 0, 0).x], 1);
  const [x, y, z] = await Promise.all(["x", "y", "z"].map(async k => (await visit.box(`#axis-${k} circle`)).middle));
  assert.ok(x.x > y.x + 20 && z.y > y.y + 20, "X points right, and Z down");
});

test("markers have names in the picture, a list and properties", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const {page} = visit;
  const at = await visit.fromAbove();
  assert.deepEqual((await page.locator(".pin.marker").allTextContents()).sort(), ["coin", "spawn"]);
  await page.mouse.click(at(2, 0, 2).x, at(2, 0, 2).y);
  assert.deepEqual(await visit.facts(), {
    position: "2, 0, 2", name: "spawn", team: "red", facing: "0, 0, -1", scale: "0.25, 0.25, 0.25",
  });

  await visit.press("Markers");
  const names = page.locator("#marker-list .name");
  assert.deepEqual(await names.allTextContents(), ["coin", "spawn"]);
  await names.first().click();
  const [pin, picture] = [await visit.box(".pin.marker.current"), await visit.box("#picture")];
  assertNear([pin.x, pin.y], [picture.middle.x, picture.middle.y], 60);
  assertNear((await visit.camera()).eye, [6, 3, 6], 5);
  await page.keyboard.type("/RED");
  assert.deepEqual(await names.allTextContents(), ["spawn"]);
});

test("surfaces are ordered, searched, hidden with their open edges, and shown alone", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const {page} = visit;
  const at = await visit.fromAbove();
  const names = page.locator("#surface-list .name");
  assert.deepEqual(await names.allTextContents(), ["grass", "mud", "wood"]);
  await page.selectOption("#order", "size");
  assert.equal(await names.first().textContent(), "wood");

  assert.ok((await visit.screenshot()).count(inks.orange, at(12, -2, 4)) > 5, "the pit's rim is open");
  await page.getByRole("checkbox", {name: "mud"}).uncheck();
  const shot = await visit.screenshot();
  assert.equal(shot.count(inks.background, at(12, -2, 4)), 49, "the pit and its rim are gone");
  assert.ok(shot.count(inks.orange, at(0, 0, 4)) > 5, "the lawn's rim stays");
  assert.deepEqual((await visit.read(at(11, -2, 4))).words, []);

  await page.selectOption("#grouping", "object");
  await page.fill("#search-surfaces", "CRA");
  assert.deepEqual(await names.allTextContents(), ["crate"]);
  await visit.press("Only these");
  const picture = await visit.box("#picture");
  assert.equal((await visit.read({x: picture.middle.x, y: picture.middle.y + 60})).words[0], "crate");
  const beside = {x: picture.x + 8, y: picture.middle.y};
  assert.deepEqual((await visit.read(beside)).words, []);
  await visit.press("Show all");
  assert.equal((await visit.read(at(1, 0, 6))).words[0], "lawn");
});

test("a surface that is shown alone is seen from behind too", async t => {
  const visit = await open(t, "yard", {hash: "#view=4,0,4,12,0,-1"});
  const {middle} = await visit.box("#picture");
  const spot = {x: middle.x - 60, y: middle.y};
  assert.deepEqual((await visit.read(spot)).words, []);
  await visit.page.getByTitle("Show only grass").click();
  assert.equal((await visit.screenshot()).count(inks.surface, spot), 49);
  assert.equal((await visit.read(spot)).words[1], "grass");
});

test("names from a file stay text", async t => {
  const visit = await open(t, "names");
  const {page} = visit;
  const hostile = '</script><img src=x onerror=alert(1)>"\\<!--';
  assert.equal(await page.title(), "</title>&amp;");
  assert.equal(await page.textContent("#fault-list p"), `guard: ${hostile}`);
  assert.equal(await page.textContent("#surface-list .name"), hostile);
  await visit.press("Markers");
  await page.click("#marker-list button");
  assert.equal((await visit.facts())[hostile], hostile);
  assert.equal(await page.locator("img").count(), 0);
});
