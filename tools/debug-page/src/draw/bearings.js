// What tells the user where they are: the axes, the scale, and a way home when nothing is in view.

import {byId} from "../dom.js";
import {dot} from "../vector.js";

/** @import {Viewer} from "../view/viewer.js" */

const axisLength = 26;
const longestScaleBar = 120;

/** @param {Viewer} viewer */
export function drawBearings(viewer) {
  const {camera, space} = viewer;
  const [right, up, back] = Object.values(camera.axes).map(way => space.axes.map(axis => dot(axis, way)));
  for (const k of [0, 1, 2].sort((a, b) => back[a] - back[b])) {
    const axis = byId(`axis-${"xyz"[k]}`);
    const [x, y] = [right[k] * axisLength, -up[k] * axisLength];
    axis.children[0].setAttribute("d", `M0 0L${x} ${y}`);
    axis.children[1].setAttribute("transform", `translate(${x} ${y})`);
    byId("axes").append(axis);
  }

  const unitsPerPixel = (space.units * (viewer.hitAt(viewer.middle)?.t ?? camera.pose.distance)) / camera.focal;
  const most = longestScaleBar * unitsPerPixel;
  const power = 10 ** Math.floor(Math.log10(most));
  const units = power * ([5, 2].find(times => times * power <= most) ?? 1);
  byId("scale").style.width = `${units / unitsPerPixel}px`;
  byId("scale").textContent = `${Number(units.toPrecision(1))} ${units === 1 ? "unit" : "units"}`;

  byId("lost").hidden = !viewer.isLost;
}
