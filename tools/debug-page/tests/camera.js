// The mouse, the trackpad, fingers and keys.

import assert from "node:assert/strict";
import {test} from "node:test";
import {inks} from "./screenshot.js";
import {assertNear, numbersIn, open, overYard, phone} from "./visit.js";

test("orbiting and panning hold on to the point under the pointer, and looking round holds the eye", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const held = (await visit.fromAbove())(3, 0, 6);
  await visit.drag(held, {x: held.x + 40, y: held.y - 100});
  const turned = await visit.camera();
  assert.ok(turned.yaw < -0.1 && turned.pitch < 1.2);
  assertNear((await visit.read(held)).position, [3, 0, 6], 0.05);
  assert.ok(await visit.page.isHidden("#inspector"), "a drag is no click");

  const moved = {x: held.x + 70, y: held.y - 50};
  await visit.drag(held, moved, "middle");
  assertNear((await visit.read(moved)).position, [3, 0, 6], 0.05);
  await visit.page.keyboard.down("Shift");
  await visit.drag(moved, held);
  await visit.page.keyboard.up("Shift");
  assertNear((await visit.camera()).eye, turned.eye, 0.05);

  await visit.drag(held, {x: held.x + 30, y: held.y}, "right");
  const looked = await visit.camera();
  assertNear(looked.eye, turned.eye, 0.05);
  assert.ok(looked.yaw < turned.yaw - 0.1);
});

test("zoom follows the pointer and the size of the scroll, and stops at a floor", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const {mouse, keyboard} = visit.page;
  const spot = (await visit.fromAbove())(1, 0, 6);
  await mouse.move(spot.x, spot.y);
  /** @type {(x: number, y: number) => Promise<number>} */
  const heightAfter = async (x, y) => {
    await mouse.wheel(x, y);
    await visit.settle();
    return (await visit.camera()).eye[1];
  };
  const nudged = await heightAfter(0, -4);
  const notched = await heightAfter(0, -120);
  assertNear([Math.log(nudged / notched) / Math.log(16 / nudged)], [120 / 4], 0.1);
  await keyboard.down("Control");
  assert.ok((await heightAfter(0, -20)) < 0.9 * notched, "a trackpad's pinch is a small scroll with Control");
  await keyboard.up("Control");

  for (let i = 0; i < 12; ++i) await mouse.wheel(0, -2000);
  const lowest = await heightAfter(0, -2000);
  assert.ok(lowest > 0 && lowest < 0.1, `the eye is at ${lowest}`);
  assertNear((await visit.read(spot)).position, [1, 0, 6], 0.05);
  assert.equal((await visit.screenshot()).count(inks.surface, spot), 49);
  await heightAfter(60, 2);
  assert.ok((await visit.camera()).yaw > 0.1, "a sideways scroll orbits");
});

test("the keys fly, turn, zoom, select and go home, but not while a search is typed", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const {keyboard} = visit.page;
  /** @param {string} key */
  const after = async key => {
    await keyboard.press(key);
    return visit.camera();
  };
  await keyboard.press("Enter");
  assert.equal((await visit.facts()).position, "6, 0, 4");
  await keyboard.press("Escape");
  assert.ok(await visit.page.isHidden("#inspector"));

  const closer = await after("+");
  assert.ok(closer.eye[1] < 14);
  assert.ok((await after("w")).eye[1] < closer.eye[1] - 0.1);
  const aside = await after("d");
  assert.ok(aside.eye[0] > 6.1);
  assert.ok((await after("e")).eye[1] > aside.eye[1] + 0.1);
  assert.ok((await after("Shift+ArrowUp")).eye[2] < 3.9);
  assert.ok((await after("ArrowDown")).pitch < 1.5);
  assert.equal((await after("1")).pitch, 0);

  const home = await after("Home");
  assert.ok(home.pitch > 0.5);
  await keyboard.type("/wasd7");
  assert.equal(await visit.page.inputValue("#search-surfaces"), "wasd7");
  assert.deepEqual(await visit.camera(), home);
});

