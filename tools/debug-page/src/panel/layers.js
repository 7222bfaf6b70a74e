// The switches for what is drawn, which are also the picture's legend.

import {byId, element, inputById} from "../dom.js";
import {mostLines, pens} from "../scene/layers.js";
import {counted} from "../text.js";
import {switches} from "../view/settings.js";

/** @import {Pen} from "../scene/layers.js" */
/** @import {Viewer} from "../view/viewer.js" */

/** @param {Viewer} viewer */
export function listLayers(viewer) {
  const {scene, settings} = viewer;
  /** @type {(name: string, drawnWith?: Pen[], note?: string) => void} */
  const addSwitch = (name, drawnWith = [], note = "") => {
    const box = element("input", {type: "checkbox", autocomplete: "off"});
    box.onchange = () => viewer.change(({shown}) => shown[box.checked ? "add" : "delete"](name));
    viewer.on(["settings"], () => (box.checked = settings.shown.has(name)));
    const label = element("label", {}, box, element("span", {className: "name"}, name));
    byId("layer-list").append(element("li", {}, label, element("small", {}, note), ...drawnWith.map(strokeOf)));
  };

  if (scene.faults.some(fault => fault.witness.length > 1)) addSwitch(switches.witnesses, [pens.walk, pens.flight]);
  if (scene.walkMaps.length > 0) {
    addSwitch(switches.walkMap);
    if (scene.walkMaps.some(map => map.hops.length > 0)) addSwitch(switches.hops, [pens.hop]);
    addSwitch(switches.places);
  }
  if (scene.world.bodies.some(body => body.isAside)) addSwitch(switches.otherLayers);
  for (const {name, parts, count = 0} of scene.layers) {
    const note = count > mostLines ? `${counted(mostLines)} of ${counted(count)}` : counted(count);
    addSwitch(name, parts.map(part => part.pen), count > 0 ? note : "");
  }
  addSwitch(switches.triangleEdges);
  addSwitch(switches.backFaces);
  setUpSliders(viewer);
}

/** @param {Viewer} viewer */
function setUpSliders(viewer) {
  const {scene, settings} = viewer;
  const [cut, tree, map] = ["cut", "tree", "map"].map(inputById);
  const [bottom, top] = [scene.world.bounds.min[1], scene.world.bounds.max[1]];
  const steps = Number(cut.max);
  tree.max = String(scene.world.treeDepth);
  map.append(...scene.walkMaps.map((_, i) => element("option", {value: String(i)}, `Walk map ${i + 1}`)));
  map.hidden = scene.walkMaps.length < 2;

  cut.oninput = () => {
    const share = cut.valueAsNumber / steps;
    viewer.change(() => (settings.cut = share < 1 ? bottom + share * (top - bottom) : Infinity));
  };
  tree.oninput = () => viewer.change(() => (settings.treeDepth = tree.valueAsNumber));
  map.onchange = () => viewer.change(() => (settings.walkMap = Number(map.value)));
  viewer.on(["settings"], () => {
    cut.value = String(settings.cut < top ? (steps * (settings.cut - bottom)) / (top - bottom) : steps);
    byId("cut-text").textContent = settings.cut === Infinity ? "off" : viewer.space.height(settings.cut);
    tree.value = String(settings.treeDepth);
    byId("tree-text").textContent = settings.treeDepth === 0 ? "off" : `depth ${settings.treeDepth}`;
    map.value = String(settings.walkMap);
  });
}

/** @type {(pen: Pen) => HTMLElement} */
function strokeOf({color, width, dash: [on, off] = [1, 0], arrows}) {
  const stroke = element("i", {className: arrows ? "stroke arrow" : "stroke"});
  const background = `repeating-linear-gradient(90deg, ${color} 0 ${on}px, transparent ${on}px ${on + off}px)`;
  Object.assign(stroke.style, {color, background, height: `${width}px`});
  return stroke;
}
