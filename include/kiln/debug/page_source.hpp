#pragma once

// Made from tools/debug-page/src by `npm run embed` there. Do not edit it.
// The page's data goes between the head and the tail.

#include <string_view>

namespace kiln::detail {

// clang-format off
inline constexpr std::string_view page_head[] = {
R"page(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kiln</title>
<link rel="icon" href="data:,">
<style>:root{color-scheme:dark;--space: #14171c;--panel: #1d2128;--raised: #2b313b;--line: #39414d;--text: #e6e8eb;--quiet:
#a3acb8;--accent: #7db8ff;--fault: #ff5449;--marker: #c9a2ff;--glass: #14171cd9;--control: 28px}@media(pointer:coarse){
:root{--control: 38px}}*{box-sizing:border-box}[hidden]{display:none!important}:focus-visible{outline:2px solid
var(--accent);outline-offset:-2px}body{margin:0;background:var(--space);color:var(--text);font:13px/1.45 system-ui,sans-serif}
h1,h2,p,ol,ul{margin:0;padding:0}h1{font-size:16px}h2{font-size:13px}small,th,summary,.note{color:var(--quiet);
font-size:12px;font-weight:400}small,td{font-variant-numeric:tabular-nums}table{width:100%;border-collapse:collapse}
th{padding-right:10px;text-align:left}kbd{padding:1px 5px;border-radius:4px;background:var(--raised);font:inherit;
white-space:nowrap}button,select,input[type=search]{min-height:var(--control);padding:0 9px;border:1px solid var(--line);
border-radius:6px;background:var(--raised);color:inherit;font:inherit}button{flex:none;white-space:nowrap;cursor:pointer}
button:hover{border-color:var(--quiet)}button:disabled{opacity:.45;pointer-events:none}input{margin:0;accent-color:var(--accent)}
input[type=search]{background:var(--space)}.actions{display:flex;gap:6px;align-items:center}.actions>:is(input,
select){flex:1;min-width:0}.name{flex:1;min-width:0;overflow:hidden;text-overflow:ellipsis;white-space:pre}.swatch{
display:inline-block;flex:none;width:14px;height:14px;border-radius:3px}dialog{max-width:min(520px,94vw);border:1px
solid var(--line);border-radius:10px;background:var(--panel);color:inherit}dialog td{padding:4px 0}#view{position:relative;overflow:hidden;grid-area:view}#view>*{position:absolute}#view.blank>:not(#trouble,#toast){
visibility:hidden}#picture{width:100%;height:100%;cursor:crosshair;touch-action:none}#picture:active{cursor:grabbing}
#pins,#bearings,#captions,#toast,#trouble:empty{pointer-events:none;user-select:none}#pins{isolation:isolate}#toolbar,
#reminders{top:10px;display:flex;gap:6px}#toolbar{right:10px}#reminders{left:10px;flex-direction:column;align-items:start}
#view button{background:var(--glass)}#reminders button{border-color:var(--accent)}#reminders button:after{content:"\
\d7";margin-left:8px}#lost,#trouble{top:50%;left:50%;translate:-50% -50%}#trouble{width:min(420px,90%);font-size:15px;
text-align:center}#toast{top:56px;left:50%;max-width:80%;translate:-50%;overflow:hidden;text-overflow:ellipsis;
white-space:nowrap}#captions{bottom:10px;left:10px;display:grid;gap:6px;justify-items:start;max-width:calc(100%
- 150px)}#captions>*,#toast{padding:4px 10px;border-radius:6px;background:var(--glass)}#captions>*{display:flex;
flex-wrap:wrap;gap:0 14px;overflow-wrap:anywhere}#readout span{white-space:pre-wrap}#captions>:empty,#toast:empty{
display:none}#readout>:first-child{font-weight:700;font-variant-numeric:tabular-nums}#walk-legend .swatch{margin-right:5px;
vertical-align:-2px}.reached{background:#4dc77a}.unreached{background:radial-gradient(#8ca6e6 1.5px,#3d4d80 2px)
0 0 / 7px 7px}.trap{background:repeating-linear-gradient(45deg,#f24033 0 3px,#8c1a1a 3px 6px)}#bearings{right:10px;
bottom:10px;display:flex;flex-direction:column-reverse;align-items:end;gap:2px}#scale{border:solid var(--text);
border-width:0 1px 2px;background:var(--glass);font-size:11px;text-align:center;white-space:nowrap}#axes{width:72px;
border-radius:50%;background:#14171c80;font-size:10px;font-weight:700}#axes path{stroke:currentcolor;stroke-width:2}
#axes circle{fill:currentcolor}#axes text{fill:var(--space);text-anchor:middle;dominant-baseline:central}#axis-x{
color:#ff7b72}#axis-y{color:#7ee787}#axis-z{color:#79b8ff}.pin{position:absolute;--size: 10px}.pin:before{content:"";
position:absolute;box-sizing:border-box;inset:calc(var(--size) / -2);box-shadow:0 0 0 1.5px #000c}.pin span{position:absolute;
top:-10px;left:calc(var(--size) / 2 + 5px);max-width:190px;padding:1px 6px;overflow:hidden;border-radius:4px;background:var(--glass);
font-size:12px;text-overflow:ellipsis;white-space:pre}.pin:has(span){z-index:1}.pin.flipped span{right:calc(var(--size)
/ 2 + 5px);left:auto}.pin.behind{opacity:.5}.pin.marker:before{rotate:45deg;background:var(--marker)}.pin.marker.behind{
--size: 6px}.pin.marker.current{--size: 14px}.pin.marker.current span{background:var(--marker);color:#000}.pin.point:before{
border:2px solid #fff;border-radius:50%;background:var(--accent)}.pin.fault{--size: 18px}.pin.fault:before{border:3px
solid var(--fault);border-radius:50%;box-shadow:0 0 0 2px #fff,0 0 0 3px #000c}.pin.fault.current{--size: 30px}
.pin.fault.current span{background:#b3261e;box-shadow:0 0 0 1px #fff;font-weight:700}body{position:fixed;inset:0;display:grid;grid-template:"panel view" 100% / min(350px,45%) 1fr}#panel{display:flex;
flex-direction:column;grid-area:panel;min-width:0;min-height:0;background:var(--panel)}header{padding:12px 12px
4px;overflow-wrap:anywhere}nav{display:flex;padding:0 4px;border-bottom:1px solid var(--line)}nav button{flex:auto;
min-height:38px;padding:0 2px;border-width:0 0 2px;border-color:transparent;border-radius:0;background:none;color:var(--quiet)}
nav button[aria-expanded=true]{border-color:var(--accent);color:var(--text)}nav button[data-count]:after{content:attr(data-count);
margin-left:4px;padding:0 5px;border-radius:9px;background:var(--raised);font-size:11px}#tab-faults:after{background:#b3261e;
color:#fff}section{flex:1;min-height:0;padding:10px 12px;overflow:auto}section>.actions{margin-bottom:6px}.rows
li,.rows label,#marker-list button{display:flex;gap:8px;align-items:center;min-height:var(--control)}.rows label,
#marker-list button{flex:1;min-width:0;cursor:pointer}.rows button,#facts button{border-color:transparent;background:none;
color:var(--accent)}.rows li:hover,#facts tr:hover,.rows button.current{border-radius:6px;background:var(--raised)}
#marker-list button{color:inherit;text-align:left}.slider{display:block;margin-top:12px}.slider small{float:right}
.slider input{width:100%;height:var(--control)}.stroke{position:relative;flex:none;width:38px}.stroke.arrow:after{
content:"";position:absolute;top:calc(50% - 5px);right:-8px;border:5px solid transparent;border-left:10px solid}
#fault-list>li{display:grid;gap:6px;margin-bottom:8px;padding:10px;border:1px solid var(--line);border-radius:8px;
overflow-wrap:anywhere}#fault-list>li.current{border-color:var(--fault);background:#ff544914}#fault-list p{white-space:pre-wrap}
#fault-list .actions{flex-wrap:wrap}#fault-list ol{padding-left:28px}summary{cursor:pointer}#inspector{flex:none;
max-height:55%;padding:10px 12px;overflow:auto;border-top:1px solid var(--line);background:var(--space)}#facts{
overflow-wrap:anywhere;white-space:pre-wrap}#facts th{width:78px}#facts td:last-child{width:1px}#facts button{
min-height:calc(var(--control) - 4px)}@media(max-width:700px)and (orientation:portrait){body{grid-template:"vi\
ew" 1fr "panel" 42% / 100%}body.folded:has(#inspector[hidden]){grid-template-rows:1fr auto}header{display:flex;
gap:8px;align-items:baseline;justify-content:space-between;padding:6px 12px 0}h1{font-size:14px}input[type=search],
select{font-size:16px}}@media(max-width:700px)and (orientation:portrait),(max-height:500px){#panel:has(#inspector:not([hidden]))>
:is(header,nav,section){display:none}#inspector{flex:1;max-height:none}}
</style>
</head>
<body>
<main id="view">
  <canvas id="picture" tabindex="0" role="img" aria-label="The level in 3D. Press ? for the keys."></canvas>
  <div id="pins"></div>
  <div id="reminders">
    <button id="uncut" title="Draw the whole height again" hidden></button>
    <button id="unhide" title="Show all surfaces again" hidden></button>
    <button id="fronts" title="Draw only the fronts again" hidden>Both sides drawn</button>
  </div>
  <div id="toolbar">
    <button id="home" title="The whole level (H)">Home</button>
    <button id="top" title="From above (7)">Top</button>
    <button id="open-help" title="Controls (?)" aria-label="Controls">?</button>
  </div>
  <div id="bearings">
    <div id="scale" title="At the middle of the view"></div>
    <svg id="axes" viewBox="-36 -36 72 72" aria-label="The axes">
      <g id="axis-x"><path/><g><circle r="8"/><text>X</text></g></g>
      <g id="axis-y"><path/><g><circle r="8"/><text>Y</text></g></g>
      <g id="axis-z"><path/><g><circle r="8"/><text>Z</text></g></g>
    </svg>
  </div>
  <div id="captions">
    <div id="readout"></div>
    <div id="walk-legend" hidden>
      <span><i class="swatch reached"></i>reached</span>
      <span><i class="swatch unreached"></i>not reached</span>
      <span><i class="swatch trap"></i>trap</span>
    </div>
  </div>
  <button id="lost" hidden>Nothing is in view. Go home</button>
  <p id="trouble" role="alert"></p>
  <p id="toast" role="status"></p>
</main>

<aside id="panel">
  <header><h1 id="title"></h1><small id="summary"></small></header>
  <noscript>This page needs JavaScript.</noscript>
  <nav>
    <button id="tab-faults" aria-controls="faults">Faults</button>
    <button id="tab-surfaces" aria-controls="surfaces">Surfaces</button>
    <button id="tab-markers" aria-controls="markers">Markers</button>
    <button id="tab-layers" aria-controls="layers">Layers</button>
  </nav>
  <section id="faults"><ol id="fault-list"></ol></section>
  <section id="surfaces">
    <div class="actions">
      <input id="search-surfaces" type="search" placeholder="Search" aria-label="Search surfaces" autocomplete="off">
      <button id="only-found">Only these</button>
      <button id="all-surfaces">Show all</button>
    </div>
    <div class="actions">
      <select id="grouping" aria-label="List and colour by" autocomplete="off">
        <option value="material">Materials</option>
        <option value="object">Objects</option>
      </select>
      <select id="order" aria-label="Order" autocomplete="off">
        <option value="name">By name</option>
        <option value="size">Most triangles first</option>
      </select>
    </div>
    <ul id="surface-list" class="rows"></ul>
  </section>
  <section id="markers">
    <div class="actions">
      <input id="search-markers" type="search" placeholder="Search names and properties" aria-label="Search markers"
             autocomplete="off">
    </div>
    <ul id="marker-list" class="rows"></ul>
  </section>
  <section id="layers">
    <select id="map" aria-label="Which walk map" autocomplete="off"></select>
    <ul id="layer-list" class="rows"></ul>
    <label class="slider">Cut away above <small id="cut-text"></small>
      <input id="cut" type="range" min="0" max="200" autocomplete="off"></label>
    <label class="slider">Tree boxes <small id="tree-text"></small>
      <input id="tree" type="range" min="0" autocomplete="off"></label>
  </section>
  <div id="inspector" hidden>
    <div class="actions">
      <h2 id="inspected" class="name"></h2>
      <button id="frame" title="Go to it (F)">Frame</button>
      <button id="copy-all">Copy all</button>
      <button id="deselect" title="Close (Esc)" aria-label="Close">&times;</button>
    </div>
    <table><tbody id="facts"></tbody></table>
  </div>
</aside>

<dialog id="help" aria-label="Controls">
  <form method="dialog" class="actions"><h2 class="name">Controls</h2><button>Close</button></form>
  <table>
    <tr><th>Orbit</th><td>Drag, scroll sideways, or <kbd>arrows</kbd></td></tr>
    <tr><th>Pan</th><td>Middle drag, two fingers, or <kbd>Shift</kbd> with a drag, a scroll or an arrow</td></tr>
    <tr><th>Zoom</th><td>Scroll, pinch, or <kbd>+</kbd> <kbd>-</kbd></td></tr>
    <tr><th>Look round</th><td>Right drag</td></tr>
    <tr><th>Fly</th><td><kbd>W A S D</kbd>, down <kbd>Q</kbd>, up <kbd>E</kbd>, faster <kbd>Shift</kbd></td></tr>
    <tr><th>Select</th><td>Click or tap. <kbd>Enter</kbd> takes the middle, and <kbd>Esc</kbd> lets go.</td></tr>
    <tr><th>Measure</th><td>Select one point, and point at another</td></tr>
    <tr><th>Copy a position</th><td><kbd>C</kbd></td></tr>
    <tr><th>Frame</th><td>Double click, or <kbd>F</kbd></td></tr>
    <tr><th>Views</th><td>Home <kbd>H</kbd>, front <kbd>1</kbd>, side <kbd>3</kbd>, top <kbd>7</kbd></td></tr>
    <tr><th>Faults</th><td>Next <kbd>N</kbd>, previous <kbd>P</kbd></td></tr>
    <tr><th>Search</th><td><kbd>/</kbd></td></tr>
    <tr><th>Leave the panel</th><td><kbd>Esc</kbd></td></tr>
  </table>
</dialog>
<script id="data" type="application/json">)page",
};

