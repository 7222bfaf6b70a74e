import {groupings} from "../scene/groups.js";
import {pens} from "../scene/layers.js";
import {gameSpace} from "../scene/space.js";
import {whyNotReached} from "../scene/unreached.js";
import {arch} from "../scene/ways.js";
import {along, boxAbout, cornersOf} from "../vector.js";
import {Camera} from "./camera.js";
import {seesLevel} from "./in-view.js";
import {readAddress, switches} from "./settings.js";
import {overview, vantageOn} from "./vantage.js";

/** @import {Box, Vector} from "../vector.js" */
/** @import {Group} from "../scene/groups.js" */
/** @import {Hit, Visibility} from "../scene/picker.js" */
/** @import {Lines} from "../scene/layers.js" */
/** @import {Pixel} from "./camera.js" */
/** @import {Scene} from "../scene/scene.js" */
/** @import {Settings} from "./settings.js" */
/** @import {Vantage} from "./vantage.js" */

/** @typedef {{hit: Hit, marker?: undefined} | {marker: number, hit?: undefined}} Thing What can be pointed at. */
/** @typedef {"camera" | "settings" | "selection" | "pointer"} Change */

/** How much of a witness is framed, in statures. With more than the usual, its fault would be a speck. */
const wayShown = {none: 0, usual: 20, whole: Infinity};

