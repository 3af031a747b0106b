/** @import { Page } from "./types.js" */
import { createControls } from "./controls.js";
import { find } from "./dom.js";
import { Solver } from "./quiz.js";
import { enableStepping } from "./stepping.js";
import { Viewer } from "./viewer.js";

/** @param {Element} file The players of one file, with their shapes and their data. */
function start(file) {
  file.classList.add("cp-ready");
  /** @type {Page} */
  const page = JSON.parse(find(file, "script[type]").textContent ?? "");
  /** @type {HTMLTemplateElement} */
  const template = find(file, ".cp-shapes");
  const shapes = [...find(template.content, "svg").children];
  for (const [index, root] of [...file.querySelectorAll(".chess-player")].entries()) {
    const tour = page.players[index];
    const viewer = new Viewer(/** @type {HTMLElement} */ (root), tour, page, shapes);
    const row = createControls(viewer);
    if (tour.quiz) new Solver(viewer, tour.quiz, row);
    else if (tour.listed > 1) enableStepping(viewer, row);
  }
}

// Each file is started by its own script, which may be of another release than its neighbour's. A notebook may run
// that script somewhere else.
const ownFile = document.currentScript?.closest(".chess-players");
for (const file of ownFile ? [ownFile] : document.querySelectorAll(".chess-players")) {
  if (!file.classList.contains("cp-ready")) start(file);
}
