/** @import { Viewer } from "./viewer.js" */
import { create, createButton, prefersRest } from "./dom.js";

/**
 * Makes a button of each move in the text, and keeps the current one marked and in sight. Only that one is a stop
 * for the Tab key.
 * @param {Viewer} viewer
 * @param {(stop: number) => void} go
 */
export function linkMoves(viewer, go) {
  const box = viewer.root.querySelector(".cp-scroll");
  if (!box) return;
  const buttons = [...box.querySelectorAll(".cp-move")].map((move, index) => {
    const button = createButton({ class: "cp-move", tabindex: "-1" }, () => go(index + 1), ...move.childNodes);
    move.replaceWith(button);
    keepBrackets(button);
    return button;
  });
  if (!buttons.length) return;
  box.setAttribute("role", "group");
  box.setAttribute("aria-label", viewer.page.words.moves);

  let marked = buttons[0];
  /** @param {ScrollBehavior} behavior */
  const mark = (behavior) => {
    const current = buttons[viewer.stop - 1];
    const hadFocus = marked.matches(":focus");
    marked.removeAttribute("aria-current");
    marked.tabIndex = -1;
    marked = current ?? buttons[0];
    marked.tabIndex = 0;
    current?.setAttribute("aria-current", "step");
    if (hadFocus) (current ?? viewer.board).focus({ preventScroll: true });
    if (current) bringIntoSight(box, current, buttons[viewer.stop], behavior);
    else if (box.scrollTop && viewer.stop === 0) box.scrollTo({ top: 0, behavior });
  };
  viewer.watchers.push(() => mark(prefersRest() ? "instant" : "smooth"));
  mark("instant");
}

/**
 * A line can break at either side of a button, which would leave a bracket or a comma alone.
 * @param {HTMLElement} button
 */
function keepBrackets(button) {
  const { previousSibling: left, nextSibling: right } = button;
  const opening = left instanceof Text && /[([]$/.test(left.data) ? [left.splitText(left.length - 1)] : [];
  const signs = right instanceof Text ? /^[)\],.]+/.exec(right.data) : null;
  if (!opening.length && !signs) return;
  if (signs && right instanceof Text) right.deleteData(0, signs[0].length);
  const word = create("span", { class: "cp-joined" });
  button.replaceWith(word);
  word.append(...opening, button, signs?.[0] ?? "");
}

/**
 * Scrolls the text, and never the page, so that a move can be read with its comment.
 * @param {Element} box
 * @param {Element} move
 * @param {Element | undefined} following The next move in the text, at which that comment has ended.
 * @param {ScrollBehavior} behavior
 */
function bringIntoSight(box, move, following, behavior) {
  const frame = box.getBoundingClientRect();
  const { top, height } = move.getBoundingClientRect();
  const end = following?.getBoundingClientRect().bottom ?? frame.top - box.scrollTop + box.scrollHeight;
  // On a phone, the end of the box may lie below the screen.
  const room = Math.min(frame.height, Math.max(innerHeight - frame.top, 3 * height));
  if (top >= frame.top && end <= frame.top + room) return;
  const above = Math.max(Math.min(room / 4, room - (end - top)), height / 3);
  box.scrollTo({ top: box.scrollTop + top - frame.top - above, behavior });
}
