// The keys. page.html lists them for the user.

import {byId, copy} from "../dom.js";
import {along, scale} from "../vector.js";

/** @import {Vector} from "../vector.js" */
/** @import {Viewer} from "../view/viewer.js" */

const turnStep = Math.PI / 24;
const panStep = 40;
const zoomStep = 1.25;
const hurry = 3;
/** A tap flies for this long, and no frame for longer, in seconds. */
const longestFlight = 0.05;

/**
 * Right, up and back. They go by the key's place, so they lie together on any layout.
 * @type {Record<string, Vector | undefined>}
 */
const flightKeys = {
  KeyA: [-1, 0, 0], KeyD: [1, 0, 0],
  KeyQ: [0, -1, 0], KeyE: [0, 1, 0],
  KeyW: [0, 0, -1], KeyS: [0, 0, 1],
};
/** @type {Record<string, [number, number] | undefined>} */
const arrowKeys = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

/** @typedef {{search: () => void, pointAgain: () => void}} Helpers What other parts of the page do for a key. */

/** @type {(viewer: Viewer, helpers: Helpers) => void} */
export function listenToKeys(viewer, helpers) {
  const startFlying = flightControl(viewer);
  const commands = commandsOf(viewer, helpers);
  addEventListener("keydown", event => {
    const {target, key} = event;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (key === "Escape") byId("picture").focus();
    if (target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === "search")) return;
    // In the panel, these keys scroll it and work its controls.
    const isForPanel = target instanceof Node && byId("panel").contains(target) && /^(Arrow|Home|Enter)/.test(key);
    if (isForPanel || (key === "Enter" && target instanceof HTMLButtonElement)) return;

    const arrow = arrowKeys[key];
    const command = commands.get(key.toLowerCase());
    if (flightKeys[event.code]) startFlying(event);
    else if (arrow) nudge(viewer, arrow, event.shiftKey);
    else if (command) command();
    else return;
    event.preventDefault();
  });
}

/** @type {(viewer: Viewer, helpers: Helpers) => Map<string, () => void>} */
function commandsOf(viewer, {search, pointAgain}) {
  /** @param {number} by */
  const stepFault = by => {
    const count = viewer.scene.faults.length;
    if (count > 0) viewer.showFault((Math.max(viewer.settings.fault, by > 0 ? -1 : 0) + by + count) % count);
  };
  const zoomIn = () => viewer.zoom(viewer.middle, 1 / zoomStep);
  return new Map(Object.entries({
    "+": zoomIn,
    "=": zoomIn,
    "-": () => viewer.zoom(viewer.middle, zoomStep),
    "1": () => viewer.lookFrom("front"),
    "3": () => viewer.lookFrom("side"),
    "7": () => viewer.lookFrom("top"),
    "/": search,
    "?": () => byId("open-help").click(),
    "home": () => viewer.goHome(),
    "h": () => viewer.goHome(),
    "f": () => viewer.frameSelection(),
    "n": () => stepFault(1),
    "p": () => stepFault(-1),
    "escape": () => viewer.select(null),
    "enter": () => {
      const hit = viewer.hitAt(viewer.middle);
      viewer.select(hit && {hit});
    },
    "c": () => {
      pointAgain();
      const thing = viewer.pointed ?? viewer.selected;
      const point = thing ? viewer.positionOf(thing) : viewer.scene.faults[viewer.settings.fault]?.place;
      if (point) copy(viewer.space.coordinates(point));
    },
    "u": () => byId("space").click(),
  }));
}

/** @type {(viewer: Viewer, way: [number, number], isPan: boolean) => void} */
function nudge(viewer, [x, y], isPan) {
  viewer.move(camera => {
    if (isPan) camera.pan(camera.pose.distance, -x * panStep, -y * panStep);
    else camera.turn(camera.pose.target, x * turnStep, -y * turnStep);
  });
}

/**
 * Flies for as long as keys are held. It gives the function that takes a key that has gone down.
 * @type {(viewer: Viewer) => (event: KeyboardEvent) => void}
 */
function flightControl(viewer) {
  /** @type {Set<string>} */
  const held = new Set();
  let isHurried = false;
  let frame = 0;

  /** @param {number} seconds */
  const fly = seconds => {
    viewer.move(camera => {
      const step = Math.max(camera.pose.distance, 2 * viewer.scene.stature) * seconds * (isHurried ? hurry : 1);
      for (const code of held) {
        const [right, up, back] = flightKeys[code] ?? [0, 0, 0];
        camera.shift(scale(along(along([0, up, 0], camera.axes.right, right), camera.axes.back, back), step));
      }
    });
    const then = performance.now();
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (held.size > 0) fly(Math.min(longestFlight, (performance.now() - then) / 1000));
    });
  };

  addEventListener("keydown", event => (isHurried = event.shiftKey));
  addEventListener("keyup", event => {
    isHurried = event.shiftKey;
    held.delete(event.code);
  });
  addEventListener("blur", () => held.clear());
  return ({code}) => {
    if (held.has(code)) return;
    held.add(code);
    fly(longestFlight);
  };
}
