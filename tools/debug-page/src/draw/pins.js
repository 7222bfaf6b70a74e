import {byId, element} from "../dom.js";
import {distance, dot, subtract} from "../vector.js";

/** @import {Pixel} from "../view/camera.js" */
/** @import {Vector} from "../vector.js" */
/** @import {Viewer} from "../view/viewer.js" */

/** @typedef {{marker?: number, fault?: number}} Owner */

/** Each costs a ray in each frame, so a crowd of markers is thinned to this many. */
const mostMarkers = 120;
const reach = 12;
/** In pixels, about what view.css gives a label. Measuring each one would lay the page out again. */
const label = {height: 20, letter: 7, margin: 24};

/** The marks and names that stand over the picture. */
export class Pins {
  /** @type {(Pixel & Owner & {left: number, width: number, isHidden: boolean})[]} */
  #placed = [];
  /** Their names come before all others, since they say how one part of a level leads to the next. */
  #teleporters;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.#teleporters = new Set(viewer.scene.world.teleports.flat());
  }

  draw() {
    const {scene, settings, selected, camera, visible, moment} = this.viewer;
    /** @type {HTMLElement[]} */
    const pins = [];
    this.#placed = [];
    /** @type {(point: Vector, kind: string, name: string, owner: Owner, keepClear?: Vector) => void} */
    const pin = (point, kind, name, owner, keepClear = point) => {
      const pixel = camera.project(point);
      if (!pixel) return;
      const isHidden = point[1] > visible.cut || !scene.picker.sees(camera.eye, point, visible);
      const width = label.margin + name.length * label.letter;
      const isInTheWay = dot(subtract(keepClear, point), camera.axes.right) > 0;
      const isFlipped = pixel.x + width > camera.width || (isInTheWay && pixel.x > width);
      const left = isFlipped ? pixel.x - width : pixel.x;
      const wantsName = !isHidden || kind.includes("notable");
      const isNamed = name && (kind.includes("current") || (wantsName && this.#hasRoom(left, pixel.y, width)));
      const className = `pin ${kind}${isHidden ? " behind" : ""}${isFlipped ? " flipped" : ""}`;
      const node = element("div", {className}, isNamed ? element("span", {}, name) : "");
      node.style.translate = `${pixel.x}px ${pixel.y}px`;
      pins.unshift(node);
      this.#placed.push({...pixel, ...owner, left, width: isNamed ? width : 0, isHidden});
    };

    const faults = [...scene.faults.entries()].sort(([a], [b]) => +(b === settings.fault) - +(a === settings.fault));
    for (const [fault, {mark, guard, witness}] of faults) {
      const kind = fault === settings.fault ? "fault current" : "fault";
      if (mark && !moment) pin(mark, kind, `${fault + 1} ${guard}`, {fault}, witness[0]?.position);
    }
    if (selected?.hit) pin(selected.hit.point, "point", "", {});
    if (moment) {
      pin(moment.position, "event current", moment.event, {});
      for (const gate of [...moment.opened, ...moment.helped]) pin(gate.position, "event notable", gate.name, {});
    }
    for (const index of this.#markersToPin()) {
      const marker = scene.world.markers[index];
      const kind = index === selected?.marker ? " current" : this.#teleporters.has(marker) ? " notable" : "";
      pin(marker.position, `marker${kind}`, marker.name, {marker: index});
    }
    byId("pins").replaceChildren(...pins);
  }

  /** @type {(pixel: Pixel) => Owner} */
  ownerAt({x, y}) {
    const owned = this.#placed.filter(pin => (pin.marker ?? pin.fault) !== undefined);
    // One that is behind something has a smaller mark, and gives way to one in plain sight.
    /** @type {(pin: Pixel & {isHidden: boolean}) => number} */
    const away = pin => Math.hypot(pin.x - x, pin.y - y) + (pin.isHidden ? reach / 2 : 0);
    const onMark = owned.filter(pin => away(pin) < reach).sort((a, b) => away(a) - away(b)).at(0);
    const inRow = owned.filter(pin => Math.abs(pin.y - y) < label.height / 2);
    const onName = inRow.find(pin => x > pin.left && x < pin.left + pin.width);
    return onMark ?? onName ?? {};
  }

  /** @returns {number[]} */
  #markersToPin() {
    const {scene, settings, selected, camera, moment} = this.viewer;
    const isShown = settings.shown.has("Markers") && !moment;
    const inView = scene.world.markers.flatMap((marker, index) => {
      const pixel = isShown && camera.project(marker.position);
      // A light says nothing of where the player can go.
      const rank = this.#teleporters.has(marker) ? 0 : /^light(_|$)/.test(marker.name) ? 2 : 1;
      return pixel ? [{...pixel, index, rank, away: distance(marker.position, camera.eye)}] : [];
    });
    const pinned = thinned(inView.sort((a, b) => a.rank - b.rank || a.away - b.away)).map(({index}) => index);
    return selected?.marker === undefined ? pinned : [...new Set([selected.marker, ...pinned])];
  }

  /** @type {(left: number, y: number, width: number) => boolean} */
  #hasRoom(left, y, width) {
    const inRow = this.#placed.filter(pin => pin.width > 0 && Math.abs(pin.y - y) <= label.height);
    return inRow.every(pin => left > pin.left + pin.width || pin.left > left + width);
  }
}

/**
 * Keeps the first in each square of the view, so that no part of it looks empty and a lone marker is never dropped.
 * @type {<T extends Pixel>(pixels: T[]) => T[]}
 */
function thinned(pixels) {
  let kept = pixels;
  for (let side = reach; kept.length > mostMarkers; side *= Math.SQRT2) {
    /** @type {Set<string>} */
    const taken = new Set();
    kept = kept.filter(({x, y}) => {
      const square = `${Math.floor(x / side)},${Math.floor(y / side)}`;
      return !taken.has(square) && taken.add(square);
    });
  }
  return kept;
}
