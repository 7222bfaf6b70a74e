import {byId, element, fillList, inputById} from "../dom.js";
import {compareNames, coordinates, matches} from "../text.js";

/** @import {Viewer} from "../view/viewer.js" */

/** @param {Viewer} viewer */
export function listMarkers(viewer) {
  const search = inputById("search-markers");
  const list = byId("marker-list");
  const markers = viewer.scene.world.markers
    .map((marker, index) => ({...marker, index, words: [marker.name, ...marker.properties.flat()].join(" ")}))
    .sort((a, b) => compareNames(a.name, b.name));

  const markCurrent = () => {
    for (const row of list.querySelectorAll("button"))
      row.classList.toggle("current", row.value === String(viewer.selected?.marker));
  };
  const fill = () => {
    fillList(list, markers.filter(({words}) => matches(words, search.value)), ({name, position, index}) => {
      const parts = [element("span", {className: "name"}, name), element("small", {}, coordinates(position))];
      const row = element("button", {value: String(index), onclick: () => viewer.showMarker(index)}, ...parts);
      return element("li", {}, row);
    });
    markCurrent();
  };
  search.oninput = fill;
  viewer.on(["selection"], markCurrent);
  fill();
}
