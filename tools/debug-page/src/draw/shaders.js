// Every array is a table of four floats a row, in a texture. So there are no attributes, and one call draws any
// number of wide lines.

import {cellPrimes, footprint, groundCosine, paintedCosine, paints} from "../scene/walk-map.js";

const common = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
uniform vec3 eye;
uniform mat3 toView;
uniform vec2 halfSize, bufferSize;
uniform float focal, near, far, cut;
uniform sampler2D palette;
vec4 row(sampler2D table, int index) {
  int width = textureSize(table, 0).x;
  return texelFetch(table, ivec2(index % width, index / width), 0);
}
`;

// A logarithmic depth tells surfaces apart by about 1/4000 of their distance, even in a buffer of 16 bits.
const fragmentCommon = `${common}
out vec4 result;
float storedDepth(float depth) { return log(depth / near) / log(far / near); }
vec2 cssPixel() { return (gl_FragCoord.xy / bufferSize * 2.0 - 1.0) * halfSize; }
`;

// A copy of a model is four rows: its frame's three axes and origin, with its first run, its selected triangle, the
// one that is pointed at, and whether it is a convex body.
const placing = `${common}
uniform sampler2D copies;
uniform float firstCopy;
out vec3 offset;
flat out vec4 copy;
flat out mat3 axes;
void place(int first, vec3 point) {
  mat4 rows = mat4(row(copies, first), row(copies, first + 1), row(copies, first + 2), row(copies, first + 3));
  copy = vec4(rows[0].w, rows[1].w, rows[2].w, rows[3].w);
  axes = mat3(rows);
  offset = axes * point + (rows[3].xyz - eye);
  vec3 seen = offset * toView;
  gl_Position = vec4(seen.xy * focal / halfSize, seen.z - 2.0 * near, seen.z);
}
`;

const marking = `
float markOf(bool isSelected, bool isPointedAt) { return isSelected ? 1.0 : isPointedAt ? 0.6 : 0.0; }
`;

const shading = `${fragmentCommon}
uniform sampler2D buckets, entries;
uniform mat3 toGrid;
uniform float bucketCount, edgeStrength, focusDepth, opacity;
in vec3 offset;

vec3 walkPaint(vec3 color, vec3 normal) {
  vec3 at = (eye + offset) * toGrid;
  float cosine = dot(normal, normalize(toGrid[1]));
  vec2 pixel = cssPixel();
  if (cosine > ${paintedCosine}) {
    uvec2 hashed = uvec2(ivec2(floor(at.xz + 0.5))) * uvec2(${cellPrimes.join("u, ")}u);
    vec4 bucket = row(buckets, int((hashed.x ^ hashed.y) & uint(bucketCount - 1.0)));
    for (int i = int(bucket.x); i < int(bucket.y); ++i) {
      vec4 place = row(entries, i);
      if (any(greaterThan(abs(place.xyz - at), vec3(${footprint})))) continue;
      if (int(place.w) == ${paints.reached}) return vec3(0.3, 0.78, 0.48);
      if (int(place.w) >= ${paints.doubt})
        return mod(pixel.y, 8.0) < 5.0 ? vec3(0.95, 0.78, 0.3) : vec3(0.6, 0.47, 0.15);
      return mod(pixel.x + pixel.y, 14.0) < 7.0 ? vec3(0.95, 0.25, 0.2) : vec3(0.55, 0.1, 0.1);
    }
  }
  if (cosine <= ${groundCosine}) return mix(color, vec3(dot(color, vec3(0.333))), 0.7);
  return length(mod(pixel, 8.0) - 4.0) < 1.5 ? vec3(0.55, 0.65, 0.9) : vec3(0.24, 0.3, 0.5);
}

