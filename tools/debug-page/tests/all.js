// One process runs every test, so that the browser starts once.

import "./reading.js";
import "./editor.js";
import "./finding.js";
import "./exploring.js";
import "./camera.js";
import "./drawing.js";
import "./mishaps.js";
import "./levels.js";
import "./odd-levels.js";
import "./bodies.js";
import "./terrain.js";
import "./firefox.js";
