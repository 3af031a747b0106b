/** @import { Command } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */
import { create, createButton, createSVG, find } from "./dom.js";

/** @type {Record<Command, string>} */
const ICONS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M17 6v12M7 6l6 6-6 6",
  play: "M8 5.5v13L18.5 12z",
  pause: "M9 6v12M15 6v12",
  flip: "M7.5 19V5M4 8.5L7.5 5 11 8.5M16.5 5v14M13 15.5l3.5 3.5 3.5-3.5",
};

/**
 * Gives a button its icon and its name.
 * @param {HTMLElement} button
 * @param {Viewer} viewer
 * @param {Command} command
 */
export function dress(button, viewer, command) {
  button.className = `cp-${command}`;
  button.title = viewer.page.words[command];
  button.setAttribute("aria-label", button.title);
  find(button, "path").setAttribute("d", ICONS[command]);
  return button;
}

/**
 * @param {Viewer} viewer
 * @param {Command} command
 * @param {() => void} action
 */
export function createControl(viewer, command, action) {
  const icon = createSVG("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, createSVG("path", {}));
  return dress(createButton({}, action, icon), viewer, command);
}

/**
 * The row under the board, with the one button that every player has.
 * @param {Viewer} viewer
 */
export function createControls(viewer) {
  const row = create(
    "div",
    { class: "cp-controls" },
    createControl(viewer, "flip", () => viewer.flip()),
  );
  find(viewer.root, ".cp-picture").after(row);
  return row;
}
