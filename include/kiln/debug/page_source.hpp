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
h1,h2,h3,p,ol,ul{margin:0;padding:0}h1{font-size:16px}h2{font-size:13px}h3,small,th,summary,.note{color:var(--quiet);
font-size:12px;font-weight:400}small,td{font-variant-numeric:tabular-nums}table{width:100%;border-collapse:collapse}
th{padding-right:10px;text-align:left}kbd{padding:1px 5px;border-radius:4px;background:var(--raised);font:inherit;
white-space:nowrap}button,select,input[type=search]{min-height:var(--control);padding:0 9px;border:1px solid var(--line);
border-radius:6px;background:var(--raised);color:inherit;font:inherit}button{flex:none;white-space:nowrap;cursor:pointer}
button:hover{border-color:var(--quiet)}button:disabled{opacity:.45;pointer-events:none}input{margin:0;accent-color:var(--accent)}
input[type=search]{background:var(--space)}.actions{display:flex;gap:6px;align-items:center}.actions>:is(input,
select){flex:1;min-width:0}.name{flex:1;min-width:0;overflow-wrap:anywhere;white-space:pre-wrap}.swatch{display:inline-block;
flex:none;width:14px;height:14px;border-radius:3px}dialog{max-width:min(520px,94vw);border:1px solid var(--line);
border-radius:10px;background:var(--panel);color:inherit}dialog td{padding:4px 0}#view{position:relative;overflow:hidden;grid-area:view}#view>*{position:absolute}#view.blank>:not(#trouble,#toast){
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
0 0 / 7px 7px}.doubt{background:repeating-linear-gradient(#f2c74d 0 3px,#997826 3px 5px)}.trap{background:repeating-linear-gradient(45deg,#f24033
0 3px,#8c1a1a 3px 6px)}#bearings{right:10px;bottom:10px;display:flex;flex-direction:column-reverse;align-items:end;
gap:2px}#scale{border:solid var(--text);border-width:0 1px 2px;background:var(--glass);font-size:11px;text-align:center;
white-space:nowrap}#axes{width:72px;border-radius:50%;background:#14171c80;font-size:10px;font-weight:700}#axes
path{stroke:currentcolor;stroke-width:2}#axes circle{fill:currentcolor}#axes text{fill:var(--space);text-anchor:middle;
dominant-baseline:central}#axis-x{color:#ff7b72}#axis-y{color:#7ee787}#axis-z{color:#79b8ff}.pin{position:absolute;
--size: 10px}.pin:before{content:"";position:absolute;box-sizing:border-box;inset:calc(var(--size) / -2);box-shadow:0
0 0 1.5px #000c}.pin span{position:absolute;top:-10px;left:calc(var(--size) / 2 + 5px);padding:1px 6px;border-radius:4px;
background:var(--glass);font-size:12px;white-space:pre}.pin:has(span){z-index:1}.pin.flipped span{right:calc(var(--size)
/ 2 + 5px);left:auto}.pin.behind{opacity:.5}.pin.marker:before{rotate:45deg;background:var(--marker)}.pin.marker.behind{
--size: 6px}.pin.notable.behind,.pin.event.behind{opacity:.9;--size: 10px}.pin.event:before{border-radius:50%;
background:#00e5ff}.pin.event.current span{background:#00e5ff;color:#000;font-weight:700}.pin.marker.current{--size:
14px}.pin.marker.current span{background:var(--marker);color:#000}.pin.point:before{border:2px solid #fff;border-radius:50%;
background:var(--accent)}.pin.fault{--size: 18px}.pin.fault:before{border:3px solid var(--fault);border-radius:50%;
box-shadow:0 0 0 2px #fff,0 0 0 3px #000c}.pin.fault.current{--size: 30px}.pin.fault.current span{background:#b3261e;
box-shadow:0 0 0 1px #fff;font-weight:700}body{position:fixed;inset:0;display:grid;grid-template:"panel view" 100% / min(350px,45%) 1fr}#panel{display:flex;
flex-direction:column;grid-area:panel;min-width:0;min-height:0;background:var(--panel)}header{padding:12px 12px
4px;overflow-wrap:anywhere}nav{display:flex;padding:0 4px;border-bottom:1px solid var(--line)}nav button{flex:auto;
min-height:38px;padding:0 2px;border-width:0 0 2px;border-color:transparent;border-radius:0;background:none;color:var(--quiet)}
nav button[aria-expanded=true]{border-color:var(--accent);color:var(--text)}nav button[data-count]:after{content:attr(data-count);
margin-left:4px;padding:0 5px;border-radius:9px;background:var(--raised);font-size:11px}#tab-faults:after{background:#b3261e;
color:#fff}section{flex:1;min-height:0;padding:10px 12px;overflow:auto}section>.actions{margin-bottom:6px}.rows
li,.rows label,#marker-list button{display:flex;gap:8px;align-items:center;min-height:var(--control)}.rows label,
#marker-list button{flex:1;min-width:0;cursor:pointer}.rows button,#facts button{border-color:transparent;background:none;
color:var(--accent)}.rows li:hover,#facts tr:hover,.rows button.current{border-radius:6px;background:var(--raised)}
#marker-list button{flex-wrap:wrap;gap:0 8px;color:inherit;text-align:left}#marker-list .name{flex:auto}:is(.source,
.gates,.elsewhere,details) button{min-height:22px;padding:0;border:0;background:none;color:var(--accent);text-align:left;
white-space:normal}#story{width:100%}.gates{margin-top:10px;overflow-wrap:anywhere}.gates ul{list-style:none}.gates
p{padding-left:14px;color:var(--quiet)}.slider{display:block;margin-top:12px}.slider small{float:right}.slider
input{width:100%;height:var(--control)}.stroke{position:relative;flex:none;width:38px}.stroke.arrow:after{content:"";
position:absolute;top:calc(50% - 5px);right:-8px;border:5px solid transparent;border-left:10px solid}#fault-list>
li{display:grid;gap:6px;margin-bottom:8px;padding:10px;border:1px solid var(--line);border-radius:8px;overflow-wrap:anywhere}
#fault-list>li.current{border-color:var(--fault);background:#ff544914}#fault-list p{white-space:pre-wrap}#fault-list
.actions{flex-wrap:wrap}#fault-list ol{padding-left:28px}summary{cursor:pointer}#inspector{flex:none;max-height:55%;
padding:10px 12px;overflow:auto;border-top:1px solid var(--line);background:var(--space)}#facts{overflow-wrap:anywhere;
white-space:pre-wrap}#facts tr{display:flex;flex-wrap:wrap;align-items:baseline;position:relative;padding:3px 48px
3px 0}#facts th{min-width:88px}#facts td:last-child{position:absolute;top:0;right:0}#facts button{min-height:calc(var(--control)
- 4px)}@media(max-width:700px)and (orientation:portrait){body{grid-template:"view" 1fr "panel" 42% / 100%}body.folded:has(#inspector[hidden]){
grid-template-rows:1fr auto}header{display:flex;gap:8px;align-items:baseline;justify-content:space-between;padding:6px
12px 0}h1{font-size:14px}input[type=search],select{font-size:16px}}@media(max-width:700px)and (orientation:portrait),(max-height:500px){
#panel:has(#inspector:not([hidden]))>:is(header,nav,section){display:none}#inspector{flex:1;max-height:none}}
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
    <button id="space" title="Read places in the units and axes of the editor or of the game (U)"></button>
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
      <span id="doubt-legend"><i class="swatch doubt"></i>in doubt</span>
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
    <button id="tab-events" aria-controls="events">Events</button>
    <button id="tab-surfaces" aria-controls="surfaces">Surfaces</button>
    <button id="tab-markers" aria-controls="markers">Markers</button>
    <button id="tab-layers" aria-controls="layers">Layers</button>
  </nav>
  <section id="faults"><ol id="fault-list"></ol></section>
  <section id="events">
    <select id="story" aria-label="Which order of events" autocomplete="off"></select>
    <label class="slider">Order of events <small id="moment-text"></small>
      <input id="moment" type="range" min="0" autocomplete="off"></label>
    <div class="actions"><h2 id="event" class="name"></h2><button id="show-moment">Go there</button></div>
    <div id="opened" class="gates"><h3>Now open</h3><ul id="opened-list"></ul></div>
    <div id="helped" class="gates"><h3>It helps to open</h3><ul id="helped-list"></ul></div>
    <div id="shut" class="gates"><h3>Shut</h3><ul id="shut-list"></ul></div>
  </section>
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
    <p id="elsewhere-surfaces" class="elsewhere"></p>
    <ul id="surface-list" class="rows"></ul>
  </section>
  <section id="markers">
    <div class="actions">
      <input id="search-markers" type="search" placeholder="Search names and properties" aria-label="Search markers"
             autocomplete="off">
    </div>
    <p id="elsewhere-markers" class="elsewhere"></p>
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
    <tr><th>Editor or game units</th><td><kbd>U</kbd></td></tr>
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
<script>"use strict";(()=>{function w(o){let t=document.getElementById(o);if(!t)throw new Error(`page.html has no #${o}`);return t}var W=o=>w(
o);function M(o,t,...e){let s=Object.assign(document.createElement(o),t);return s.append(...e),s}var R=(o,t,e="")=>M(
"button",{onclick:t,title:e},o);function Ct(o,t,e){let n=t.length-300,r=t.length===0?"Nothing matches.":n>0?`${n}\
 more: search to find them.`:"";o.replaceChildren(...t.slice(0,300).map(e),r&&M("li",{className:"note"},r))}var Ae=0;
async function et(o){let t=w("toast");try{await navigator.clipboard.writeText(o),t.textContent=`Copied ${o}`}catch{
t.textContent="The browser refused to copy. Select the text instead."}clearTimeout(Ae),Ae=window.setTimeout(()=>t.
replaceChildren(),2e3)}var C=o=>[o(0),o(1),o(2)],k=(o,t)=>C(e=>o[e]-t[e]),I=(o,t)=>C(e=>o[e]*t),y=(o,t,e)=>C(s=>o[s]+t[s]*e),z=(o,t,e)=>y(
o,k(t,o),e),v=(o,t)=>o[0]*t[0]+o[1]*t[1]+o[2]*t[2],T=(o,t)=>[o[1]*t[2]-o[2]*t[1],o[2]*t[0]-o[0]*t[2],o[0]*t[1]-
o[1]*t[0]],A=(o,t)=>Math.hypot(...k(o,t)),st=o=>I(o,1/(Math.hypot(...o)||1)),U=(o,t,e)=>Math.max(t,Math.min(e,
o)),Ft=(o,t)=>[o[3*t],o[3*t+1],o[3*t+2]],N=o=>Array.from({length:o.length/3},(t,e)=>Ft(o,e));function Oe(o,t,e){
let s=k(t,o);return y(o,s,U(v(k(e,o),s)/(v(s,s)||1),0,1))}function L(o){let t={min:C(()=>1/0),max:C(()=>-1/0)};
for(let e of o)for(let s=0;s<3;++s)t.min[s]=Math.min(t.min[s],e[s]),t.max[s]=Math.max(t.max[s],e[s]);return t.
min[0]<=t.max[0]?t:ht([0,0,0],1)}var q=o=>L(o.flatMap(({min:t,max:e})=>[t,e])),ht=(o,t)=>({min:C(e=>o[e]-t),max:C(
e=>o[e]+t)}),H=o=>z(o.min,o.max,.5),j=o=>A(o.min,o.max)/2,ot=o=>Array.from({length:8},(t,e)=>C(s=>(e>>s&1?o.max:
o.min)[s])),at=o=>ot(o).flatMap((t,e,s)=>[1,2,4].flatMap(n=>e&n?[]:[t,s[e|n]])),Tt=(o,t)=>o.filter((e,s)=>s%Math.
ceil(o.length/t)===0);var Ie=26,Ws=120;function Ee(o){let{camera:t,space:e}=o,[s,n,r]=Object.values(t.axes).map(h=>e.axes.map(f=>v(f,
h)));for(let h of[0,1,2].sort((f,p)=>r[f]-r[p])){let f=w(`axis-${"xyz"[h]}`),[p,u]=[s[h]*Ie,-n[h]*Ie];f.children[0].
setAttribute("d",`M0 0L${p} ${u}`),f.children[1].setAttribute("transform",`translate(${p} ${u})`),w("axes").append(
f)}let i=e.units*(o.hitAt(o.middle)?.t??t.pose.distance)/t.focal,a=Ws*i,c=10**Math.floor(Math.log10(a)),l=c*([
5,2].find(h=>h*c<=a)??1);w("scale").style.width=`${l/i}px`,w("scale").textContent=`${Number(l.toPrecision(1))}\
 ${l===1?"unit":"units"}`,w("lost").hidden=!o.isLost}var G={axes:[[1,0,0],[0,1,0],[0,0,1]],origin:[0,0,0]},ft=({axes:[o,t,e]},[s,n,r])=>C(i=>o[i]*s+t[i]*n+e[i]*r),
_=(o,t)=>y(o.origin,ft(o,t),1),pt=({axes:o,origin:t},e)=>({axes:o.map(s=>ft(e,s)),origin:_(e,t)});function wt(o,t){
let e=s=>C(n=>o.axes.reduce((r,i,a)=>r+s(i[n]*t.min[a],i[n]*t.max[a]),0));return{min:y(o.origin,e(Math.min),1),
max:y(o.origin,e(Math.max),1)}}function yt({axes:[o,t,e],origin:s}){let n=[T(t,e),T(e,o),T(o,t)].map(r=>I(r,1/
v(o,T(t,e))));return{axes:[0,1,2].map(r=>C(i=>n[i][r])),origin:C(r=>-v(n[r],s))}}function bt(o,[t,e,s,n],r){let i=2/
(t*t+e*e+s*s+n*n||1/0);return{axes:G.axes.map((c,l)=>{let h=T([t,e,s],c);return I(y(y(c,h,i*n),T([t,e,s],h),i),
o[l])}),origin:r}}var Ce=o=>bt(I(k(o.max,o.min),.5),[0,0,0,1],H(o));var nt=["material","object"];function ie(o,t){let e=new Map;for(let s of o.runs){let n=s[t],r=e.get(n)??{name:n,
runs:[],triangles:0,color:[0,0,0]};r.runs.push(s),r.triangles+=s.count,e.set(n,r)}return[...e.values()].sort((s,n)=>n.
triangles-s.triangles).forEach((s,n)=>s.color=Vs(n)),e}function Vs(o){let t=.55+o*.618034,e=.58+.22*((.4+o*Math.
SQRT2)%1),s=Math.min(.06+.025*o,.11+.08*(o*Math.sqrt(3)%1)),n=r=>e+s*Math.cos(2*Math.PI*(t-r));return[n(0),n(1/
3),n(2/3)]}var E={walkMap:"Walk map",hops:"Hops in doubt",places:"Places stood on",witnesses:"Witnesses",otherLayers:"Bod\
ies on other layers",triangleEdges:"Triangle edges",backFaces:"Back faces",gameSpace:"Game coordinates"};function Fe(o){
let t=o.layers.filter(a=>a.startsShown).map(a=>a.name),{walkMap:e,hops:s,witnesses:n,otherLayers:r,triangleEdges:i}=E;
return new Set([e,s,n,r,i,...t])}function Te(o,t,{target:e,distance:s,yaw:n,pitch:r}){let i=new URLSearchParams(
{by:t.grouping}),a=Fe(o);for(let c of t.shown)a.has(c)||i.append("on",c);for(let c of a)t.shown.has(c)||i.append(
"off",c);for(let c of nt)for(let l of t.hidden[c])i.append(`no-${c}`,l);return t.cut!==1/0&&i.set("cut",String(
t.cut)),t.treeDepth>0&&i.set("tree",String(t.treeDepth)),t.walkMap>0&&i.set("map",String(t.walkMap)),t.story>0&&
i.set("story",String(t.story)),t.moment>=0&&i.set("event",String(t.moment)),t.fault>=0&&i.set("fault",o.faults[t.
fault].text),`#view=${[...e,s,n,r].map(c=>Number(c.toPrecision(8)))}&${i}`}function ae(o,t){let e=new URLSearchParams(
t.slice(1)),s=(d,b)=>{let O=Number(e.get(d));return Number.isInteger(O)&&O>0&&O<b?O:0},n=d=>new Set(e.getAll(`\
no-${d}`).filter(b=>o.groups[d].has(b))),r=new Set([...Fe(o),...e.getAll("on")]);for(let d of e.getAll("off"))
r.delete(d);let i=Number.parseFloat(e.get("cut")??""),a=o.groups.material.size>1||o.groups.object.size<=1?"mat\
erial":"object",c=s("story",o.stories.length),l=(e.get("view")??"").split(",").map(Number.parseFloat),[h,f,p,u,
m,g]=l;return{pose:l.length===6&&l.every(d=>Number.isFinite(Math.fround(d)))?{target:[h,f,p],distance:u,yaw:m%
(2*Math.PI),pitch:g}:null,settings:{shown:r,hidden:{material:n("material"),object:n("object")},grouping:nt.find(
d=>d===e.get("by"))??a,cut:Number.isFinite(i)?i:1/0,treeDepth:s("tree",o.world.treeDepth+1),walkMap:s("map",o.
walkMaps.length),story:c,moment:e.has("event")&&o.stories[c]?s("event",o.stories[c].moments.length):-1,fault:o.
faults.findIndex(d=>d.text===e.get("fault"))}}}var X=class{constructor(t,e){this.gl=t,this.texture=t.createTexture(),this.fill(e)}fill(t){let{gl:e}=this,s=Math.
ceil(Math.sqrt(t.length/4))||1,n=new Float32Array(4*s*s);n.set(t),e.bindTexture(e.TEXTURE_2D,this.texture),e.texImage2D(
e.TEXTURE_2D,0,e.RGBA32F,s,s,0,e.RGBA,e.FLOAT,n),Pe(e)}},ut=class{constructor(t,e){let s=Math.ceil(Math.sqrt(e.
length));if(s>t.getParameter(t.MAX_TEXTURE_SIZE))throw new Error(`It has no textures of ${s} by ${s}.`);let n=e instanceof
Uint16Array,r=n?new Uint16Array(s*s):new Uint8Array(s*s);r.set(e),this.texture=t.createTexture(),t.bindTexture(
t.TEXTURE_2D,this.texture),t.pixelStorei(t.UNPACK_ALIGNMENT,1);let[i,a]=n?[t.R16UI,t.UNSIGNED_SHORT]:[t.R8UI,t.
UNSIGNED_BYTE];t.texImage2D(t.TEXTURE_2D,0,i,s,s,0,t.RED_INTEGER,a,r),Pe(t)}};function Pe(o){o.texParameteri(o.
TEXTURE_2D,o.TEXTURE_MIN_FILTER,o.NEAREST),o.texParameteri(o.TEXTURE_2D,o.TEXTURE_MAG_FILTER,o.NEAREST)}var ct=class{#t=new Map;#e=new Map;constructor(t,{
vertex:e,fragment:s}){this.gl=t,this.program=t.createProgram();let n="";for(let[r,i]of new Map([[t.VERTEX_SHADER,
e],[t.FRAGMENT_SHADER,s]])){let a=t.createShader(r);if(!a)return;t.shaderSource(a,i),t.compileShader(a),t.attachShader(
this.program,a),n+=t.getShaderInfoLog(a)}if(t.linkProgram(this.program),!t.getProgramParameter(this.program,t.
LINK_STATUS)&&!t.isContextLost())throw new Error(n+t.getProgramInfoLog(this.program))}drawTriangles(t,e){this.
use(e),this.gl.drawArrays(this.gl.TRIANGLES,0,t)}use(t){let{gl:e}=this;e.useProgram(this.program);for(let[s,n]of Object.
entries(t)){this.#t.has(s)||this.#t.set(s,e.getUniformLocation(this.program,s));let r=this.#t.get(s)??null;if(n instanceof
X||n instanceof ut){let i=this.#e.get(s)??this.#e.size;this.#e.set(s,i),e.activeTexture(e.TEXTURE0+i),e.bindTexture(
e.TEXTURE_2D,n.texture),e.uniform1i(r,i)}else typeof n=="number"?e.uniform1f(r,n):n.length===2?e.uniform2fv(r,
n):n.length===3?e.uniform3fv(r,n):n.length===4?e.uniform4fv(r,n):e.uniformMatrix3fv(r,!1,n)}}};function Q(o){let t=atob(o),e=new Uint8Array(t.length);for(let s=0;s<t.length;++s)e[s]=t.charCodeAt(s);return e}
var $=o=>new Float32Array(Q(o).buffer);function Le(o){let{buffer:e}=Q(o);return Array.from({length:e.byteLength/
4/14},(s,n)=>{let[r,i,a,c,l,h]=new Uint32Array(e,56*n,6),[f,p,u,...m]=new Float32Array(e,4*(14*n+6),8),g=[f,p,
u],x=(BigInt(h)<<32n)+BigInt(l);return{id:r,shapeIndex:i,surfaceIndex:a,layers:c,user:x,translation:g,rotation:m.
slice(0,4),scale:m[4]}})}var S={openEdge:{color:"#ff9500",width:2},marker:{color:"#c9a2ff",width:1.5,dash:[3,3]},facing:{color:"#c9a2ff",
width:1,arrows:!0},shape:{color:"#ffffff",width:1.5,dash:[14,4],throughWalls:!0},ray:{color:"#ffee00",width:2,
arrows:!0,throughWalls:!0},normal:{color:"#ffee00",width:1.5,dash:[2,3],arrows:!0,throughWalls:!0},sweep:{color:"\
#00e5ff",width:3,dash:[14,6],arrows:!0,throughWalls:!0},sweptShape:{color:"#00e5ff",width:1.5,dash:[7,4],throughWalls:!0},
path:{color:"#76ff03",width:3,dash:[3,4],arrows:!0,throughWalls:!0},walk:{color:"#ff4fd8",width:5,arrows:!0,throughWalls:!0},
flight:{color:"#ff4fd8",width:4,dash:[7,5],arrows:!0,throughWalls:!0},plumb:{color:"#ff5449",width:2,dash:[2,4],
throughWalls:!0},hop:{color:"#ffd166",width:2,dash:[5,4],arrows:!0},reason:{color:"#ffffff",width:4,dash:[9,5],
arrows:!0,throughWalls:!0},teleport:{color:"#c9a2ff",width:2,dash:[10,5],arrows:!0,throughWalls:!0},shutGate:{
color:"#ff5449",width:3,throughWalls:!0},openGate:{color:"#76ff03",width:2,dash:[6,4],throughWalls:!0},waiting:{
color:"#ff5449",width:1.5,dash:[3,5],arrows:!0,throughWalls:!0},opening:{color:"#00e5ff",width:3,arrows:!0,throughWalls:!0},
place:{color:"#ffffff",width:3.5},tree:{color:"#4d9fff",width:1}},Hs=1e3,mt=5e5;function $e(o,t){let e=(r,i)=>{
let a=N($(o.lines[i]??""));return{pen:r,points:a.filter((c,l)=>[...a[l],...a[l^1]].every(Number.isFinite))}},s=(r,...i)=>({
name:r,parts:i,startsShown:!0}),n=t.markers.flatMap(({position:r,facing:i,scale:a})=>[r,y(r,i,2*Math.min(...a))]);
return[Ks(t),s("Markers",{pen:S.marker,points:t.markers.flatMap(r=>r.outline)},{pen:S.facing,points:n}),s("Tel\
eporters",{pen:S.teleport,points:t.teleports.flat().map(({position:r})=>r)}),s("Shapes",e(S.shape,"shapes")),s(
"Rays",e(S.ray,"rays"),e(S.normal,"normals")),s("Sweeps",e(S.sweep,"sweeps"),e(S.sweptShape,"sweptShapes")),s(
"Paths",e(S.path,"paths"))].filter(({parts:r,count:i})=>(i??r[0].points.length)>0)}var Re=({legs:o,plumb:t})=>[
{pen:S.plumb,points:t},{pen:S.walk,points:o.flatMap(e=>e.isFlight?[]:e.points)},{pen:S.flight,points:o.flatMap(
e=>e.isFlight?e.points:[])}],ze=o=>({pen:S.place,points:o.flatMap(t=>[t,t])});function De(o,t){let e=[];for(let{
shape:s,frame:n}of o.bodies){if(e.length>2*mt)break;let r=N($("tree"in s&&s.tree.at(t)||""));for(let i=0;i<r.length;i+=
2)e.push(...at({min:r[i],max:r[i+1]}).map(a=>_(n,a)))}return{pen:S.tree,points:e}}function Ks({copies:o}){let t=o.
reduce((r,{model:i})=>r+i.openEdgeCount,0),e,s=()=>{let{points:r,runs:i}=e={points:[],runs:[]};for(let{model:a,
frame:c,firstRun:l}of o){if(i.length>=mt)break;a.forEachOpenEdge((h,f,p)=>{i.length>=mt||(r.push(_(c,h),_(c,f)),
i.push(l+p))})}return e};return{name:"Open edges",parts:[{pen:S.openEdge,get points(){return(e??s()).points},get runs(){
return(e??s()).runs}}],startsShown:t<=Hs,count:t}}var Ne=12,Pt=o=>o.slice(1).flatMap((t,e)=>[o[e],t]),qs=o=>Pt(Array.from({length:Ne+1},(t,e)=>o(e/Ne))),dt=(o,t)=>qs(
e=>y(z(o,t,e),[0,1,0],e*(1-e)*A(o,t))),_e=(o,t)=>Pt([o,[t[0],Math.max(o[1],t[1]),t[2]],t]);var ce=1.25,le=.7,he=.2,Lt=[73856093,19349663],Y={reached:0,trap:1,doubt:2},Be=[-1,0,1].flatMap(o=>[-1,0,1].map(
t=>[o,t])).filter(([o,t])=>o!==0||t!==0),$t=class{constructor(t){this.up=t.up,this.radius=t.radius,this.height=
t.height,this.climb=t.climb,this.hops=t.doubts,this.hopLines={pen:S.hop,points:this.hops.flatMap(({from:c,to:l})=>dt(
c,l))};let e=st(T(Math.abs(t.up[0])<.5?[1,0,0]:[0,0,1],t.up));this.axes=[T(t.up,e),t.up,e];let s=N($(t.reached));
this.places=s.concat(N($(t.trapped)));let n=this.places.map((c,l)=>[...this.#t(c),l<s.length?Y.reached:Y.trap]),
r=[...this.hops,{ground:t.doubtful}].flatMap(({ground:c},l)=>N($(c)).map(h=>[...this.#t(h),Y.doubt+l]));this.hasDoubt=
r.length>0;let i=n.length+r.length;this.bucketCount=2**Math.ceil(Math.log2(2*i+1)),this.buckets=new Float32Array(
4*this.bucketCount),this.entries=new Float32Array(4*(1+Be.length)*i);let a=c=>{for(let l of[n,r])for(let[h,f]of[
[0,0],...Be])for(let p of l)c(4*this.#e(p[0]+h,p[2]+f),p)};a(c=>++this.buckets[c+1]);for(let c=0,l=0;c<this.buckets.
length;c+=4){let h=this.buckets[c+1];this.buckets.fill(l,c,c+2),l+=h}a((c,l)=>this.entries.set(l,4*this.buckets[c+
1]++))}paintAt(t,e){let s=this.#t(t),n=4*this.#e(s[0],s[2]),r=v(e,this.up);for(let i=this.buckets[n];r>he&&i<this.
buckets[n+1];++i){if(s.some((c,l)=>Math.abs(c-this.entries[4*i+l])>ce))continue;let a=this.entries[4*i+3];return a>=
Y.doubt?{word:"in doubt",hop:this.hops.at(a-Y.doubt)}:{word:a===Y.trap?"trap":"reached"}}return r>le?{word:"no\
t reached"}:null}#t(t){return C(e=>v(t,this.axes[e])/this.radius)}#e(t,e){return(Math.imul(Math.round(t),Lt[0])^
Math.imul(Math.round(e),Lt[1]))&this.bucketCount-1}};var fe=`#version 300 es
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
`,Ge=`${fe}
out vec4 result;
float storedDepth(float depth) { return log(depth / near) / log(far / near); }
vec2 cssPixel() { return (gl_FragCoord.xy / bufferSize * 2.0 - 1.0) * halfSize; }
`,We=`${fe}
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
`,Ve=`
float markOf(bool isSelected, bool isPointedAt) { return isSelected ? 1.0 : isPointedAt ? 0.6 : 0.0; }
`,He=`${Ge}
uniform sampler2D buckets, entries;
uniform mat3 toGrid;
uniform float bucketCount, edgeStrength, focusDepth, opacity;
in vec3 offset;

vec3 walkPaint(vec3 color, vec3 normal) {
  vec3 at = (eye + offset) * toGrid;
  float cosine = dot(normal, normalize(toGrid[1]));
  vec2 pixel = cssPixel();
  if (cosine > ${he}) {
    uvec2 hashed = uvec2(ivec2(floor(at.xz + 0.5))) * uvec2(${Lt.join("u, ")}u);
    vec4 bucket = row(buckets, int((hashed.x ^ hashed.y) & uint(bucketCount - 1.0)));
    for (int i = int(bucket.x); i < int(bucket.y); ++i) {
      vec4 place = row(entries, i);
      if (any(greaterThan(abs(place.xyz - at), vec3(${ce})))) continue;
      if (int(place.w) == ${Y.reached}) return vec3(0.3, 0.78, 0.48);
      if (int(place.w) >= ${Y.doubt})
        return mod(pixel.y, 8.0) < 5.0 ? vec3(0.95, 0.78, 0.3) : vec3(0.6, 0.47, 0.15);
      return mod(pixel.x + pixel.y, 14.0) < 7.0 ? vec3(0.95, 0.25, 0.2) : vec3(0.55, 0.1, 0.1);
    }
  }
  if (cosine <= ${le}) return mix(color, vec3(dot(color, vec3(0.333))), 0.7);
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
)page",
R"page(  color = mix(color, vec3(1), paint.a * mix(0.9, 0.22, smoothstep(1.0, 2.0, fromEdge)));
  result = vec4(color, opacity);
  // Where two solids touch, the front face wins.
  gl_FragDepth = storedDepth(gl_FrontFacing ? depth : depth * 1.002);
}
`,Ke={vertex:`${We}${Ve}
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
}`,fragment:`${He}
in vec3 weights;
flat in vec4 paint;
void main() {
  vec3 normal = normalize(cross(normalize(dFdx(offset)), normalize(dFdy(offset))));
  shade(paint, normal, weights, max(fwidth(weights), 1e-9));
}`},Ue=`
uniform highp usampler2D samples;
uniform vec2 lastSample;
uniform vec3 gridStep;
float number(highp usampler2D table, int index) {
  int width = textureSize(table, 0).x;
  return float(texelFetch(table, ivec2(index % width, index / width), 0).x);
}
vec3 pointAt(ivec2 at) { return vec3(at.x, number(samples, at.y * (int(lastSample.x) + 1) + at.x), at.y) * gri\
dStep; }
`,qe={vertex:`${We}${Ue}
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
}`,fragment:`${He}${Ve}${Ue}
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
}`},je=`
uniform float width, arrowSize;
const float casing = 1.0, arrowSpacing = 72.0;
float halfExtent() { return max(width / 2.0, arrowSize) + casing + 1.0; }
`,Xe={vertex:`${fe}${je}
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
}`,fragment:`${Ge}${je}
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
}`};var pe=16,Mt=1e-9;function kt(o,t,e){if(t<=pe)return{box:e(o,t),first:o,count:t,children:[]};let s=Math.max(pe/
2,Math.ceil(t/pe)),n=[];for(let r=0;r<t;r+=s)n.push(kt(o+r,Math.min(s,t-r),e));return{box:q(n.map(({box:r})=>r)),
first:o,count:t,children:n}}function Rt(o,t,e){let s=[o];for(let n=s.pop();n;n=s.pop())if(St(t,n.box)){s.push(
...n.children);for(let r=0;n.children.length===0&&r<n.count;++r)e(n.first+r)}}function St({origin:o,direction:t,
maxT:e},s){let n=0,r=e;for(let i=0;i<3;++i){let a=(s.min[i]-o[i])/t[i],c=(s.max[i]-o[i])/t[i];Math.min(a,c)>n&&
(n=Math.min(a,c)),Math.max(a,c)<r&&(r=Math.max(a,c))}return n<=r*(1+Mt)&&n<1/0}var Xs=32,Qs=5;function ue(o,t,e){let s=Q(o),n=0,r=0,i=0,a=h=>{for(;i<h;i+=8){if(n===s.length)throw new Error(
"A grid of the page is cut short.");r|=s[n++]<<i}let f=r&(1<<h)-1;return r>>=h,i-=h,f},c=new Uint16Array(t*e),
l=new Uint16Array(t);for(let h=0,f=0,p=0;h<e;++h)for(let u=0,m=0;u<t;++u,++f){if(f%Xs===0&&(p=a(Qs)-1),p>=0){let g=0;
for(;a(1)===0;)++g;let x=g<<p|a(p);l[u]+=x>>1^-(x&1)}c[f]=m=m+l[u]&65535}return c}var B=4,Qe=[[0,0],[0,1],[1,1],[1,0]],K=class{#t=new Map;#e;#s;constructor(t){this.columns=t.columns,this.rows=
t.rows,this.spacing=Math.fround(t.spacing),this.heightStep=Math.fround(t.heightStep),this.offset=t.offset.map(
Math.fround),this.firstColumn=t.firstColumn,this.firstRow=t.firstRow,this.start=this.#o(0,0,0),this.samples=ue(
t.samples,this.columns,this.rows),this.cells=new Uint8Array(ue(t.cells,this.columns-1,this.rows-1)),this.vertexCount=
this.samples.length,this.runs=t.surfaces.map(e=>({...e,count:0})),this.side=Math.max(B,2**Math.ceil(Math.log2(
Math.max(this.columns,this.rows)-1))),this.#e=new Uint32Array(this.#r(B)*(this.rows-1)),this.#s=this.runs.map(
()=>({first:0,low:[65535,65535,65535],high:[0,0,0]})),this.triangleCount=this.#l();for(let e=2*B;e<=this.side;e*=
2)this.#h(e);this.bounds=this.boxOf(0,0,this.side),this.openEdgeCount=0,this.#c(()=>++this.openEdgeCount)}vertex(t){
return this.#o(t%this.columns,this.samples[t],Math.floor(t/this.columns))}placeOf(t){let[e,s]=[0,this.#e.length];
for(;s-e>1;){let a=e+s>>1;this.#e[a]<=t>>1?e=a:s=a}let n=this.#r(B),r=Math.floor(e/n),i=e%n*B;for(let a=(t>>1)-
this.#e[e];!this.#i(i,r)||a-- >0;)++i;return{column:i,row:r,half:t&1}}corners(t){let{column:e,row:s,half:n}=this.
placeOf(t);return[0,1+n,2+n].map(r=>this.#n(e,s,r))}runOf(t){let{column:e,row:s}=this.placeOf(t);return this.#i(
e,s)-1}boundsOf(t){let{low:e,high:s}=this.#s[t];return{min:this.#o(e[0],e[1],e[2]),max:this.#o(s[0],s[1],s[2])}}someOf(t){
return[this.#s[t].first]}boxOf(t,e,s){if(t>=this.columns-1||e>=this.rows-1)return null;let n=this.#t.get(s),r=2*
(e/s*this.#r(s)+t/s);if(n[r]>n[r+1])return null;let[i,a]=[Math.min(t+s,this.columns-1),Math.min(e+s,this.rows-
1)];return{min:this.#o(t,n[r],e),max:this.#o(i,n[r+1],a)}}trianglesAlong(t,e){let s=+(t.direction[0]<0)+2*+(t.
direction[2]<0),n=(r,i,a)=>{let c=this.boxOf(r,i,a);if(!(!c||!St(t,c))){if(a===B)return this.#f(r,i,e);for(let l of[
s,s^1,s^2,s^3])n(r+(l&1)*a/2,i+(l>>1)*a/2,a/2)}};n(0,0,this.side)}forEachOpenEdge(t){this.#c((e,s,n)=>t(this.#n(
e,s,n),this.#n(e,s,(n+1)%4),this.#i(e,s)-1))}#o(t,e,s){let{spacing:n,heightStep:r,offset:i}=this,{fround:a}=Math;
return[a(a((this.firstColumn+t)*n)+i[0]),a(a(e*r)+i[1]),a(a((this.firstRow+s)*n)+i[2])]}#n(t,e,s){return this.
vertex((e+Qe[s][1])*this.columns+t+Qe[s][0])}#i(t,e){return t>=0&&e>=0&&t<this.columns-1&&e<this.rows-1?this.cells[e*
(this.columns-1)+t]:0}#r(t){return Math.ceil((this.columns-1)/t)}#a(t){let e=new Uint16Array(2*this.#r(t)*Math.
ceil((this.rows-1)/t));for(let s=0;s<e.length;s+=2)e[s]=65535;return this.#t.set(t,e),e}#l(){let{columns:t,rows:e,
samples:s,cells:n}=this,r=this.#a(B),i=this.#r(B),a=0;for(let c=0;c<e-1;++c)for(let l=0,h=c*t;l<t-1;++l,++h){let f=Math.
floor(l/B);l%B===0&&(this.#e[c*i+f]=a);let p=n[h-c]-1;if(p<0)continue;let u=Math.min(s[h],s[h+1],s[h+t],s[h+t+
1]),m=Math.max(s[h],s[h+1],s[h+t],s[h+t+1]),g=2*(Math.floor(c/B)*i+f);u<r[g]&&(r[g]=u),m>r[g+1]&&(r[g+1]=m);let x=this.#s[p],
{low:d,high:b}=x;this.runs[p].count===0&&([x.first,d[2]]=[2*a,c]),d[0]=Math.min(d[0],l),d[1]=Math.min(d[1],u),
b[0]=Math.max(b[0],l+1),b[1]=Math.max(b[1],m),b[2]=c+1,this.runs[p].count+=2,++a}return 2*a}#h(t){let[e,s]=[this.#t.
get(t/2),this.#r(t/2)],[n,r]=[this.#a(t),this.#r(t)];for(let i=0;2*i<e.length;++i){let a=2*((Math.floor(i/s)>>
1)*r+(i%s>>1));n[a]=Math.min(n[a],e[2*i]),n[a+1]=Math.max(n[a+1],e[2*i+1])}}#f(t,e,s){for(let n=e;n<Math.min(e+
B,this.rows-1);++n){let r=2*this.#e[n*this.#r(B)+t/B];for(let i=t;i<t+B;++i)this.#i(i,n)&&(s(r++),s(r++))}}#c(t){
let{cells:e}=this,[s,n]=[this.columns-1,this.rows-1];for(let r=0,i=0;r<n;++r)for(let a=0;a<s;++a,++i)e[i]&&((a===
0||!e[i-1])&&t(a,r,0),(r===n-1||!e[i+s])&&t(a,r,1),(a===s-1||!e[i+1])&&t(a,r,2),(r===0||!e[i-s])&&t(a,r,3))}};var Z=class o{#t;#e;#s;#o;static ofLevel({vertices:t,indices:e,runs:s,openEdges:n}){return new o($(t),new Uint32Array(
Q(e).buffer),s,Q(n))}constructor(t,e,s=[{count:e.length/3,material:"",object:""}],n=new Uint8Array){this.vertices=
t,this.indices=e,this.runs=s,this.triangleCount=e.length/3,this.vertexCount=t.length/3,this.#e=n,this.openEdgeCount=
n.reduce((i,a)=>i+(a&1)+(a>>1&1)+(a>>2),0),this.#s=new Uint32Array(this.triangleCount);let r=0;this.#o=s.map(({
count:i},a)=>(this.#s.fill(a,r,r+i),(r+=i)-i)),this.bounds=this.#n(0,this.triangleCount)}vertex(t){return Ft(this.
vertices,t)}corners(t){return[0,1,2].map(e=>this.vertex(this.indices[3*t+e]))}runOf(t){return this.#s[t]}boundsOf(t){
return this.#n(this.#o[t],this.runs[t].count)}someOf(t,e){let{count:s}=this.runs[t],n=Math.ceil(s/e);return Array.
from({length:Math.ceil(s/n)},(r,i)=>this.#o[t]+i*n)}trianglesAlong(t,e){this.#t??=kt(0,this.triangleCount,(s,n)=>this.#n(
s,n)),Rt(this.#t,t,e)}forEachOpenEdge(t){this.#e.forEach((e,s)=>{e!==0&&this.corners(s).forEach((n,r,i)=>{e>>r&
1&&t(n,i[(r+1)%3],this.#s[s])})})}#n(t,e){let{vertices:s,indices:n}=this;function*r(){for(let i=3*t;i<3*(t+e);++i)
yield Ft(s,n[i])}return L(r())}};var vt=24,Je=1/200,ts=2**-20,de=o=>new Z(Float32Array.from(o.flat(2)),Uint32Array.from({length:3*o.length},(t,e)=>e));
function ge(o){let t=(s,n)=>{let[[r,i],a]=[o[s],2*Math.PI*(n%vt)/vt];return[r*Math.sin(a),i,r*Math.cos(a)]},e=[];
for(let s=0;s+1<o.length;++s)for(let n=0;n<vt;++n){let[r,i]=[t(s,n),t(s,n+1)],[a,c]=[t(s+1,n+1),t(s+1,n)];o[s][0]>
0&&e.push([r,i,a]),o[s+1][0]>0&&e.push([r,a,c])}return de(e)}var Ys=Array.from({length:vt/4},(o,t)=>2*Math.PI*
t/vt),me=ge([...Ys.map(o=>[Math.cos(o),Math.sin(o)]),[0,1]]),es=ge([[1,-1],[1,1]]),ss=ge([[0,-1],[1,-1],[1,1],
[0,1]]),Zs=de([[[0,0,0],[1,0,0],[0,1,0]],[[0,0,0],[0,1,0],[1,0,0]]]),gt=de([0,1,2].flatMap(o=>[1,-1].flatMap(t=>{
let e=[[-1,-t],[1,-t],[1,t],[-1,t]],[s,n,r,i]=e.map(([a,c])=>C(l=>[t,a,c][(l-o+3)%3]));return[[s,n,r],[s,r,i]]}))),
os=o=>o===me||o===es||o===ss;function zt(o,t,e,s){let n=t.some(Boolean)?st(t):G.axes[1],r=st(T(n,G.axes[Math.abs(
n[2])<.5?2:0]));return{axes:[I(r,s),I(n,e),I(T(r,n),s)],origin:o}}function Dt(o,t,e,s){let n=A(o,t),r=e||n*Je||
s,i=n>0?k(t,o):G.axes[1],a=[{model:me,frame:zt(t,i,r,r)},{model:me,frame:zt(o,I(i,-1),r,r)}];return n>0?[...a,
{model:es,frame:zt(z(o,t,.5),i,n/2,r)}]:a}function Ye(o,t,e,s){let[,n,r]=[...t].sort((a,c)=>a-c),i=n*ts||2*r*Je||
s;return[{model:gt,frame:bt(t.map(a=>a||i),e,o)}]}function Ze([o,t,e],s){let n=[k(t,o),k(e,o)],r=T(n[0],n[1]);
if(r.some(Boolean))return[{model:Zs,frame:{axes:[...n,st(r)],origin:o}}];let[i,a]=[[o,t],[t,e],[e,o]].sort(([c,
l],[h,f])=>A(h,f)-A(c,l))[0];return Dt(i,a,0,s)}function ns(o,t){if(o.kind==="hull"){let i=new Z($(o.vertices),
new Uint32Array(Q(o.indices).buffer));return i.triangleCount===1?Ze(i.corners(0),t):[{model:i,frame:G}]}let e=Float32Array.
from(o.numbers),[s,n,r]=N(e);switch(o.kind){case"sphere":return Dt(s,s,e[3],t);case"capsule":case"segment":return Dt(
s,n,e[6]??0,t);case"cylinder":{if(e[6]===0)return Dt(s,n,0,t);let i=A(s,n)/2||e[6]*ts;return[{model:ss,frame:zt(
z(s,n,.5),k(n,s),i,e[6])}]}case"box":return Ye(H({min:s,max:n}),y(I(n,.5),s,-.5),[0,0,0,1],t);case"oriented bo\
x":return Ye(s,n,[...e.subarray(6)],t);case"triangle":return Ze([s,n,r],t)}}var Js=6,Nt=o=>Math.min(16,o.side);function rs(o,{frame:t,body:e},s){let n=Nt(o),r=new Map,i=(l,h,f)=>(h*o.side+
l)*2*o.side+f,a=(l,h,f)=>{let p=o.boxOf(l,h,f),u=p?s.pixelsPerUnit(wt(t,p)):0;if(u===0)return;let m=f/n;if(m===
1||m*o.spacing*e.scale*u<=Js)r.set(i(l,h,f),[l,h,m]);else for(let g of[0,f/2])for(let x of[0,f/2])a(l+g,h+x,f/
2)};a(0,0,o.side);let c=(l,h,f)=>{if(Math.min(l,h)<0||Math.max(l,h)>=o.side)return f;for(let p=2*f*n;p<=o.side;p*=
2)if(r.has(i(l-l%p,h-h%p,p)))return Math.min(p/n,f*n);return f};return[...r.values()].map(([l,h,f])=>{let p=f*
n,u=[[-1,0],[p,0],[0,-1],[0,p]].map(([m,g])=>c(l+m,h+g,f));return[l,h,f,0,...u]})}var to=1e6,is=[0,2,4,8,16],_t=class{#t=new Map;constructor(t,e){this.gl=t;let s=[...new Set([gt,...e.copies.map(
({model:c})=>c)])],n=s.filter(c=>c instanceof Z),r=s.filter(c=>c instanceof K);this.meshProgram=new ct(t,Ke),this.
fieldProgram=r.length>0?new ct(t,qe):null,this.copies=new X(t,new Float32Array);let i=new Float32Array(n.reduce(
(c,l)=>c+4*l.indices.length,0)),a=0;for(let c of n)this.#t.set(c,{firstCorner:a}),c.indices.forEach((l,h)=>{i.
set(c.vertex(l),4*a),i[4*a+++3]=c.runOf(Math.floor(h/3))});this.corners=new X(t,i);for(let c of r)this.#t.set(
c,{samples:new ut(t,c.samples),cells:new ut(t,c.cells),lastSample:[c.columns-1,c.rows-1],gridStep:[c.spacing,c.
heightStep,c.spacing],gridOffset:c.start,patchSide:Nt(c)})}batchesOf({scene:t,camera:e,visible:s,settings:n,selected:r,
pointed:i},a){let c=[r?.hit,i?.hit??t.faults[n.fault]?.face],l=new Map,h=({body:m,model:g,frame:{axes:[x,d,b],
origin:O},firstRun:F},D=[])=>{let[it,Et]=c.map(tt=>tt?.copy.body!==m?-1:m.isConvex?0:tt.triangle);l.has(g)||l.
set(g,[]),l.get(g)?.push([...x,F,...d,it,...b,Et,...O,Number(m.isConvex),...D])},f=[];for(let m of t.world.copies){
let g=m.body.isAside===a?e.pixelsPerUnit(m.box):0;if(g!==0)if(m.model instanceof K)for(let x of rs(m.model,m,e))
)page",
R"page(h(m,x);else f.push({copy:m,radius:g*j(m.box)})}let p=m=>f.reduce((g,x)=>g+(x.radius<m?gt:x.copy.model).triangleCount,
0),u=is.find(m=>p(m)<=to)??Math.max(...is);for(let{copy:m,radius:g}of f){let{model:x,frame:d,firstRun:b}=m;if(g>=
u||x.triangleCount<=gt.triangleCount){h(m);continue}let O=x.runs.findIndex((F,D)=>s.runs[b+D]);O>=0&&h({...m,model:gt,
frame:pt(Ce(x.bounds),d),firstRun:b+O})}return{rows:l,marked:c}}draw({rows:t,marked:e},s){let{gl:n}=this;for(let r of[
this.meshProgram,this.fieldProgram]){let i=[...t].filter(([c])=>c instanceof K==(r===this.fieldProgram));if(!r||
i.length===0)continue;this.copies.fill(i.flatMap(([,c])=>c.flat())),r.use({...s,copies:this.copies,corners:this.
corners});let a=0;for(let[c,l]of i){let h=c instanceof K;r.use({...this.#t.get(c),...h&&eo(c,e),firstCopy:a});
let f=h?6*Nt(c)**2:3*c.triangleCount;n.drawArraysInstanced(n.TRIANGLES,0,f,l.length),a+=l.length}}}};function eo(o,t){
let[e,s]=t.map(n=>{if(n?.copy.model!==o)return[-1,-1,-1];let{column:r,row:i,half:a}=o.placeOf(n.triangle);return[
r,i,a]});return{selectedPlace:e,pointedPlace:s}}var as=3e38,so=.35,oo=.3,no=.4,Bt=class{#t=new Map;#e={};constructor(t,e){this.gl=t,this.viewer=e,this.surfaces=
new _t(t,e.scene.world),this.lines=new ct(t,Xe),this.palette=new X(t,new Float32Array)}draw(){let{gl:t,viewer:e}=this,
{camera:s,visible:n}=e,{right:r,up:i,back:a}=s.axes;this.#e!==n&&this.palette.fill(ro(e)),this.#e=n;let c=[t.drawingBufferWidth,
t.drawingBufferHeight],l={...s.depthRange,eye:s.eye,toView:[...r,...i,...I(a,-1)],focal:s.focal,halfSize:[s.width/
2,s.height/2],bufferSize:c,cut:Math.min(n.cut,as),palette:this.palette};t.viewport(0,0,c[0],c[1]),t.depthMask(
!0),t.clearColor(20/255,23/255,28/255,1),t.clear(t.COLOR_BUFFER_BIT|t.DEPTH_BUFFER_BIT),t.enable(t.DEPTH_TEST),
t.depthFunc(t.LESS),t.enable(t.BLEND),t.blendFunc(t.SRC_ALPHA,t.ONE_MINUS_SRC_ALPHA),n.backFaces||t.enable(t.CULL_FACE),
t.cullFace(t.BACK);let h={...l,...this.#s()},f=this.surfaces.batchesOf(e,!1);this.surfaces.draw(f,{...h,opacity:1}),
t.depthMask(!1),n.cut!==1/0&&!n.backFaces&&(t.cullFace(t.FRONT),this.surfaces.draw(f,{...h,opacity:oo}),t.cullFace(
t.BACK)),n.otherLayers&&this.surfaces.draw(this.surfaces.batchesOf(e,!0),{...h,opacity:no,bucketCount:0}),t.disable(
t.CULL_FACE);for(let p of e.lines)p.points.length>0&&this.#o(p,l)}#s(){let{scene:t,settings:e,walkMap:s,camera:n}=this.
viewer;return{edgeStrength:e.shown.has(E.triangleEdges)?.15:0,focusDepth:Math.max(n.pose.distance,10*t.stature),
bucketCount:s?.bucketCount??0,toGrid:(s?.axes??G.axes).flatMap(r=>I(r,1/(s?.radius??1))),buckets:s?this.#n(s.buckets,
()=>s.buckets):this.palette,entries:s?this.#n(s.entries,()=>s.entries):this.palette}}#o(t,e){let{gl:s}=this,{pen:n}=t,
r=this.#n(t,()=>cs(t,null));n.throughWalls&&r.fill(cs(t,this.viewer.camera));let i=[1,3,5].map(c=>Number.parseInt(
n.color.slice(c,c+2),16)/255),a=(c,l)=>{s.depthFunc(c),this.lines.drawTriangles(3*t.points.length,{...e,...n.throughWalls&&
{cut:as},ends:r,color:[...i,l],width:n.width,dash:n.dash??[0,0],arrowSize:n.arrows?4+n.width:0})};n.throughWalls&&
a(s.GREATER,so),a(s.LEQUAL,1)}#n(t,e){let s=this.#t.get(t)??new X(this.gl,e());return this.#t.set(t,s),s}};function ro({
scene:o,settings:{grouping:t},visible:e}){let s=new Float32Array(4*o.world.runs.length);return o.world.runs.forEach(
(n,r)=>{s.set(o.groups[t].get(n[t])?.color??[],4*r),s[4*r+3]=Number(e.runs[r])}),s}function cs({points:o,runs:t},e){
let s=new Float32Array(4*o.length),n=0;for(let r=0;r<o.length;r+=2){r>0&&A(o[r-1],o[r])>0&&(n=0),s.set([...o[r],
n,...o[r+1],t?.[r/2]??-1],4*r);let[i,a]=[e?.project(o[r]),e?.project(o[r+1])];n=i&&a?n+Math.hypot(a.x-i.x,a.y-
i.y):0}return s}var io=2,Ut=class{#t=null;constructor(t,e){this.viewer=t,this.canvas=w("picture");let s=this.canvas.getContext(
"webgl2",{alpha:!1}),n=()=>{if(!s)return e("This browser has no WebGL 2, which the picture needs. The lists st\
ill work.");try{this.#t=new Bt(s,t),e("")}catch(r){e(`This browser's WebGL cannot draw the picture. ${r}`)}};this.
canvas.addEventListener("webglcontextlost",r=>{r.preventDefault(),this.#t=null,e("The browser took the picture\
 away. If it does not come back, reload: your view is kept.")}),this.canvas.addEventListener("webglcontextrest\
ored",n),n()}draw(){let{canvas:t}=this,e=Math.min(devicePixelRatio,io),[s,n]=[this.viewer.camera.width,this.viewer.
camera.height].map(r=>Math.ceil(r*e));(t.width!==s||t.height!==n)&&Object.assign(t,{width:s,height:n}),this.#t?.
draw()}};var ao=120,xe=12,jt={height:20,letter:7,margin:24},Gt=class{#t=[];#e;constructor(t){this.viewer=t,this.#e=new Set(
t.scene.world.teleports.flat())}draw(){let{scene:t,settings:e,selected:s,camera:n,visible:r,moment:i}=this.viewer,
a=[];this.#t=[];let c=(h,f,p,u,m=h)=>{let g=n.project(h);if(!g)return;let x=h[1]>r.cut||!t.picker.sees(n.eye,h,
r),d=jt.margin+p.length*jt.letter,b=v(k(m,h),n.axes.right)>0,O=g.x+d>n.width||b&&g.x>d,F=O?g.x-d:g.x,D=!x||f.includes(
"notable"),it=p&&(f.includes("current")||D&&this.#o(F,g.y,d)),Et=`pin ${f}${x?" behind":""}${O?" flipped":""}`,
tt=M("div",{className:Et},it?M("span",{},p):"");tt.style.translate=`${g.x}px ${g.y}px`,a.unshift(tt),this.#t.push(
{...g,...u,left:F,width:it?d:0,isHidden:x})},l=[...t.faults.entries()].sort(([h],[f])=>+(f===e.fault)-+(h===e.
fault));for(let[h,{mark:f,guard:p,witness:u}]of l){let m=h===e.fault?"fault current":"fault";f&&!i&&c(f,m,`${h+
1} ${p}`,{fault:h},u[0]?.position)}if(s?.hit&&c(s.hit.point,"point","",{}),i){c(i.position,"event current",i.event,
{});for(let h of[...i.opened,...i.helped])c(h.position,"event notable",h.name,{})}for(let h of this.#s()){let f=t.
world.markers[h],p=h===s?.marker?" current":this.#e.has(f)?" notable":"";c(f.position,`marker${p}`,f.name,{marker:h})}
w("pins").replaceChildren(...a)}ownerAt({x:t,y:e}){let s=this.#t.filter(c=>(c.marker??c.fault)!==void 0),n=c=>Math.
hypot(c.x-t,c.y-e)+(c.isHidden?xe/2:0),r=s.filter(c=>n(c)<xe).sort((c,l)=>n(c)-n(l)).at(0),a=s.filter(c=>Math.
abs(c.y-e)<jt.height/2).find(c=>t>c.left&&t<c.left+c.width);return r??a??{}}#s(){let{scene:t,settings:e,selected:s,
camera:n,moment:r}=this.viewer,i=e.shown.has("Markers")&&!r,a=t.world.markers.flatMap((l,h)=>{let f=i&&n.project(
l.position),p=this.#e.has(l)?0:/^light(_|$)/.test(l.name)?2:1;return f?[{...f,index:h,rank:p,away:A(l.position,
n.eye)}]:[]}),c=co(a.sort((l,h)=>l.rank-h.rank||l.away-h.away)).map(({index:l})=>l);return s?.marker===void 0?
c:[...new Set([s.marker,...c])]}#o(t,e,s){return this.#t.filter(r=>r.width>0&&Math.abs(r.y-e)<=jt.height).every(
r=>t>r.left+r.width||r.left>t+s)}};function co(o){let t=o;for(let e=xe;t.length>ao;e*=Math.SQRT2){let s=new Set;
t=t.filter(({x:n,y:r})=>{let i=`${Math.floor(n/e)},${Math.floor(r/e)}`;return!s.has(i)&&s.add(i)})}return t}var ls=Math.PI/24,hs=40,fs=1.25,lo=3,ps=.05,us={KeyA:[-1,0,0],KeyD:[1,0,0],KeyQ:[0,-1,0],KeyE:[0,1,0],KeyW:[0,
0,-1],KeyS:[0,0,1]},ho={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function ms(o,t){let e=uo(
o),s=fo(o,t);addEventListener("keydown",n=>{let{target:r,key:i}=n;if(n.ctrlKey||n.metaKey||n.altKey||document.
querySelector("dialog[open]")||(i==="Escape"&&w("picture").focus(),r instanceof HTMLSelectElement||r instanceof
HTMLInputElement&&r.type==="search")||r instanceof Node&&w("panel").contains(r)&&/^(Arrow|Home|Enter)/.test(i)||
i==="Enter"&&r instanceof HTMLButtonElement)return;let c=ho[i],l=s.get(i.toLowerCase());if(us[n.code])e(n);else if(c)
po(o,c,n.shiftKey);else if(l)l();else return;n.preventDefault()})}function fo(o,{search:t,pointAgain:e}){let s=r=>{
let i=o.scene.faults.length;i>0&&o.showFault((Math.max(o.settings.fault,r>0?-1:0)+r+i)%i)},n=()=>o.zoom(o.middle,
1/fs);return new Map(Object.entries({"+":n,"=":n,"-":()=>o.zoom(o.middle,fs),1:()=>o.lookFrom("front"),3:()=>o.
lookFrom("side"),7:()=>o.lookFrom("top"),"/":t,"?":()=>w("open-help").click(),home:()=>o.goHome(),h:()=>o.goHome(),
f:()=>o.frameSelection(),n:()=>s(1),p:()=>s(-1),escape:()=>o.select(null),enter:()=>{let r=o.hitAt(o.middle);o.
select(r&&{hit:r})},c:()=>{e();let r=o.pointed??o.selected,i=r?o.positionOf(r):o.scene.faults[o.settings.fault]?.
place;i&&et(o.space.coordinates(i))},u:()=>w("space").click()}))}function po(o,[t,e],s){o.move(n=>{s?n.pan(n.pose.
distance,-t*hs,-e*hs):n.turn(n.pose.target,t*ls,-e*ls)})}function uo(o){let t=new Set,e=!1,s=0,n=r=>{o.move(a=>{
let c=Math.max(a.pose.distance,2*o.scene.stature)*r*(e?lo:1);for(let l of t){let[h,f,p]=us[l]??[0,0,0];a.shift(
I(y(y([0,f,0],a.axes.right,h),a.axes.back,p),c))}});let i=performance.now();cancelAnimationFrame(s),s=requestAnimationFrame(
()=>{t.size>0&&n(Math.min(ps,(performance.now()-i)/1e3))})};return addEventListener("keydown",r=>e=r.shiftKey),
addEventListener("keyup",r=>{e=r.shiftKey,t.delete(r.code)}),addEventListener("blur",()=>t.clear()),({code:r})=>{
t.has(r)||(t.add(r),n(ps))}}var we=1/200,mo=5,go=[1,33,400],xo={wheel:500,pinch:100};function ds(o,t){let e=w("picture"),s=new Map,n={anchor:[
0,0,0],start:{x:0,y:0},isClick:!1},r=null,i=u=>{let{left:m,top:g}=e.getBoundingClientRect();return{x:u.clientX-
m,y:u.clientY-g}},a=u=>{let{marker:m}=t.ownerAt(u);if(m!==void 0)return{marker:m};let g=o.hitAt(u);return g&&{
hit:g}},c=()=>o.point(r&&s.size===0?a(r):null),l=()=>{let[u,m=u]=s.values();return{x:(u.x+m.x)/2,y:(u.y+m.y)/2,
spread:Math.hypot(u.x-m.x,u.y-m.y)}},h=u=>n={anchor:o.anchorAt(l()),start:l(),isClick:u};e.addEventListener("p\
ointerdown",u=>{e.setPointerCapture(u.pointerId),s.set(u.pointerId,i(u)),h(s.size===1&&u.button===0)}),e.addEventListener(
"pointermove",u=>{let m=i(u);if(r=m,!s.has(u.pointerId))return c();if(n.isClick&&Math.hypot(m.x-n.start.x,m.y-
n.start.y)<mo)return;n.isClick=!1;let g=l();s.set(u.pointerId,m);let x=l(),[d,b]=[x.x-g.x,x.y-g.y],[O,F]=[u.buttons&
2,u.buttons&4];o.move(D=>{s.size>1||u.shiftKey||F?D.pan(D.toView(n.anchor)[2],d,b):D.turn(O?D.eye:n.anchor,-d*
we,b*we)}),g.spread>0&&x.spread>0&&o.zoom(x,g.spread/x.spread)});let f=u=>{if(!s.delete(u.pointerId))return;if(s.
size>0)return void h(!1);if(!n.isClick||u.type!=="pointerup")return;let{fault:m}=t.ownerAt(n.start);m===void 0?
o.select(a(n.start)):o.showFault(m)};e.addEventListener("pointerup",f),e.addEventListener("pointercancel",f),e.
addEventListener("pointerleave",()=>{r=null,c()}),e.addEventListener("dblclick",()=>o.selected&&o.frameSelection()),
e.addEventListener("contextmenu",u=>u.preventDefault());let p=u=>{u.preventDefault();let m=i(u),[g,x]=[u.deltaX,
u.deltaY].map(b=>b*go[u.deltaMode]),d=o.anchorAt(m);u.shiftKey?o.move(b=>b.pan(b.toView(d)[2],-g,-x)):Math.abs(
g)>Math.abs(x)?o.move(b=>b.turn(d,g*we,0)):o.zoom(m,Math.exp(U(x/xo[u.ctrlKey?"pinch":"wheel"],-1,1)))};return e.
addEventListener("wheel",p,{passive:!1}),c}var lt=o=>String(Number(Math.abs(o)<.1?Number(o.toFixed(6)).toPrecision(3):o.toFixed(3))),J=o=>o.map(lt).join(
", "),rt=(o,t)=>[o,t>0&&`line ${t}`].filter(Boolean).join(", "),V=o=>o.toLocaleString("en"),Wt=new Intl.Collator(
"en",{numeric:!0}).compare,gs=o=>o.normalize("NFD").replace(/\p{Mn}/gu,"").toLowerCase(),Vt=(o,t)=>gs(t).split(
" ").every(e=>gs(o).includes(e));function xs(o){let{scene:{stories:t},settings:e}=o,[s,n]=["story","moment"].map(W);s.append(...t.map(({title:i},a)=>M(
"option",{value:String(a)},i))),s.hidden=t.length<2,s.onchange=()=>o.change(()=>Object.assign(e,{story:Number(
s.value),moment:0})),n.oninput=()=>o.change(()=>e.moment=n.valueAsNumber),w("show-moment").onclick=()=>o.moment&&
o.showPoint(o.moment.position,o.moment.trail);let r=o.moment;o.on(["settings"],()=>{let{moment:i}=o;if(!(!i||i===
r)){r=i,s.value=String(e.story),n.max=String(t[e.story].moments.length-1),n.value=String(e.moment),w("moment-t\
ext").textContent=`${n.value} of ${n.max}`,w("event").textContent=i.event;for(let a of["opened","helped","shut"])
w(a).hidden=i[a].length===0,w(`${a}-list`).replaceChildren(...i[a].map(c=>wo(o,c,a==="shut")))}})}function wo(o,{
name:t,line:e,box:s,position:n,waitsFor:r,lacks:i},a){let c=M("li",{},R(rt(t,e),()=>o.showPoint(n,at(s))));if(!a)
return c;for(let l of r){let f=l.name===t&&l.line===e?"the player to set it off":rt(l.name,l.line),p=R(f,()=>o.
showPoint(l.position??n,[]));c.append(M("p",{},"waits for ",p))}return c.append(...i.map(l=>M("p",{},`needs ${l}\
, which nothing is left to give`))),c}function ws(o){let t=o.scene.faults.map((e,s)=>yo(o,e,s));w("fault-list").replaceChildren(...t),o.on(["setting\
s"],()=>{t.forEach((e,s)=>{let n=s===o.settings.fault;n&&!e.classList.contains("current")&&e.scrollIntoView({block:"\
nearest"}),e.classList.toggle("current",n)})})}function yo(o,{text:t,guard:e,mark:s,place:n,item:r,line:i,witness:a,
legs:c},l){let{editorSpace:h}=o.scene.world,f=M("div",{className:"actions"});s&&f.append(R("Show",()=>o.showFault(
l))),s&&a.length>1&&(f.append(R("Close up",()=>o.showFault(l,"none"))),f.append(R("Whole way",()=>o.showFault(
l,"whole")))),f.append(R("Copy",()=>et(t)));let p=M("li",{},M("h2",{},`${l+1} ${e}`),M("p",{},t),f);if(n&&h){let u=h.
coordinates(n),m=R(u,()=>et(u),"Copy the position in the editor"),g=M("div",{},rt(r,i));f.before(M("div",{className:"\
source"},"In the editor: ",m,g))}if(a.length>1){let u=M("ol",{});o.followSpace(()=>{let m=a.map(({move:g,position:x},d)=>{
let b=`${d===0?"from":`${g} to`} ${o.space.coordinates(x)}`;return M("li",{},R(b,()=>{o.showFault(l),o.showPoint(
x,c[d-1]?.points??[])}))});u.replaceChildren(...m)}),p.append(M("details",{},M("summary",{},"The way there"),u))}
return p.onclick=({target:u})=>{!(u instanceof Element&&u.closest("button, details"))&&getSelection()?.isCollapsed&&
o.showFault(l)},p}var Ht=class{constructor(t){this.frame=t,this.units=Math.hypot(...t.axes[0]),this.axes=yt(t).axes.map(e=>I(e,this.
units))}coordinates(t){return J(_(this.frame,C(e=>Math.fround(t[e]))))}length(t){return lt(t*this.units)}height(t){
let e=this.axes.findIndex(s=>s[1]>.5);return`${"xyz"[e]} = ${lt(_(this.frame,[0,t,0])[e])}`}},ys=new Ht(G);function Kt({
shape:o,frame:t}){if(!("editor"in o)||!o.editor)return null;let{axes:e,origin:s,scale:n}=o.editor;return new Ht(
pt(yt(t),{axes:e.map(r=>I(r,1/n)),origin:s}))}function bs(o){w("deselect").onclick=()=>o.select(null),w("frame").onclick=()=>o.frameSelection(),o.on(["selec\
tion","settings"],()=>bo(o)),o.on(["selection","pointer"],()=>Mo(o))}function bo(o){if(w("inspector").hidden=!o.
selected,!o.selected)return;let{heading:t,facts:e}=Ms(o,o.selected);w("inspected").textContent=t,w("copy-all").
onclick=()=>et(e.map(n=>n.join(": ")).join(`
`));let s=e.map(([n,r])=>{let i=R("Copy",()=>et(r),`Copy ${n}`);return M("tr",{},M("th",{},n),M("td",{},r),M("\
td",{},i))});w("facts").replaceChildren(...s)}function Mo(o){let{pointed:t,selected:e}=o,s=t?Ms(o,t).brief:[],
n=t&&e?A(o.positionOf(t),o.positionOf(e)):0;n>0&&s.push(`${o.space.length(n)} from the selection`),w("readout").
replaceChildren(...s.map(r=>M("span",{},r)))}function Ms(o,{hit:t,marker:e}){if(t)return ko(o,t);let{world:s}=o.
scene,{name:n,line:r,position:i,facing:a,scale:c,properties:l,body:h}=s.markers[e],f=[...ks(h,i,{name:"",line:r}),
["name",n]];return s.isLoneLevel||f.push(["body",String(h.id)]),f.push(...l,["facing",J(a)],["scale",J(c)]),{heading:n,
facts:f,brief:[o.space.coordinates(i),rt(`marker ${n}`,r)]}}function ks(o,t,e){let s=Kt(o),n=[["position",J(t)]];
return s&&n.push(["in the editor",s.coordinates(t)]),e?.name&&n.push(["made from",e.name]),e?.line&&n.push(["l\
ine",String(e.line)]),n}function ko(o,t){let{scene:{world:e},space:s,reason:n}=o,{point:r,triangle:i,copy:{body:a,
model:c}}=t,{material:l,object:h}=e.runs[e.runOf(t)],f=e.normal(t),p=o.paintAt(t)?.word,u=e.itemOf(t),m=[...ks(
a,r,u),["object",h],["material",l]];if(e.isLoneLevel||m.push(["body",String(a.id)]),a.isConvex||m.push(["trian\
gle",String(i)]),p&&m.push(["walk map",p]),n&&t===o.selected?.hit&&m.push(["why",n]),m.push(...e.objectProperties(
t)),!os(c)){let b=Number((Math.acos(U(f[1],-1,1))*180/Math.PI).toFixed(1));m.push(["slope",`${b}\xB0`],["norma\
l",J(f)])}a.isConvex||m.push(["corners",e.corners(t).map(b=>`{${J(b)}}`).join(`,
)page",
R"page(`)]),e.isLoneLevel||m.push(...So(a));let g=e.isLoneLevel?"":` of body ${a.id}`,x=a.isConvex?`body ${a.id}`:`tr\
iangle ${i}${g}`,d=[s.coordinates(r),h,l,x,...p?[p]:[]];return u?.line&&d.push(rt(u.name===h?"":u.name,u.line)),
{heading:x[0].toUpperCase()+x.slice(1),facts:m,brief:d}}var So=({shape:o,translation:t,rotation:e,scale:s,layers:n,
user:r})=>[["shape",o.kind],["translation",J(t)],["rotation",e.map(lt).join(", ")],["scale",lt(s)],["layers",`\
0x${n.toString(16)}`],["user",String(r)]];function Ss(o){let{scene:t,settings:e}=o,s=(n,r=[],i="")=>{let a=M("input",{type:"checkbox",autocomplete:"off"});
a.onchange=()=>o.change(({shown:l})=>l[a.checked?"add":"delete"](n)),o.on(["settings"],()=>a.checked=e.shown.has(
n));let c=M("label",{},a,M("span",{className:"name"},n));w("layer-list").append(M("li",{},c,M("small",{},i),...r.
map(Ao)))};t.faults.some(n=>n.witness.length>1)&&s(E.witnesses,[S.walk,S.flight]),t.walkMaps.length>0&&(s(E.walkMap),
t.walkMaps.some(n=>n.hops.length>0)&&s(E.hops,[S.hop]),s(E.places)),t.world.bodies.some(n=>n.isAside)&&s(E.otherLayers);
for(let{name:n,parts:r,count:i=0}of t.layers){let a=i>mt?`${V(mt)} of ${V(i)}`:V(i);s(n,r.map(c=>c.pen),i>0?a:
"")}s(E.triangleEdges),s(E.backFaces),vo(o)}function vo(o){let{scene:t,settings:e}=o,[s,n,r]=["cut","tree","ma\
p"].map(W),[i,a]=[t.world.bounds.min[1],t.world.bounds.max[1]],c=Number(s.max);n.max=String(t.world.treeDepth),
r.append(...t.walkMaps.map((l,h)=>M("option",{value:String(h)},`Walk map ${h+1}`))),r.hidden=t.walkMaps.length<
2,s.oninput=()=>{let l=s.valueAsNumber/c;o.change(()=>e.cut=l<1?i+l*(a-i):1/0)},n.oninput=()=>o.change(()=>e.treeDepth=
n.valueAsNumber),r.onchange=()=>o.change(()=>e.walkMap=Number(r.value)),o.on(["settings"],()=>{s.value=String(
e.cut<a?c*(e.cut-i)/(a-i):c),w("cut-text").textContent=e.cut===1/0?"off":o.space.height(e.cut),n.value=String(
e.treeDepth),w("tree-text").textContent=e.treeDepth===0?"off":`depth ${e.treeDepth}`,r.value=String(e.walkMap)})}
function Ao({color:o,width:t,dash:[e,s]=[1,0],arrows:n}){let r=M("i",{className:n?"stroke arrow":"stroke"}),i=`\
repeating-linear-gradient(90deg, ${o} 0 ${e}px, transparent ${e}px ${e+s}px)`;return Object.assign(r.style,{color:o,
background:i,height:`${t}px`}),r}function vs(o){let t=W("search-markers"),e=w("marker-list"),s=o.scene.world.markers.map((a,c)=>({...a,index:c,
words:[a.name,...a.properties.flat()].join(" ")})).sort((a,c)=>Wt(a.name,c.name)),n=(a=t.value)=>s.filter(({words:c})=>Vt(
c,a)),r=()=>{for(let a of e.querySelectorAll("button"))a.classList.toggle("current",a.value===String(o.selected?.
marker))},i=()=>{Ct(e,n(),({name:a,position:c,index:l})=>{let h=M("small",{},o.space.coordinates(c)),f=[M("spa\
n",{className:"name"},a),h],p=M("button",{value:String(l),onclick:()=>o.showMarker(l)},...f);return M("li",{},
p)}),r()};return t.oninput=i,o.on(["selection"],r),o.followSpace(i),{tab:"markers",find:a=>n(a).map(({index:c})=>()=>o.
showMarker(c))}}function As(o){for(let{tab:t,find:e}of o){let s=W(`search-${t}`);s.addEventListener("keydown",({key:n})=>{let r=n===
"Enter"?e(s.value):[];r.length===1&&r[0]()}),s.addEventListener("input",()=>{let n=o.flatMap(r=>{let i=r.tab===
t||s.value===""?0:r.find(s.value).length,a=`${V(i)} ${i===1?"match":"matches"} among the ${r.tab}`;return i>0?
[R(a,()=>Oo(r.tab,s.value))]:[]});w(`elsewhere-${t}`).replaceChildren(...n)})}}function Oo(o,t){let e=W(`searc\
h-${o}`);w(`tab-${o}`).click(),e.value=t,e.dispatchEvent(new Event("input")),e.focus()}function Os(o){let{scene:t,settings:e}=o,[s,n,r]=["search-surfaces","order","grouping"].map(W),i=w("surface-li\
st"),a=(p=s.value)=>[...t.groups[e.grouping].values()].filter(({name:u})=>Vt(u,p)),c="",l=p=>{let{name:u,color:m,
triangles:g}=p,x=M("input",{type:"checkbox",value:u,autocomplete:"off"});x.onchange=()=>o.change(({hidden:F})=>F[e.
grouping][x.checked?"delete":"add"](u));let d=M("i",{className:"swatch"});d.style.background=`rgb(${m.map(F=>Math.
round(255*F))})`;let b=M("label",{title:u},x,d,M("span",{className:"name"},u)),O=R("Only",()=>o.showAlone([p]),
`Show only ${u}`);return M("li",{},b,M("small",{title:"Triangles"},V(g)),O)},h=()=>{for(let p of i.querySelectorAll(
"input"))p.checked=!e.hidden[e.grouping].has(p.value)},f=()=>{c=r.value=e.grouping;let p=a().sort((u,m)=>Wt(u.
name,m.name));n.value==="size"&&p.sort((u,m)=>m.triangles-u.triangles),Ct(i,p,l),W("only-found").disabled=s.value===
""||p.length===0,h()};return s.oninput=n.onchange=f,r.onchange=()=>{o.change(()=>e.grouping=nt.find(p=>p===r.value)??
e.grouping)},w("all-surfaces").onclick=()=>o.showAllSurfaces(),w("only-found").onclick=()=>o.showAlone(a()),o.
on(["settings"],()=>c===e.grouping?h():f()),{tab:"surfaces",find:p=>a(p).map(u=>()=>o.showAlone([u]))}}function Is(o){let{faults:t,stories:e,world:s}=o.scene,n=new Map([["faults",t.length],["markers",s.markers.length]]),
r=["faults","events","surfaces","markers","layers"],i="",a=h=>{i=h;for(let f of r)w(`tab-${f}`).setAttribute("\
aria-expanded",String(f===h)),w(f).hidden=f!==h;document.body.classList.toggle("folded",h==="")},c=()=>w("pane\
l").offsetTop>0;for(let h of r){let f=w(`tab-${h}`),p=n.get(h);f.hidden=p===0||h==="events"&&e.length===0,p&&(f.
dataset.count=V(p)),f.onclick=()=>{a(h===i&&c()?"":h),h==="events"!=!!o.moment&&o.change(u=>u.moment=o.moment?
-1:0)}}let l=!1;return o.on(["settings"],()=>{o.moment&&!l&&a("events"),!o.moment&&i==="events"&&a(t.length>0?
"faults":"surfaces"),l=!!o.moment}),a(t.length>0?"faults":"surfaces"),()=>{i!=="markers"&&a("surfaces");let h=w(
`search-${i}`);h.offsetParent||o.select(null),h.focus()}}function Es(o){let{settings:t}=o;w("home").onclick=()=>o.goHome(),w("top").onclick=()=>o.lookFrom("top"),w("op\
en-help").onclick=()=>w("help").showModal(),w("space").hidden=!o.scene.world.editorSpace,w("space").onclick=()=>o.
change(({shown:e})=>e.delete(E.gameSpace)||e.add(E.gameSpace)),w("uncut").onclick=()=>o.change(()=>t.cut=1/0),
w("unhide").onclick=()=>o.showAllSurfaces(),w("fronts").onclick=()=>o.change(({shown:e})=>e.delete(E.backFaces)),
w("lost").onclick=()=>{o.goHome(),o.isLost&&(o.showAllSurfaces(),o.goHome())},o.on(["settings"],()=>{let e=t.hidden.
material.size+t.hidden.object.size;w("unhide").hidden=e===0,w("unhide").textContent=`${V(e)} hidden`,w("uncut").
hidden=t.cut===1/0,w("uncut").textContent=`Cut above ${o.space.height(t.cut)}`,w("fronts").hidden=!t.shown.has(
E.backFaces),w("space").textContent=t.shown.has(E.gameSpace)?"Game units":"Editor units",w("doubt-legend").hidden=
!o.walkMap?.hasDoubt,w("walk-legend").hidden=!o.walkMap})}var Cs=1/8,qt=class{constructor(t,{world:e,picker:s,everything:n,stature:r}){this.place=t.place,this.item=t.item,
this.line=t.line,this.text=t.text,this.guard=t.guard,this.witness=t.witness,this.face=Io(t.cause,e),this.mark=
t.place,t.place&&t.guard==="floor_holds"&&this.face&&!this.face.copy.body.isConvex&&(this.mark=[t.place[0],Eo(
e.corners(this.face),t.place)[1],t.place[2]]);let{mark:i}=this,a={...n,backFaces:!1};this.ground=i&&s.cast(y(i,
[0,1,0],Cs*r),[0,-1,0],a),this.plumb=i&&this.ground&&this.ground.t>2*Cs*r?[i,this.ground.point]:[],this.legs=t.
witness.slice(1).map(({position:c,move:l,arc:h},f)=>{let p=t.witness[f].position,u=N($(h)),m=u.length>0?void 0:
{jump:dt,drop:_e}[l];return{points:m?m(p,c):Pt([p,...u.slice(1,-1),c]),isFlight:["jump","drop","link"].includes(
l)}})}lastOfWay(t){let e=this.legs.flatMap(s=>s.points).reverse();for(let s=0;s<e.length;s+=2){let n=A(e[s],e[s+
1]);if(n>t)return[...e.slice(0,s+1),z(e[s],e[s+1],t/n)];t-=n}return e}};function Io(o,{copies:t,isLoneLevel:e}){
let[,s,n]=/(?:triangle (\d+)(?: of )?)?(?:body (\d+))?$/.exec(o)??[];if(n?e:!s)return null;let r=n?t.find(({body:i})=>i.
id===Number(n)):t.at(0);return!r||r.body.isConvex!==!s?null:Number(s??0)<r.model.triangleCount?{copy:r,triangle:Number(
s??0)}:null}function Eo(o,t){return o.map((e,s)=>Oe(e,o[(s+1)%3],t)).reduce((e,s)=>A(s,t)<A(e,t)?s:e)}var Xt=class{constructor(t){this.copies=Co(t.copies),this.root=kt(0,this.copies.length,(e,s)=>q(this.copies.slice(
e,e+s).map(({box:n})=>n)))}cast(t,e,s,n=1/0){let r=null,i={origin:t,direction:e,maxT:n};return Rt(this.root,i,
a=>{let c=this.copies[a];if(c.body.isAside&&!s.otherLayers||!St(i,c.box))return;let{model:l,firstRun:h}=c,f=yt(
c.frame),p={origin:_(f,t),direction:ft(f,e),maxT:i.maxT};l.trianglesAlong(p,u=>{let m=Fo(p.origin,p.direction,
l.corners(u),s.backFaces);!(m>0&&m<i.maxT)||t[1]+e[1]*m>s.cut||s.runs[h+l.runOf(u)]&&(i.maxT=p.maxT=m,r={t:m,point:y(
t,e,m),copy:c,triangle:u})})}),r}sees(t,e,s){return this.cast(t,k(e,t),{...s,otherLayers:!1},.995)===null}};function Co(o){
let t=e=>{if(e.length<=16)return e.map(({copy:a})=>a);let{min:s,max:n}=L(e.map(({middle:a})=>a)),r=k(n,s),i=r.
indexOf(Math.max(...r));return e.sort((a,c)=>a.middle[i]-c.middle[i]),t(e.slice(0,e.length>>1)).concat(t(e.slice(
e.length>>1)))};return t(o.map(e=>({copy:e,middle:H(e.box)})))}function Fo(o,t,[e,s,n],r){let i=k(s,e),a=k(n,e),
c=T(t,a),l=v(i,c);if(l===0||l<0&&!r)return NaN;let h=k(o,e),f=T(h,i),p=v(h,c)/l,u=v(t,f)/l;return p>=-Mt&&u>=-Mt&&
p+u<=1+Mt?v(a,f)/l:NaN}function Fs({title:o,rules:t,moments:e}){return{title:o,moments:e.map(({event:s,position:n,...r},i)=>{let a=e[Math.
max(i-1,0)].gates,c=r.gates.map(x=>({...x,position:H(x.box),waitsFor:x.waitsFor.map(d=>t[d])})),l=x=>a[x].waitsFor.
some(d=>s.includes(t[d].name)&&!r.gates[x].waitsFor.includes(d)),h=c.filter(({isOpen:x},d)=>x&&!a[d].isOpen),f=c.
filter(({isOpen:x},d)=>!x&&l(d)),p=c.filter(({isOpen:x})=>!x),u=N($(r.trail)),m=x=>x.waitsFor.flatMap(d=>d.position?
[d.position,x.position]:[]),g=[{pen:S.waiting,points:p.flatMap(m)},{pen:S.shutGate,points:p.flatMap(({box:x})=>at(
x))},{pen:S.openGate,points:c.flatMap(({isOpen:x,box:d})=>x?at(d):[])},{pen:S.opening,points:[...h,...f].flatMap(
x=>[n,x.position])},{pen:S.walk,points:u}];return{event:s,position:n,trail:u,opened:h,helped:f,shut:p,lines:g}})}}var To=.01,Po=2,Lo=1/3,$o=30;function Ts(o,t){let e=Ro(o);return zo(e,e.length<o.length?L(e):t)}var Ps=o=>[0,1,
2].map(t=>Float32Array.from(o,e=>e[t]).sort());function Ro(o){let t=Ps(o),e=C(r=>t[r][o.length>>1]),s=Float64Array.
from(o,r=>A(r,e)).sort(),n=s.find((r,i)=>i+1>=(1-Lo)*s.length&&s[i+1]>$o*r);return n?o.filter(r=>A(r,e)<=n):o}
function zo(o,t){let e=o.length,s=Math.max(4,Math.floor(e*To));if(e<8*s)return t;let n=Ps(o),r={min:C(i=>n[i][s]),
max:C(i=>n[i][e-1-s])};return j(r)>0&&j(t)>Po*j(r)?r:t}var Do=2e4,No=1/500,Qt=class{runs=[];copies=[];constructor(t){this.isLoneLevel=t.isLoneLevel,this.bodies=Le(t.
bodies).map(c=>{let l=t.shapes[c.shapeIndex],h=bt([c.scale,c.scale,c.scale],c.rotation,c.translation);return{...c,
shape:l,frame:h,isConvex:!("markers"in l),isAside:!(c.layers&1)}}),this.#t(t.surfaces),this.markers=this.bodies.
flatMap(Bo),this.teleports=jo(this.markers);let e=this.bodies.find(c=>!c.isConvex&&Uo(c));this.editorSpace=e?Kt(
e):null,this.bounds=q(this.copies.map(({box:c})=>c)),this.treeDepth=t.shapes.reduce((c,l)=>Math.max(c,"tree"in
l?l.tree.length:0),0);let s=this.copies.filter(c=>!c.body.isAside),n=s.length>0?s:this.copies,r=Go(n);this.core=
Ts(r,q(n.map(({box:c})=>c)));let{min:i,max:a}=this.core;this.coreShape=r.filter(c=>c.every((l,h)=>i[h]<=l&&l<=
a[h]))}corners({copy:t,triangle:e}){return t.model.corners(e).map(s=>_(t.frame,s))}normal(t){let[e,s,n]=this.corners(
t);return st(T(k(s,e),k(n,e)))}runOf({copy:t,triangle:e}){return t.firstRun+t.model.runOf(e)}objectProperties({
copy:{body:{shape:t}},triangle:e}){return("objects"in t?t.objects:[]).find(({first:n,count:r})=>n<=e&&e<n+r)?.
properties??[]}itemOf({copy:{body:{shape:t}},triangle:e}){let s="editor"in t?t.editor?.items.find(([n])=>e<n):
void 0;return s&&{line:s[1],name:s[2]}}boundsOf(t){let e=new Set(t),s=new Map,n=this.copies.flatMap(({model:r,
frame:i,firstRun:a})=>{let c=s.get(r)??new Map;if(s.set(r,c),!c.has(a)){let h=r.runs.flatMap((f,p)=>e.has(this.
runs[a+p])?[r.boundsOf(p)]:[]);c.set(a,h.length>0?q(h):null)}let l=c.get(a);return l?[wt(i,l)]:[]});return q(n)}#t(t){
let e=No*(j(L(this.bodies.map(r=>r.translation)))||1),s=new Map,n=new Map;for(let r of this.bodies){let{shape:i}=r,
a=s.get(i)??_o(i,e/r.scale);s.set(i,a);let c=t[r.surfaceIndex],l=r.isConvex?c:i,h=n.get(l)??this.runs.length;n.
set(l,h),(r.isConvex?[{...c,count:1}]:a[0].model.runs).forEach(({material:f,object:p,count:u},m)=>{this.runs[h+
m]??={material:f||"(no material)",object:p||"(no object)",count:0},this.runs[h+m].count+=u});for(let{model:f,frame:p}of a){
let u=pt(p,r.frame);f.triangleCount!==0&&this.copies.push({body:r,model:f,frame:u,box:wt(u,f.bounds),firstRun:h})}}}};
function _o(o,t){return o.kind==="level"?[{model:Z.ofLevel(o),frame:G}]:o.kind==="height field"?[{model:new K(
o),frame:G}]:ns(o,t)}function Bo(o){let{shape:t,frame:e}=o;return("markers"in t?t.markers:[]).map(s=>({...s,body:o,
position:_(e,s.position),facing:I(ft(e,s.facing),1/o.scale),scale:I(s.scale,o.scale),outline:N($(s.outline)).map(
n=>_(e,n))}))}var Uo=({translation:o,rotation:t,scale:e})=>e===1&&[...o,...t.slice(0,3)].every(s=>s===0);function jo(o){
let t=({properties:e},s)=>e.find(([n])=>n===s)?.[1];return o.flatMap(e=>{let s=t(e,t(e,"classname")==="trigger\
_teleport"?"target":"teleport");if(!s)return[];let n=o.find(r=>r.body===e.body&&(t(r,"targetname")??r.name)===
s);return n?[[e,n]]:[]})}function Go(o){let t=Math.ceil(o.reduce((n,{model:r})=>n+r.vertexCount,0)/Do),e=[],s=0;
for(let{model:n,frame:r}of o){for(;s<n.vertexCount;s+=t)e.push(_(r,n.vertex(s)));s-=n.vertexCount}return e}var Wo=20,Vo=10,Yt=class{#t=[];#e=[];constructor(t){let e=new Qt(t.scene);this.world=e,this.picker=new Xt(e),this.
groups={material:ie(e,"material"),object:ie(e,"object")},this.walkMaps=t.walkMaps.map(n=>new $t(n)),this.stories=
t.stories.map(Fs),this.layers=$e(t,e),this.everything={runs:e.runs.map(()=>!0),backFaces:!0,otherLayers:!1,cut:1/0};
let s=(j(e.core)||1)/12;for(let{model:n,body:r}of e.copies)n instanceof K&&(s=Math.min(s,Vo*n.spacing*r.scale));
this.stature=this.walkMaps[0]?.height??s,this.leastStature=this.walkMaps.length>0?this.stature:this.stature/100,
this.faults=t.faults.map(n=>new qt(n,this)),this.witnesses=this.faults.map(Re),this.bounds=L([e.bounds.min,e.bounds.
max,...this.layers.flatMap(n=>n.count?[]:n.parts.flatMap(r=>r.points)),...this.faults.flatMap(n=>[...n.lastOfWay(
1/0),...n.mark?[n.mark]:[]])])}statureBeside(t){return U(Wo*j(L(t)),this.leastStature,this.stature)}treeBoxes(t){
return this.#t[t]??=De(this.world,t)}placeDots(t){return this.#e[t]??=ze(this.walkMaps[t].places)}};var Ho=4e3;function Ls({world:o,picker:t,everything:e},s){let n=Math.ceil(o.copies.reduce((i,{model:a})=>i+a.triangleCount,
0)/Ho),r=[];for(let i of o.copies.filter(({body:a})=>!a.isAside))for(let a=0;a<i.model.triangleCount;a+=n){let[
c,l,h]=o.corners({copy:i,triangle:a}),f=z(z(c,l,1/2),h,1/3);if(s.paintAt(f,o.normal({copy:i,triangle:a}))?.word!==
"not reached")continue;let p=t.cast(y(f,s.up,-s.height/1e3),s.up,{...e,backFaces:!1});p&&p.t>s.height&&r.push(
f)}return r}function $s({world:o,picker:t,everything:e},s,n,r){let i=s.places.reduce((u,m)=>A(m,n)<A(u,n)?m:u),
a=v(k(n,i),s.up),c=A(y(i,s.up,a),n),[l,h]=[y(i,s.up,Math.max(a,0)),y(n,s.up,Math.max(-a,0))].map(u=>y(u,s.up,s.
height/2)),f=t.cast(l,k(h,l),e,1),p=[`The nearest place that was reached is ${r.length(c)} away and ${r.length(
Math.abs(a))} ${a<0?"higher":"lower"}.`];return a>s.climb&&p.push(`The character steps or jumps up ${r.length(
s.climb)}.`),f&&p.push(`${o.itemOf(f)?.name||o.runs[o.runOf(f)].object} is in between.`),{from:i,text:p.join("\
 ")}}var Zt=6,Ko=.2,qo=.85,ye=1/20;function At({yaw:o,pitch:t}){let[e,s,n,r]=[Math.sin(o),Math.cos(o),Math.sin(t),Math.
cos(t)];return{right:[s,0,-e],up:[-e*n,r,-s*n],back:[e*r,n,s*r]}}var Ot=o=>y(o.target,At(o).back,o.distance),Jt=class{width=1;height=1;constructor({
bounds:t,stature:e,leastStature:s}){this.middle=H(t),this.radius=Math.max(j(t),e),this.close=e*ye,this.closest=
s*ye,this.pose={target:this.middle,distance:this.radius,yaw:0,pitch:0},this.axes=At(this.pose),this.eye=Ot(this.
)page",
R"page(pose)}get focal(){return Math.min(this.width,this.height)}get depthRange(){return{near:Math.min(this.pose.distance/
100,this.close),far:(Zt+2)*this.radius}}moveTo(t){let e=U(t.pitch,-Math.PI/2,Math.PI/2),s={...t,pitch:e,distance:U(
t.distance,this.closest/2,Zt*this.radius)};this.axes=At(s),this.eye=this.#t(Ot(s)),this.pose={...s,target:y(this.
eye,this.axes.back,-s.distance)}}toView(t){let e=k(t,this.eye);return[v(e,this.axes.right),v(e,this.axes.up),-v(
e,this.axes.back)]}pixelsPerUnit(t){let{eye:e,axes:{right:s,up:n,back:r},focal:i}=this,[a,c]=[this.width/2/i,this.
height/2/i];for(let l=0;l<4;++l){let h=0;for(let f=0;f<3;++f){let p=(l<2?s[f]:n[f])*(l&1?1:-1)-r[f]*(l<2?a:c);
h+=p*((p>0?t.max[f]:t.min[f])-e[f])}if(h<0)return 0}return i/A(e,C(l=>U(e[l],t.min[l],t.max[l])))}project(t){let[
e,s,n]=this.toView(t),r=this.width/2+e/n*this.focal,i=this.height/2-s/n*this.focal;return n>0&&r>=0&&r<=this.width&&
i>=0&&i<=this.height?{x:r,y:i}:null}rayThrough({x:t,y:e}){let{right:s,up:n,back:r}=this.axes,i=y(I(r,-1),s,(t-
this.width/2)/this.focal);return y(i,n,(this.height/2-e)/this.focal)}framing(t,{yaw:e,pitch:s}){let n=H(L(t)),
{right:r,up:i,back:a}=At({yaw:e,pitch:s}),c=t.map(u=>k(u,n)),l=(u,m)=>{let g=qo*m/2/this.focal,[x,d]=[1,-1].map(
b=>c.reduce((O,F)=>Math.max(O,b*v(F,u)+g*v(F,a)),0));return{aside:(x-d)/2,away:(x+d)/2/g}},[h,f]=[l(r,this.width),
l(i,this.height)];return{target:y(y(n,r,h.aside),i,f.aside),distance:Math.max(h.away,f.away,this.closest),yaw:e,
pitch:s}}turn(t,e,s){let[n,r,i]=this.toView(t),a=this.pose.yaw+e,c=U(this.pose.pitch+s,-Math.PI/2,Math.PI/2),{
right:l,up:h,back:f}=At({yaw:a,pitch:c}),p=y(y(y(t,l,-n),h,-r),f,i-this.pose.distance);this.moveTo({...this.pose,
target:p,yaw:a,pitch:c})}shift(t){this.moveTo({...this.pose,target:y(this.pose.target,t,1)})}pan(t,e,s){this.shift(
I(y(I(this.axes.right,-e),this.axes.up,s),t/this.focal))}zoom(t,e,s){let n=s*ye,r=this.toView(t)[2],i=Math.max(
r*e,Math.min(r,n)),a=y(t,k(this.eye,t),i/r),c=U(i,n,Zt*this.radius);this.moveTo({...this.pose,target:y(a,this.
axes.back,-c),distance:c})}#t(t){let e=A(t,this.middle);if(e<=this.radius)return t;let{back:s}=this.axes,n=k(t,
this.middle),r=v(n,s);if(r<0)return y(this.middle,n,this.radius/e);let i=y(n,s,-r),a=Math.min(r,Zt*this.radius),
c=Math.min(1,(this.radius+Ko*a)/Math.hypot(...i));return y(y(this.middle,s,a),i,c)}};var It=11,Xo=12;function te({scene:{world:o,picker:t},camera:e,visible:s}){for(let r=0;r<It*It;++r){let[i,a]=[
r%It,Math.floor(r/It)].map(l=>(l+.5)/It),c=e.rayThrough({x:i*e.width,y:a*e.height});if(t.cast(e.eye,c,s))return!0}
let n=r=>{let[i,a,c]=o.corners(r),l=z(z(i,a,1/2),c,1/3);return l[1]>s.cut||!e.project(l)?!1:s.backFaces||v(o.normal(
r),k(e.eye,l))>0};return o.copies.some(r=>{let{model:i,body:a,box:c,firstRun:l}=r;if(a.isAside&&!s.otherLayers||
e.pixelsPerUnit(c)===0)return!1;let h=f=>i.someOf(f,Xo).some(p=>n({copy:r,triangle:p}));return i.runs.some((f,p)=>s.
runs[l+p]&&h(p))})}var ee={yaw:.6,pitch:.75},Rs=[ee.pitch,1.05,.4,1.45],Qo=[0,1,-1,2,-2,3,-3,4].map(o=>ee.yaw+o*Math.PI/4),Yo=[[1,
0,0],[-1,0,0],[0,0,1],[0,0,-1]],be=.2,Zo=.03;function Me({scene:{picker:o},camera:t,visible:e},s,n,r){let i=[...ot(
ht(s,1.5*r)),...n],a=g=>y(g,[0,1,0],r/20),c=Yo.map(g=>y(s,g,r/2)),l=n.flatMap((g,x)=>x%2?[z(n[x-1],g,.5),g]:[]),
h=[...c,...Tt(l,12)].map(a),f=L([s,...n]).max[1],p=new Set([1/0,f+r,s[1]+r,s[1]+r/4]),u={pose:t.framing(i,ee),
cut:1/0},m=-1/0;for(let g of p){let x={...e,cut:g};for(let[d,b]of Rs.entries()){let O=(g===1/0?0:be)+d*Zo;for(let F of Qo){
if(1-O<=m)break;let D=t.framing(i,{yaw:F,pitch:b}),it=Ot(D);if(!o.sees(it,s,x))continue;let tt=h.filter(ve=>ve[1]<=
g&&o.sees(it,ve,x)).length/h.length-O;tt>m&&([u,m]=[{pose:D,cut:g},tt])}}}return u}function zs({scene:o,camera:t,
visible:e},s){let{world:n,picker:r,stature:i}=o,a=s?ot(L(s.places)).flatMap(d=>ot(ht(d,i))):[],c=t.framing([...a,
...n.coreShape],{...ee,pitch:Rs[s?1:0]}),l=n.markers.map(d=>d.position),h=(s?[s.places,Ls(o,s),l]:[l]).filter(
d=>d.length>0).map(d=>new Map(d.map(b=>[b.map(O=>Math.round(O/(2*i))).join(),b]))).map(d=>Tt([...d.values()],60)),
f=d=>{let b=F=>F[1]<=d&&r.sees(Ot(c),F,{...e,cut:d});return(h.map(F=>F.filter(b).length/F.length).reduce((F,D)=>F+
Math.sqrt(D),0)/h.length)**2},p=f(1/0);if(!s&&!(p<be))return{pose:c,cut:1/0};let u=d=>d.sort((b,O)=>O-b),m=h.flatMap(
d=>Tt(u(d.map(b=>b[1]+i/2)),8)),g=u([...new Set(m)]).map(d=>({cut:d,share:f(d)})),x=Math.max(p+be,.6*Math.max(
...g.map(({share:d})=>d)));return{pose:c,cut:g.find(({share:d})=>d>=x)?.cut??1/0}}var Jo={none:0,usual:20,whole:1/0},se=class{selected=null;pointed=null;reason="";#t=[];#e=null;#s={pen:S.reason,
points:[]};constructor(t){this.scene=t,this.camera=new Jt(t),this.settings=ae(t,"").settings,this.visible=this.#r()}on(t,e){
this.#t.push({changes:t,react:e})}followSpace(t){let e=this.space;t(),this.on(["settings"],()=>{e!==this.space&&
(e=this.space,t())})}announce(t){for(let{changes:e,react:s}of this.#t)e.includes(t)&&s()}change(t){t(this.settings),
this.visible=this.#r(),this.#o(),this.announce("settings")}move(t){t(this.camera),this.announce("camera")}select(t){
this.selected=t,this.#o(),this.announce("selection")}point(t){this.pointed=t,this.announce("pointer")}open(t){
let{settings:e,pose:s}=ae(this.scene,t);this.change(r=>Object.assign(r,e));let n=this.scene.faults.findIndex(r=>r.
mark);s?this.move(r=>r.moveTo(s)):n>=0?this.showFault(n):this.goHome()}get walkMap(){return this.settings.shown.
has(E.walkMap)?this.scene.walkMaps.at(this.settings.walkMap):void 0}get space(){return!this.settings.shown.has(
E.gameSpace)&&this.scene.world.editorSpace||ys}get moment(){return this.settings.moment<0?void 0:this.scene.stories[this.
settings.story].moments[this.settings.moment]}paintAt(t){return t.copy.body.isAside?null:this.walkMap?.paintAt(
t.point,this.scene.world.normal(t))}get middle(){return{x:this.camera.width/2,y:this.camera.height/2}}get isLost(){
let{scene:t,selected:e,settings:s,camera:n}=this,r=e?.marker===void 0?t.faults[s.fault]?.mark:this.positionOf(
e);return!(r&&n.project(r))&&!te(this)}get lines(){let{scene:t}=this,{shown:e,fault:s,treeDepth:n,walkMap:r}=this.
settings,i=e.has(E.witnesses)?t.witnesses.filter((a,c)=>s<0||c===s):[];return[...n>0?[t.treeBoxes(n-1)]:[],...this.
walkMap&&e.has(E.places)?[t.placeDots(r)]:[],...t.layers.flatMap(a=>e.has(a.name)?a.parts:[]),...this.walkMap&&
e.has(E.hops)?[this.walkMap.hopLines]:[],...this.moment?.lines??i.flat(),this.#s]}hitAt(t){return this.scene.picker.
cast(this.camera.eye,this.camera.rayThrough(t),this.visible)}anchorAt(t){let{camera:e}=this;return this.hitAt(
t)?.point??y(e.eye,e.rayThrough(t),e.pose.distance)}positionOf(t){return t.hit?t.hit.point:this.scene.world.markers[t.
marker].position}goHome(){this.#i(zs(this,this.walkMap));let{scene:t,camera:e,visible:s}=this;!te(this)&&te({scene:t,
camera:e,visible:{...s,backFaces:!0}})&&this.change(({shown:n})=>n.add(E.backFaces))}showFault(t,e="usual"){let s=this.
scene.faults[t],n=e==="none"?[]:s.lastOfWay(Jo[e]*this.scene.stature);this.select(null),this.change(r=>{Object.
assign(r,{fault:t,moment:-1});let{world:i}=this.scene;for(let a of[s.face,s.ground])if(a)for(let c of nt)r.hidden[c].
delete(i.runs[i.runOf(a)][c])}),s.mark&&this.showPoint(s.mark,n)}showPoint(t,e){this.#i(Me(this,t,e,this.scene.
stature))}showMarker(t){let{position:e,outline:s}=this.scene.world.markers[t];this.select({marker:t}),this.#i(
Me(this,e,s,this.#n(this.selected)))}frameSelection(){let{selected:t,settings:e}=this;t?.hit?this.frame(ht(t.hit.
point,this.#n(t))):t?this.showMarker(t.marker):e.fault>=0?this.showFault(e.fault):this.goHome()}frame(t){this.
move(e=>e.moveTo(e.framing(ot(t),e.pose)))}zoom(t,e){let s=this.hitAt(t),n=Math.min(this.#n(s&&{hit:s}),this.#n(
this.selected));this.move(r=>r.zoom(this.anchorAt(t),e,n))}lookFrom(t){let e={yaw:t==="side"?Math.PI/2:0,pitch:t===
"top"?Math.PI/2:0};this.move(s=>s.moveTo({...s.pose,...e}))}showAlone(t){let{scene:e,settings:s,camera:n}=this,
r=new Set(t),i=[...e.groups[s.grouping].values()].filter(a=>!r.has(a));this.#e??={pose:n.pose,cut:s.cut},this.
change(()=>{s.hidden={material:new Set,object:new Set};for(let{name:a}of i)s.hidden[s.grouping].add(a);s.cut=1/0}),
t.length>0&&this.frame(e.world.boundsOf(t.flatMap(a=>a.runs)))}showAllSurfaces(){this.change(t=>t.hidden={material:new Set,
object:new Set}),this.#e&&this.#i(this.#e)}#o(){let{selected:t,walkMap:e,space:s}=this,n=t?.hit&&this.paintAt(
t.hit);if([this.reason,this.#s.points]=["",[]],n?.hop){let{from:r,to:i,shortfall:a}=n.hop,c=`from (${s.coordinates(
r)}) to (${s.coordinates(i)})`;this.reason=`It lies beyond the hop ${c}, which the character missed by ${s.length(
a)}.`,this.#s.points=dt(r,i)}else if(t?.hit&&e?.places.length&&n&&["in doubt","not reached"].includes(n.word)){
let{from:r,text:i}=$s(this.scene,e,t.hit.point,s);[this.reason,this.#s.points]=[i,[r,t.hit.point]]}}#n(t){let{
scene:e}=this;if(!t)return e.stature;let{hit:s}=t;return s?e.statureBeside(s.copy.body.isConvex?ot(s.copy.box):
e.world.corners(s)):e.statureBeside(e.world.markers[t.marker].outline)}#i({pose:t,cut:e}){this.#e=null,this.change(
s=>s.cut=e),this.move(s=>s.moveTo(t))}#r(){let{hidden:t,shown:e,cut:s}=this.settings,n=this.scene.world.runs.map(
a=>!t.material.has(a.material)&&!t.object.has(a.object)),i=nt.some(a=>2*t[a].size>this.scene.groups[a].size)||
e.has(E.backFaces);return{runs:n,backFaces:i,otherLayers:e.has(E.otherLayers),cut:s}}};var tn=150,xt=JSON.parse(w("data").textContent??"");document.title=w("title").textContent=xt.title;w("summary").
textContent=xt.summary;var P=new se(new Yt(xt)),oe=w("view"),_s=new Gt(P),en=Is(P);for(let o of[ws,xs,Ss,bs,Es])
o(P);As([Os(P),vs(P)]);var sn=ds(P,_s);function Bs(){_s.draw(),sn()}ms(P,{search:en,pointAgain:Bs});var Ds=0;function re(){
Ds||=requestAnimationFrame(()=>{Bs(),Ds=0,on?.draw(),Ee(P)})}function Se(o){w("trouble").textContent=o,oe.classList.
toggle("blank",o!==""),re()}var Us=P.scene.world.copies.length>0,on=Us?new Ut(P,Se):null;xt.refusal?Se(`This i\
s too large: ${xt.refusal}.`):Us||Se(xt.scene.isLoneLevel?"The level has no triangles.":"The scene has nothing\
 to draw.");var ke;P.on(["camera","settings","selection"],re);P.on(["pointer"],()=>{let o=P.pointed?.hit;(o?.copy!==
ke?.copy||o?.triangle!==ke?.triangle)&&re(),ke=o});function js(){Object.assign(P.camera,{width:oe.clientWidth||
1,height:oe.clientHeight||1}),re()}js();new ResizeObserver(js).observe(oe);var ne="";function Gs(){ne=location.
hash,P.open(ne)}function nn(){location.hash===ne&&(history.replaceState(null,"",Te(P.scene,P.settings,P.camera.
pose)),ne=location.hash)}Gs();addEventListener("hashchange",Gs);var Ns=0;P.on(["camera","settings"],()=>{clearTimeout(
Ns),Ns=window.setTimeout(nn,tn)});})();
</script>
</body>
</html>
)page",
};
// clang-format on

}  // namespace kiln::detail
