import {dot, lerp, subtract} from "../vector.js";

/** @import {Face} from "../scene/world.js" */
/** @import {Stage} from "./vantage.js" */

/** How many rays, each way across the view, look for the level. One goes through the middle. */
const lookouts = 11;
/** How many triangles of each run are looked for. A box has as many. */
const samplesPerRun = 12;

/**
 * Whether any of the level is drawn in the view.
 * @type {(stage: Stage) => boolean}
 */
export function seesLevel({scene: {world, picker}, camera, visible}) {
  for (let i = 0; i < lookouts * lookouts; ++i) {
    const [across, down] = [i % lookouts, Math.floor(i / lookouts)].map(step => (step + 0.5) / lookouts);
    const ray = camera.rayThrough({x: across * camera.width, y: down * camera.height});
    if (picker.cast(camera.eye, ray, visible)) return true;
  }

  // Rays miss what is thin or small.
  /** @type {(face: Face) => boolean} */
  const isDrawn = face => {
    const [a, b, c] = world.corners(face);
    const middle = lerp(lerp(a, b, 1 / 2), c, 1 / 3);
    if (middle[1] > visible.cut || !camera.project(middle)) return false;
    return visible.backFaces || dot(world.normal(face), subtract(camera.eye, middle)) > 0;
  };
  return world.copies.some(copy => {
    const {model, body, box, firstRun} = copy;
    if ((body.isAside && !visible.otherLayers) || camera.pixelsPerUnit(box) === 0) return false;
    /** @type {(run: number) => boolean} */
    const shows = run => model.someOf(run, samplesPerRun).some(triangle => isDrawn({copy, triangle}));
    return model.runs.some((_, run) => visible.runs[firstRun + run] && shows(run));
  });
}
