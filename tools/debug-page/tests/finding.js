// Picking, searching, and keeping one's place.

import assert from "node:assert/strict";
import {test} from "node:test";
import {bakeMap, pointEntity} from "./maps.js";
import {inks} from "./screenshot.js";
import {assertNear, numbersIn, open, overYard} from "./visit.js";

test("pointing gives the nearest marker, and one in sight before a hidden one", async t => {
  const markers = [["high", "128 128 40"], ["low", "136 128 8"], ["buried", "64 64 -40"], ["open", "67 64 8"]];
  bakeMap("crowd", [[[0, 0, -16], [256, 256, 0], "floor"]], markers.map(([name, origin]) => pointEntity(name, origin)));
  const visit = await open(t, "crowd");
  const at = await visit.lookDown([64, 0, -64], 600);
  /** @type {(x: number, y: number, z: number) => Promise<string>} */
  const nameAt = async (x, y, z) => (await visit.read(at(x, z, -y))).words[0].split(",")[0];
  assert.deepEqual([await nameAt(128, 128, 40), await nameAt(136, 128, 8)], ["marker high", "marker low"]);
  assert.equal(await nameAt(64, 64, -40), "marker open");
});

test("Only, and then Show all, keeps the view and the cut", async t => {
  const visit = await open(t, "yard", {hash: `${overYard}&cut=1`});
  await visit.page.getByTitle("Show only mud").click();
  await visit.page.getByTitle("Show only wood").click();
  assert.ok(await visit.page.isHidden("#uncut"));
  await visit.press("Show all");
  assertNear((await visit.camera()).eye, [6, 16, 4], 1e-3);
  assert.equal(await visit.page.innerText("#uncut"), "Cut above y = 1");
});

test("after a zoom, C copies what is under the pointer", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const at = await visit.fromAbove();
  await visit.click(at(6, 2, 5.3));
  await visit.read(at(1, 0, 6));
  await visit.page.mouse.wheel(0, -300);
  await visit.page.waitForFunction(before => location.hash !== before, overYard);
  await visit.page.keyboard.press("c");
  assertNear(numbersIn(await visit.clipboard()), [1, 0, 6], 0.05);
});

test("Enter shows a lone match, and a search mentions the matches of another tab", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const {page} = visit;
  await page.keyboard.type("/d\n");
  assert.ok(await page.isHidden("#unhide"), "mud and wood both match");
  await page.fill("#search-surfaces", "mud");
  await page.keyboard.press("Enter");
  assert.equal(await page.innerText("#unhide"), "2 hidden");

  await page.fill("#search-surfaces", "coin");
  await visit.press("1 match among the markers");
  await page.keyboard.press("Enter");
  assert.equal((await visit.facts()).name, "coin");
  await page.fill("#search-markers", "grass");
  assert.equal(await page.innerText("#elsewhere-markers"), "1 match among the surfaces");
});

test("showing a fault brings back its hidden surface, and no other", async t => {
  const visit = await open(t, "trap", {hash: `${overYard}&no-material=mud&no-material=wood`});
  await visit.page.click("#fault-list li >> text=Show");
  await visit.press("Surfaces");
  const isShown = ["mud", "wood"].map(name => visit.page.getByRole("checkbox", {name}).isChecked());
  assert.deepEqual(await Promise.all(isShown), [true, false]);
});

test("a fault in the air has a line to the ground, and a drop goes over the edge", async t => {
  const visit = await open(t, "air", {hash: "#view=6,0,4,16,0,0&off=Markers&off=Open+edges"});
  const {middle, height} = await visit.box("#picture");
  /** @type {(x: number, y: number) => {x: number, y: number}} */
  const at = (x, y) => ({x: middle.x + ((x - 6) * height) / 16, y: middle.y - (y * height) / 16});
  const shot = await visit.screenshot();
  assert.ok(shot.count(inks.red, at(2, 1.5), 3, 40) > 20);
  assert.ok(shot.count(inks.pink, at(10, -1), 4, 20) > 40, "it falls beyond the edge");
  assert.equal(shot.count(inks.pink, at(8, -1), 10), 0, "and not through the lawn");
});

test("long names are whole in the lists, the picture and the inspector", async t => {
  const [name, key] = ["the_lever_that_opens_the_northern_gate_of_the_old_keep", "_a_long_name_of_a_property"];
  const texture = "textures/castle/walls/mossy_bricks_with_a_trim_of_gold";
  bakeMap("long", [[[0, 0, -16], [256, 256, 0], texture]], [pointEntity(name, "64 128 8", {[key]: "1"})]);
  const visit = await open(t, "long");
  /** @type {(selector: string) => Promise<boolean>} */
  const isWhole = async selector => {
    await visit.settle();
    return visit.page.evaluate(sought => {
      const node = document.querySelector(sought);
      return node !== null && node.clientWidth > 0 && node.scrollWidth <= node.clientWidth;
    }, selector);
  };
  assert.ok(await isWhole("#surface-list .name"));
  await visit.press("Markers");
  await visit.page.click("#marker-list button");
  for (const selector of ["#marker-list .name", "#inspected", ".pin.marker span"]) assert.ok(await isWhole(selector));
  const boxes = [key, "line"].map(text => visit.page.locator(`th:text-is("${text}")`).boundingBox());
  const [long, short] = await Promise.all(boxes);
  assert.equal(long?.height, short?.height, "a property's name is not broken");
});
