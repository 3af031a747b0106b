/** @import { Quiz } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */
import { create, createButton, createSVG, find } from "./dom.js";

/**
 * Asks which piece a pawn becomes, or which is dropped. Escape, or a press beside the pieces, takes none.
 * @param {Viewer} viewer
 * @param {Quiz} quiz
 * @param {string[]} letters As a FEN has them.
 * @param {(letter: string | undefined) => void} done
 * @returns {HTMLElement} To be removed if the question lapses.
 */
export function choosePiece(viewer, quiz, letters, done) {
  const edge = viewer.tour.square;
  const buttons = [..."QNRBKPqnrbkp"]
    .filter((letter) => letters.includes(letter))
    .map((letter) => {
      const { name, shape } = quiz.pieces[letter];
      const view = { viewBox: `0 0 ${edge} ${edge}`, "aria-hidden": "true" };
      const icon = createSVG("svg", view, viewer.picture.shape(shape));
      return createButton({ "aria-label": name, title: name }, () => close(letter), icon);
    });
  const label = viewer.page.words.choosePiece;
  const veil = create("div", { class: "cp-chooser", role: "group", "aria-label": label }, ...buttons);
  /** @param {string} [letter] */
  const close = (letter) => {
    veil.remove();
    done(letter);
  };
  veil.style.cssText = viewer.board.style.cssText;
  veil.addEventListener("click", (event) => event.target === veil && close());
  veil.addEventListener("keydown", (event) => event.key === "Escape" && close());
  find(viewer.root, ".cp-picture").append(veil);
  buttons[0].focus({ preventScroll: true });
  return veil;
}
