import {button, byId, copy, element} from "../dom.js";
import {withLine} from "../text.js";

/** @import {Fault} from "../scene/fault.js" */
/** @import {Viewer} from "../view/viewer.js" */

/** @param {Viewer} viewer */
export function listFaults(viewer) {
  const cards = viewer.scene.faults.map((fault, index) => cardOf(viewer, fault, index));
  byId("fault-list").replaceChildren(...cards);
  viewer.on(["settings"], () => {
    cards.forEach((card, index) => {
      const isCurrent = index === viewer.settings.fault;
      if (isCurrent && !card.classList.contains("current")) card.scrollIntoView({block: "nearest"});
      card.classList.toggle("current", isCurrent);
    });
  });
}

/** @type {(viewer: Viewer, fault: Fault, index: number) => HTMLElement} */
function cardOf(viewer, {text, guard, mark, place, item, line, witness, legs}, index) {
  const {editorSpace} = viewer.scene.world;
  const actions = element("div", {className: "actions"});
  if (mark) actions.append(button("Show", () => viewer.showFault(index)));
  if (mark && witness.length > 1) {
    actions.append(button("Close up", () => viewer.showFault(index, "none")));
    actions.append(button("Whole way", () => viewer.showFault(index, "whole")));
  }
  actions.append(button("Copy", () => copy(text)));

  const card = element("li", {}, element("h2", {}, `${index + 1} ${guard}`), element("p", {}, text), actions);
  if (place && editorSpace) {
    const position = editorSpace.coordinates(place);
    const copier = button(position, () => copy(position), "Copy the position in the editor");
    const source = element("div", {}, withLine(item, line));
    actions.before(element("div", {className: "source"}, "In the editor: ", copier, source));
  }
  if (witness.length > 1) {
    const steps = element("ol", {});
    viewer.followSpace(() => {
      const rows = witness.map(({move, position}, i) => {
        const words = `${i === 0 ? "from" : `${move} to`} ${viewer.space.coordinates(position)}`;
        const show = () => {
          viewer.showFault(index);
          viewer.showPoint(position, legs[i - 1]?.points ?? []);
        };
        return element("li", {}, button(words, show));
      });
      steps.replaceChildren(...rows);
    });
    card.append(element("details", {}, element("summary", {}, "The way there"), steps));
  }
  card.onclick = ({target}) => {
    const isOnControl = target instanceof Element && target.closest("button, details");
    if (!isOnControl && getSelection()?.isCollapsed) viewer.showFault(index);
  };
  return card;
}