// The paint is a colour, and how strongly the triangle is marked. The weights are those of its corners.
void shade(vec4 paint, vec3 normal, vec3 weights, vec3 perPixel) {
  if (eye.y + offset.y > cut) discard;
  float depth = dot(offset, toView[2]);

  vec3 color = paint.rgb;
  if (!gl_FrontFacing) color = mix(color, vec3(0.5, 0.2, 0.3), 0.5);
  else if (bucketCount > 0.0) color = walkPaint(color, normal);
  float sun = 0.5 + 0.5 * dot(normal, vec3(0.42, 0.86, 0.29));
  color *= 0.3 + 0.52 * sun + 0.2 * abs(dot(normal, toView[2]));
  color = mix(color, vec3(0.08, 0.09, 0.11), 0.45 * smoothstep(0.5, 4.0, depth / focusDepth));

  vec3 fromEdges = weights / perPixel;
  float fromEdge = min(fromEdges.x, min(fromEdges.y, fromEdges.z));
  float isLarge = 1.0 - smoothstep(0.05, 0.3, max(perPixel.x, max(perPixel.y, perPixel.z)));
  color *= 1.0 - edgeStrength * isLarge * (1.0 - smoothstep(0.3, 1.1, fromEdge));
  color = mix(color, vec3(1), paint.a * mix(0.9, 0.22, smoothstep(1.0, 2.0, fromEdge)));
  result = vec4(color, opacity);
  // Where two solids touch, the front face wins.
  gl_FragDepth = storedDepth(gl_FrontFacing ? depth : depth * 1.002);
}
`;

export const meshShaders = {
  vertex: `${placing}${marking}
uniform sampler2D corners;
uniform float firstCorner;
out vec3 weights;
flat out vec4 paint;
void main() {
  vec4 corner = row(corners, int(firstCorner) + gl_VertexID);
  place(4 * (int(firstCopy) + gl_InstanceID), corner.xyz);
  vec4 surface = row(palette, int(copy.x + corner.w));
  // A convex body is marked as a whole, and the edges of the triangles that stand for it are not drawn.
  bool isConvex = copy.w > 0.0;
  float triangle = isConvex ? 0.0 : float(gl_VertexID / 3);
  paint = vec4(surface.rgb, markOf(triangle == copy.y, triangle == copy.z));
  weights = isConvex ? vec3(1) : vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
  if (surface.a == 0.0) gl_Position = vec4(2, 2, 2, 1);
}`,

  fragment: `${shading}
in vec3 weights;
flat in vec4 paint;
void main() {
  vec3 normal = normalize(cross(normalize(dFdx(offset)), normalize(dFdy(offset))));
  shade(paint, normal, weights, max(fwidth(weights), 1e-9));
}`,
};

const grid = `
uniform highp usampler2D samples;
uniform vec2 lastSample;
uniform vec3 gridStep;
float number(highp usampler2D table, int index) {
  int width = textureSize(table, 0).x;
  return float(texelFetch(table, ivec2(index % width, index / width), 0).x);
}
vec3 pointAt(ivec2 at) { return vec3(at.x, number(samples, at.y * (int(lastSample.x) + 1) + at.x), at.y) * gridStep; }
`;

// A patch is its copy's four rows, then its first column and row and its stride, and then the strides of its sides.
// Only its outline is coarse: each pixel has the surface, the normal and the edges of the true triangle there.
export const fieldShaders = {
  vertex: `${placing}${grid}
uniform vec3 gridOffset;
uniform float patchSide;
out vec2 onGrid;
void main() {
  int first = 6 * (int(firstCopy) + gl_InstanceID), side = int(patchSide);
  int square = gl_VertexID / 6, corner = gl_VertexID % 6;
  ivec2 own = ivec2(square % side + ((0x34 >> corner) & 1), square / side + ((0x16 >> corner) & 1));
  ivec3 start = ivec3(row(copies, first + 4).xyz);
  ivec4 strides = ivec4(row(copies, first + 5));
  ivec2 at = start.xy + own * start.z;
  // Beside a coarser patch it uses only that one's samples, so that no crack opens.
  if (own.x == 0 || own.x == side) at.y -= at.y % (own.x == 0 ? strides.x : strides.y);
  if (own.y == 0 || own.y == side) at.x -= at.x % (own.y == 0 ? strides.z : strides.w);
  at = min(at, ivec2(lastSample));
  onGrid = vec2(at);
  place(first, pointAt(at) + gridOffset);
}`,

  fragment: `${shading}${marking}${grid}
