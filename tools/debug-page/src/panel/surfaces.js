import {button, byId, element, fillList, inputById} from "../dom.js";
import {groupings} from "../scene/groups.js";
import {compareNames, counted, matches} from "../text.js";

/** @import {Group} from "../scene/groups.js" */
/** @import {Search} from "./search.js" */
/** @import {Viewer} from "../view/viewer.js" */

/** @type {(viewer: Viewer) => Search} */
export function listSurfaces(viewer) {
  const {scene, settings} = viewer;
  const [search, order, grouping] = ["search-surfaces", "order", "grouping"].map(inputById);
  const list = byId("surface-list");
  const found = (words = search.value) =>
    [...scene.groups[settings.grouping].values()].filter(({name}) => matches(name, words));
  let listedBy = "";

  /** @type {(group: Group) => HTMLElement} */
  const rowOf = group => {
    const {name, color, triangles} = group;
    const box = element("input", {type: "checkbox", value: name, autocomplete: "off"});
    box.onchange = () => viewer.change(({hidden}) => hidden[settings.grouping][box.checked ? "delete" : "add"](name));
    const swatch = element("i", {className: "swatch"});
    swatch.style.background = `rgb(${color.map(channel => Math.round(255 * channel))})`;
    const label = element("label", {title: name}, box, swatch, element("span", {className: "name"}, name));
    const only = button("Only", () => viewer.showAlone([group]), `Show only ${name}`);
    return element("li", {}, label, element("small", {title: "Triangles"}, counted(triangles)), only);
  };

  const tick = () => {
    for (const box of list.querySelectorAll("input")) box.checked = !settings.hidden[settings.grouping].has(box.value);
  };
  const fill = () => {
    listedBy = grouping.value = settings.grouping;
    const groups = found().sort((a, b) => compareNames(a.name, b.name));
    if (order.value === "size") groups.sort((a, b) => b.triangles - a.triangles);
    fillList(list, groups, rowOf);
    inputById("only-found").disabled = search.value === "" || groups.length === 0;
    tick();
  };

  search.oninput = order.onchange = fill;
  grouping.onchange = () => {
    viewer.change(() => (settings.grouping = groupings.find(name => name === grouping.value) ?? settings.grouping));
  };
  byId("all-surfaces").onclick = () => viewer.showAllSurfaces();
  byId("only-found").onclick = () => viewer.showAlone(found());
  viewer.on(["settings"], () => (listedBy === settings.grouping ? tick() : fill()));
  return {tab: "surfaces", find: words => found(words).map(group => () => viewer.showAlone([group]))};
}
