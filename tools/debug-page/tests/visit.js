// A page open in Chromium. Tests know it only as a user does: by its text, its pixels and its address.

import assert from "node:assert/strict";
import {after} from "node:test";
import {chromium} from "playwright-core";
import {addressOf, onPath} from "./pages.js";
import {Screenshot} from "./screenshot.js";

/** @import {BrowserContextOptions, Page} from "playwright-core" */
/** @import {Pixel} from "./screenshot.js" */
/** @import {TestContext} from "node:test" */

export const desktop = {viewport: {width: 1050, height: 600}};
export const phone = {viewport: {width: 360, height: 700}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};

/** Straight down on the yard from 16 up, with +X to the right and +Z toward the bottom. */
export const overYard = `#view=6,0,4,16,0,${Math.PI / 2}`;

const browser = await chromium.launch({
  executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
after(() => browser.close());

/** Leaves a mark once the page says that it has copied. On a busy machine the toast itself may be gone too soon. */
function noteCopies() {
  addEventListener("DOMContentLoaded", () => {
    const toast = /** @type {HTMLElement} */ (document.getElementById("toast"));
    const note = () => toast.textContent?.startsWith("Copied") && toast.setAttribute("data-copied", "");
    new MutationObserver(note).observe(toast, {childList: true});
  });
}

/**
 * Opens a page. The test fails if the page throws, logs a problem or asks for anything but a file.
 * @param {TestContext} test
 * @param {string} name
 * @param {{hash?: string, device?: BrowserContextOptions, before?: () => void}} [options]
 * @returns {Promise<Visit>}
 */
export async function open(test, name, {hash = "", device = desktop, before} = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({...device, offline: true, permissions});
  const page = await context.newPage();
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", error => problems.push(String(error.stack)));
  page.on("request", request => request.url().startsWith("file:") || problems.push(request.url()));
  page.on("console", message => /GPU stall|CONTEXT_LOST/.test(message.text()) || problems.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await page.addInitScript(noteCopies);
  if (before) await page.addInitScript(before);
  await page.goto(addressOf(name) + hash);
  const visit = new Visit(page);
  await visit.settle();
  return visit;
}

/** @type {(actual: number[], expected: number[], tolerance: number) => void} */
export function assertNear(actual, expected, tolerance) {
  const isNear = actual.length === expected.length && actual.every((x, k) => Math.abs(x - expected[k]) <= tolerance);
  assert.ok(isNear, `[${actual}] is not within ${tolerance} of [${expected}]`);
}

/** @type {(text: string) => number[]} */
export const numbersIn = text => text.split(",").map(Number);

export class Visit {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  async settle() {
    await this.page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async screenshot() {
    await this.settle();
    return new Screenshot(await this.page.screenshot({scale: "css"}));
  }

  /** @param {string} selector */
  async box(selector) {
    await this.settle();
    // Pins are made anew in each frame, so one is found and measured in one step.
    const {x, y, width, height} = await this.page.evaluate(
      sought => document.querySelector(sought)?.getBoundingClientRect().toJSON(),
      selector,
    );
    return {x, y, width, height, middle: {x: x + width / 2, y: y + height / 2}};
  }

  /** Gives the function that says where a point is on the screen, from straight above a target: that of `overYard`. */
  async fromAbove(target = [6, 0, 4], distance = 16) {
    const {middle, width, height} = await this.box("#picture");
    /** @type {(x: number, y: number, z: number) => Pixel} */
    const pixelOf = (x, y, z) => {
      const pixelsPerUnit = Math.min(width, height) / (target[1] + distance - y);
      return {x: middle.x + (x - target[0]) * pixelsPerUnit, y: middle.y + (z - target[2]) * pixelsPerUnit};
    };
    return pixelOf;
  }

  /**
   * Goes to straight above a target, and gives the same function.
   * @param {number[]} target
   * @param {number} distance
   */
  async lookDown(target, distance, settings = "") {
    await this.goTo(`#view=${target},${distance},0,${Math.PI / 2}${settings}`);
    return this.fromAbove(target, distance);
  }

  /** @param {Pixel} pixel */
  async click({x, y}) {
    await this.page.mouse.click(x, y);
  }

  /**
   * Gives the page another address, and waits until it has opened it.
   * @param {string} hash
   */
  async goTo(hash) {
    await this.page.evaluate(async given => {
      const before = location.hash;
      location.hash = given;
      if (location.hash !== before) await new Promise(done => addEventListener("hashchange", done, {once: true}));
    }, hash);
    await this.settle();
  }

  /** The camera, once the address has caught up with it. */
  async camera() {
    // Input is handled by the next frame. Under any load, a longer timer that is set later also ends later.
    await this.settle();
    await this.page.evaluate(() => new Promise(done => setTimeout(done, 160)));
    const view = await this.page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("view"));
    const [x, y, z, distance, yaw, pitch] = numbersIn(view ?? "");
    const level = distance * Math.cos(pitch);
    const eye = [x + level * Math.sin(yaw), y + distance * Math.sin(pitch), z + level * Math.cos(yaw)];
    return {eye, distance, yaw, pitch};
  }

  /**
   * Points at a pixel, and gives the position and then the words that are read there.
   * @param {Pixel} pixel
   */
  async read({x, y}) {
    await this.page.mouse.move(x + 1, y);
    await this.page.mouse.move(x, y);
    const [position = "", ...words] = await this.page.locator("#readout span").allTextContents();
    return {position: position ? numbersIn(position) : [], words};
  }

  /** @returns {Promise<Record<string, string>>} */
  async facts() {
    await this.page.locator("#inspector").waitFor();
    const cells = await this.page.locator("#facts :is(th, th + td)").allTextContents();
    return Object.fromEntries(cells.flatMap((name, i) => (i % 2 ? [] : [[name, cells[i + 1]]])));
  }

  async clipboard() {
    await this.page.locator("#toast[data-copied]").evaluate(toast => toast.removeAttribute("data-copied"));
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** @type {(from: Pixel, to: Pixel, button?: "left" | "middle" | "right") => Promise<void>} */
  async drag(from, to, button = "left") {
    const {mouse} = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down({button});
    await mouse.move(to.x, to.y, {steps: 3});
    await mouse.up({button});
  }

  /**
   * Puts fingers down at some pixels, and slides them to others.
   * @type {(from: Pixel[], to: Pixel[]) => Promise<void>}
   */
  async slide(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const touchPoints = from.map(({x, y}, i) => ({x: x + (to[i].x - x) * share, y: y + (to[i].y - y) * share}));
      await session.send("Input.dispatchTouchEvent", {type: share === 0 ? "touchStart" : "touchMove", touchPoints});
    }
    await session.send("Input.dispatchTouchEvent", {type: "touchEnd", touchPoints: []});
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole("button", {name}).first().click();
  }
}
