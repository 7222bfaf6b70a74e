// The buttons over the picture, and the reminders of what it leaves out.

import {byId} from "../dom.js";
import {counted} from "../text.js";
import {switches} from "../view/settings.js";

/** @import {Viewer} from "../view/viewer.js" */

/** @param {Viewer} viewer */
export function setUpToolbar(viewer) {
  const {settings} = viewer;
  byId("home").onclick = () => viewer.goHome();
  byId("top").onclick = () => viewer.lookFrom("top");
  byId("open-help").onclick = () => /** @type {HTMLDialogElement} */ (byId("help")).showModal();
  byId("space").hidden = !viewer.scene.world.editorSpace;
  byId("space").onclick = () =>
    viewer.change(({shown}) => shown.delete(switches.gameSpace) || shown.add(switches.gameSpace));
  byId("uncut").onclick = () => viewer.change(() => (settings.cut = Infinity));
  byId("unhide").onclick = () => viewer.showAllSurfaces();
  byId("fronts").onclick = () => viewer.change(({shown}) => shown.delete(switches.backFaces));
  byId("lost").onclick = () => {
    viewer.goHome();
    if (!viewer.isLost) return;
    viewer.showAllSurfaces();
    viewer.goHome();
  };

  viewer.on(["settings"], () => {
    const hiddenCount = settings.hidden.material.size + settings.hidden.object.size;
    byId("unhide").hidden = hiddenCount === 0;
    byId("unhide").textContent = `${counted(hiddenCount)} hidden`;
    byId("uncut").hidden = settings.cut === Infinity;
    byId("uncut").textContent = `Cut above ${viewer.space.height(settings.cut)}`;
    byId("fronts").hidden = !settings.shown.has(switches.backFaces);
    byId("space").textContent = settings.shown.has(switches.gameSpace) ? "Game units" : "Editor units";
    byId("doubt-legend").hidden = !viewer.walkMap?.hasDoubt;
    byId("walk-legend").hidden = !viewer.walkMap;
  });
}