inline constexpr std::string_view page_tail[] = {
R"page(</script>
<script>"use strict";(()=>{function x(o){let t=document.getElementById(o);if(!t)throw new Error(`page.html has no #${o}`);return t}var st=o=>x(
o);function b(o,t,...e){let s=Object.assign(document.createElement(o),t);return s.append(...e),s}var K=(o,t,e="")=>b(
"button",{onclick:t,title:e},o);function vt(o,t,e){let n=t.length-300,r=t.length===0?"Nothing matches.":n>0?`${n}\
 more: search to find them.`:"";o.replaceChildren(...t.slice(0,300).map(e),r&&b("li",{className:"note"},r))}var xe=0;
async function ot(o){let t=x("toast");try{await navigator.clipboard.writeText(o),t.textContent=`Copied ${o}`}catch{
t.textContent="The browser refused to copy. Select the text instead."}clearTimeout(xe),xe=window.setTimeout(()=>t.
replaceChildren(),2e3)}var we=26,Is=120;function ye(o){let{camera:t}=o,{right:e,up:s,back:n}=t.axes;for(let l of[0,1,2].sort((f,h)=>n[f]-
n[h])){let f=x(`axis-${"xyz"[l]}`),[h,u]=[e[l]*we,-s[l]*we];f.children[0].setAttribute("d",`M0 0L${h} ${u}`),f.
children[1].setAttribute("transform",`translate(${h} ${u})`),x("axes").append(f)}let r=(o.hitAt(o.middle)?.t??
t.pose.distance)/t.focal,i=Is*r,a=10**Math.floor(Math.log10(i)),c=a*([5,2].find(l=>l*a<=i)??1);x("scale").style.
width=`${c/r}px`,x("scale").textContent=`${Number(c.toPrecision(1))} ${c===1?"unit":"units"}`,x("lost").hidden=
!o.isLost}var A=o=>[o(0),o(1),o(2)],k=(o,t)=>A(e=>o[e]-t[e]),I=(o,t)=>A(e=>o[e]*t),y=(o,t,e)=>A(s=>o[s]+t[s]*e),N=(o,t,e)=>y(
o,k(t,o),e),v=(o,t)=>o[0]*t[0]+o[1]*t[1]+o[2]*t[2],C=(o,t)=>[o[1]*t[2]-o[2]*t[1],o[2]*t[0]-o[0]*t[2],o[0]*t[1]-
o[1]*t[0]],O=(o,t)=>Math.hypot(...k(o,t)),et=o=>I(o,1/(Math.hypot(...o)||1)),z=(o,t,e)=>Math.max(t,Math.min(e,
o)),St=(o,t)=>[o[3*t],o[3*t+1],o[3*t+2]],W=o=>Array.from({length:o.length/3},(t,e)=>St(o,e));function be(o,t,e){
let s=k(t,o);return y(o,s,z(v(k(e,o),s)/(v(s,s)||1),0,1))}function F(o){let t={min:A(()=>1/0),max:A(()=>-1/0)};
for(let e of o)for(let s=0;s<3;++s)t.min[s]=Math.min(t.min[s],e[s]),t.max[s]=Math.max(t.max[s],e[s]);return t.
min[0]<=t.max[0]?t:it([0,0,0],1)}var q=o=>F(o.flatMap(({min:t,max:e})=>[t,e])),it=(o,t)=>({min:A(e=>o[e]-t),max:A(
e=>o[e]+t)}),X=o=>N(o.min,o.max,.5),$=o=>O(o.min,o.max)/2,Q=o=>Array.from({length:8},(t,e)=>A(s=>(e>>s&1?o.max:
o.min)[s])),At=(o,t)=>o.filter((e,s)=>s%Math.ceil(o.length/t)===0);var j={axes:[[1,0,0],[0,1,0],[0,0,1]],origin:[0,0,0]},at=({axes:[o,t,e]},[s,n,r])=>A(i=>o[i]*s+t[i]*n+e[i]*r),
_=(o,t)=>y(o.origin,at(o,t),1),It=({axes:o,origin:t},e)=>({axes:o.map(s=>at(e,s)),origin:_(e,t)});function pt(o,t){
let e=s=>A(n=>o.axes.reduce((r,i,a)=>r+s(i[n]*t.min[a],i[n]*t.max[a]),0));return{min:y(o.origin,e(Math.min),1),
max:y(o.origin,e(Math.max),1)}}function Me({axes:[o,t,e],origin:s}){let n=[C(t,e),C(e,o),C(o,t)].map(r=>I(r,1/
v(o,C(t,e))));return{axes:[0,1,2].map(r=>A(i=>n[i][r])),origin:A(r=>-v(n[r],s))}}function mt(o,[t,e,s,n],r){let i=2/
(t*t+e*e+s*s+n*n||1/0);return{axes:j.axes.map((c,l)=>{let f=C([t,e,s],c);return I(y(y(c,f,i*n),C([t,e,s],f),i),
o[l])}),origin:r}}var ke=o=>mt(I(k(o.max,o.min),.5),[0,0,0,1],X(o));var nt=["material","object"];function Yt(o,t){let e=new Map;for(let s of o.runs){let n=s[t],r=e.get(n)??{name:n,
runs:[],triangles:0,color:[0,0,0]};r.runs.push(s),r.triangles+=s.count,e.set(n,r)}return[...e.values()].sort((s,n)=>n.
triangles-s.triangles).forEach((s,n)=>s.color=Os(n)),e}function Os(o){let t=.55+o*.618034,e=.58+.22*((.4+o*Math.
SQRT2)%1),s=Math.min(.06+.025*o,.11+.08*(o*Math.sqrt(3)%1)),n=r=>e+s*Math.cos(2*Math.PI*(t-r));return[n(0),n(1/
3),n(2/3)]}var E={walkMap:"Walk map",places:"Places stood on",witnesses:"Witnesses",otherLayers:"Bodies on other layers",
triangleEdges:"Triangle edges",backFaces:"Back faces"};function ve(o){let t=o.layers.filter(e=>e.startsShown).
map(e=>e.name);return new Set([E.walkMap,E.witnesses,E.otherLayers,E.triangleEdges,...t])}function Se(o,t,{target:e,
distance:s,yaw:n,pitch:r}){let i=new URLSearchParams({by:t.grouping}),a=ve(o);for(let c of t.shown)a.has(c)||i.
append("on",c);for(let c of a)t.shown.has(c)||i.append("off",c);for(let c of nt)for(let l of t.hidden[c])i.append(
`no-${c}`,l);return t.cut!==1/0&&i.set("cut",String(t.cut)),t.treeDepth>0&&i.set("tree",String(t.treeDepth)),t.
walkMap>0&&i.set("map",String(t.walkMap)),t.fault>=0&&i.set("fault",o.faults[t.fault].text),`#view=${[...e,s,n,
r].map(c=>Number(c.toPrecision(8)))}&${i}`}function Zt(o,t){let e=new URLSearchParams(t.slice(1)),s=(m,w)=>{let M=Number(
e.get(m));return Number.isInteger(M)&&M>0&&M<w?M:0},n=m=>new Set(e.getAll(`no-${m}`).filter(w=>o.groups[m].has(
w))),r=new Set([...ve(o),...e.getAll("on")]);for(let m of e.getAll("off"))r.delete(m);let i=Number.parseFloat(
e.get("cut")??""),a=o.groups.material.size>1||o.groups.object.size<=1?"material":"object",c=(e.get("view")??"").
split(",").map(Number.parseFloat),[l,f,h,u,g,p]=c;return{pose:c.length===6&&c.every(m=>Number.isFinite(Math.fround(
m)))?{target:[l,f,h],distance:u,yaw:g%(2*Math.PI),pitch:p}:null,settings:{shown:r,hidden:{material:n("material"),
object:n("object")},grouping:nt.find(m=>m===e.get("by"))??a,cut:Number.isFinite(i)?i:1/0,treeDepth:s("tree",o.
world.treeDepth+1),walkMap:s("map",o.walkMaps.length),fault:o.faults.findIndex(m=>m.text===e.get("fault"))}}}var Y=class{constructor(t,e){this.gl=t,this.texture=t.createTexture(),this.fill(e)}fill(t){let{gl:e}=this,s=Math.
ceil(Math.sqrt(t.length/4))||1,n=new Float32Array(4*s*s);n.set(t),e.bindTexture(e.TEXTURE_2D,this.texture),e.texImage2D(
e.TEXTURE_2D,0,e.RGBA32F,s,s,0,e.RGBA,e.FLOAT,n),Ae(e)}},ct=class{constructor(t,e){let s=Math.ceil(Math.sqrt(e.
length));if(s>t.getParameter(t.MAX_TEXTURE_SIZE))throw new Error(`It has no textures of ${s} by ${s}.`);let n=e instanceof
Uint16Array,r=n?new Uint16Array(s*s):new Uint8Array(s*s);r.set(e),this.texture=t.createTexture(),t.bindTexture(
t.TEXTURE_2D,this.texture),t.pixelStorei(t.UNPACK_ALIGNMENT,1);let[i,a]=n?[t.R16UI,t.UNSIGNED_SHORT]:[t.R8UI,t.
UNSIGNED_BYTE];t.texImage2D(t.TEXTURE_2D,0,i,s,s,0,t.RED_INTEGER,a,r),Ae(t)}};function Ae(o){o.texParameteri(o.
TEXTURE_2D,o.TEXTURE_MIN_FILTER,o.NEAREST),o.texParameteri(o.TEXTURE_2D,o.TEXTURE_MAG_FILTER,o.NEAREST)}var rt=class{#t=new Map;#e=new Map;constructor(t,{
vertex:e,fragment:s}){this.gl=t,this.program=t.createProgram();let n="";for(let[r,i]of new Map([[t.VERTEX_SHADER,
e],[t.FRAGMENT_SHADER,s]])){let a=t.createShader(r);if(!a)return;t.shaderSource(a,i),t.compileShader(a),t.attachShader(
this.program,a),n+=t.getShaderInfoLog(a)}if(t.linkProgram(this.program),!t.getProgramParameter(this.program,t.
LINK_STATUS)&&!t.isContextLost())throw new Error(n+t.getProgramInfoLog(this.program))}drawTriangles(t,e){this.
use(e),this.gl.drawArrays(this.gl.TRIANGLES,0,t)}use(t){let{gl:e}=this;e.useProgram(this.program);for(let[s,n]of Object.
entries(t)){this.#t.has(s)||this.#t.set(s,e.getUniformLocation(this.program,s));let r=this.#t.get(s)??null;if(n instanceof
Y||n instanceof ct){let i=this.#e.get(s)??this.#e.size;this.#e.set(s,i),e.activeTexture(e.TEXTURE0+i),e.bindTexture(
e.TEXTURE_2D,n.texture),e.uniform1i(r,i)}else typeof n=="number"?e.uniform1f(r,n):n.length===2?e.uniform2fv(r,
n):n.length===3?e.uniform3fv(r,n):n.length===4?e.uniform4fv(r,n):e.uniformMatrix3fv(r,!1,n)}}};function Z(o){let t=atob(o),e=new Uint8Array(t.length);for(let s=0;s<t.length;++s)e[s]=t.charCodeAt(s);return e}
var B=o=>new Float32Array(Z(o).buffer);function Ie(o){let{buffer:e}=Z(o);return Array.from({length:e.byteLength/
4/14},(s,n)=>{let[r,i,a,c,l,f]=new Uint32Array(e,56*n,6),[h,u,g,...p]=new Float32Array(e,4*(14*n+6),8),d=[h,u,
g],m=(BigInt(f)<<32n)+BigInt(l);return{id:r,shapeIndex:i,surfaceIndex:a,layers:c,user:m,translation:d,rotation:p.
slice(0,4),scale:p[4]}})}var Jt=1.25,te=.7,ee=.2,Ot=[73856093,19349663],Oe=[-1,0,1].flatMap(o=>[-1,0,1].map(t=>[o,t])).filter(([o,t])=>o!==
0||t!==0),Et=class{constructor(t){this.up=t.up,this.radius=t.radius,this.height=t.height;let e=et(C(Math.abs(t.
up[0])<.5?[1,0,0]:[0,0,1],t.up));this.axes=[C(t.up,e),t.up,e];let s=W(B(t.reached));this.places=s.concat(W(B(t.
trapped))),this.bucketCount=2**Math.ceil(Math.log2(2*this.places.length+1)),this.buckets=new Float32Array(4*this.
bucketCount),this.entries=new Float32Array(4*(1+Oe.length)*this.places.length);let n=this.places.map(i=>this.#t(
i)),r=i=>{for(let[a,c]of[[0,0],...Oe])n.forEach((l,f)=>i(4*this.#e(l[0]+a,l[2]+c),f))};r(i=>++this.buckets[i+1]);
for(let i=0,a=0;i<this.buckets.length;i+=4){let c=this.buckets[i+1];this.buckets.fill(a,i,i+2),a+=c}r((i,a)=>{
this.entries.set([...n[a],+(a>=s.length)],4*this.buckets[i+1]++)})}verdictAt(t,e){let s=this.#t(t),n=4*this.#e(
s[0],s[2]),r=v(e,this.up);for(let i=this.buckets[n];r>ee&&i<this.buckets[n+1];++i)if(s.every((a,c)=>Math.abs(a-
this.entries[4*i+c])<=Jt))return this.entries[4*i+3]?"trap":"reached";return r>te?"not reached":null}#t(t){return A(
e=>v(t,this.axes[e])/this.radius)}#e(t,e){return(Math.imul(Math.round(t),Ot[0])^Math.imul(Math.round(e),Ot[1]))&
this.bucketCount-1}};var se=`#version 300 es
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
`,Te=`${se}
out vec4 result;
float storedDepth(float depth) { return log(depth / near) / log(far / near); }
vec2 cssPixel() { return (gl_FragCoord.xy / bufferSize * 2.0 - 1.0) * halfSize; }
`,Fe=`${se}
uniform sampler2D copies;
uniform float firstCopy;
out vec3 offset;
flat out vec4 copy;
flat out mat3 axes;
void place(int first, vec3 point) {
  mat4 rows = mat4(row(copies, first), row(copies, first + 1), row(copies, first + 2), row(copies, first + 3))\
;
  copy = vec4(rows[0].w, rows[1].w, rows[2].w, rows[3].w);
  axes = mat3(rows);
  offset = axes * point + (rows[3].xyz - eye);
  vec3 seen = offset * toView;
  gl_Position = vec4(seen.xy * focal / halfSize, seen.z - 2.0 * near, seen.z);
}
`,Pe=`
float markOf(bool isSelected, bool isPointedAt) { return isSelected ? 1.0 : isPointedAt ? 0.6 : 0.0; }
`,Le=`${Te}
uniform sampler2D buckets, entries;
uniform mat3 toGrid;
uniform float bucketCount, edgeStrength, focusDepth, opacity;
in vec3 offset;

vec3 walkPaint(vec3 color, vec3 normal) {
  vec3 at = (eye + offset) * toGrid;
  float cosine = dot(normal, normalize(toGrid[1]));
  vec2 pixel = cssPixel();
  if (cosine > ${ee}) {
    uvec2 hashed = uvec2(ivec2(floor(at.xz + 0.5))) * uvec2(${Ot.join("u, ")}u);
    vec4 bucket = row(buckets, int((hashed.x ^ hashed.y) & uint(bucketCount - 1.0)));
    for (int i = int(bucket.x); i < int(bucket.y); ++i) {
      vec4 place = row(entries, i);
      if (any(greaterThan(abs(place.xyz - at), vec3(${Jt})))) continue;
      if (place.w == 0.0) return vec3(0.3, 0.78, 0.48);
      return mod(pixel.x + pixel.y, 14.0) < 7.0 ? vec3(0.95, 0.25, 0.2) : vec3(0.55, 0.1, 0.1);
    }
  }
  if (cosine <= ${te}) return mix(color, vec3(dot(color, vec3(0.333))), 0.7);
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
`,Re={vertex:`${Fe}${Pe}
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
}`,fragment:`${Le}
in vec3 weights;
flat in vec4 paint;
void main() {
  vec3 normal = normalize(cross(normalize(dFdx(offset)), normalize(dFdy(offset))));
  shade(paint, normal, weights, max(fwidth(weights), 1e-9));
}`},Ee=`
uniform highp usampler2D samples;
uniform vec2 lastSample;
uniform vec3 gridStep;
float number(highp usampler2D table, int index) {
  int width = textureSize(table, 0).x;
  return float(texelFetch(table, ivec2(index % width, index / width), 0).x);
}
vec3 pointAt(ivec2 at) { return vec3(at.x, number(samples, at.y * (int(lastSample.x) + 1) + at.x), at.y) * gri\
dStep; }
`,ze={vertex:`${Fe}${Ee}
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
}`,fragment:`${Le}${Pe}${Ee}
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
  vec3 normal = normalize(axes * normalize(cross((b - a) / gridStep.x, (c - a) / gridStep.x)) / length(axes[0]\
));
  vec3 place = vec3(cell, second);
  float mark = markOf(copy.y >= 0.0 && place == selectedPlace, copy.z >= 0.0 && place == pointedPlace);
  vec3 weights = vec3(within - vec2(second, 1 - second), within.x - within.y);
  shade(vec4(surface.rgb, mark), gl_FrontFacing ? normal : -normal, abs(weights), max(perPixel, 1e-9));
}`},Ce=`
uniform float width, arrowSize;
const float casing = 1.0, arrowSpacing = 72.0;
float halfExtent() { return max(width / 2.0, arrowSize) + casing + 1.0; }
`,$e={vertex:`${se}${Ce}
uniform sampler2D ends;
out float depth, height;
flat out vec2 origin, heading;
flat out float travelled;
void main() {
  int line = gl_VertexID / 6, corner = gl_VertexID % 6;
  vec4 from = row(ends, 2 * line), to = row(ends, 2 * line + 1);
)page",
R"page(  vec4 a = vec4((from.xyz - eye) * toView, from.y), b = vec4((to.xyz - eye) * toView, to.y);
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
}`,fragment:`${Te}${Ce}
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
}`};var oe=16,dt=1e-9;function gt(o,t,e){if(t<=oe)return{box:e(o,t),first:o,count:t,children:[]};let s=Math.max(oe/
2,Math.ceil(t/oe)),n=[];for(let r=0;r<t;r+=s)n.push(gt(o+r,Math.min(s,t-r),e));return{box:q(n.map(({box:r})=>r)),
first:o,count:t,children:n}}function Ct(o,t,e){let s=[o];for(let n=s.pop();n;n=s.pop())if(xt(t,n.box)){s.push(
...n.children);for(let r=0;n.children.length===0&&r<n.count;++r)e(n.first+r)}}function xt({origin:o,direction:t,
maxT:e},s){let n=0,r=e;for(let i=0;i<3;++i){let a=(s.min[i]-o[i])/t[i],c=(s.max[i]-o[i])/t[i];Math.min(a,c)>n&&
(n=Math.min(a,c)),Math.max(a,c)<r&&(r=Math.max(a,c))}return n<=r*(1+dt)&&n<1/0}var Es=32,Cs=5;function ne(o,t,e){let s=Z(o),n=0,r=0,i=0,a=f=>{for(;i<f;i+=8){if(n===s.length)throw new Error(
"A grid of the page is cut short.");r|=s[n++]<<i}let h=r&(1<<f)-1;return r>>=f,i-=f,h},c=new Uint16Array(t*e),
l=new Uint16Array(t);for(let f=0,h=0,u=0;f<e;++f)for(let g=0,p=0;g<t;++g,++h){if(h%Es===0&&(u=a(Cs)-1),u>=0){let d=0;
for(;a(1)===0;)++d;let m=d<<u|a(u);l[g]+=m>>1^-(m&1)}c[h]=p=p+l[g]&65535}return c}var R=4,De=[[0,0],[0,1],[1,1],[1,0]],G=class{#t=new Map;#e;#s;constructor(t){this.columns=t.columns,this.rows=
t.rows,this.spacing=Math.fround(t.spacing),this.heightStep=Math.fround(t.heightStep),this.offset=t.offset.map(
Math.fround),this.firstColumn=t.firstColumn,this.firstRow=t.firstRow,this.start=this.#o(0,0,0),this.samples=ne(
t.samples,this.columns,this.rows),this.cells=new Uint8Array(ne(t.cells,this.columns-1,this.rows-1)),this.vertexCount=
this.samples.length,this.runs=t.surfaces.map(e=>({...e,count:0})),this.side=Math.max(R,2**Math.ceil(Math.log2(
Math.max(this.columns,this.rows)-1))),this.#e=new Uint32Array(this.#r(R)*(this.rows-1)),this.#s=this.runs.map(
()=>({first:0,low:[65535,65535,65535],high:[0,0,0]})),this.triangleCount=this.#l();for(let e=2*R;e<=this.side;e*=
2)this.#h(e);this.bounds=this.boxOf(0,0,this.side),this.openEdgeCount=0,this.#c(()=>++this.openEdgeCount)}vertex(t){
return this.#o(t%this.columns,this.samples[t],Math.floor(t/this.columns))}placeOf(t){let[e,s]=[0,this.#e.length];
for(;s-e>1;){let a=e+s>>1;this.#e[a]<=t>>1?e=a:s=a}let n=this.#r(R),r=Math.floor(e/n),i=e%n*R;for(let a=(t>>1)-
this.#e[e];!this.#i(i,r)||a-- >0;)++i;return{column:i,row:r,half:t&1}}corners(t){let{column:e,row:s,half:n}=this.
placeOf(t);return[0,1+n,2+n].map(r=>this.#n(e,s,r))}runOf(t){let{column:e,row:s}=this.placeOf(t);return this.#i(
e,s)-1}boundsOf(t){let{low:e,high:s}=this.#s[t];return{min:this.#o(e[0],e[1],e[2]),max:this.#o(s[0],s[1],s[2])}}someOf(t){
return[this.#s[t].first]}boxOf(t,e,s){if(t>=this.columns-1||e>=this.rows-1)return null;let n=this.#t.get(s),r=2*
(e/s*this.#r(s)+t/s);if(n[r]>n[r+1])return null;let[i,a]=[Math.min(t+s,this.columns-1),Math.min(e+s,this.rows-
1)];return{min:this.#o(t,n[r],e),max:this.#o(i,n[r+1],a)}}trianglesAlong(t,e){let s=+(t.direction[0]<0)+2*+(t.
direction[2]<0),n=(r,i,a)=>{let c=this.boxOf(r,i,a);if(!(!c||!xt(t,c))){if(a===R)return this.#f(r,i,e);for(let l of[
s,s^1,s^2,s^3])n(r+(l&1)*a/2,i+(l>>1)*a/2,a/2)}};n(0,0,this.side)}forEachOpenEdge(t){this.#c((e,s,n)=>t(this.#n(
e,s,n),this.#n(e,s,(n+1)%4),this.#i(e,s)-1))}#o(t,e,s){let{spacing:n,heightStep:r,offset:i}=this,{fround:a}=Math;
return[a(a((this.firstColumn+t)*n)+i[0]),a(a(e*r)+i[1]),a(a((this.firstRow+s)*n)+i[2])]}#n(t,e,s){return this.
vertex((e+De[s][1])*this.columns+t+De[s][0])}#i(t,e){return t>=0&&e>=0&&t<this.columns-1&&e<this.rows-1?this.cells[e*
(this.columns-1)+t]:0}#r(t){return Math.ceil((this.columns-1)/t)}#a(t){let e=new Uint16Array(2*this.#r(t)*Math.
ceil((this.rows-1)/t));for(let s=0;s<e.length;s+=2)e[s]=65535;return this.#t.set(t,e),e}#l(){let{columns:t,rows:e,
samples:s,cells:n}=this,r=this.#a(R),i=this.#r(R),a=0;for(let c=0;c<e-1;++c)for(let l=0,f=c*t;l<t-1;++l,++f){let h=Math.
floor(l/R);l%R===0&&(this.#e[c*i+h]=a);let u=n[f-c]-1;if(u<0)continue;let g=Math.min(s[f],s[f+1],s[f+t],s[f+t+
1]),p=Math.max(s[f],s[f+1],s[f+t],s[f+t+1]),d=2*(Math.floor(c/R)*i+h);g<r[d]&&(r[d]=g),p>r[d+1]&&(r[d+1]=p);let m=this.#s[u],
{low:w,high:M}=m;this.runs[u].count===0&&([m.first,w[2]]=[2*a,c]),w[0]=Math.min(w[0],l),w[1]=Math.min(w[1],g),
M[0]=Math.max(M[0],l+1),M[1]=Math.max(M[1],p),M[2]=c+1,this.runs[u].count+=2,++a}return 2*a}#h(t){let[e,s]=[this.#t.
get(t/2),this.#r(t/2)],[n,r]=[this.#a(t),this.#r(t)];for(let i=0;2*i<e.length;++i){let a=2*((Math.floor(i/s)>>
1)*r+(i%s>>1));n[a]=Math.min(n[a],e[2*i]),n[a+1]=Math.max(n[a+1],e[2*i+1])}}#f(t,e,s){for(let n=e;n<Math.min(e+
R,this.rows-1);++n){let r=2*this.#e[n*this.#r(R)+t/R];for(let i=t;i<t+R;++i)this.#i(i,n)&&(s(r++),s(r++))}}#c(t){
let{cells:e}=this,[s,n]=[this.columns-1,this.rows-1];for(let r=0,i=0;r<n;++r)for(let a=0;a<s;++a,++i)e[i]&&((a===
0||!e[i-1])&&t(a,r,0),(r===n-1||!e[i+s])&&t(a,r,1),(a===s-1||!e[i+1])&&t(a,r,2),(r===0||!e[i-s])&&t(a,r,3))}};var J=class o{#t;#e;#s;#o;static ofLevel({vertices:t,indices:e,runs:s,openEdges:n}){return new o(B(t),new Uint32Array(
Z(e).buffer),s,Z(n))}constructor(t,e,s=[{count:e.length/3,material:"",object:""}],n=new Uint8Array){this.vertices=
t,this.indices=e,this.runs=s,this.triangleCount=e.length/3,this.vertexCount=t.length/3,this.#e=n,this.openEdgeCount=
n.reduce((i,a)=>i+(a&1)+(a>>1&1)+(a>>2),0),this.#s=new Uint32Array(this.triangleCount);let r=0;this.#o=s.map(({
count:i},a)=>(this.#s.fill(a,r,r+i),(r+=i)-i)),this.bounds=this.#n(0,this.triangleCount)}vertex(t){return St(this.
vertices,t)}corners(t){return[0,1,2].map(e=>this.vertex(this.indices[3*t+e]))}runOf(t){return this.#s[t]}boundsOf(t){
return this.#n(this.#o[t],this.runs[t].count)}someOf(t,e){let{count:s}=this.runs[t],n=Math.ceil(s/e);return Array.
from({length:Math.ceil(s/n)},(r,i)=>this.#o[t]+i*n)}trianglesAlong(t,e){this.#t??=gt(0,this.triangleCount,(s,n)=>this.#n(
s,n)),Ct(this.#t,t,e)}forEachOpenEdge(t){this.#e.forEach((e,s)=>{e!==0&&this.corners(s).forEach((n,r,i)=>{e>>r&
1&&t(n,i[(r+1)%3],this.#s[s])})})}#n(t,e){let{vertices:s,indices:n}=this;function*r(){for(let i=3*t;i<3*(t+e);++i)
yield St(s,n[i])}return F(r())}};var wt=24,Be=1/200,Ue=2**-20,ie=o=>new J(Float32Array.from(o.flat(2)),Uint32Array.from({length:3*o.length},(t,e)=>e));
function ae(o){let t=(s,n)=>{let[[r,i],a]=[o[s],2*Math.PI*(n%wt)/wt];return[r*Math.sin(a),i,r*Math.cos(a)]},e=[];
for(let s=0;s+1<o.length;++s)for(let n=0;n<wt;++n){let[r,i]=[t(s,n),t(s,n+1)],[a,c]=[t(s+1,n+1),t(s+1,n)];o[s][0]>
0&&e.push([r,i,a]),o[s+1][0]>0&&e.push([r,a,c])}return ie(e)}var Ts=Array.from({length:wt/4},(o,t)=>2*Math.PI*
t/wt),re=ae([...Ts.map(o=>[Math.cos(o),Math.sin(o)]),[0,1]]),je=ae([[1,-1],[1,1]]),Ge=ae([[0,-1],[1,-1],[1,1],
[0,1]]),Fs=ie([[[0,0,0],[1,0,0],[0,1,0]],[[0,0,0],[0,1,0],[1,0,0]]]),lt=ie([0,1,2].flatMap(o=>[1,-1].flatMap(t=>{
let e=[[-1,-t],[1,-t],[1,t],[-1,t]],[s,n,r,i]=e.map(([a,c])=>A(l=>[t,a,c][(l-o+3)%3]));return[[s,n,r],[s,r,i]]}))),
Ve=o=>o===re||o===je||o===Ge;function Tt(o,t,e,s){let n=t.some(Boolean)?et(t):j.axes[1],r=et(C(n,j.axes[Math.abs(
n[2])<.5?2:0]));return{axes:[I(r,s),I(n,e),I(C(r,n),s)],origin:o}}function Ft(o,t,e,s){let n=O(o,t),r=e||n*Be||
s,i=n>0?k(t,o):j.axes[1],a=[{model:re,frame:Tt(t,i,r,r)},{model:re,frame:Tt(o,I(i,-1),r,r)}];return n>0?[...a,
{model:je,frame:Tt(N(o,t,.5),i,n/2,r)}]:a}function Ne(o,t,e,s){let[,n,r]=[...t].sort((a,c)=>a-c),i=n*Ue||2*r*Be||
s;return[{model:lt,frame:mt(t.map(a=>a||i),e,o)}]}function _e([o,t,e],s){let n=[k(t,o),k(e,o)],r=C(n[0],n[1]);
if(r.some(Boolean))return[{model:Fs,frame:{axes:[...n,et(r)],origin:o}}];let[i,a]=[[o,t],[t,e],[e,o]].sort(([c,
l],[f,h])=>O(f,h)-O(c,l))[0];return Ft(i,a,0,s)}function We(o,t){if(o.kind==="hull"){let i=new J(B(o.vertices),
new Uint32Array(Z(o.indices).buffer));return i.triangleCount===1?_e(i.corners(0),t):[{model:i,frame:j}]}let e=Float32Array.
from(o.numbers),[s,n,r]=W(e);switch(o.kind){case"sphere":return Ft(s,s,e[3],t);case"capsule":case"segment":return Ft(
s,n,e[6]??0,t);case"cylinder":{if(e[6]===0)return Ft(s,n,0,t);let i=O(s,n)/2||e[6]*Ue;return[{model:Ge,frame:Tt(
N(s,n,.5),k(n,s),i,e[6])}]}case"box":return Ne(X({min:s,max:n}),y(I(n,.5),s,-.5),[0,0,0,1],t);case"oriented bo\
x":return Ne(s,n,[...e.subarray(6)],t);case"triangle":return _e([s,n,r],t)}}var Ps=6,Pt=o=>Math.min(16,o.side);function He(o,{frame:t,body:e},s){let n=Pt(o),r=new Map,i=(l,f,h)=>(f*o.side+
l)*2*o.side+h,a=(l,f,h)=>{let u=o.boxOf(l,f,h),g=u?s.pixelsPerUnit(pt(t,u)):0;if(g===0)return;let p=h/n;if(p===
1||p*o.spacing*e.scale*g<=Ps)r.set(i(l,f,h),[l,f,p]);else for(let d of[0,h/2])for(let m of[0,h/2])a(l+d,f+m,h/
2)};a(0,0,o.side);let c=(l,f,h)=>{if(Math.min(l,f)<0||Math.max(l,f)>=o.side)return h;for(let u=2*h*n;u<=o.side;u*=
2)if(r.has(i(l-l%u,f-f%u,u)))return Math.min(u/n,h*n);return h};return[...r.values()].map(([l,f,h])=>{let u=h*
n,g=[[-1,0],[u,0],[0,-1],[0,u]].map(([p,d])=>c(l+p,f+d,h));return[l,f,h,0,...g]})}var Ls=1e6,Ke=[0,2,4,8,16],Lt=class{#t=new Map;constructor(t,e){this.gl=t;let s=[...new Set([lt,...e.copies.map(
({model:c})=>c)])],n=s.filter(c=>c instanceof J),r=s.filter(c=>c instanceof G);this.meshProgram=new rt(t,Re),this.
fieldProgram=r.length>0?new rt(t,ze):null,this.copies=new Y(t,new Float32Array);let i=new Float32Array(n.reduce(
(c,l)=>c+4*l.indices.length,0)),a=0;for(let c of n)this.#t.set(c,{firstCorner:a}),c.indices.forEach((l,f)=>{i.
set(c.vertex(l),4*a),i[4*a+++3]=c.runOf(Math.floor(f/3))});this.corners=new Y(t,i);for(let c of r)this.#t.set(
c,{samples:new ct(t,c.samples),cells:new ct(t,c.cells),lastSample:[c.columns-1,c.rows-1],gridStep:[c.spacing,c.
heightStep,c.spacing],gridOffset:c.start,patchSide:Pt(c)})}batchesOf({scene:t,camera:e,visible:s,settings:n,selected:r,
pointed:i},a){let c=[r?.hit,i?.hit??t.faults[n.fault]?.face],l=new Map,f=({body:p,model:d,frame:{axes:[m,w,M],
origin:S},firstRun:D},V=[])=>{let[U,de]=c.map(ut=>ut?.copy.body!==p?-1:p.isConvex?0:ut.triangle);l.has(d)||l.set(
d,[]),l.get(d)?.push([...m,D,...w,U,...M,de,...S,Number(p.isConvex),...V])},h=[];for(let p of t.world.copies){
let d=p.body.isAside===a?e.pixelsPerUnit(p.box):0;if(d!==0)if(p.model instanceof G)for(let m of He(p.model,p,e))
f(p,m);else h.push({copy:p,radius:d*$(p.box)})}let u=p=>h.reduce((d,m)=>d+(m.radius<p?lt:m.copy.model).triangleCount,
0),g=Ke.find(p=>u(p)<=Ls)??Math.max(...Ke);for(let{copy:p,radius:d}of h){let{model:m,frame:w,firstRun:M}=p;if(d>=
g||m.triangleCount<=lt.triangleCount){f(p);continue}let S=m.runs.findIndex((D,V)=>s.runs[M+V]);S>=0&&f({...p,model:lt,
frame:It(ke(m.bounds),w),firstRun:M+S})}return{rows:l,marked:c}}draw({rows:t,marked:e},s){let{gl:n}=this;for(let r of[
this.meshProgram,this.fieldProgram]){let i=[...t].filter(([c])=>c instanceof G==(r===this.fieldProgram));if(!r||
i.length===0)continue;this.copies.fill(i.flatMap(([,c])=>c.flat())),r.use({...s,copies:this.copies,corners:this.
corners});let a=0;for(let[c,l]of i){let f=c instanceof G;r.use({...this.#t.get(c),...f&&Rs(c,e),firstCopy:a});
let h=f?6*Pt(c)**2:3*c.triangleCount;n.drawArraysInstanced(n.TRIANGLES,0,h,l.length),a+=l.length}}}};function Rs(o,t){
let[e,s]=t.map(n=>{if(n?.copy.model!==o)return[-1,-1,-1];let{column:r,row:i,half:a}=o.placeOf(n.triangle);return[
r,i,a]});return{selectedPlace:e,pointedPlace:s}}var qe=3e38,zs=.35,$s=.3,Ds=.4,Rt=class{#t=new Map;#e={};constructor(t,e){this.gl=t,this.viewer=e,this.surfaces=
new Lt(t,e.scene.world),this.lines=new rt(t,$e),this.palette=new Y(t,new Float32Array)}draw(){let{gl:t,viewer:e}=this,
{camera:s,visible:n}=e,{right:r,up:i,back:a}=s.axes;this.#e!==n&&this.palette.fill(Ns(e)),this.#e=n;let c=[t.drawingBufferWidth,
t.drawingBufferHeight],l={...s.depthRange,eye:s.eye,toView:[...r,...i,...I(a,-1)],focal:s.focal,halfSize:[s.width/
2,s.height/2],bufferSize:c,cut:Math.min(n.cut,qe),palette:this.palette};t.viewport(0,0,c[0],c[1]),t.depthMask(
!0),t.clearColor(20/255,23/255,28/255,1),t.clear(t.COLOR_BUFFER_BIT|t.DEPTH_BUFFER_BIT),t.enable(t.DEPTH_TEST),
t.depthFunc(t.LESS),t.enable(t.BLEND),t.blendFunc(t.SRC_ALPHA,t.ONE_MINUS_SRC_ALPHA),n.backFaces||t.enable(t.CULL_FACE),
t.cullFace(t.BACK);let f={...l,...this.#s()},h=this.surfaces.batchesOf(e,!1);this.surfaces.draw(h,{...f,opacity:1}),
t.depthMask(!1),n.cut!==1/0&&!n.backFaces&&(t.cullFace(t.FRONT),this.surfaces.draw(h,{...f,opacity:$s}),t.cullFace(
t.BACK)),n.otherLayers&&this.surfaces.draw(this.surfaces.batchesOf(e,!0),{...f,opacity:Ds,bucketCount:0}),t.disable(
t.CULL_FACE);for(let u of e.lines)u.points.length>0&&this.#o(u,l)}#s(){let{scene:t,settings:e,walkMap:s,camera:n}=this.
viewer;return{edgeStrength:e.shown.has(E.triangleEdges)?.15:0,focusDepth:Math.max(n.pose.distance,10*t.stature),
bucketCount:s?.bucketCount??0,toGrid:(s?.axes??j.axes).flatMap(r=>I(r,1/(s?.radius??1))),buckets:s?this.#n(s.buckets,
()=>s.buckets):this.palette,entries:s?this.#n(s.entries,()=>s.entries):this.palette}}#o(t,e){let{gl:s}=this,{pen:n}=t,
r=this.#n(t,()=>Xe(t,null));n.throughWalls&&r.fill(Xe(t,this.viewer.camera));let i=[1,3,5].map(c=>Number.parseInt(
n.color.slice(c,c+2),16)/255),a=(c,l)=>{s.depthFunc(c),this.lines.drawTriangles(3*t.points.length,{...e,...n.throughWalls&&
{cut:qe},ends:r,color:[...i,l],width:n.width,dash:n.dash??[0,0],arrowSize:n.arrows?4+n.width:0})};n.throughWalls&&
a(s.GREATER,zs),a(s.LEQUAL,1)}#n(t,e){let s=this.#t.get(t)??new Y(this.gl,e());return this.#t.set(t,s),s}};function Ns({
scene:o,settings:{grouping:t},visible:e}){let s=new Float32Array(4*o.world.runs.length);return o.world.runs.forEach(
(n,r)=>{s.set(o.groups[t].get(n[t])?.color??[],4*r),s[4*r+3]=Number(e.runs[r])}),s}function Xe({points:o,runs:t},e){
let s=new Float32Array(4*o.length),n=0;for(let r=0;r<o.length;r+=2){r>0&&O(o[r-1],o[r])>0&&(n=0),s.set([...o[r],
n,...o[r+1],t?.[r/2]??-1],4*r);let[i,a]=[e?.project(o[r]),e?.project(o[r+1])];n=i&&a?n+Math.hypot(a.x-i.x,a.y-
i.y):0}return s}var _s=2,zt=class{#t=null;constructor(t,e){this.viewer=t,this.canvas=x("picture");let s=this.canvas.getContext(
"webgl2",{alpha:!1}),n=()=>{if(!s)return e("This browser has no WebGL 2, which the picture needs. The lists st\
ill work.");try{this.#t=new Rt(s,t),e("")}catch(r){e(`This browser's WebGL cannot draw the picture. ${r}`)}};this.
)page",
R"page(canvas.addEventListener("webglcontextlost",r=>{r.preventDefault(),this.#t=null,e("The browser took the picture\
 away. If it does not come back, reload: your view is kept.")}),this.canvas.addEventListener("webglcontextrest\
ored",n),n()}draw(){let{canvas:t}=this,e=Math.min(devicePixelRatio,_s),[s,n]=[this.viewer.camera.width,this.viewer.
camera.height].map(r=>Math.ceil(r*e));(t.width!==s||t.height!==n)&&Object.assign(t,{width:s,height:n}),this.#t?.
draw()}};var Bs=120,Qe=12,yt={height:20,letter:7,margin:24,widest:200},$t=class{#t=[];constructor(t){this.viewer=t}draw(){
let{scene:t,settings:e,selected:s,camera:n,visible:r}=this.viewer,i=[];this.#t=[];let a=(l,f,h,u,g=l)=>{let p=n.
project(l);if(!p)return;let d=l[1]>r.cut||!t.picker.sees(n.eye,l,r),m=Math.min(yt.widest,yt.margin+h.length*yt.
letter),w=v(k(g,l),n.axes.right)>0,M=p.x+m>n.width||w&&p.x>m,S=M?p.x-m:p.x,D=h&&(f.includes("current")||!d&&this.#s(
S,p.y,m)),V=`pin ${f}${d?" behind":""}${M?" flipped":""}`,U=b("div",{className:V},D?b("span",{},h):"");U.style.
translate=`${p.x}px ${p.y}px`,i.unshift(U),this.#t.push({...p,...u,left:S,width:D?m:0})},c=[...t.faults.entries()].
sort(([l],[f])=>+(f===e.fault)-+(l===e.fault));for(let[l,{mark:f,guard:h,witness:u}]of c){let g=l===e.fault?"f\
ault current":"fault";f&&a(f,g,`${l+1} ${h}`,{fault:l},u[0]?.position)}s?.hit&&a(s.hit.point,"point","",{});for(let l of this.#e()){
let{position:f,name:h}=t.world.markers[l];a(f,l===s?.marker?"marker current":"marker",h,{marker:l})}x("pins").
replaceChildren(...i)}ownerAt({x:t,y:e}){let s=this.#t.filter(a=>(a.marker??a.fault)!==void 0),n=s.find(a=>Math.
hypot(a.x-t,a.y-e)<Qe),i=s.filter(a=>Math.abs(a.y-e)<yt.height/2).find(a=>t>a.left&&t<a.left+a.width);return n??
i??{}}#e(){let{scene:t,settings:e,selected:s,camera:n}=this.viewer,r=e.shown.has("Markers"),i=t.world.markers.
flatMap(({position:c},l)=>{let f=r&&n.project(c);return f?[{...f,index:l,away:O(c,n.eye)}]:[]}),a=Us(i.sort((c,l)=>c.
away-l.away)).map(({index:c})=>c);return s?.marker===void 0?a:[...new Set([s.marker,...a])]}#s(t,e,s){return this.#t.
filter(r=>r.width>0&&Math.abs(r.y-e)<=yt.height).every(r=>t>r.left+r.width||r.left>t+s)}};function Us(o){let t=o;
for(let e=Qe;t.length>Bs;e*=Math.SQRT2){let s=new Set;t=t.filter(({x:n,y:r})=>{let i=`${Math.floor(n/e)},${Math.
floor(r/e)}`;return!s.has(i)&&s.add(i)})}return t}var tt=o=>String(Number(Math.abs(o)<.1?Number(o.toFixed(6)).toPrecision(3):o.toFixed(3))),P=o=>o.map(tt).join(
", "),H=o=>o.toLocaleString("en"),Dt=new Intl.Collator("en",{numeric:!0}).compare,Ye=o=>o.normalize("NFD").replace(
/\p{Mn}/gu,"").toLowerCase(),Nt=(o,t)=>Ye(t).split(" ").every(e=>Ye(o).includes(e));var Ze=Math.PI/24,Je=40,ts=1.25,js=3,es=.05,ss={KeyA:[-1,0,0],KeyD:[1,0,0],KeyQ:[0,-1,0],KeyE:[0,1,0],KeyW:[0,
0,-1],KeyS:[0,0,1]},Gs={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function os(o,t){let e=Hs(
o),s=Vs(o,t);addEventListener("keydown",n=>{let{target:r,key:i}=n;if(n.ctrlKey||n.metaKey||n.altKey||document.
querySelector("dialog[open]")||(i==="Escape"&&x("picture").focus(),r instanceof HTMLSelectElement||r instanceof
HTMLInputElement&&r.type==="search")||r instanceof Node&&x("panel").contains(r)&&/^(Arrow|Home|Enter)/.test(i)||
i==="Enter"&&r instanceof HTMLButtonElement)return;let c=Gs[i],l=s.get(i.toLowerCase());if(ss[n.code])e(n);else if(c)
Ws(o,c,n.shiftKey);else if(l)l();else return;n.preventDefault()})}function Vs(o,t){let e=n=>{let r=o.scene.faults.
length;r>0&&o.showFault((Math.max(o.settings.fault,n>0?-1:0)+n+r)%r)},s=()=>o.zoom(o.middle,1/ts);return new Map(
Object.entries({"+":s,"=":s,"-":()=>o.zoom(o.middle,ts),1:()=>o.lookFrom("front"),3:()=>o.lookFrom("side"),7:()=>o.
lookFrom("top"),"/":t,"?":()=>x("open-help").click(),home:()=>o.goHome(),h:()=>o.goHome(),f:()=>o.frameSelection(),
n:()=>e(1),p:()=>e(-1),escape:()=>o.select(null),enter:()=>{let n=o.hitAt(o.middle);o.select(n&&{hit:n})},c:()=>{
let n=o.pointed??o.selected;n&&ot(P(o.positionOf(n)))}}))}function Ws(o,[t,e],s){o.move(n=>{s?n.pan(n.pose.distance,
-t*Je,-e*Je):n.turn(n.pose.target,t*Ze,-e*Ze)})}function Hs(o){let t=new Set,e=!1,s=0,n=r=>{o.move(a=>{let c=Math.
max(a.pose.distance,2*o.scene.stature)*r*(e?js:1);for(let l of t){let[f,h,u]=ss[l]??[0,0,0];a.shift(I(y(y([0,h,
0],a.axes.right,f),a.axes.back,u),c))}});let i=performance.now();cancelAnimationFrame(s),s=requestAnimationFrame(
()=>{t.size>0&&n(Math.min(es,(performance.now()-i)/1e3))})};return addEventListener("keydown",r=>e=r.shiftKey),
addEventListener("keyup",r=>{e=r.shiftKey,t.delete(r.code)}),addEventListener("blur",()=>t.clear()),({code:r})=>{
t.has(r)||(t.add(r),n(es))}}var ce=1/200,Ks=5,qs=[1,33,400],Xs={wheel:500,pinch:100};function ns(o,t){let e=x("picture"),s=new Map,n={anchor:[
0,0,0],start:{x:0,y:0},isClick:!1},r=h=>{let{left:u,top:g}=e.getBoundingClientRect();return{x:h.clientX-u,y:h.
clientY-g}},i=h=>{let{marker:u}=t.ownerAt(h);if(u!==void 0)return{marker:u};let g=o.hitAt(h);return g&&{hit:g}},
a=()=>{let[h,u=h]=s.values();return{x:(h.x+u.x)/2,y:(h.y+u.y)/2,spread:Math.hypot(h.x-u.x,h.y-u.y)}},c=h=>n={anchor:o.
anchorAt(a()),start:a(),isClick:h};e.addEventListener("pointerdown",h=>{e.setPointerCapture(h.pointerId),s.set(
h.pointerId,r(h)),c(s.size===1&&h.button===0)}),e.addEventListener("pointermove",h=>{let u=r(h);if(!s.has(h.pointerId))
return o.point(i(u));if(n.isClick&&Math.hypot(u.x-n.start.x,u.y-n.start.y)<Ks)return;n.isClick=!1;let g=a();s.
set(h.pointerId,u);let p=a(),[d,m]=[p.x-g.x,p.y-g.y],[w,M]=[h.buttons&2,h.buttons&4];o.move(S=>{s.size>1||h.shiftKey||
M?S.pan(S.toView(n.anchor)[2],d,m):S.turn(w?S.eye:n.anchor,-d*ce,m*ce)}),g.spread>0&&p.spread>0&&o.zoom(p,g.spread/
p.spread)});let l=h=>{if(!s.delete(h.pointerId))return;if(s.size>0)return void c(!1);if(!n.isClick||h.type!=="\
pointerup")return;let{fault:u}=t.ownerAt(n.start);u===void 0?o.select(i(n.start)):o.showFault(u)};e.addEventListener(
"pointerup",l),e.addEventListener("pointercancel",l),e.addEventListener("pointerleave",()=>o.point(null)),e.addEventListener(
"dblclick",()=>o.selected&&o.frameSelection()),e.addEventListener("contextmenu",h=>h.preventDefault());let f=h=>{
h.preventDefault();let u=r(h),[g,p]=[h.deltaX,h.deltaY].map(m=>m*qs[h.deltaMode]),d=o.anchorAt(u);h.shiftKey?o.
move(m=>m.pan(m.toView(d)[2],-g,-p)):Math.abs(g)>Math.abs(p)?o.move(m=>m.turn(d,g*ce,0)):o.zoom(u,Math.exp(z(p/
Xs[h.ctrlKey?"pinch":"wheel"],-1,1)))};e.addEventListener("wheel",f,{passive:!1})}function rs(o){let t=o.scene.faults.map((e,s)=>Qs(o,e,s));x("fault-list").replaceChildren(...t),o.on(["setting\
s"],()=>{t.forEach((e,s)=>{let n=s===o.settings.fault;n&&!e.classList.contains("current")&&e.scrollIntoView({block:"\
nearest"}),e.classList.toggle("current",n)})})}function Qs(o,{text:t,guard:e,mark:s,witness:n},r){let i=b("div",
{className:"actions"});s&&i.append(K("Show",()=>o.showFault(r))),s&&n.length>1&&(i.append(K("Close up",()=>o.showFault(
r,"none"))),i.append(K("Whole way",()=>o.showFault(r,"whole")))),i.append(K("Copy",()=>ot(t)));let a=b("li",{},
b("h2",{},`${r+1} ${e}`),b("p",{},t),i);if(n.length>1){let c=n.map(({move:l,position:f},h)=>b("li",{},`${h===0?
"from":`${l} to`} ${P(f)}`));a.append(b("details",{},b("summary",{},"The way there"),b("ol",{},...c)))}return a.
onclick=({target:c})=>{!(c instanceof Element&&c.closest("button, details"))&&getSelection()?.isCollapsed&&o.showFault(
r)},a}function is(o){x("deselect").onclick=()=>o.select(null),x("frame").onclick=()=>o.frameSelection(),o.on(["selec\
tion","settings"],()=>Ys(o)),o.on(["selection","pointer"],()=>Zs(o))}function Ys(o){if(x("inspector").hidden=!o.
selected,!o.selected)return;let{heading:t,facts:e}=as(o,o.selected);x("inspected").textContent=t,x("copy-all").
onclick=()=>ot(e.map(n=>n.join(": ")).join(`
`));let s=e.map(([n,r])=>{let i=K("Copy",()=>ot(r),`Copy ${n}`);return b("tr",{},b("th",{},n),b("td",{},r),b("\
td",{},i))});x("facts").replaceChildren(...s)}function Zs(o){let{pointed:t,selected:e}=o,s=t?as(o,t).brief:[],
n=t&&e?O(o.positionOf(t),o.positionOf(e)):0;n>0&&s.push(`${tt(n)} from the selection`),x("readout").replaceChildren(
...s.map(r=>b("span",{},r)))}function as(o,{hit:t,marker:e}){if(t)return Js(o,t);let{world:s}=o.scene,{name:n,
position:r,facing:i,scale:a,properties:c,body:l}=s.markers[e],f=[["position",P(r)],["name",n]];return s.isLoneLevel||
f.push(["body",String(l.id)]),f.push(...c,["facing",P(i)],["scale",P(a)]),{heading:n,facts:f,brief:[P(r),`mark\
er ${n}`]}}function Js({scene:{world:o},walkMap:t},e){let{point:s,triangle:n,copy:{body:r,model:i}}=e,{material:a,
object:c}=o.runs[o.runOf(e)],l=o.normal(e),f=r.isAside?null:t?.verdictAt(s,l),h=[["position",P(s)],["object",c],
["material",a]];if(o.isLoneLevel||h.push(["body",String(r.id)]),r.isConvex||h.push(["triangle",String(n)]),f&&
h.push(["walk map",f]),h.push(...o.objectProperties(e)),!Ve(i)){let d=Number((Math.acos(z(l[1],-1,1))*180/Math.
PI).toFixed(1));h.push(["slope",`${d}\xB0`],["normal",P(l)])}r.isConvex||h.push(["corners",o.corners(e).map(d=>`\
{${P(d)}}`).join(`,
`)]),o.isLoneLevel||h.push(...to(r));let u=o.isLoneLevel?"":` of body ${r.id}`,g=r.isConvex?`body ${r.id}`:`tr\
iangle ${n}${u}`,p=[P(s),c,a,g,...f?[f]:[]];return{heading:g[0].toUpperCase()+g.slice(1),facts:h,brief:p}}var to=({
shape:o,translation:t,rotation:e,scale:s,layers:n,user:r})=>[["shape",o.kind],["translation",P(t)],["rotation",
e.map(tt).join(", ")],["scale",tt(s)],["layers",`0x${n.toString(16)}`],["user",String(r)]];var L={openEdge:{color:"#ff9500",width:2},marker:{color:"#c9a2ff",width:1.5,dash:[3,3]},facing:{color:"#c9a2ff",
width:1,arrows:!0},shape:{color:"#ffffff",width:1.5,dash:[14,4],throughWalls:!0},ray:{color:"#ffee00",width:2,
arrows:!0,throughWalls:!0},normal:{color:"#ffee00",width:1.5,dash:[2,3],arrows:!0,throughWalls:!0},sweep:{color:"\
#00e5ff",width:3,dash:[14,6],arrows:!0,throughWalls:!0},sweptShape:{color:"#00e5ff",width:1.5,dash:[7,4],throughWalls:!0},
path:{color:"#76ff03",width:3,dash:[3,4],arrows:!0,throughWalls:!0},walk:{color:"#ff4fd8",width:5,arrows:!0,throughWalls:!0},
flight:{color:"#ff4fd8",width:4,dash:[7,5],arrows:!0,throughWalls:!0},place:{color:"#ffffff",width:3.5},tree:{
color:"#4d9fff",width:1}},eo=1e3,ht=5e5;function cs(o,t){let e=(r,i)=>{let a=W(B(o.lines[i]??""));return{pen:r,
points:a.filter((c,l)=>[...a[l],...a[l^1]].every(Number.isFinite))}},s=(r,...i)=>({name:r,parts:i,startsShown:!0}),
n=t.markers.flatMap(({position:r,facing:i,scale:a})=>[r,y(r,i,2*Math.min(...a))]);return[so(t),s("Markers",{pen:L.
marker,points:t.markers.flatMap(r=>r.outline)},{pen:L.facing,points:n}),s("Shapes",e(L.shape,"shapes")),s("Ray\
s",e(L.ray,"rays"),e(L.normal,"normals")),s("Sweeps",e(L.sweep,"sweeps"),e(L.sweptShape,"sweptShapes")),s("Pat\
hs",e(L.path,"paths"))].filter(({parts:r,count:i})=>(i??r[0].points.length)>0)}var ls=({legs:o})=>[{pen:L.walk,
points:o.flatMap(t=>t.isFlight?[]:t.points)},{pen:L.flight,points:o.flatMap(t=>t.isFlight?t.points:[])}],hs=o=>({
pen:L.place,points:o.flatMap(t=>[t,t])});function fs(o,t){let e=[];for(let{shape:s,frame:n}of o.bodies){if(e.length>
2*ht)break;let r=W(B("tree"in s&&s.tree.at(t)||""));for(let i=0;i<r.length;i+=2){let a=Q({min:r[i],max:r[i+1]}).
map(c=>_(n,c));a.forEach((c,l)=>{for(let f of[1,2,4])l&f||e.push(c,a[l|f])})}}return{pen:L.tree,points:e}}function so({
copies:o}){let t=o.reduce((r,{model:i})=>r+i.openEdgeCount,0),e,s=()=>{let{points:r,runs:i}=e={points:[],runs:[]};
for(let{model:a,frame:c,firstRun:l}of o){if(i.length>=ht)break;a.forEachOpenEdge((f,h,u)=>{i.length>=ht||(r.push(
_(c,f),_(c,h)),i.push(l+u))})}return e};return{name:"Open edges",parts:[{pen:L.openEdge,get points(){return(e??
s()).points},get runs(){return(e??s()).runs}}],startsShown:t<=eo,count:t}}function us(o){let{scene:t,settings:e}=o,s=(n,r=[],i="")=>{let a=b("input",{type:"checkbox",autocomplete:"off"});
a.onchange=()=>o.change(({shown:l})=>l[a.checked?"add":"delete"](n)),o.on(["settings"],()=>a.checked=e.shown.has(
n));let c=b("label",{},a,b("span",{className:"name"},n));x("layer-list").append(b("li",{},c,b("small",{},i),...r.
map(no)))};t.faults.some(n=>n.witness.length>1)&&s(E.witnesses,[L.walk,L.flight]),t.walkMaps.length>0&&(s(E.walkMap),
s(E.places)),t.world.bodies.some(n=>n.isAside)&&s(E.otherLayers);for(let{name:n,parts:r,count:i=0}of t.layers){
let a=i>ht?`${H(ht)} of ${H(i)}`:H(i);s(n,r.map(c=>c.pen),i>0?a:"")}s(E.triangleEdges),s(E.backFaces),oo(o)}function oo(o){
let{scene:t,settings:e}=o,[s,n,r]=["cut","tree","map"].map(st),[i,a]=[t.world.bounds.min[1],t.world.bounds.max[1]],
c=Number(s.max);n.max=String(t.world.treeDepth),r.append(...t.walkMaps.map((l,f)=>b("option",{value:String(f)},
`Walk map ${f+1}`))),r.hidden=t.walkMaps.length<2,s.oninput=()=>{let l=s.valueAsNumber/c;o.change(()=>e.cut=l<
1?i+l*(a-i):1/0)},n.oninput=()=>o.change(()=>e.treeDepth=n.valueAsNumber),r.onchange=()=>o.change(()=>e.walkMap=
Number(r.value)),o.on(["settings"],()=>{s.value=String(e.cut<a?c*(e.cut-i)/(a-i):c),x("cut-text").textContent=
e.cut===1/0?"off":`y = ${tt(e.cut)}`,n.value=String(e.treeDepth),x("tree-text").textContent=e.treeDepth===0?"o\
ff":`depth ${e.treeDepth}`,r.value=String(e.walkMap)})}function no({color:o,width:t,dash:[e,s]=[1,0],arrows:n}){
let r=b("i",{className:n?"stroke arrow":"stroke"}),i=`repeating-linear-gradient(90deg, ${o} 0 ${e}px, transpar\
ent ${e}px ${e+s}px)`;return Object.assign(r.style,{color:o,background:i,height:`${t}px`}),r}function ps(o){let t=st("search-markers"),e=x("marker-list"),s=o.scene.world.markers.map((i,a)=>({...i,index:a,
words:[i.name,...i.properties.flat()].join(" ")})).sort((i,a)=>Dt(i.name,a.name)),n=()=>{for(let i of e.querySelectorAll(
"button"))i.classList.toggle("current",i.value===String(o.selected?.marker))},r=()=>{vt(e,s.filter(({words:i})=>Nt(
i,t.value)),({name:i,position:a,index:c})=>{let l=[b("span",{className:"name"},i),b("small",{},P(a))],f=b("but\
ton",{value:String(c),onclick:()=>o.showMarker(c)},...l);return b("li",{},f)}),n()};t.oninput=r,o.on(["selecti\
on"],n),r()}function ms(o){let{scene:t,settings:e}=o,[s,n,r]=["search-surfaces","order","grouping"].map(st),i=x("surface-l\
ist"),a=()=>[...t.groups[e.grouping].values()],c=()=>a().filter(({name:p})=>Nt(p,s.value)),l="",f=p=>{let d=new Set(
p);o.showAllSurfaces(),o.change(({hidden:m})=>{for(let w of a())d.has(w)||m[e.grouping].add(w.name);e.cut=1/0}),
p.length>0&&o.frame(t.world.boundsOf(p.flatMap(m=>m.runs)))},h=p=>{let{name:d,color:m,triangles:w}=p,M=b("inpu\
t",{type:"checkbox",value:d,autocomplete:"off"});M.onchange=()=>o.change(({hidden:U})=>U[e.grouping][M.checked?
"delete":"add"](d));let S=b("i",{className:"swatch"});S.style.background=`rgb(${m.map(U=>Math.round(255*U))})`;
let D=b("label",{title:d},M,S,b("span",{className:"name"},d)),V=K("Only",()=>f([p]),`Show only ${d}`);return b(
"li",{},D,b("small",{title:"Triangles"},H(w)),V)},u=()=>{for(let p of i.querySelectorAll("input"))p.checked=!e.
hidden[e.grouping].has(p.value)},g=()=>{l=r.value=e.grouping;let p=c().sort((d,m)=>Dt(d.name,m.name));n.value===
"size"&&p.sort((d,m)=>m.triangles-d.triangles),vt(i,p,h),st("only-found").disabled=s.value===""||p.length===0,
u()};s.oninput=n.onchange=g,r.onchange=()=>{o.change(()=>e.grouping=nt.find(p=>p===r.value)??e.grouping)},x("a\
ll-surfaces").onclick=()=>o.showAllSurfaces(),x("only-found").onclick=()=>f(c()),o.on(["settings"],()=>l===e.grouping?
u():g())}function ds(o){let{faults:t,world:e}=o.scene,s=new Map([["faults",t.length],["markers",e.markers.length]]),n=[
"faults","surfaces","markers","layers"],r="",i=c=>{r=c;for(let l of n)x(`tab-${l}`).setAttribute("aria-expande\
d",String(l===c)),x(l).hidden=l!==c;document.body.classList.toggle("folded",c==="")},a=()=>x("panel").offsetTop>
0;for(let c of n){let l=x(`tab-${c}`),f=s.get(c);l.hidden=f===0,f&&(l.dataset.count=H(f)),l.onclick=()=>i(c===
r&&a()?"":c)}return i(t.length>0?"faults":"surfaces"),()=>{r!=="markers"&&i("surfaces");let c=x(`search-${r}`);
)page",
R"page(c.offsetParent||o.select(null),c.focus()}}function gs(o){let{settings:t}=o;x("home").onclick=()=>o.goHome(),x("top").onclick=()=>o.lookFrom("top"),x("op\
en-help").onclick=()=>x("help").showModal(),x("uncut").onclick=()=>o.change(()=>t.cut=1/0),x("unhide").onclick=
()=>o.showAllSurfaces(),x("fronts").onclick=()=>o.change(({shown:e})=>e.delete(E.backFaces)),x("lost").onclick=
()=>{o.goHome(),o.isLost&&(o.showAllSurfaces(),o.goHome())},o.on(["settings"],()=>{let e=t.hidden.material.size+
t.hidden.object.size;x("unhide").hidden=e===0,x("unhide").textContent=`${H(e)} hidden`,x("uncut").hidden=t.cut===
1/0,x("uncut").textContent=`Cut above y = ${tt(t.cut)}`,x("fronts").hidden=!t.shown.has(E.backFaces),x("walk-l\
egend").hidden=!o.walkMap})}var le=12,_t=class{constructor(t,e){this.text=t.text,this.guard=t.guard,this.witness=t.witness,this.face=ro(t.
cause,e),this.mark=t.place,t.place&&t.guard==="floor_holds"&&this.face&&!this.face.copy.body.isConvex&&(this.mark=
[t.place[0],io(e.corners(this.face),t.place)[1],t.place[2]]),this.legs=t.witness.slice(1).map(({position:s,move:n},r)=>{
let i=t.witness[r].position;return{points:n==="jump"?ao(i,s):[i,s],isFlight:["jump","drop","link"].includes(n)}})}lastOfWay(t){
let e=this.legs.flatMap(s=>s.points).reverse();for(let s=0;s<e.length;s+=2){let n=O(e[s],e[s+1]);if(n>t)return[
...e.slice(0,s+1),N(e[s],e[s+1],t/n)];t-=n}return e}};function ro(o,{copies:t,isLoneLevel:e}){let[,s,n]=/(?:triangle (\d+)(?: of )?)?(?:body (\d+))?$/.
exec(o)??[];if(n?e:!s)return null;let r=n?t.find(({body:i})=>i.id===Number(n)):t.at(0);return!r||r.body.isConvex!==
!s?null:Number(s??0)<r.model.triangleCount?{copy:r,triangle:Number(s??0)}:null}function io(o,t){return o.map((e,s)=>be(
e,o[(s+1)%3],t)).reduce((e,s)=>O(s,t)<O(e,t)?s:e)}function ao(o,t){let e=s=>y(N(o,t,s),[0,1,0],s*(1-s)*O(o,t));
return Array.from({length:le},(s,n)=>[e(n/le),e((n+1)/le)]).flat()}var Bt=class{constructor(t){this.copies=co(t.copies),this.root=gt(0,this.copies.length,(e,s)=>q(this.copies.slice(
e,e+s).map(({box:n})=>n)))}cast(t,e,s,n=1/0){let r=null,i={origin:t,direction:e,maxT:n};return Ct(this.root,i,
a=>{let c=this.copies[a];if(c.body.isAside&&!s.otherLayers||!xt(i,c.box))return;let{model:l,firstRun:f}=c,h=Me(
c.frame),u={origin:_(h,t),direction:at(h,e),maxT:i.maxT};l.trianglesAlong(u,g=>{let p=lo(u.origin,u.direction,
l.corners(g),s.backFaces);!(p>0&&p<i.maxT)||t[1]+e[1]*p>s.cut||s.runs[f+l.runOf(g)]&&(i.maxT=u.maxT=p,r={t:p,point:y(
t,e,p),copy:c,triangle:g})})}),r}sees(t,e,s){return this.cast(t,k(e,t),{...s,otherLayers:!1},.995)===null}};function co(o){
let t=e=>{if(e.length<=16)return e.map(({copy:a})=>a);let{min:s,max:n}=F(e.map(({middle:a})=>a)),r=k(n,s),i=r.
indexOf(Math.max(...r));return e.sort((a,c)=>a.middle[i]-c.middle[i]),t(e.slice(0,e.length>>1)).concat(t(e.slice(
e.length>>1)))};return t(o.map(e=>({copy:e,middle:X(e.box)})))}function lo(o,t,[e,s,n],r){let i=k(s,e),a=k(n,e),
c=C(t,a),l=v(i,c);if(l===0||l<0&&!r)return NaN;let f=k(o,e),h=C(f,i),u=v(f,c)/l,g=v(t,h)/l;return u>=-dt&&g>=-dt&&
u+g<=1+dt?v(a,h)/l:NaN}var ho=.01,fo=2,uo=1/3,po=30;function xs(o,t){let e=mo(o);return go(e,e.length<o.length?F(e):t)}var ws=o=>[0,1,
2].map(t=>Float32Array.from(o,e=>e[t]).sort());function mo(o){let t=ws(o),e=A(r=>t[r][o.length>>1]),s=Float64Array.
from(o,r=>O(r,e)).sort(),n=s.find((r,i)=>i+1>=(1-uo)*s.length&&s[i+1]>po*r);return n?o.filter(r=>O(r,e)<=n):o}
function go(o,t){let e=o.length,s=Math.max(4,Math.floor(e*ho));if(e<8*s)return t;let n=ws(o),r={min:A(i=>n[i][s]),
max:A(i=>n[i][e-1-s])};return $(r)>0&&$(t)>fo*$(r)?r:t}var xo=2e4,wo=1/500,Ut=class{runs=[];copies=[];constructor(t){this.isLoneLevel=t.isLoneLevel,this.bodies=Ie(t.
bodies).map(a=>{let c=t.shapes[a.shapeIndex],l=mt([a.scale,a.scale,a.scale],a.rotation,a.translation);return{...a,
shape:c,frame:l,isConvex:!("markers"in c),isAside:!(a.layers&1)}}),this.#t(t.surfaces),this.markers=this.bodies.
flatMap(bo),this.bounds=q(this.copies.map(({box:a})=>a)),this.treeDepth=t.shapes.reduce((a,c)=>Math.max(a,"tre\
e"in c?c.tree.length:0),0);let e=this.copies.filter(a=>!a.body.isAside),s=e.length>0?e:this.copies,n=Mo(s);this.
core=xs(n,q(s.map(({box:a})=>a)));let{min:r,max:i}=this.core;this.coreShape=n.filter(a=>a.every((c,l)=>r[l]<=c&&
c<=i[l]))}corners({copy:t,triangle:e}){return t.model.corners(e).map(s=>_(t.frame,s))}normal(t){let[e,s,n]=this.
corners(t);return et(C(k(s,e),k(n,e)))}runOf({copy:t,triangle:e}){return t.firstRun+t.model.runOf(e)}objectProperties({
copy:{body:{shape:t}},triangle:e}){return("objects"in t?t.objects:[]).find(({first:n,count:r})=>n<=e&&e<n+r)?.
properties??[]}boundsOf(t){let e=new Set(t),s=new Map,n=this.copies.flatMap(({model:r,frame:i,firstRun:a})=>{let c=s.
get(r)??new Map;if(s.set(r,c),!c.has(a)){let f=r.runs.flatMap((h,u)=>e.has(this.runs[a+u])?[r.boundsOf(u)]:[]);
c.set(a,f.length>0?q(f):null)}let l=c.get(a);return l?[pt(i,l)]:[]});return q(n)}#t(t){let e=wo*($(F(this.bodies.
map(r=>r.translation)))||1),s=new Map,n=new Map;for(let r of this.bodies){let{shape:i}=r,a=s.get(i)??yo(i,e/r.
scale);s.set(i,a);let c=t[r.surfaceIndex],l=r.isConvex?c:i,f=n.get(l)??this.runs.length;n.set(l,f),(r.isConvex?
[{...c,count:1}]:a[0].model.runs).forEach(({material:h,object:u,count:g},p)=>{this.runs[f+p]??={material:h||"(\
no material)",object:u||"(no object)",count:0},this.runs[f+p].count+=g});for(let{model:h,frame:u}of a){let g=It(
u,r.frame);h.triangleCount!==0&&this.copies.push({body:r,model:h,frame:g,box:pt(g,h.bounds),firstRun:f})}}}};function yo(o,t){
return o.kind==="level"?[{model:J.ofLevel(o),frame:j}]:o.kind==="height field"?[{model:new G(o),frame:j}]:We(o,
t)}function bo(o){let{shape:t,frame:e}=o;return("markers"in t?t.markers:[]).map(s=>({...s,body:o,position:_(e,
s.position),facing:I(at(e,s.facing),1/o.scale),scale:I(s.scale,o.scale),outline:W(B(s.outline)).map(n=>_(e,n))}))}
function Mo(o){let t=Math.ceil(o.reduce((n,{model:r})=>n+r.vertexCount,0)/xo),e=[],s=0;for(let{model:n,frame:r}of o){
for(;s<n.vertexCount;s+=t)e.push(_(r,n.vertex(s)));s-=n.vertexCount}return e}var ko=20,vo=10,jt=class{#t=[];#e=[];constructor(t){let e=new Ut(t.scene);this.world=e,this.picker=new Bt(e),this.
groups={material:Yt(e,"material"),object:Yt(e,"object")},this.faults=t.faults.map(n=>new _t(n,e)),this.witnesses=
this.faults.map(ls),this.walkMaps=t.walkMaps.map(n=>new Et(n)),this.layers=cs(t,e),this.bounds=F([e.bounds.min,
e.bounds.max,...this.layers.flatMap(n=>n.count?[]:n.parts.flatMap(r=>r.points)),...this.faults.flatMap(n=>[...n.
lastOfWay(1/0),...n.mark?[n.mark]:[]])]);let s=($(e.core)||1)/12;for(let{model:n,body:r}of e.copies)n instanceof
G&&(s=Math.min(s,vo*n.spacing*r.scale));this.stature=this.walkMaps[0]?.height??s,this.leastStature=this.walkMaps.
length>0?this.stature:this.stature/100}statureBeside(t){return z(ko*$(F(t)),this.leastStature,this.stature)}treeBoxes(t){
return this.#t[t]??=fs(this.world,t)}placeDots(t){return this.#e[t]??=hs(this.walkMaps[t].places)}};var Gt=6,So=.2,Ao=.85,he=1/20;function bt({yaw:o,pitch:t}){let[e,s,n,r]=[Math.sin(o),Math.cos(o),Math.sin(t),Math.
cos(t)];return{right:[s,0,-e],up:[-e*n,r,-s*n],back:[e*r,n,s*r]}}var Mt=o=>y(o.target,bt(o).back,o.distance),Vt=class{width=1;height=1;constructor({
bounds:t,stature:e,leastStature:s}){this.middle=X(t),this.radius=Math.max($(t),e),this.close=e*he,this.closest=
s*he,this.pose={target:this.middle,distance:this.radius,yaw:0,pitch:0},this.axes=bt(this.pose),this.eye=Mt(this.
pose)}get focal(){return Math.min(this.width,this.height)}get depthRange(){return{near:Math.min(this.pose.distance/
100,this.close),far:(Gt+2)*this.radius}}moveTo(t){let e=z(t.pitch,-Math.PI/2,Math.PI/2),s={...t,pitch:e,distance:z(
t.distance,this.closest/2,Gt*this.radius)};this.axes=bt(s),this.eye=this.#t(Mt(s)),this.pose={...s,target:y(this.
eye,this.axes.back,-s.distance)}}toView(t){let e=k(t,this.eye);return[v(e,this.axes.right),v(e,this.axes.up),-v(
e,this.axes.back)]}pixelsPerUnit(t){let{eye:e,axes:{right:s,up:n,back:r},focal:i}=this,[a,c]=[this.width/2/i,this.
height/2/i];for(let l=0;l<4;++l){let f=0;for(let h=0;h<3;++h){let u=(l<2?s[h]:n[h])*(l&1?1:-1)-r[h]*(l<2?a:c);
f+=u*((u>0?t.max[h]:t.min[h])-e[h])}if(f<0)return 0}return i/O(e,A(l=>z(e[l],t.min[l],t.max[l])))}project(t){let[
e,s,n]=this.toView(t),r=this.width/2+e/n*this.focal,i=this.height/2-s/n*this.focal;return n>0&&r>=0&&r<=this.width&&
i>=0&&i<=this.height?{x:r,y:i}:null}rayThrough({x:t,y:e}){let{right:s,up:n,back:r}=this.axes,i=y(I(r,-1),s,(t-
this.width/2)/this.focal);return y(i,n,(this.height/2-e)/this.focal)}framing(t,{yaw:e,pitch:s}){let n=X(F(t)),
{right:r,up:i,back:a}=bt({yaw:e,pitch:s}),c=t.map(g=>k(g,n)),l=(g,p)=>{let d=Ao*p/2/this.focal,[m,w]=[1,-1].map(
M=>c.reduce((S,D)=>Math.max(S,M*v(D,g)+d*v(D,a)),0));return{aside:(m-w)/2,away:(m+w)/2/d}},[f,h]=[l(r,this.width),
l(i,this.height)];return{target:y(y(n,r,f.aside),i,h.aside),distance:Math.max(f.away,h.away,this.closest),yaw:e,
pitch:s}}turn(t,e,s){let[n,r,i]=this.toView(t),a=this.pose.yaw+e,c=z(this.pose.pitch+s,-Math.PI/2,Math.PI/2),{
right:l,up:f,back:h}=bt({yaw:a,pitch:c}),u=y(y(y(t,l,-n),f,-r),h,i-this.pose.distance);this.moveTo({...this.pose,
target:u,yaw:a,pitch:c})}shift(t){this.moveTo({...this.pose,target:y(this.pose.target,t,1)})}pan(t,e,s){this.shift(
I(y(I(this.axes.right,-e),this.axes.up,s),t/this.focal))}zoom(t,e,s){let n=s*he,r=this.toView(t)[2],i=Math.max(
r*e,Math.min(r,n)),a=y(t,k(this.eye,t),i/r),c=z(i,n,Gt*this.radius);this.moveTo({...this.pose,target:y(a,this.
axes.back,-c),distance:c})}#t(t){let e=O(t,this.middle);if(e<=this.radius)return t;let{back:s}=this.axes,n=k(t,
this.middle),r=v(n,s);if(r<0)return y(this.middle,n,this.radius/e);let i=y(n,s,-r),a=Math.min(r,Gt*this.radius),
c=Math.min(1,(this.radius+So*a)/Math.hypot(...i));return y(y(this.middle,s,a),i,c)}};var kt=11,Io=12;function Wt({scene:{world:o,picker:t},camera:e,visible:s}){for(let r=0;r<kt*kt;++r){let[i,a]=[
r%kt,Math.floor(r/kt)].map(l=>(l+.5)/kt),c=e.rayThrough({x:i*e.width,y:a*e.height});if(t.cast(e.eye,c,s))return!0}
let n=r=>{let[i,a,c]=o.corners(r),l=N(N(i,a,1/2),c,1/3);return l[1]>s.cut||!e.project(l)?!1:s.backFaces||v(o.normal(
r),k(e.eye,l))>0};return o.copies.some(r=>{let{model:i,body:a,box:c,firstRun:l}=r;if(a.isAside&&!s.otherLayers||
e.pixelsPerUnit(c)===0)return!1;let f=h=>i.someOf(h,Io).some(u=>n({copy:r,triangle:u}));return i.runs.some((h,u)=>s.
runs[l+u]&&f(u))})}var Ht={yaw:.6,pitch:.75},Oo=[Ht.pitch,1.05,.4,1.45],Eo=[0,1,-1,2,-2,3,-3,4].map(o=>Ht.yaw+o*Math.PI/4),Co=[[1,
0,0],[-1,0,0],[0,0,1],[0,0,-1]],fe=.2,To=.03;function ue({scene:{picker:o},camera:t,visible:e},s,n,r){let i=[...Q(
it(s,1.5*r)),...n],a=d=>y(d,[0,1,0],r/20),c=Co.map(d=>y(s,d,r/2)),l=n.flatMap((d,m)=>m%2?[N(n[m-1],d,.5),d]:[]),
f=[...c,...At(l,12)].map(a),h=F([s,...n]).max[1],u=new Set([1/0,h+r,s[1]+r,s[1]+r/4]),g={pose:t.framing(i,Ht),
cut:1/0},p=-1/0;for(let d of u){let m={...e,cut:d};for(let[w,M]of Oo.entries()){let S=(d===1/0?0:fe)+w*To;for(let D of Eo){
if(1-S<=p)break;let V=t.framing(i,{yaw:D,pitch:M}),U=Mt(V);if(!o.sees(U,s,m))continue;let ut=f.filter(ge=>ge[1]<=
d&&o.sees(U,ge,m)).length/f.length-S;ut>p&&([g,p]=[{pose:V,cut:d},ut])}}}return g}function ys({scene:o,camera:t,
visible:e},s){let{world:n,picker:r,stature:i}=o,a=Q(F(s)).flatMap(w=>Q(it(w,i))),c=t.framing(s.length>0?a:n.coreShape,
Ht),l=s.length>0?s:n.markers.map(w=>w.position),f=new Map(l.map(w=>[w.map(M=>Math.round(M/(2*i))).join(),w])),
h=At([...f.values()],60),u=w=>h.filter(S=>S[1]<=w&&r.sees(Mt(c),S,{...e,cut:w})).length/h.length,g=u(1/0);if(!(g<
fe))return{pose:c,cut:1/0};let p=h.map(w=>w[1]+i/2).sort((w,M)=>M-w),d=At(p,8).map(w=>({cut:w,share:u(w)})),m=Math.
max(g+fe,.6*Math.max(...d.map(({share:w})=>w)));return{pose:c,cut:d.find(({share:w})=>w>=m)?.cut??1/0}}var Fo={none:0,usual:20,whole:1/0},Kt=class{selected=null;pointed=null;#t=[];constructor(t){this.scene=t,this.
camera=new Vt(t),this.settings=Zt(t,"").settings,this.visible=this.#o()}on(t,e){this.#t.push({changes:t,react:e})}announce(t){
for(let{changes:e,react:s}of this.#t)e.includes(t)&&s()}change(t){t(this.settings),this.visible=this.#o(),this.
announce("settings")}move(t){t(this.camera),this.announce("camera")}select(t){this.selected=t,this.announce("s\
election")}point(t){this.pointed=t,this.announce("pointer")}open(t){let{settings:e,pose:s}=Zt(this.scene,t);this.
change(r=>Object.assign(r,e));let n=this.scene.faults.findIndex(r=>r.mark);s?this.move(r=>r.moveTo(s)):n>=0?this.
showFault(n):this.goHome()}get walkMap(){return this.settings.shown.has(E.walkMap)?this.scene.walkMaps.at(this.
settings.walkMap):void 0}get middle(){return{x:this.camera.width/2,y:this.camera.height/2}}get isLost(){let{scene:t,
selected:e,settings:s,camera:n}=this,r=e?.marker===void 0?t.faults[s.fault]?.mark:this.positionOf(e);return!(r&&
n.project(r))&&!Wt(this)}get lines(){let{scene:t}=this,{shown:e,fault:s,treeDepth:n,walkMap:r}=this.settings,i=e.
has(E.witnesses)?t.witnesses.filter((a,c)=>s<0||c===s):[];return[...n>0?[t.treeBoxes(n-1)]:[],...this.walkMap&&
e.has(E.places)?[t.placeDots(r)]:[],...t.layers.flatMap(a=>e.has(a.name)?a.parts:[]),...i.flat()]}hitAt(t){return this.
scene.picker.cast(this.camera.eye,this.camera.rayThrough(t),this.visible)}anchorAt(t){let{camera:e}=this;return this.
hitAt(t)?.point??y(e.eye,e.rayThrough(t),e.pose.distance)}positionOf(t){return t.hit?t.hit.point:this.scene.world.
markers[t.marker].position}goHome(){this.#s(ys(this,this.walkMap?.places??[]));let{scene:t,camera:e,visible:s}=this;
!Wt(this)&&Wt({scene:t,camera:e,visible:{...s,backFaces:!0}})&&this.change(({shown:n})=>n.add(E.backFaces))}showFault(t,e="\
usual"){let s=this.scene.faults[t],n=e==="none"?[]:s.lastOfWay(Fo[e]*this.scene.stature);this.select(null),this.
change(r=>r.fault=t),s.mark&&this.#s(ue(this,s.mark,n,this.scene.stature))}showMarker(t){let{position:e,outline:s}=this.
scene.world.markers[t];this.select({marker:t}),this.#s(ue(this,e,s,this.#e(this.selected)))}frameSelection(){let{
selected:t,settings:e}=this;t?.hit?this.frame(it(t.hit.point,this.#e(t))):t?this.showMarker(t.marker):e.fault>=
0?this.showFault(e.fault):this.goHome()}frame(t){this.move(e=>e.moveTo(e.framing(Q(t),e.pose)))}zoom(t,e){let s=this.
hitAt(t),n=Math.min(this.#e(s&&{hit:s}),this.#e(this.selected));this.move(r=>r.zoom(this.anchorAt(t),e,n))}lookFrom(t){
let e={yaw:t==="side"?Math.PI/2:0,pitch:t==="top"?Math.PI/2:0};this.move(s=>s.moveTo({...s.pose,...e}))}showAllSurfaces(){
this.change(t=>t.hidden={material:new Set,object:new Set})}#e(t){let{scene:e}=this;if(!t)return e.stature;let{
hit:s}=t;return s?e.statureBeside(s.copy.body.isConvex?Q(s.copy.box):e.world.corners(s)):e.statureBeside(e.world.
markers[t.marker].outline)}#s({pose:t,cut:e}){this.change(s=>s.cut=e),this.move(s=>s.moveTo(t))}#o(){let{hidden:t,
shown:e,cut:s}=this.settings,n=this.scene.world.runs.map(a=>!t.material.has(a.material)&&!t.object.has(a.object)),
i=nt.some(a=>2*t[a].size>this.scene.groups[a].size)||e.has(E.backFaces);return{runs:n,backFaces:i,otherLayers:e.
has(E.otherLayers),cut:s}}};var Po=150,ft=JSON.parse(x("data").textContent??"");document.title=x("title").textContent=ft.title;x("summary").
textContent=ft.summary;var T=new Kt(new jt(ft)),qt=x("view"),ks=new $t(T),Lo=ds(T);for(let o of[rs,ms,ps,us,is,
gs])o(T);ns(T,ks);os(T,Lo);var bs=0;function Qt(){bs||=requestAnimationFrame(()=>{bs=0,Ro?.draw(),ks.draw(),ye(
T)})}function me(o){x("trouble").textContent=o,qt.classList.toggle("blank",o!==""),Qt()}var vs=T.scene.world.copies.
length>0,Ro=vs?new zt(T,me):null;ft.refusal?me(`This is too large: ${ft.refusal}.`):vs||me(ft.scene.isLoneLevel?
"The level has no triangles.":"The scene has nothing to draw.");var pe;T.on(["camera","settings","selection"],
Qt);T.on(["pointer"],()=>{let o=T.pointed?.hit;(o?.copy!==pe?.copy||o?.triangle!==pe?.triangle)&&Qt(),pe=o});T.
on(["camera"],()=>T.point(null));function Ss(){Object.assign(T.camera,{width:qt.clientWidth||1,height:qt.clientHeight||
)page",
R"page(1}),Qt()}Ss();new ResizeObserver(Ss).observe(qt);var Xt="";function As(){Xt=location.hash,T.open(Xt)}function zo(){
location.hash===Xt&&(history.replaceState(null,"",Se(T.scene,T.settings,T.camera.pose)),Xt=location.hash)}As();
addEventListener("hashchange",As);var Ms=0;T.on(["camera","settings"],()=>{clearTimeout(Ms),Ms=window.setTimeout(
zo,Po)});})();
</script>
</body>
</html>
)page",
};
// clang-format on

}  // namespace kiln::detail
