// The main line as a row of moves to jump to.

import { byId, element } from "./dom.js";

let shown;

export function showScoresheet(plies, current, onChoose) {
  const root = byId("scoresheet");
  const hadFocus = root.contains(document.activeElement);
  if (plies !== shown) {
    shown = plies;
    root.replaceChildren();
    plies.slice(1).forEach(({ move }, index) => {
      const isNumbered = index === 0 || !move.number.endsWith("...");
      const number = isNumbered ? [element("span", {}, `${move.number} `)] : [];
      root.append(element("button", { onclick: () => onChoose(index + 1) }, ...number, move.san));
    });
  }
  // One stop for the Tab key; the arrow keys step.
  [...root.children].forEach((button, index) => {
    button.setAttribute("aria-current", index + 1 === current);
    button.tabIndex = index + 1 === Math.max(current, 1) ? 0 : -1;
  });
  const button = root.children[Math.max(current - 1, 0)];
  if (!button) return;
  root.scrollTop = button.offsetTop - (root.clientHeight - button.offsetHeight) / 2;
  if (hadFocus) button.focus({ preventScroll: true });
}
