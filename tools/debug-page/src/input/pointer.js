// The mouse, the trackpad and fingers.

import {byId} from "../dom.js";
import {clamp} from "../vector.js";

/** @import {Pins} from "../draw/pins.js" */
/** @import {Pixel} from "../view/camera.js" */
/** @import {Thing, Viewer} from "../view/viewer.js" */
/** @import {Vector} from "../vector.js" */

const radiansPerPixel = 1 / 200;
/** A press that moves fewer pixels than this is a click. */
const clickSlop = 5;
/** The pixels in each of WheelEvent's units: pixels, lines and pages. */
const wheelUnits = [1, 33, 400];
/** The pixels of scrolling that change the distance by a factor of e. A trackpad's pinch sends far fewer. */
const scrollPerZoom = {wheel: 500, pinch: 100};

/**
 * It gives the function that looks again at what is under the pointer, for when the view has changed.
 * @type {(viewer: Viewer, pins: Pins) => () => void}
 */
export function listenToPointers(viewer, pins) {
  const canvas = byId("picture");
  /** @type {Map<number, Pixel>} */
  const pressed = new Map();
  /** @type {{anchor: Vector, start: Pixel, isClick: boolean}} */
  let gesture = {anchor: [0, 0, 0], start: {x: 0, y: 0}, isClick: false};

  /** @type {Pixel | null} */
  let hovered = null;

  /** @type {(event: MouseEvent) => Pixel} */
  const pixelOf = event => {
    const {left, top} = canvas.getBoundingClientRect();
    return {x: event.clientX - left, y: event.clientY - top};
  };
  /** @type {(pixel: Pixel) => Thing | null} */
  const thingAt = pixel => {
    const {marker} = pins.ownerAt(pixel);
    if (marker !== undefined) return {marker};
    const hit = viewer.hitAt(pixel);
    return hit && {hit};
  };
  const pointAgain = () => viewer.point(hovered && pressed.size === 0 ? thingAt(hovered) : null);
  /** The middle of the fingers, and how far apart they are. */
  const grip = () => {
    const [a, b = a] = pressed.values();
    return {x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y)};
  };
  /** @param {boolean} isClick */
  const startGesture = isClick => (gesture = {anchor: viewer.anchorAt(grip()), start: grip(), isClick});

  canvas.addEventListener("pointerdown", event => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    startGesture(pressed.size === 1 && event.button === 0);
  });

  canvas.addEventListener("pointermove", event => {
    const pixel = pixelOf(event);
    hovered = pixel;
    if (!pressed.has(event.pointerId)) return pointAgain();
    if (gesture.isClick && Math.hypot(pixel.x - gesture.start.x, pixel.y - gesture.start.y) < clickSlop) return;
    gesture.isClick = false;
    const before = grip();
    pressed.set(event.pointerId, pixel);
    const now = grip();
    const [x, y] = [now.x - before.x, now.y - before.y];
    const [isRight, isMiddle] = [event.buttons & 2, event.buttons & 4];
    viewer.move(camera => {
      if (pressed.size > 1 || event.shiftKey || isMiddle) camera.pan(camera.toView(gesture.anchor)[2], x, y);
      else camera.turn(isRight ? camera.eye : gesture.anchor, -x * radiansPerPixel, y * radiansPerPixel);
    });
    if (before.spread > 0 && now.spread > 0) viewer.zoom(now, before.spread / now.spread);
  });

  /** @param {PointerEvent} event */
  const release = event => {
    if (!pressed.delete(event.pointerId)) return;
    if (pressed.size > 0) return void startGesture(false);
    if (!gesture.isClick || event.type !== "pointerup") return;
    const {fault} = pins.ownerAt(gesture.start);
    if (fault === undefined) viewer.select(thingAt(gesture.start));
    else viewer.showFault(fault);
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => {
    hovered = null;
    pointAgain();
  });
  canvas.addEventListener("dblclick", () => viewer.selected && viewer.frameSelection());
  canvas.addEventListener("contextmenu", event => event.preventDefault());

  /** @param {WheelEvent} event */
  const scroll = event => {
    event.preventDefault();
    const pixel = pixelOf(event);
    const [x, y] = [event.deltaX, event.deltaY].map(delta => delta * wheelUnits[event.deltaMode]);
    const anchor = viewer.anchorAt(pixel);
    if (event.shiftKey) viewer.move(camera => camera.pan(camera.toView(anchor)[2], -x, -y));
    else if (Math.abs(x) > Math.abs(y)) viewer.move(camera => camera.turn(anchor, x * radiansPerPixel, 0));
    else viewer.zoom(pixel, Math.exp(clamp(y / scrollPerZoom[event.ctrlKey ? "pinch" : "wheel"], -1, 1)));
  };
  canvas.addEventListener("wheel", scroll, {passive: false});
  return pointAgain;
}
