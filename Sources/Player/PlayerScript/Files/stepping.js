/** @import { Viewer } from "./viewer.js" */
import { createControl, dress } from "./controls.js";
import { isShortcut } from "./dom.js";
import { linkMoves } from "./moves.js";

/** In pixels. */
const SHORTEST_SWIPE = 30;

/**
 * Lets the reader go through the moves: by buttons, keys, swipes and the text, or by playing them.
 * @param {Viewer} viewer
 * @param {HTMLElement} row Takes the buttons.
 * @returns {() => void} Starts playing.
 */
export function enableStepping(viewer, row) {
  const { tree, tour } = viewer;
  const isAtEnd = () => tree.next(viewer.stop) === viewer.stop;
  let timer = 0;
  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    dress(playButton, viewer, "play");
  };
  const playOn = () => {
    viewer.show(isAtEnd() ? 0 : tree.next(viewer.stop));
    if (isAtEnd() || !viewer.root.isConnected) return pause();
    timer = setTimeout(playOn, tour.waits[viewer.stop]);
    dress(playButton, viewer, "pause");
  };
  const playButton = createControl(viewer, "play", () => (timer ? pause() : playOn()));
  /** @param {number} stop */
  const go = (stop) => {
    pause();
    if (stop !== viewer.stop) viewer.show(stop);
  };
  const steps = {
    first: () => go(0),
    previous: () => go(tree.parents[viewer.stop]),
    next: () => go(tree.next(viewer.stop)),
    last: () => go(tree.last(viewer.stop)),
  };
  const commands = /** @type {const} */ (["first", "previous", "next", "last"]);
  const buttons = commands.map((command) => createControl(viewer, command, steps[command]));
  row.prepend(playButton, ...buttons);
  const dim = () => {
    const idle = [viewer.stop === 0, viewer.stop === 0, isAtEnd(), tree.last(viewer.stop) === viewer.stop];
    for (const [index, button] of buttons.entries()) button.classList.toggle("cp-idle", idle[index]);
  };
  viewer.watchers.push(dim);
  dim();

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { Home: steps.first, ArrowLeft: steps.previous, ArrowRight: steps.next, End: steps.last };
  viewer.root.addEventListener("keydown", (event) => {
    const turn = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const other = turn ? tree.alternative(viewer.stop, turn) : viewer.stop;
    // Where a move has no alternative, Up and Down scroll as ever.
    const action = other === viewer.stop ? keys[event.key] : () => go(other);
    if (!action || isShortcut(event)) return;
    event.preventDefault();
    action();
  });
  // A click anywhere in the player gives it the keys.
  viewer.root.tabIndex = -1;
  viewer.board.tabIndex = 0;
  onSwipe(viewer.board, steps.next, steps.previous);
  linkMoves(viewer, go);
  return playOn;
}

/**
 * @param {HTMLElement} element
 * @param {() => void} leftwards
 * @param {() => void} rightwards
 */
function onSwipe(element, leftwards, rightwards) {
  /** @type {PointerEvent | undefined} */
  let start;
  element.addEventListener("pointerdown", (event) => {
    start = event;
  });
  element.addEventListener("pointerup", (event) => {
    // The drag that solves a puzzle ends here too.
    if (!start) return;
    const across = event.clientX - start.clientX;
    const least = Math.max(SHORTEST_SWIPE, Math.abs(event.clientY - start.clientY));
    if (event.pointerType !== "mouse" && Math.abs(across) > least) (across < 0 ? leftwards : rightwards)();
  });
}
