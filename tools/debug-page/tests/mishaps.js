// Back, browsers that give less than was asked for, and levels that cannot be drawn.

import assert from "node:assert/strict";
import {existsSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {addressOf, bake, folder} from "./pages.js";
import {inks} from "./screenshot.js";
import {open, overYard} from "./visit.js";

test("after Back or a reload, the controls and the picture are as they were left", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  const {page} = visit;
  const at = await visit.fromAbove();
  await page.getByRole("checkbox", {name: "mud"}).uncheck();
  await visit.press("Layers");
  await page.getByLabel("Open edges").uncheck();
  await visit.camera();
  await page.goto(addressOf("empty"));
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    const shot = await visit.screenshot();
    assert.equal(shot.count(inks.background, at(11, -2, 4)), 49);
    assert.equal(shot.count(inks.surface, at(1, 0, 6)), 49);
    assert.equal(shot.count(inks.orange, at(0, 0, 4)), 0);
    const boxes = ["mud", "grass", "Open edges"].map(name => page.getByRole("checkbox", {name, includeHidden: true}));
    assert.deepEqual(await Promise.all(boxes.map(box => box.isChecked())), [false, true, false]);
  }
});

test("an address that is given just as the view is due to be saved is opened, and not overwritten", async t => {
  const visit = await open(t, "yard", {hash: overYard});
  await visit.page.evaluate(async () => {
    /** @type {(() => void)[]} */
    const due = [];
    const {setTimeout} = window;
    Object.assign(window, {setTimeout: (/** @type {() => void} */ callback) => void due.push(callback)});
    dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"}));
    Object.assign(window, {setTimeout});
    if (due.length === 0) throw new Error("no save is due");
    location.hash = "#view=6,0,4,9,0,1";
    for (const callback of due) callback();
    await new Promise(done => addEventListener("hashchange", done));
  });
  assert.equal((await visit.camera()).distance, 9);
  await visit.page.keyboard.press("1");
  assert.equal((await visit.camera()).pitch, 0, "saving goes on");
});

test("without WebGL it says so, and the lists work", async t => {
  const before = () => void Object.assign(HTMLCanvasElement.prototype, {getContext: () => null});
  const visit = await open(t, "trap", {before});
  assert.match(await visit.page.innerText("#trouble"), /no WebGL/);
  assert.match(await visit.page.innerText("#fault-list p"), /^has_no_trap: no way back from pit/);
  await visit.press("Markers");
  await visit.press("spawn");
  assert.equal((await visit.facts()).team, "red");
});

test("a lost context is explained, and the picture comes back as it was", async t => {
  const visit = await open(t, "trap", {hash: overYard});
  const {page} = visit;
  const lawn = (await visit.fromAbove())(2, 0, 6);
  const before = await visit.screenshot();
  const loser = await page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await loser.evaluate(extension => extension?.loseContext());
  await page.getByText("The browser took the picture away").waitFor();
  assert.equal((await visit.screenshot()).count(inks.background, lawn), 49);
  await loser.evaluate(extension => extension?.restoreContext());
  await page.locator("#picture").waitFor();
  const after = await visit.screenshot();
  assert.equal(after.count(inks.reached, lawn), 49);
  assert.ok(after.image.data.equals(before.image.data));
});

test("a drawing buffer that is smaller than the canvas asked for still shows everything in its place", async t => {
  const before = () => {
    for (const side of ["width", "height"]) {
      const {get, set} = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side) ?? {};
      Object.defineProperty(HTMLCanvasElement.prototype, side, {
        get() { return 2 * get?.call(this); },
        set(size) { set?.call(this, size / 2); },
      });
    }
  };
  const visit = await open(t, "lines", {hash: overYard, before});
  const at = await visit.fromAbove();
  const shot = await visit.screenshot();
  assert.equal(shot.count(inks.surface, at(11.7, -2, 7)), 49);
  assert.equal(shot.count(inks.background, at(12.4, -2, 7)), 49);
  assert.ok(shot.count(inks.yellow, at(2, 0.5, 6), 30, 8) > 10);
});

