// An order of events, with the gates as they are after each.

import {floatsIn} from "../data.js";
import {centerOf, edgesOf, pointsIn} from "../vector.js";
import {pens} from "./layers.js";

/** @import {GateData, RuleData, StoryData} from "../data.js" */
/** @import {Lines} from "./layers.js" */
/** @import {Vector} from "../vector.js" */

/** @typedef {Omit<GateData, "waitsFor"> & {position: Vector, waitsFor: RuleData[]}} Gate */

/**
 * @typedef {object} Moment
 * @property {string} event
 * @property {Vector} position
 * @property {Vector[]} trail The way from the moment before.
 * @property {Gate[]} opened
 * @property {Gate[]} helped Those that waited for this event, and are still shut.
 * @property {Gate[]} shut
 * @property {Lines[]} lines
 */

/** @type {(data: StoryData) => {title: string, moments: Moment[]}} */
export function storyOf({title, rules, moments}) {
  return {
    title,
    moments: moments.map(({event, position, ...data}, index) => {
      const before = moments[Math.max(index - 1, 0)].gates;
      const gates = data.gates.map(gate => ({
        ...gate,
        position: centerOf(gate.box),
        waitsFor: gate.waitsFor.map(rule => rules[rule]),
      }));
      /** @type {(i: number) => boolean} */
      const isDone = i =>
        before[i].waitsFor.some(rule => event.includes(rules[rule].name) && !data.gates[i].waitsFor.includes(rule));
      const opened = gates.filter(({isOpen}, i) => isOpen && !before[i].isOpen);
      const helped = gates.filter(({isOpen}, i) => !isOpen && isDone(i));
      const shut = gates.filter(({isOpen}) => !isOpen);
      const trail = pointsIn(floatsIn(data.trail));
      /** @type {(gate: Gate) => Vector[]} */
      const waitsOf = gate => gate.waitsFor.flatMap(rule => (rule.position ? [rule.position, gate.position] : []));
      const lines = [
        {pen: pens.waiting, points: shut.flatMap(waitsOf)},
        {pen: pens.shutGate, points: shut.flatMap(({box}) => edgesOf(box))},
        {pen: pens.openGate, points: gates.flatMap(({isOpen, box}) => (isOpen ? edgesOf(box) : []))},
        {pen: pens.opening, points: [...opened, ...helped].flatMap(gate => [position, gate.position])},
        {pen: pens.walk, points: trail},
      ];
      return {event, position, trail, opened, helped, shut, lines};
    }),
  };
}
