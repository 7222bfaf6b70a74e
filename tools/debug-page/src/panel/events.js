// The slider over the order of events.

import {button, byId, element, inputById} from "../dom.js";
import {withLine} from "../text.js";
import {edgesOf} from "../vector.js";

/** @import {Gate} from "../scene/story.js" */
/** @import {Viewer} from "../view/viewer.js" */

/** @param {Viewer} viewer */
export function listEvents(viewer) {
  const {scene: {stories}, settings} = viewer;
  const [story, slider] = ["story", "moment"].map(inputById);
  story.append(...stories.map(({title}, i) => element("option", {value: String(i)}, title)));
  story.hidden = stories.length < 2;
  story.onchange = () => viewer.change(() => Object.assign(settings, {story: Number(story.value), moment: 0}));
  slider.oninput = () => viewer.change(() => (settings.moment = slider.valueAsNumber));
  byId("show-moment").onclick = () => viewer.moment && viewer.showPoint(viewer.moment.position, viewer.moment.trail);

  let listed = viewer.moment;
  viewer.on(["settings"], () => {
    const {moment} = viewer;
    if (!moment || moment === listed) return;
    listed = moment;
    story.value = String(settings.story);
    slider.max = String(stories[settings.story].moments.length - 1);
    slider.value = String(settings.moment);
    byId("moment-text").textContent = `${slider.value} of ${slider.max}`;
    byId("event").textContent = moment.event;
    for (const kind of /** @type {const} */ (["opened", "helped", "shut"])) {
      byId(kind).hidden = moment[kind].length === 0;
      byId(`${kind}-list`).replaceChildren(...moment[kind].map(gate => rowOf(viewer, gate, kind === "shut")));
    }
  });
}

/** @type {(viewer: Viewer, gate: Gate, saysWhy: boolean) => HTMLElement} */
function rowOf(viewer, {name, line, box, position, waitsFor, lacks}, saysWhy) {
  const row = element("li", {}, button(withLine(name, line), () => viewer.showPoint(position, edgesOf(box))));
  if (!saysWhy) return row;
  for (const rule of waitsFor) {
    const isOwn = rule.name === name && rule.line === line;
    const words = isOwn ? "the player to set it off" : withLine(rule.name, rule.line);
    const show = button(words, () => viewer.showPoint(rule.position ?? position, []));
    row.append(element("p", {}, "waits for ", show));
  }
  row.append(...lacks.map(fact => element("p", {}, `needs ${fact}, which nothing is left to give`)));
  return row;
}
