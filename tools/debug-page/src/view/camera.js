import {along, boxRound, centerOf, clamp, distance, dot, radiusOf, scale, subtract, vector} from "../vector.js";

/** @import {Box, Vector} from "../vector.js" */

/** @typedef {{target: Vector, distance: number, yaw: number, pitch: number}} Pose */
/** @typedef {{x: number, y: number}} Pixel In CSS pixels from the top left of the view. */

/** How far the eye may be from the middle of the scene, in its radii. */
const leash = 6;
/** The tangent of how far off the middle of the view the scene's rim may be. */
const furthestAside = 0.2;
/** The share of the view's width or height that something framed fills. */
const framedShare = 0.85;
/** How near zooming gets to a surface, in statures. */
const closestShare = 1 / 20;

/** @type {(pose: {yaw: number, pitch: number}) => {right: Vector, up: Vector, back: Vector}} */
export function axesOf({yaw, pitch}) {
  const [sy, cy, sp, cp] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  return {right: [cy, 0, -sy], up: [-sy * sp, cp, -cy * sp], back: [sy * cp, sp, cy * cp]};
}

/** @type {(pose: Pose) => Vector} */
export const eyeOf = pose => along(pose.target, axesOf(pose).back, pose.distance);

/** A perspective camera with Y up, which looks at a target and never leaves the scene behind. */
export class Camera {
  width = 1;
  height = 1;

  /** @param {{bounds: Box, stature: number, leastStature: number}} scene */
  constructor({bounds, stature, leastStature}) {
    this.middle = centerOf(bounds);
    this.radius = Math.max(radiusOf(bounds), stature);
    /** How near zooming gets to a large surface, and to the smallest. */
    this.close = stature * closestShare;
    this.closest = leastStature * closestShare;
    /** @type {Pose} */
    this.pose = {target: this.middle, distance: this.radius, yaw: 0, pitch: 0};
    this.axes = axesOf(this.pose);
    this.eye = eyeOf(this.pose);
  }

  /** The pixels that a unit covers at a depth of one. The shorter side of the view spans 53 degrees. */
  get focal() {
    return Math.min(this.width, this.height);
  }

  /** The nearest and furthest depths that are drawn. */
  get depthRange() {
    return {near: Math.min(this.pose.distance / 100, this.close), far: (leash + 2) * this.radius};
  }

  /** @param {Pose} pose */
  moveTo(pose) {
    const pitch = clamp(pose.pitch, -Math.PI / 2, Math.PI / 2);
    const next = {...pose, pitch, distance: clamp(pose.distance, this.closest / 2, leash * this.radius)};
    this.axes = axesOf(next);
    this.eye = this.#leashed(eyeOf(next));
    this.pose = {...next, target: along(this.eye, this.axes.back, -next.distance)};
  }

  /**
   * Right, up and depth from the eye.
   * @type {(point: Vector) => Vector}
   */
  toView(point) {
    const offset = subtract(point, this.eye);
    return [dot(offset, this.axes.right), dot(offset, this.axes.up), -dot(offset, this.axes.back)];
  }

  /**
   * The most pixels that a unit covers anywhere in a box, or 0 if none of it can be in view.
   * @type {(box: Box) => number}
   */
  pixelsPerUnit(box) {
    const {eye, axes: {right, up, back}, focal} = this;
    const [across, down] = [this.width / 2 / focal, this.height / 2 / focal];
    for (let side = 0; side < 4; ++side) {
      // How far the box reaches past one side of the view, into it.
      let reach = 0;
      for (let k = 0; k < 3; ++k) {
        const inward = (side < 2 ? right[k] : up[k]) * (side & 1 ? 1 : -1) - back[k] * (side < 2 ? across : down);
        reach += inward * ((inward > 0 ? box.max[k] : box.min[k]) - eye[k]);
      }
      if (reach < 0) return 0;
    }
    return focal / distance(eye, vector(k => clamp(eye[k], box.min[k], box.max[k])));
  }

  /** @type {(point: Vector) => Pixel | null} */
  project(point) {
    const [right, up, depth] = this.toView(point);
    const x = this.width / 2 + (right / depth) * this.focal;
    const y = this.height / 2 - (up / depth) * this.focal;
    return depth > 0 && x >= 0 && x <= this.width && y >= 0 && y <= this.height ? {x, y} : null;
  }

