// What the user has chosen, and its form in the page's address. Back, a reload and a link all restore it from there.

import {groupings} from "../scene/groups.js";

/** @import {Grouping} from "../scene/world.js" */
/** @import {Pose} from "./camera.js" */
/** @import {Scene} from "../scene/scene.js" */

/**
 * @typedef {object} Settings
 * @property {Set<string>} shown The names of the layers and the switches that are on.
 * @property {Record<Grouping, Set<string>>} hidden The names of surfaces.
 * @property {Grouping} grouping What surfaces are listed and coloured by.
 * @property {number} cut The height above which nothing is drawn.
 * @property {number} treeDepth From 1, or 0 for none.
 * @property {number} walkMap An index.
 * @property {number} story An index.
 * @property {number} moment The index of the one that is shown, or -1.
 * @property {number} fault The index of the one that is shown, or -1.
 */

export const switches = {
  walkMap: "Walk map",
  hops: "Hops in doubt",
  places: "Places stood on",
  witnesses: "Witnesses",
  otherLayers: "Bodies on other layers",
  triangleEdges: "Triangle edges",
  backFaces: "Back faces",
  gameSpace: "Game coordinates",
};

/** @type {(scene: Scene) => Set<string>} */
function shownAtFirst(scene) {
  const layers = scene.layers.filter(layer => layer.startsShown).map(layer => layer.name);
  const {walkMap, hops, witnesses, otherLayers, triangleEdges} = switches;
  return new Set([walkMap, hops, witnesses, otherLayers, triangleEdges, ...layers]);
}

/** @type {(scene: Scene, settings: Settings, pose: Pose) => string} */
export function addressOf(scene, settings, {target, distance, yaw, pitch}) {
  const fields = new URLSearchParams({by: settings.grouping});
  const usual = shownAtFirst(scene);
  for (const name of settings.shown) if (!usual.has(name)) fields.append("on", name);
  for (const name of usual) if (!settings.shown.has(name)) fields.append("off", name);
  for (const grouping of groupings) for (const name of settings.hidden[grouping]) fields.append(`no-${grouping}`, name);
  if (settings.cut !== Infinity) fields.set("cut", String(settings.cut));
  if (settings.treeDepth > 0) fields.set("tree", String(settings.treeDepth));
  if (settings.walkMap > 0) fields.set("map", String(settings.walkMap));
  if (settings.story > 0) fields.set("story", String(settings.story));
  if (settings.moment >= 0) fields.set("event", String(settings.moment));
  if (settings.fault >= 0) fields.set("fault", scene.faults[settings.fault].text);
  return `#view=${[...target, distance, yaw, pitch].map(value => Number(value.toPrecision(8)))}&${fields}`;
}

/**
 * The level may have been baked again since, so names that it no longer has are dropped.
 * @type {(scene: Scene, address: string) => {settings: Settings, pose: Pose | null}}
 */
export function readAddress(scene, address) {
  const fields = new URLSearchParams(address.slice(1));
  /** @type {(name: string, count: number) => number} */
  const index = (name, count) => {
    const value = Number(fields.get(name));
    return Number.isInteger(value) && value > 0 && value < count ? value : 0;
  };
  /** @type {(grouping: Grouping) => Set<string>} */
  const hidden = grouping => new Set(fields.getAll(`no-${grouping}`).filter(name => scene.groups[grouping].has(name)));
  const shown = new Set([...shownAtFirst(scene), ...fields.getAll("on")]);
  for (const name of fields.getAll("off")) shown.delete(name);
  const cut = Number.parseFloat(fields.get("cut") ?? "");
  const usualGrouping = scene.groups.material.size > 1 || scene.groups.object.size <= 1 ? "material" : "object";
  const story = index("story", scene.stories.length);

  const view = (fields.get("view") ?? "").split(",").map(Number.parseFloat);
  const [x, y, z, distance, yaw, pitch] = view;
  const hasPose = view.length === 6 && view.every(value => Number.isFinite(Math.fround(value)));
  return {
    // A step that is added to a vast angle would be lost.
    pose: hasPose ? {target: [x, y, z], distance, yaw: yaw % (2 * Math.PI), pitch} : null,
    settings: {
      shown,
      hidden: {material: hidden("material"), object: hidden("object")},
      grouping: groupings.find(grouping => grouping === fields.get("by")) ?? usualGrouping,
      cut: Number.isFinite(cut) ? cut : Infinity,
      treeDepth: index("tree", scene.world.treeDepth + 1),
      walkMap: index("map", scene.walkMaps.length),
      story,
      moment: fields.has("event") && scene.stories[story] ? index("event", scene.stories[story].moments.length) : -1,
      fault: scene.faults.findIndex(fault => fault.text === fields.get("fault")),
    },
  };
}
