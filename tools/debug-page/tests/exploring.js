// What the page makes of a walk map: unreached ground, doubt, flights and the order of events.

import assert from "node:assert/strict";
import {test} from "node:test";
import {bakeMap, lineWith, player, pointEntity, wallsRound} from "./maps.js";
import {bake, realLevel} from "./pages.js";
import {inks} from "./screenshot.js";
import {assertNear, open} from "./visit.js";

/** @import {Brush, Entity} from "./maps.js" */
/** @import {Visit} from "./visit.js" */

const start = pointEntity("info_player_start", "64 64 24");

/** @type {(classname: string, keys: Record<string, string>, low: number[], high: number[]) => Entity} */
const box = (classname, keys, low, high) => ({keys: {classname, ...keys}, brushes: [[low, high, "metal"]]});

/** @type {(visit: Visit, ink: keyof typeof inks) => Promise<number>} */
async function countInPicture(visit, ink) {
  const {middle, width, height} = await visit.box("#picture");
  // The legend has the inks too, and is along the bottom.
  return (await visit.screenshot()).count(inks[ink], middle, width / 2 - 1, height / 2 - 50);
}

test("the first view and Home show an unreached hall and a high platform with what was reached", async t => {
  /** @type {Brush[]} */
  const world = [
    [[0, 0, -16], [256, 512, 0], "floor"],
    [[256, 0, -16], [272, 512, 400], "wall"],
    [[272, 0, -16], [1200, 512, 200], "hall"],
    [[0, 0, 400], [1200, 512, 416], "roof"],
    ...wallsRound(1200, 512, 400),
  ];
  bakeMap("halls", world, [start], ...player);
  const visit = await open(t, "halls");
  for (const view of ["the first view", "Home"]) {
    assert.ok((await countInPicture(visit, "reached")) > 1000, `${view} shows what was reached`);
    assert.ok((await countInPicture(visit, "unreached")) > 10000, `${view} shows the hall`);
    const cut = Number((await visit.page.innerText("#uncut")).split("=")[1]);
    assert.ok(cut > 200 && cut < 400, `a cut at ${cut} takes the roof, and leaves the hall's floor`);
    await visit.lookDown([64, 0, -64], 100);
    await visit.page.keyboard.press("h");
  }
});

const lqdm13 = realLevel("librequake/lqdm13.map");
test("on lqdm13, Home leaves the platforms that stand over the floor of its sky", lqdm13.options, async t => {
  assert.equal(bake(lqdm13.path, ...player, "-o", "lqdm13.html").status, 1);
  const visit = await open(t, "lqdm13");
  await visit.page.keyboard.press("h");
  assert.ok((await countInPicture(visit, "unreached")) > 500, "the start is on an island, away from the platforms");
  assert.ok((await countInPicture(visit, "trap")) > 10000);
});

test("unreached ground says how high it is, or what is in between", async t => {
  /** @type {Brush[]} */
  const world = [
    [[0, 0, -16], [512, 256, 0], "floor"],
    [[320, 0, 0], [336, 256, 160], "wall"],
    [[0, 160, 0], [128, 256, 100], "ledge"],
    ...wallsRound(512, 256, 160),
  ];
  bakeMap("ledge", world, [start], ...player);
  const visit = await open(t, "ledge");
  const at = await visit.lookDown([256, 0, -128], 700);
  const before = await countInPicture(visit, "white");
  await visit.click(at(64, 100, -220));
  const {why} = await visit.facts();
  assertNear([Number(/and (\S+) lower\./.exec(why)?.[1])], [100], 1);
  assert.match(why, /The character steps or jumps up 40\.$/);
  await visit.click(at(420, 0, -128));
  assert.match((await visit.facts()).why, /\. entity 0, brush 1 is in between\.$/);
  assert.ok((await countInPicture(visit, "white")) > before + 100, "a line leads from the nearest place");
});