  /**
   * The direction through a pixel. It gains one unit of depth, so a hit's `t` is its depth.
   * @type {(pixel: Pixel) => Vector}
   */
  rayThrough({x, y}) {
    const {right, up, back} = this.axes;
    const across = along(scale(back, -1), right, (x - this.width / 2) / this.focal);
    return along(across, up, (this.height / 2 - y) / this.focal);
  }

  /**
   * The pose from which some points just fill the view.
   * @type {(points: Vector[], angles: {yaw: number, pitch: number}) => Pose}
   */
  framing(points, {yaw, pitch}) {
    const middle = centerOf(boxRound(points));
    const {right, up, back} = axesOf({yaw, pitch});
    const offsets = points.map(point => subtract(point, middle));
    /**
     * The eye is where the two sides of the view meet, when each is moved in until it touches a point.
     * @type {(axis: Vector, pixels: number) => {aside: number, away: number}}
     */
    const fit = (axis, pixels) => {
      const slope = (framedShare * pixels) / 2 / this.focal;
      const [high, low] = [1, -1].map(side =>
        offsets.reduce((most, offset) => Math.max(most, side * dot(offset, axis) + slope * dot(offset, back)), 0),
      );
      return {aside: (high - low) / 2, away: (high + low) / 2 / slope};
    };
    const [across, upward] = [fit(right, this.width), fit(up, this.height)];
    const target = along(along(middle, right, across.aside), up, upward.aside);
    return {target, distance: Math.max(across.away, upward.away, this.closest), yaw, pitch};
  }

  /**
   * Turns about a point, which stays where it is in the view.
   * @type {(pivot: Vector, yawBy: number, pitchBy: number) => void}
   */
  turn(pivot, yawBy, pitchBy) {
    const [x, y, depth] = this.toView(pivot);
    const yaw = this.pose.yaw + yawBy;
    const pitch = clamp(this.pose.pitch + pitchBy, -Math.PI / 2, Math.PI / 2);
    const {right, up, back} = axesOf({yaw, pitch});
    const target = along(along(along(pivot, right, -x), up, -y), back, depth - this.pose.distance);
    this.moveTo({...this.pose, target, yaw, pitch});
  }

  /** @param {Vector} by */
  shift(by) {
    this.moveTo({...this.pose, target: along(this.pose.target, by, 1)});
  }

  /**
   * Drags what lies at a depth across the view by some pixels.
   * @type {(depth: number, x: number, y: number) => void}
   */
  pan(depth, x, y) {
    this.shift(scale(along(scale(this.axes.right, -x), this.axes.up, y), depth / this.focal));
  }

  /**
   * Scales the way to a point, which stays where it is in the view. The eye stops short of it by a share of `stature`.
   * @type {(anchor: Vector, factor: number, stature: number) => void}
   */
  zoom(anchor, factor, stature) {
    const stop = stature * closestShare;
    const depth = this.toView(anchor)[2];
    const newDepth = Math.max(depth * factor, Math.min(depth, stop));
    const eye = along(anchor, subtract(this.eye, anchor), newDepth / depth);
    const away = clamp(newDepth, stop, leash * this.radius);
    this.moveTo({...this.pose, target: along(eye, this.axes.back, -away), distance: away});
  }

  /**
   * The nearest eye from which the scene's sphere is in view, and no speck.
   * @type {(eye: Vector) => Vector}
   */
  #leashed(eye) {
    const away = distance(eye, this.middle);
    if (away <= this.radius) return eye;
    const {back} = this.axes;
    const offset = subtract(eye, this.middle);
    const depth = dot(offset, back);
    if (depth < 0) return along(this.middle, offset, this.radius / away);
    const aside = along(offset, back, -depth);
    const keptDepth = Math.min(depth, leash * this.radius);
    const keptShare = Math.min(1, (this.radius + furthestAside * keptDepth) / Math.hypot(...aside));
    return along(along(this.middle, back, keptDepth), aside, keptShare);
  }
}