uniform highp usampler2D cells;
uniform vec3 selectedPlace, pointedPlace;
in vec2 onGrid;
flat in vec4 copy;
flat in mat3 axes;
void main() {
  vec3 perPixel = vec3(fwidth(onGrid), fwidth(onGrid.x - onGrid.y));
  ivec2 cell = clamp(ivec2(onGrid), ivec2(0), ivec2(lastSample) - 1);
  float run = number(cells, cell.y * int(lastSample.x) + cell.x) - 1.0;
  if (run < 0.0) discard;
  vec4 surface = row(palette, int(copy.x + run));
  if (surface.a == 0.0) discard;

  vec2 within = onGrid - vec2(cell);
  int second = int(within.x > within.y);
  vec3 a = pointAt(cell), b = pointAt(cell + ivec2(second, 1)), c = pointAt(cell + ivec2(1, 1 - second));
  vec3 normal = normalize(axes * normalize(cross((b - a) / gridStep.x, (c - a) / gridStep.x)) / length(axes[0]));
  vec3 place = vec3(cell, second);
  float mark = markOf(copy.y >= 0.0 && place == selectedPlace, copy.z >= 0.0 && place == pointedPlace);
  vec3 weights = vec3(within - vec2(second, 1 - second), within.x - within.y);
  shade(vec4(surface.rgb, mark), gl_FrontFacing ? normal : -normal, abs(weights), max(perPixel, 1e-9));
}`,
};

const pen = `
uniform float width, arrowSize;
const float casing = 1.0, arrowSpacing = 72.0;
float halfExtent() { return max(width / 2.0, arrowSize) + casing + 1.0; }
`;

export const lineShaders = {
  vertex: `${common}${pen}
uniform sampler2D ends;
out float depth, height;
flat out vec2 origin, heading;
flat out float travelled;
void main() {
  int line = gl_VertexID / 6, corner = gl_VertexID % 6;
  vec4 from = row(ends, 2 * line), to = row(ends, 2 * line + 1);
  vec4 a = vec4((from.xyz - eye) * toView, from.y), b = vec4((to.xyz - eye) * toView, to.y);
  gl_Position = vec4(2, 2, 2, 1);
  if (max(a.z, b.z) <= near || (to.w >= 0.0 && row(palette, int(to.w)).a == 0.0)) return;
  if (a.z < near) a = mix(a, b, (near - a.z) / (b.z - a.z));
  if (b.z < near) b = mix(b, a, (near - b.z) / (a.z - b.z));

  origin = a.xy * focal / a.z;
  vec2 way = b.xy * focal / b.z - origin;
  heading = length(way) > 1e-4 ? normalize(way) : vec2(1, 0);
  travelled = from.w;
  float endward = corner == 1 || corner == 2 || corner == 4 ? 1.0 : -1.0;
  float leftward = corner == 2 || corner == 4 || corner == 5 ? 1.0 : -1.0;
  vec4 end = endward > 0.0 ? b : a;
  vec2 outward = heading * endward * width / 2.0 + vec2(-heading.y, heading.x) * leftward * halfExtent();
  depth = end.z;
  height = end.w;
  gl_Position = vec4((end.xy * focal + outward * depth) / halfSize, 0, depth);
}`,

  fragment: `${fragmentCommon}${pen}
uniform vec4 color;
uniform vec2 dash;
in float depth, height;
flat in vec2 origin, heading;
flat in float travelled;
void main() {
  vec2 pixel = cssPixel() - origin;
  float along = travelled + dot(pixel, heading);
  float across = abs(dot(pixel, vec2(-heading.y, heading.x)));
  float outside = across - width / 2.0;
  if (dash.y > 0.0) {
    float period = dash.x + dash.y;
    outside = max(outside, abs(mod(along, period) - period / 2.0) - dash.x / 2.0);
  }
  if (arrowSize > 0.0) {
    float pastBase = mod(along, arrowSpacing) - 10.0;
    outside = min(outside, max(-pastBase, 0.9 * (across - arrowSize + pastBase / 2.0)));
  }
  float cover = 1.0 - smoothstep(casing - 0.5, casing + 0.5, outside);
  if (cover == 0.0 || height > cut) discard;
  float ink = 1.0 - smoothstep(-0.5, 0.5, outside);
  result = vec4(color.rgb * ink, color.a * cover * mix(0.4, 1.0, ink));
  float liftOffFloor = (1.5 * width + 2.0 * arrowSize + 2.0) / focal;
  gl_FragDepth = storedDepth(depth * (1.0 - liftOffFloor));
}`,
};
