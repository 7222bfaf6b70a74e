import {boxRound, clamp, radiusOf} from "../vector.js";
import {Fault} from "./fault.js";
import {Field} from "./field.js";
import {groupsOf} from "./groups.js";
import {layersOf, placeDots, treeBoxes, witnessLines} from "./layers.js";
import {Picker} from "./picker.js";
import {storyOf} from "./story.js";
import {WalkMap} from "./walk-map.js";
import {World} from "./world.js";

/** @import {PageData} from "../data.js" */
/** @import {Lines} from "./layers.js" */
/** @import {Vector} from "../vector.js" */
/** @import {Visibility} from "./picker.js" */

/** Beside something small, the guess at a character's height is this many of its radii. */
const radiiPerStature = 20;
/** On a height field, it is at most this many cells. */
const cellsPerStature = 10;

/** All that the page can show. Nothing that the user does changes it. */
export class Scene {
  /** @type {Lines[]} */
  #tree = [];
  /** @type {Lines[]} */
  #places = [];

  /** @param {PageData} data */
  constructor(data) {
    const world = new World(data.scene);
    this.world = world;
    this.picker = new Picker(world);
    this.groups = {material: groupsOf(world, "material"), object: groupsOf(world, "object")};
    this.walkMaps = data.walkMaps.map(map => new WalkMap(map));
    this.stories = data.stories.map(storyOf);
    this.layers = layersOf(data, world);
    /** @type {Visibility} Every solid, whatever the user has hidden. */
    this.everything = {runs: world.runs.map(() => true), backFaces: true, otherLayers: false, cut: Infinity};

    let guess = (radiusOf(world.core) || 1) / 12;
    for (const {model, body} of world.copies)
      if (model instanceof Field) guess = Math.min(guess, cellsPerStature * model.spacing * body.scale);
    /** About a character's height. Levels come in any unit, so without a walk map it is a guess. */
    this.stature = this.walkMaps[0]?.height ?? guess;
    /** The least that `statureBeside` gives. */
    this.leastStature = this.walkMaps.length > 0 ? this.stature : this.stature / 100;

    /** @type {Fault[]} */
    this.faults = data.faults.map(fault => new Fault(fault, this));
    this.witnesses = this.faults.map(witnessLines);
    /** Everything that there is to look at. */
    this.bounds = boxRound([
      world.bounds.min,
      world.bounds.max,
      ...this.layers.flatMap(layer => (layer.count ? [] : layer.parts.flatMap(part => part.points))),
      ...this.faults.flatMap(fault => [...fault.lastOfWay(Infinity), ...(fault.mark ? [fault.mark] : [])]),
    ]);
  }

  /**
   * The guess from the level's size is far too large beside a crate on a wide landscape.
   * @type {(shape: Vector[]) => number}
   */
  statureBeside(shape) {
    return clamp(radiiPerStature * radiusOf(boxRound(shape)), this.leastStature, this.stature);
  }

  /** @type {(depth: number) => Lines} */
  treeBoxes(depth) {
    return (this.#tree[depth] ??= treeBoxes(this.world, depth));
  }

  /** @type {(walkMap: number) => Lines} */
  placeDots(walkMap) {
    return (this.#places[walkMap] ??= placeDots(this.walkMaps[walkMap].places));
  }
}
