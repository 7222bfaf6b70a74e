// Playwright drives only its own build of Firefox, so this uses Puppeteer.

import assert from "node:assert/strict";
import {test} from "node:test";
import puppeteer from "puppeteer-core";
import {addressOf, onPath} from "./pages.js";
import {inks, Screenshot} from "./screenshot.js";
import {assertNear, desktop, numbersIn, overYard} from "./visit.js";

test("in Firefox, it draws a walk map, a witness and a terrain, and reads a point", async t => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    defaultViewport: desktop.viewport,
    extraPrefsFirefox: {"webgl.force-enabled": true, "network.dns.disabled": true},
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const problems = [];
  page.on("pageerror", error => problems.push(error));
  await page.goto(addressOf("trap") + overYard);
  await page.waitForSelector(".pin.fault");
  assert.equal(await page.$eval("#trouble", node => node.textContent), "");

  const middle = {x: 700, y: 300};
  const shot = new Screenshot(await page.screenshot());
  for (const ink of [inks.reached, inks.unreached, inks.trap, inks.pink]) assert.ok(shot.count(ink, middle, 250) > 500);
  await page.mouse.click(middle.x, middle.y);
  assertNear(numbersIn(await page.$eval("#facts td", node => node.textContent ?? "")), [6, 0, 4], 0.05);

  await page.goto(`${addressOf("forest")}#view=1000,100,1000,300,0,1`);
  await page.waitForSelector("#scale:not(:empty)");
  assert.equal(await page.$eval("#trouble", node => node.textContent), "");
  assert.equal(new Screenshot(await page.screenshot()).count(inks.background, middle, 100), 0);
  assert.deepEqual(problems, []);
});
