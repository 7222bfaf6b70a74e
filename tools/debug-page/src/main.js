// Joins the parts of the page.

import {byId} from "./dom.js";
import {drawBearings} from "./draw/bearings.js";
import {Picture} from "./draw/picture.js";
import {Pins} from "./draw/pins.js";
import {listenToKeys} from "./input/keyboard.js";
import {listenToPointers} from "./input/pointer.js";
import {listEvents} from "./panel/events.js";
import {listFaults} from "./panel/faults.js";
import {setUpInspector} from "./panel/inspector.js";
import {listLayers} from "./panel/layers.js";
import {listMarkers} from "./panel/markers.js";
import {joinSearches} from "./panel/search.js";
import {listSurfaces} from "./panel/surfaces.js";
import {setUpTabs} from "./panel/tabs.js";
import {setUpToolbar} from "./panel/toolbar.js";
import {Scene} from "./scene/scene.js";
import {addressOf} from "./view/settings.js";
import {Viewer} from "./view/viewer.js";

/** @import {Face} from "./scene/world.js" */
/** @import {PageData} from "./data.js" */

/** Browsers limit how often a page may change its address. */
const restBeforeSaving = 150;

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent ?? "");
document.title = byId("title").textContent = data.title;
byId("summary").textContent = data.summary;

const viewer = new Viewer(new Scene(data));
const view = byId("view");
const pins = new Pins(viewer);

const search = setUpTabs(viewer);
for (const setUp of [listFaults, listEvents, listLayers, setUpInspector, setUpToolbar]) setUp(viewer);
joinSearches([listSurfaces(viewer), listMarkers(viewer)]);
const pointAtPins = listenToPointers(viewer, pins);
function pointAgain() {
  pins.draw();
  pointAtPins();
}
listenToKeys(viewer, {search, pointAgain});

let frame = 0;
function redraw() {
  frame ||= requestAnimationFrame(() => {
    pointAgain();
    frame = 0;
    picture?.draw();
    drawBearings(viewer);
  });
}

/** @param {string} trouble */
function report(trouble) {
  byId("trouble").textContent = trouble;
  view.classList.toggle("blank", trouble !== "");
  redraw();
}

const hasLevel = viewer.scene.world.copies.length > 0;
const picture = hasLevel ? new Picture(viewer, report) : null;
if (data.refusal) report(`This is too large: ${data.refusal}.`);
else if (!hasLevel) report(data.scene.isLoneLevel ? "The level has no triangles." : "The scene has nothing to draw.");

/** @type {Face | undefined} */
let pointedFace;
viewer.on(["camera", "settings", "selection"], redraw);
viewer.on(["pointer"], () => {
  const face = viewer.pointed?.hit;
  if (face?.copy !== pointedFace?.copy || face?.triangle !== pointedFace?.triangle) redraw();
  pointedFace = face;
});

function measure() {
  Object.assign(viewer.camera, {width: view.clientWidth || 1, height: view.clientHeight || 1});
  redraw();
}
measure();
new ResizeObserver(measure).observe(view);

/** The address that was last opened or saved. */
let knownAddress = "";
function openAddress() {
  knownAddress = location.hash;
  viewer.open(knownAddress);
}
function save() {
  // The user has given another, and its hashchange is yet to come.
  if (location.hash !== knownAddress) return;
  history.replaceState(null, "", addressOf(viewer.scene, viewer.settings, viewer.camera.pose));
  knownAddress = location.hash;
}

openAddress();
addEventListener("hashchange", openAddress);
// Until the user does something the address stays bare, so that a page that is baked again opens on its new faults.
let saving = 0;
viewer.on(["camera", "settings"], () => {
  clearTimeout(saving);
  saving = window.setTimeout(save, restBeforeSaving);
});