test("the camera cannot get lost", async t => {
  const visit = await open(t, "yard", {hash: "#view=1e30,-1e30,5,1e20,0,1&tree=-3&map=x&cut=no"});
  const {page} = visit;
  const {x, width, middle} = await visit.box("#picture");
  const seesLevel = async () => (await visit.screenshot()).count(inks.surface, middle, 230) > 500;
  assert.ok(await seesLevel(), "after a wild address");
  await page.mouse.move(x + 5, 100);
  for (let i = 0; i < 5; ++i) await page.mouse.wheel(0, 5000);
  for (let i = 0; i < 4; ++i) await visit.drag({x: x + 5, y: 100}, {x: x + width - 5, y: 400}, "middle");
  assert.ok(await seesLevel(), "after zooming out and panning away");
  assert.ok(await page.isHidden("#lost"));

  await visit.goTo("#view=6,-1,4,1,0,-0.1&no-material=mud");
  await visit.press("Nothing is in view");
  assert.ok(await seesLevel(), "after looking from under the lawn");
});

test("an address that is cut off opens as a bare one, and a wild angle still turns", async t => {
  const visit = await open(t, "yard", {hash: "#view=6,0,4,16,0,"});
  const {page} = visit;
  const {middle} = await visit.box("#picture");
  assert.ok((await visit.screenshot()).count(inks.surface, middle, 100) > 20000, "no angle is not an angle of 0");
  await visit.goTo("#view=6,0,4,16,1e30,1).");
  const before = await visit.camera();
  assert.equal(before.distance, 16);
  await page.keyboard.press("ArrowRight");
  assertNear([(await visit.camera()).yaw - before.yaw], [Math.PI / 24], 1e-5);
});

test("Enter works the panel's controls, Esc leaves it, and / finds a search behind the inspector", async t => {
  const visit = await open(t, "trap", {hash: overYard, device: phone});
  const {page} = visit;
  await page.locator("summary").press("Enter");
  assert.ok(await page.isVisible("details ol"));
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowDown");
  assert.ok((await visit.camera()).pitch < 1.5);
  await page.keyboard.press("Enter");
  await visit.facts();
  await page.keyboard.type("/mud");
  assert.equal(await page.inputValue("#search-surfaces"), "mud");
});

test("on a phone, a tap reads, one finger orbits, and two pinch and pan", async t => {
  const visit = await open(t, "yard", {hash: overYard, device: phone});
  const spot = (await visit.fromAbove())(4, 0, 4.5);
  /** @param {{x: number, y: number}} pixel */
  const tapped = async ({x, y}) => {
    await visit.page.touchscreen.tap(x, y);
    return numbersIn((await visit.facts()).position);
  };
  /** @type {(x: number, y: number) => {x: number, y: number}} */
  const beside = (x, y) => ({x: spot.x + x, y: spot.y + y});
  assertNear(await tapped(spot), [4, 0, 4.5], 0.06);
  await visit.slide([beside(-30, 0), beside(30, 0)], [beside(-60, -40), beside(60, -40)]);
  assertNear([(await visit.camera()).eye[1]], [8], 0.1);
  await visit.page.tap("#deselect");
  assertNear(await tapped(beside(0, -40)), [4, 0, 4.5], 0.1);
  await visit.slide([spot], [beside(0, -80)]);
  assert.ok((await visit.camera()).pitch < 1.3);
  assert.equal(await visit.page.evaluate(() => visualViewport?.scale), 1);
});

test("it opens on the buildings, and not on the plain round them", async t => {
  const visit = await open(t, "plain");
  assert.equal((await visit.read((await visit.box("#picture")).middle)).words[0], "shell");
  await visit.press("Top");
  assert.ok((await visit.camera()).distance < 40);
});