test("ground in doubt is painted, and names the hop that causes it", async t => {
  // The jump carries 202, and the capsule a little more.
  const [edge, gap] = [128, 250];
  /** @type {Brush[]} */
  const world = [[[0, 0, -16], [edge, 128, 0], "near"], [[edge + gap, 0, -16], [edge + gap + 128, 128, 0], "far"]];
  bakeMap("gap", world, [start], ...player);
  const visit = await open(t, "gap");
  const at = await visit.lookDown([256, 0, -64], 600, "&off=Witnesses&off=Markers");
  const beyond = at(edge + gap + 90, 0, -20);
  assert.equal((await visit.screenshot()).count(inks.doubt, beyond), 49);
  assert.ok(await visit.page.isVisible("#doubt-legend"));
  assert.ok((await visit.screenshot()).count(inks.amber, at(edge + gap / 2, 0, -64), 20, 120) > 10, "the hop is drawn");
  await visit.click(beyond);
  const facts = await visit.facts();
  assert.equal(facts["walk map"], "in doubt");
  const [, from, to] = /hop from \((\S+), .* to \((\S+), .* missed by \d/.exec(facts.why) ?? [];
  assertNear([Number(from), Number(to)], [edge, edge + gap], 32);
});

test("ground in doubt is painted in a level that is played by rules too", async t => {
  const [edge, gap] = [128, 250];
  /** @type {Brush[]} */
  const world = [[[0, 0, -16], [edge, 128, 0], "near"], [[edge + gap, 0, -16], [edge + gap + 128, 128, 0], "far"]];
  const goal = box("trigger_changelevel", {map: "next"}, [0, 0, 0], [16, 16, 64]);
  bakeMap("ruled", world, [start, goal], "--rules", "quake");
  const visit = await open(t, "ruled");
  const at = await visit.lookDown([256, 0, -64], 600, "&off=Witnesses&off=Markers");
  assert.equal((await visit.read(at(90, 0, -90))).words[3], "reached");
  await visit.click(at(edge + gap + 90, 0, -20));
  const facts = await visit.facts();
  assert.equal(facts["walk map"], "in doubt");
  assertNear([Number(/is (\S+) away/.exec(facts.why)?.[1])], [gap + 90], 20);
});

test("a witness follows the flight over an edge, and its steps can be clicked", async t => {
  /** @type {Brush[]} */
  const world = [[[0, 0, -256], [128, 128, 0], "top"], [[128, 0, -256], [512, 128, -200], "pit"]];
  bakeMap("drop", [...world, ...wallsRound(512, 128, 160)], [start], ...player);
  const visit = await open(t, "drop");
  const {page} = visit;
  await page.click("text=The way there");
  const flight = page.locator("details button", {hasText: /^drop to/}).last();
  const [x, y, z] = (await flight.innerText()).split(/to|,/).slice(1).map(Number);
  assertNear([z], [-200], 1);

  // From the side, with the walls hidden, so that a line through the solid would be seen.
  await visit.goTo(`#view=256,-100,${-y},600,0,0&no-material=wall&no-material=top&off=Markers`);
  const {middle, height} = await visit.box("#picture");
  const zoom = height / 600;
  /** @type {(across: number, up: number) => {x: number, y: number}} */
  const at = (across, up) => ({x: middle.x + (across - 256) * zoom, y: middle.y - (up + 100) * zoom});
  const shot = await visit.screenshot();
  assert.equal(shot.count(inks.pink, at(68, -110), 60, 85), 0, "nothing is inside the solid");
  assert.ok(shot.count(inks.pink, at((128 + x) / 2 + 10, -100), (x - 128) / 2 + 10, 60) > 100, "it falls beside it");

  await page.locator("details button").first().click();
  const first = (await visit.camera()).eye;
  await flight.click();
  assert.notDeepEqual((await visit.camera()).eye, first);
  const {x: pinX, y: pinY} = await visit.box(".pin.fault.current");
  assertNear([pinX, pinY], [middle.x, middle.y], height / 2);
});

test("a jump is drawn as high as the character really flew", async t => {
  /** @type {Brush[]} */
  const world = [[[0, 0, -16], [128, 128, 0], "near"], [[256, 0, -16], [384, 128, 0], "far"]];
  const options = [...player.map(word => (word === "40" ? "120" : word)), "--never-reach", "prize"];
  bakeMap("leap", world, [start, pointEntity("prize", "360 64 24")], ...options);
  const visit = await open(t, "leap");
  await visit.page.click("#fault-list > li:has-text('never_reaches') >> text=Show");
  await visit.camera();
  const address = await visit.page.evaluate(() => location.hash);
  await visit.goTo(address.replace(/view=[^&]*/, "view=192,120,-64,600,0,0"));
  const {middle, height} = await visit.box("#picture");
  const shot = await visit.screenshot();
  // The eye is at the height of the jump, so its top is on the horizon at any depth. A map has a flight's points about
  // a radius apart, and the take-off hangs a little over the edge, so the line may stop 24 short of that.
  assert.ok(shot.count(inks.pink, middle, 250, 24) > 20);
  assert.equal(shot.count(inks.pink, {x: middle.x, y: middle.y - height / 4}, 250, height / 4 - 14), 0);
});

test("a teleporter is joined to where it leads, and has its name before a light", async t => {
  /** @type {Brush[]} */
  const trigger = [[[32, 96, 0], [96, 160, 16], "trigger"]];
  const entities = [
    pointEntity("light", "64 134 40"),
    {keys: {classname: "trigger_teleport", target: "there"}, brushes: trigger},
    pointEntity("info_teleport_destination", "448 28 8", {targetname: "there"}),
  ];
  bakeMap("teleport", [[[0, 0, -16], [512, 256, 0], "floor"]], entities);
  const visit = await open(t, "teleport");
  const at = await visit.lookDown([256, 0, -128], 700);
  assert.ok((await visit.screenshot()).count(inks.violet, at(352, 8, -53), 30, 12) > 40);
  const names = await visit.page.evaluate(() => [...document.querySelectorAll(".pin")].map(pin => pin.textContent));
  assert.deepEqual(names.sort(), ["", "info_teleport_destination", "trigger_teleport"]);
});

/** A corridor with a key, a door that needs it, a button, the door that this opens, and the goal. */
const corridor = {
  /** @type {Brush[]} */
  world: [[[0, 0, -16], [900, 128, 0], "floor"], [[0, 0, 128], [900, 128, 144], "roof"], ...wallsRound(900, 128, 128)],
  key: pointEntity("item_key1", "160 64 24"),
  rest: [
    start,
    box("func_door", {spawnflags: "16", angle: "-1"}, [256, 0, 0], [272, 128, 128]),
    box("func_button", {target: "bars", angle: "90", wait: "-1"}, [400, 120, 16], [432, 128, 48]),
    box("func_door", {targetname: "bars", angle: "-1", wait: "-1"}, [600, 0, 0], [616, 128, 128]),
    box("trigger_changelevel", {map: "next"}, [800, 0, 0], [900, 128, 128]),
  ],
};

/** @type {(visit: Visit, kind: string) => Promise<string[]>} */
const gates = async (visit, kind) =>
  (await visit.page.locator(`#${kind}:visible li`).allInnerTexts()).map(text => text.replace(/\s+/g, " "));

test("the slider shows what each key and button opens, and what a shut gate waits for", async t => {
  const path = bakeMap("corridor", corridor.world, [corridor.key, ...corridor.rest], "--rules", "quake");
  // An entity's line is that of the brace above its class.
  const [key, lock, button] = ["item_key1", "func_door", "func_button"].map(
    name => `${name}, line ${lineWith(path, `"${name}"`) - 1}`,
  );
  const bars = `func_door bars, line ${lineWith(path, '"targetname" "bars"') - 2}`;
  const visit = await open(t, "corridor");
  const {page} = visit;
  await visit.press("Events");
  assert.deepEqual(await gates(visit, "shut"), [`${lock} waits for ${key}`, `${bars} waits for ${button}`]);
  assert.ok((await countInPicture(visit, "red")) > 200, "the shut gates are outlined");
  assert.equal(await countInPicture(visit, "lime"), 0);

  await page.locator("#moment").press("ArrowRight");
  assert.deepEqual([await page.innerText("#event"), await gates(visit, "helped")], ["item_key1", [lock]]);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await gates(visit, "opened"), [lock]);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await page.innerText("#event"), await gates(visit, "opened")], ["func_button", [bars]]);
  assert.deepEqual(await gates(visit, "shut"), []);
  assert.ok((await countInPicture(visit, "cyan")) > 100, "a line leads from the button to the bars");

  await visit.camera();
  await page.reload();
  assert.equal(await page.innerText("#event"), "func_button");
  const slider = await visit.box("#moment");
  await visit.click({x: slider.x + 4, y: slider.middle.y});
  assert.equal(await page.innerText("#event"), "the start");
  await visit.press("Surfaces");
  assert.equal(await countInPicture(visit, "red"), 0);
});

test("in a level that cannot be finished, a gate says what nothing gives", async t => {
  bakeMap("keyless", corridor.world, corridor.rest, "--rules", "quake");
  const visit = await open(t, "keyless");
  await visit.press("Events");
  const [lock] = await gates(visit, "shut");
  assert.match(lock, /^func_door, line \d+ needs silver key, which nothing is left to give$/);
});
