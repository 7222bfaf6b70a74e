import {byId, element, fillList, inputById} from "../dom.js";
import {compareNames, matches} from "../text.js";

/** @import {Search} from "./search.js" */
/** @import {Viewer} from "../view/viewer.js" */

/** @type {(viewer: Viewer) => Search} */
export function listMarkers(viewer) {
  const search = inputById("search-markers");
  const list = byId("marker-list");
  const markers = viewer.scene.world.markers
    .map((marker, index) => ({...marker, index, words: [marker.name, ...marker.properties.flat()].join(" ")}))
    .sort((a, b) => compareNames(a.name, b.name));
  const found = (sought = search.value) => markers.filter(({words}) => matches(words, sought));

  const markCurrent = () => {
    for (const row of list.querySelectorAll("button"))
      row.classList.toggle("current", row.value === String(viewer.selected?.marker));
  };
  const fill = () => {
    fillList(list, found(), ({name, position, index}) => {
      const place = element("small", {}, viewer.space.coordinates(position));
      const parts = [element("span", {className: "name"}, name), place];
      const row = element("button", {value: String(index), onclick: () => viewer.showMarker(index)}, ...parts);
      return element("li", {}, row);
    });
    markCurrent();
  };
  search.oninput = fill;
  viewer.on(["selection"], markCurrent);
  viewer.followSpace(fill);
  return {tab: "markers", find: words => found(words).map(({index}) => () => viewer.showMarker(index))};
}
