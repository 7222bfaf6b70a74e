import {byId} from "../dom.js";
import {counted} from "../text.js";

/** @import {Viewer} from "../view/viewer.js" */

/**
 * Sets up the tabs, less those with nothing to list. It gives the function that goes to the nearest search box.
 * @type {(viewer: Viewer) => () => void}
 */
export function setUpTabs(viewer) {
  const {faults, stories, world} = viewer.scene;
  const counts = new Map([["faults", faults.length], ["markers", world.markers.length]]);
  const names = ["faults", "events", "surfaces", "markers", "layers"];
  let current = "";

  /** @param {string} chosen Or "", to fold the panel away on a small screen. */
  const choose = chosen => {
    current = chosen;
    for (const name of names) {
      byId(`tab-${name}`).setAttribute("aria-expanded", String(name === chosen));
      byId(name).hidden = name !== chosen;
    }
    document.body.classList.toggle("folded", chosen === "");
  };
  const isBelowView = () => byId("panel").offsetTop > 0;

  for (const name of names) {
    const tab = byId(`tab-${name}`);
    const count = counts.get(name);
    tab.hidden = count === 0 || (name === "events" && stories.length === 0);
    if (count) tab.dataset.count = counted(count);
    tab.onclick = () => {
      choose(name === current && isBelowView() ? "" : name);
      // The picture has the gates for as long as their list is the one that was last asked for.
      if ((name === "events") !== Boolean(viewer.moment))
        viewer.change(settings => (settings.moment = viewer.moment ? -1 : 0));
    };
  }
  let hadMoment = false;
  viewer.on(["settings"], () => {
    if (viewer.moment && !hadMoment) choose("events");
    if (!viewer.moment && current === "events") choose(faults.length > 0 ? "faults" : "surfaces");
    hadMoment = Boolean(viewer.moment);
  });
  choose(faults.length > 0 ? "faults" : "surfaces");
  return () => {
    if (current !== "markers") choose("surfaces");
    const search = byId(`search-${current}`);
    // On a small screen, the inspector stands in its place.
    if (!search.offsetParent) viewer.select(null);
    search.focus();
  };
}
