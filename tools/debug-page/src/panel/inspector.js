// What is read off the thing that is pointed at, and off the one that is selected.

import {button, byId, copy, element} from "../dom.js";
import {isRound} from "../scene/shapes.js";
import {editorSpaceOf} from "../scene/space.js";
import {coordinates, readable, withLine} from "../text.js";
import {clamp, distance} from "../vector.js";

/** @import {Body} from "../scene/world.js" */
/** @import {Hit} from "../scene/picker.js" */
/** @import {Properties} from "../data.js" */
/** @import {Vector} from "../vector.js" */
/** @import {Thing, Viewer} from "../view/viewer.js" */

/** @typedef {{heading: string, facts: Properties, brief: string[]}} Reading */

/** @param {Viewer} viewer */
export function setUpInspector(viewer) {
  byId("deselect").onclick = () => viewer.select(null);
  byId("frame").onclick = () => viewer.frameSelection();
  viewer.on(["selection", "settings"], () => showSelected(viewer));
  viewer.on(["selection", "pointer"], () => showPointed(viewer));
}

/** @param {Viewer} viewer */
function showSelected(viewer) {
  byId("inspector").hidden = !viewer.selected;
  if (!viewer.selected) return;
  const {heading, facts} = read(viewer, viewer.selected);
  byId("inspected").textContent = heading;
  byId("copy-all").onclick = () => copy(facts.map(fact => fact.join(": ")).join("\n"));
  const rows = facts.map(([name, text]) => {
    const copier = button("Copy", () => copy(text), `Copy ${name}`);
    return element("tr", {}, element("th", {}, name), element("td", {}, text), element("td", {}, copier));
  });
  byId("facts").replaceChildren(...rows);
}

/** @param {Viewer} viewer */
function showPointed(viewer) {
  const {pointed, selected} = viewer;
  const parts = pointed ? read(viewer, pointed).brief : [];
  const apart = pointed && selected ? distance(viewer.positionOf(pointed), viewer.positionOf(selected)) : 0;
  if (apart > 0) parts.push(`${viewer.space.length(apart)} from the selection`);
  byId("readout").replaceChildren(...parts.map(part => element("span", {}, part)));
}

/** @type {(viewer: Viewer, thing: Thing) => Reading} */
function read(viewer, {hit, marker}) {
  if (hit) return readSurface(viewer, hit);
  const {world} = viewer.scene;
  const {name, line, position, facing, scale, properties, body} = world.markers[marker];
  /** @type {Properties} */
  const facts = [...placeFacts(body, position, {name: "", line}), ["name", name]];
  if (!world.isLoneLevel) facts.push(["body", String(body.id)]);
  facts.push(...properties, ["facing", coordinates(facing)], ["scale", coordinates(scale)]);
  return {heading: name, facts, brief: [viewer.space.coordinates(position), withLine(`marker ${name}`, line)]};
}

/**
 * Where a point is in the game, and in the file of the body's level.
 * @type {(body: Body, point: Vector, item?: {name: string, line: number}) => Properties}
 */
function placeFacts(body, point, item) {
  const editor = editorSpaceOf(body);
  /** @type {Properties} */
  const facts = [["position", coordinates(point)]];
  if (editor) facts.push(["in the editor", editor.coordinates(point)]);
  if (item?.name) facts.push(["made from", item.name]);
  if (item?.line) facts.push(["line", String(item.line)]);
  return facts;
}

/** @type {(viewer: Viewer, hit: Hit) => Reading} */
function readSurface(viewer, hit) {
  const {scene: {world}, space, reason} = viewer;
  const {point, triangle, copy: {body, model}} = hit;
  const {material, object} = world.runs[world.runOf(hit)];
  const normal = world.normal(hit);
  const walked = viewer.paintAt(hit)?.word;
  const item = world.itemOf(hit);
  /** @type {Properties} */
  const facts = [...placeFacts(body, point, item), ["object", object], ["material", material]];
  if (!world.isLoneLevel) facts.push(["body", String(body.id)]);
  if (!body.isConvex) facts.push(["triangle", String(triangle)]);
  if (walked) facts.push(["walk map", walked]);
  if (reason && hit === viewer.selected?.hit) facts.push(["why", reason]);
  facts.push(...world.objectProperties(hit));
  // The faces that stand for a round shape do not have its normals.
  if (!isRound(model)) {
    const slope = Number(((Math.acos(clamp(normal[1], -1, 1)) * 180) / Math.PI).toFixed(1));
    facts.push(["slope", `${slope}°`], ["normal", coordinates(normal)]);
  }
  if (!body.isConvex) facts.push(["corners", world.corners(hit).map(corner => `{${coordinates(corner)}}`).join(",\n")]);
  if (!world.isLoneLevel) facts.push(...factsOf(body));

  const owner = world.isLoneLevel ? "" : ` of body ${body.id}`;
  const part = body.isConvex ? `body ${body.id}` : `triangle ${triangle}${owner}`;
  const brief = [space.coordinates(point), object, material, part, ...(walked ? [walked] : [])];
  if (item?.line) brief.push(withLine(item.name === object ? "" : item.name, item.line));
  return {heading: part[0].toUpperCase() + part.slice(1), facts, brief};
}

/** @type {(body: Body) => Properties} */
const factsOf = ({shape, translation, rotation, scale, layers, user}) => [
  ["shape", shape.kind],
  ["translation", coordinates(translation)],
  ["rotation", rotation.map(readable).join(", ")],
  ["scale", readable(scale)],
  ["layers", `0x${layers.toString(16)}`],
  ["user", String(user)],
];
