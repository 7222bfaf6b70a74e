#pragma once

#include <string_view>

// The fixed parts of the HTML page. The data goes between them, as JSON in a script element.

namespace kiln::detail {

inline constexpr std::string_view page_head = R"html(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>kiln</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { margin: 0; overflow: hidden; background: #14171c; color: #e6e8eb; font: 14px/1.5 system-ui, sans-serif; }
canvas { position: fixed; width: 100%; height: 100%; touch-action: none; cursor: grab; }
aside { position: fixed; top: 12px; left: 12px; width: 270px; max-height: calc(100% - 48px); overflow: auto;
        padding: 12px; border-radius: 8px; background: #000b; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 17px; } h2 { margin: 12px 0 2px; font-size: 13px; color: #9aa3ad; }
label, button { display: block; } i { display: inline-block; width: 10px; height: 10px; margin-right: 6px; }
button { margin: 4px 0; padding: 4px 8px; border: 0; border-radius: 4px; background: #7a1420; color: inherit;
         font: inherit; text-align: left; cursor: pointer; }
</style></head><body><canvas></canvas>
<aside><h1></h1><div id="summary"></div><small>Drag to orbit, shift-drag to pan, scroll to zoom.</small>
<div id="faults"></div><h2>Show</h2><div id="layers"></div>
<label><input id="backs" type="checkbox"> back faces</label>
<label>tree boxes <input id="depth" type="range" min="0" value="0"></label>
<h2>Surfaces</h2><div id="surfaces"></div></aside>
<script id="data" type="application/json">)html";

inline constexpr std::string_view page_tail = R"html(</script>
<script>
"use strict";
const $ = selector => document.querySelector(selector);
const data = JSON.parse($("#data").textContent);
const floats = text => new Float32Array(Uint8Array.from(atob(text), letter => letter.charCodeAt(0)).buffer);
const canvas = $("canvas");
const gl = canvas.getContext("webgl", {preserveDrawingBuffer: true});
document.title = $("h1").textContent = data.title;
$("#summary").textContent = gl ? data.summary : "This browser has no WebGL, which the picture needs.";

const program = gl.createProgram();
for (const [kind, source] of [
  [gl.VERTEX_SHADER, `attribute vec3 position, normal; uniform vec3 target, right, up, back; uniform vec4 lens;
    varying float light;
    void main() {
      vec3 p = position - target;
      float depth = lens.z - dot(p, back);
      gl_Position = vec4(dot(p, right) * lens.x, dot(p, up) * lens.y, depth * lens.w - lens.z * 0.02, depth);
      light = normal == vec3(0) ? 1.0 : 0.3 + 0.3 * abs(dot(normal, back)) + 0.4 * abs(dot(normal, vec3(0.3, 0.8, 0.5)));
    }`],
  [gl.FRAGMENT_SHADER, `precision mediump float; uniform vec3 color; varying float light;
    void main() { gl_FragColor = vec4(color * light, 1); }`]]) {
  const shader = gl.createShader(kind);
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
gl.bindAttribLocation(program, 0, "position");
gl.bindAttribLocation(program, 1, "normal");
gl.linkProgram(program);
gl.useProgram(program);
const uniform = (name, value) => gl[`uniform${value.length}fv`](gl.getUniformLocation(program, name), value);

function upload(values) {
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, values, gl.STATIC_DRAW);
  return buffer;
}

function normalsOf(points) {
  const normals = new Float32Array(points.length);
  for (let i = 0; i < points.length; i += 9) {
    const edge = (corner, axis) => points[i + 3 * corner + axis % 3] - points[i + axis % 3];
    const area = [0, 1, 2].map(k => edge(1, k + 1) * edge(2, k + 2) - edge(1, k + 2) * edge(2, k + 1));
    const size = Math.hypot(...area) || 1;
    for (let k = 0; k < 9; ++k) normals[i + k] = area[k % 3] / size;
  }
  return normals;
}

// Names come from the level file, so they only ever become text nodes.
function prepare(layer, list, isSolid) {
  const points = floats(layer.points);
  Object.assign(layer, {count: points.length / 3, positions: upload(points), normals: isSolid && upload(normalsOf(points))});
  if (!list) return;
  const label = list.appendChild(document.createElement("label"));
  layer.box = Object.assign(document.createElement("input"), {type: "checkbox", checked: true, onchange: draw});
  const swatch = document.createElement("i");
  swatch.style.background = `rgb(${layer.color})`;
  label.append(layer.box, swatch, layer.name);
}

const camera = {target: data.center, distance: data.radius * 2.4, yaw: 0.6, pitch: 0.8};
function axes() {
  const [sy, cy, sp, cp] = [Math.sin(camera.yaw), Math.cos(camera.yaw), Math.sin(camera.pitch), Math.cos(camera.pitch)];
  return {right: [cy, 0, -sy], up: [-sy * sp, cp, -cy * sp], back: [sy * cp, sp, cy * cp]};
}

function drawLayer(layer) {
  if (!layer || (layer.box && !layer.box.checked)) return;
  uniform("color", layer.color.map(channel => channel / 255));
  [layer.positions, layer.normals].forEach((buffer, slot) => {
    if (!buffer) return gl.disableVertexAttribArray(slot);
    gl.enableVertexAttribArray(slot);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.vertexAttribPointer(slot, 3, gl.FLOAT, false, 0, 0);
  });
  gl.drawArrays(layer.normals ? gl.TRIANGLES : gl.LINES, 0, layer.count);
}

function draw() {
  [canvas.width, canvas.height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
  gl.viewport(0, 0, canvas.width, canvas.height);
  gl.clearColor(20 / 255, 23 / 255, 28 / 255, 1);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  for (const [name, value] of Object.entries({...axes(), target: camera.target})) uniform(name, value);
  uniform("lens", [2.2 * canvas.height / canvas.width, 2.2, camera.distance, 1]);
  gl[$("#backs").checked ? "disable" : "enable"](gl.CULL_FACE);
  gl.enable(gl.DEPTH_TEST);
  data.surfaces.forEach(drawLayer);
  drawLayer(data.tree[$("#depth").value - 1]);
  // What was asked about shows through walls.
  gl.disable(gl.DEPTH_TEST);
  data.lines.forEach(drawLayer);
}

data.surfaces.forEach(layer => prepare(layer, $("#surfaces"), true));
data.lines.forEach(layer => prepare(layer, $("#layers")));
data.tree.forEach(layer => prepare(layer));
for (const fault of data.faults) {
  const button = $("#faults").appendChild(document.createElement("button"));
  button.textContent = fault.text;
  button.onclick = () => { if (fault.place) Object.assign(camera, {target: fault.place, distance: data.radius / 2}); draw(); };
}
$("#depth").max = data.tree.length;
$("#depth").oninput = $("#backs").onchange = onresize = draw;
canvas.oncontextmenu = event => event.preventDefault();
canvas.onpointermove = event => {
  if (!event.buttons) return;
  if (event.shiftKey || event.buttons > 1) {
    const {right, up} = axes(), scale = camera.distance / innerHeight;
    camera.target = camera.target.map((x, k) => x + (up[k] * event.movementY - right[k] * event.movementX) * scale);
  } else {
    camera.yaw -= event.movementX / 200;
    camera.pitch = Math.max(-1.57, Math.min(1.57, camera.pitch + event.movementY / 200));
  }
  draw();
};
canvas.addEventListener("wheel", event => {
  event.preventDefault();
  camera.distance *= Math.exp(Math.sign(event.deltaY) / 8);
  draw();
}, {passive: false});
draw();
</script></body></html>
)html";

}  // namespace kiln::detail