test("with 16 bits of depth, a sheet a hundredth above the ground is whole, beside a vast plain", async t => {
  /** @type {(name: string, y: number, reach: number) => string} */
  const sheet = (name, y, reach) =>
    `o ${name}\nv ${-reach} ${y} ${-reach}\nv ${-reach} ${y} ${reach}\nv ${reach} ${y} ${reach}\n` +
    `v ${reach} ${y} ${-reach}\nf -4 -3 -2 -1\n`;
  writeFileSync(join(folder, "sheets.obj"), sheet("ground", 0, 1000) + sheet("sheet", 0.01, 9));
  assert.equal(bake("sheets.obj", "-o", "sheets.html").status, 0);

  // Everything is drawn into a framebuffer with that depth, and copied to the canvas.
  const before = () => {
    const {clear} = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (/** @type {number} */ mask) {
      const [width, height] = [this.drawingBufferWidth, this.drawingBufferHeight];
      this.bindFramebuffer(this.FRAMEBUFFER, this.createFramebuffer());
      const parts = [[this.RGB8, this.COLOR_ATTACHMENT0], [this.DEPTH_COMPONENT16, this.DEPTH_ATTACHMENT]];
      for (const [format, attachment] of parts) {
        const buffer = this.createRenderbuffer();
        this.bindRenderbuffer(this.RENDERBUFFER, buffer);
        this.renderbufferStorage(this.RENDERBUFFER, format, width, height);
        this.framebufferRenderbuffer(this.FRAMEBUFFER, attachment, this.RENDERBUFFER, buffer);
      }
      clear.call(this, mask);
      queueMicrotask(() => {
        this.bindFramebuffer(this.DRAW_FRAMEBUFFER, null);
        this.blitFramebuffer(0, 0, width, height, 0, 0, width, height, this.COLOR_BUFFER_BIT, this.NEAREST);
      });
    };
    const {getContext} = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext() { return getContext.call(this, "webgl2", {alpha: false, antialias: false}); },
    });
  };
  const visit = await open(t, "sheets", {hash: "#view=0,0,0,25,0,1.2&off=Triangle+edges", before});
  const {middle} = await visit.box("#picture");
  const shot = await visit.screenshot();
  const ground = shot.at({x: middle.x + 320, y: middle.y});
  /** @type {(red: number, green: number) => boolean} */
  const isSheet = (red, green) => red > ground[0] + 20 && green > ground[1] + 10;
  assert.ok(inks.surface(...ground));
  assert.equal(shot.count(isSheet, middle, 100), 201 * 201);
});

test("a level that is too large, or empty, gives the reason and lists its faults", async t => {
  const {page} = await open(t, "too-large");
  assert.match(await page.innerText("#trouble"), /too large: a page draws up to 1000000 triangles.* has 1000001/);
  await page.click("#fault-list p");
  assert.equal(await page.innerText("#fault-list p"), "is_closed: an open edge: at (1, 2, 3)");
  await page.goto(addressOf("empty"));
  assert.equal(await page.innerText("#trouble"), "The level has no triangles.");
});

test("kiln-bake refuses the page of a level that is too large, and writes nothing", () => {
  const corners = Array.from({length: 1002}, (_, i) => `v ${i} ${(i * i) % 7} ${i % 2}\n`).join("");
  const faces = Array.from({length: 1_000_001}, (_, i) => `f ${(i % 1000) + 1} ${(i % 1000) + 2} ${(i % 1000) + 3}\n`);
  writeFileSync(join(folder, "vast.obj"), corners + faces.join(""));
  const {status, stderr} = bake("vast.obj", "-o", "vast.kiln", "-o", "vast.html");
  assert.equal(status, 1);
  assert.match(stderr, /vast.html: error: .*a page draws up to 1000000 triangles, and the level has 1000001/);
  assert.ok(!existsSync(join(folder, "vast.kiln")) && !existsSync(join(folder, "vast.html")));
});