/** The page's one state, and what can be done to it. The picture and the panel both follow it. */
export class Viewer {
  /** @type {Thing | null} */
  selected = null;
  /** @type {Thing | null} */
  pointed = null;
  /** Why the selection is in doubt or was not reached, if it is such ground. */
  reason = "";
  /** @type {{changes: Change[], react: () => void}[]} */
  #listeners = [];
  /** @type {Vantage | null} The view from before a surface was shown alone. */
  #before = null;
  /** @type {Lines} The same in the picture. It is changed in place, so that the renderer keeps one table. */
  #reasonLine = {pen: pens.reason, points: []};

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.camera = new Camera(scene);
    this.settings = readAddress(scene, "").settings;
    this.visible = this.#visibility();
  }

  /** @type {(changes: Change[], react: () => void) => void} */
  on(changes, react) {
    this.#listeners.push({changes, react});
  }

  /** @param {() => void} write Called now, and whenever places are to be read in another space. */
  followSpace(write) {
    let written = this.space;
    write();
    this.on(["settings"], () => {
      if (written === this.space) return;
      written = this.space;
      write();
    });
  }

  /** @param {Change} change */
  announce(change) {
    for (const {changes, react} of this.#listeners) if (changes.includes(change)) react();
  }

  /** @param {(settings: Settings) => void} edit */
  change(edit) {
    edit(this.settings);
    this.visible = this.#visibility();
    this.#explainSelection();
    this.announce("settings");
  }

  /** @param {(camera: Camera) => void} edit */
  move(edit) {
    edit(this.camera);
    this.announce("camera");
  }

  /** @param {Thing | null} thing */
  select(thing) {
    this.selected = thing;
    this.#explainSelection();
    this.announce("selection");
  }

  /** @param {Thing | null} thing */
  point(thing) {
    this.pointed = thing;
    this.announce("pointer");
  }

  /**
   * Takes up the view in an address, or else that of what matters most.
   * @param {string} address
   */
  open(address) {
    const {settings, pose} = readAddress(this.scene, address);
    this.change(current => Object.assign(current, settings));
    const firstFault = this.scene.faults.findIndex(fault => fault.mark);
    if (pose) this.move(camera => camera.moveTo(pose));
    else if (firstFault >= 0) this.showFault(firstFault);
    else this.goHome();
  }

  get walkMap() {
    return this.settings.shown.has(switches.walkMap) ? this.scene.walkMaps.at(this.settings.walkMap) : undefined;
  }

  /** The units and axes in which places are read. */
  get space() {
    return (!this.settings.shown.has(switches.gameSpace) && this.scene.world.editorSpace) || gameSpace;
  }

  get moment() {
    return this.settings.moment < 0 ? undefined : this.scene.stories[this.settings.story].moments[this.settings.moment];
  }

  /**
   * What the walk map makes of a surface.
   * @param {Hit} hit
   */
  paintAt(hit) {
    return hit.copy.body.isAside ? null : this.walkMap?.paintAt(hit.point, this.scene.world.normal(hit));
  }

  /** @returns {Pixel} */
  get middle() {
    return {x: this.camera.width / 2, y: this.camera.height / 2};
  }

  /** Whether the view has neither any of the level, nor the marker or the fault that was asked for. */
  get isLost() {
    const {scene, selected, settings, camera} = this;
    const sought = selected?.marker === undefined ? scene.faults[settings.fault]?.mark : this.positionOf(selected);
    return !(sought && camera.project(sought)) && !seesLevel(this);
  }

  /** @returns {Lines[]} */
  get lines() {
    const {scene} = this;
    const {shown, fault, treeDepth, walkMap} = this.settings;
    const witnesses = shown.has(switches.witnesses) ? scene.witnesses.filter((_, i) => fault < 0 || i === fault) : [];
    return [
      ...(treeDepth > 0 ? [scene.treeBoxes(treeDepth - 1)] : []),
      ...(this.walkMap && shown.has(switches.places) ? [scene.placeDots(walkMap)] : []),
      ...scene.layers.flatMap(layer => (shown.has(layer.name) ? layer.parts : [])),
      ...(this.walkMap && shown.has(switches.hops) ? [this.walkMap.hopLines] : []),
      ...(this.moment?.lines ?? witnesses.flat()),
      this.#reasonLine,
    ];
  }

  /** @type {(pixel: Pixel) => Hit | null} */
  hitAt(pixel) {
    return this.scene.picker.cast(this.camera.eye, this.camera.rayThrough(pixel), this.visible);
  }

  /**
   * The point that the camera turns about or zooms toward: a surface, or else one as deep as the target.
   * @type {(pixel: Pixel) => Vector}
   */
  anchorAt(pixel) {
    const {camera} = this;
    return this.hitAt(pixel)?.point ?? along(camera.eye, camera.rayThrough(pixel), camera.pose.distance);
  }

  /** @type {(thing: Thing) => Vector} */
  positionOf(thing) {
    return thing.hit ? thing.hit.point : this.scene.world.markers[thing.marker].position;
  }

  goHome() {
    this.#take(overview(this, this.walkMap));
    // A ceiling, or a floor that was flipped, has no front to see from above.
    const {scene, camera, visible} = this;
    if (!seesLevel(this) && seesLevel({scene, camera, visible: {...visible, backFaces: true}}))
      this.change(({shown}) => shown.add(switches.backFaces));
  }

  /** @type {(index: number, extent?: keyof typeof wayShown) => void} */
  showFault(index, extent = "usual") {
    const fault = this.scene.faults[index];
    const way = extent === "none" ? [] : fault.lastOfWay(wayShown[extent] * this.scene.stature);
    this.select(null);
    this.change(settings => {
      Object.assign(settings, {fault: index, moment: -1});
      const {world} = this.scene;
      for (const face of [fault.face, fault.ground]) {
        if (face) for (const by of groupings) settings.hidden[by].delete(world.runs[world.runOf(face)][by]);
      }
    });
    if (fault.mark) this.showPoint(fault.mark, way);
  }

  /** @type {(point: Vector, lines: Vector[]) => void} */
  showPoint(point, lines) {
    this.#take(vantageOn(this, point, lines, this.scene.stature));
  }

  /** @param {number} index */
  showMarker(index) {
    const {position, outline} = this.scene.world.markers[index];
    this.select({marker: index});
    this.#take(vantageOn(this, position, outline, this.#statureAt(this.selected)));
  }

  /** Frames what is selected, or else the fault that is shown, or else the level. */
  frameSelection() {
    const {selected, settings} = this;
    if (selected?.hit) this.frame(boxAbout(selected.hit.point, this.#statureAt(selected)));
    else if (selected) this.showMarker(selected.marker);
    else if (settings.fault >= 0) this.showFault(settings.fault);
    else this.goHome();
  }

  /** @param {Box} box */
  frame(box) {
    this.move(camera => camera.moveTo(camera.framing(cornersOf(box), camera.pose)));
  }

  /** @type {(pixel: Pixel, factor: number) => void} */
  zoom(pixel, factor) {
    // A small thing is easily missed, so the selection counts too.
    const hit = this.hitAt(pixel);
    const stature = Math.min(this.#statureAt(hit && {hit}), this.#statureAt(this.selected));
    this.move(camera => camera.zoom(this.anchorAt(pixel), factor, stature));
  }

  /** @param {"top" | "front" | "side"} side */
  lookFrom(side) {
    const angles = {yaw: side === "side" ? Math.PI / 2 : 0, pitch: side === "top" ? Math.PI / 2 : 0};
    this.move(camera => camera.moveTo({...camera.pose, ...angles}));
  }

  /** @param {Group[]} groups Some of those that are listed. */
  showAlone(groups) {
    const {scene, settings, camera} = this;
    const kept = new Set(groups);
    const others = [...scene.groups[settings.grouping].values()].filter(group => !kept.has(group));
    this.#before ??= {pose: camera.pose, cut: settings.cut};
    this.change(() => {
      settings.hidden = {material: new Set(), object: new Set()};
      for (const {name} of others) settings.hidden[settings.grouping].add(name);
      settings.cut = Infinity;
    });
    if (groups.length > 0) this.frame(scene.world.boundsOf(groups.flatMap(group => group.runs)));
  }

  showAllSurfaces() {
    this.change(settings => (settings.hidden = {material: new Set(), object: new Set()}));
    if (this.#before) this.#take(this.#before);
  }

  #explainSelection() {
    const {selected, walkMap, space} = this;
    const paint = selected?.hit && this.paintAt(selected.hit);
    [this.reason, this.#reasonLine.points] = ["", []];
    if (paint?.hop) {
      const {from, to, shortfall} = paint.hop;
      const hop = `from (${space.coordinates(from)}) to (${space.coordinates(to)})`;
      this.reason = `It lies beyond the hop ${hop}, which the character missed by ${space.length(shortfall)}.`;
      this.#reasonLine.points = arch(from, to);
    } else if (selected?.hit && walkMap?.places.length && paint && ["in doubt", "not reached"].includes(paint.word)) {
      const {from, text} = whyNotReached(this.scene, walkMap, selected.hit.point, space);
      [this.reason, this.#reasonLine.points] = [text, [from, selected.hit.point]];
    }
  }

  /** @type {(thing: Thing | null) => number} */
  #statureAt(thing) {
    const {scene} = this;
    if (!thing) return scene.stature;
    const {hit} = thing;
    if (!hit) return scene.statureBeside(scene.world.markers[thing.marker].outline);
    return scene.statureBeside(hit.copy.body.isConvex ? cornersOf(hit.copy.box) : scene.world.corners(hit));
  }

  /** @param {Vantage} vantage */
  #take({pose, cut}) {
    this.#before = null;
    this.change(settings => (settings.cut = cut));
    this.move(camera => camera.moveTo(pose));
  }

  /** @returns {Visibility} */
  #visibility() {
    const {hidden, shown, cut} = this.settings;
    const runs = this.scene.world.runs.map(run => !hidden.material.has(run.material) && !hidden.object.has(run.object));
    // A ceiling that is shown alone must not vanish from above.
    const isAlone = groupings.some(grouping => 2 * hidden[grouping].size > this.scene.groups[grouping].size);
    const backFaces = isAlone || shown.has(switches.backFaces);
    return {runs, backFaces, otherLayers: shown.has(switches.otherLayers), cut};
  }
}
