/** @import { Point, Quiz } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */
import { createButton, isShortcut } from "./dom.js";

/**
 * @typedef {object} Hand What a solver does on the board.
 * @property {(square: string) => boolean} canLift
 * @property {(square: string) => void} press
 * @property {(square: string) => void} lift
 * @property {(from: string, to: string | undefined) => void} drop Undefined beside the board.
 */

/** In pixels. Less is a tap. */
const SHORTEST_DRAG = 6;

/** An invisible button on each square, for taps, drags, keys and screen readers. */
export class Squares {
  /**
   * @param {Viewer} viewer
   * @param {Quiz} quiz
   * @param {Hand} hand
   */
  constructor(viewer, quiz, hand) {
    this.viewer = viewer;
    this.quiz = quiz;
    this.hand = hand;
    this.hasDragged = false;
    /** As they are seen, from the top left. */
    this.buttons = Array.from({ length: 64 }, (_, cell) => {
      const button = createButton({ tabindex: cell === 56 ? "0" : "-1" }, (event) => {
        if (!this.hasDragged || !event.detail) hand.press(button.value);
      });
      button.addEventListener("keydown", (event) => this.walk(cell, event));
      button.addEventListener("pointerdown", (event) => this.drag(button, event));
      button.addEventListener("focus", () => {
        for (const other of this.buttons) other.tabIndex = other === button ? 0 : -1;
      });
      return button;
    });
    viewer.board.setAttribute("role", "group");
    viewer.board.append(...this.buttons);
  }

  /** @param {string | undefined} selected */
  update(selected) {
    const { tour, stop, view } = this.viewer;
    const placement = tour.fens[stop].split(/[ []/)[0];
    const letters = placement.replace(/[/~]/g, "").replace(/\d/g, (count) => " ".repeat(Number(count)));
    for (const [cell, button] of this.buttons.entries()) {
      const index = view.isBlackBelow ? 63 - cell : cell;
      button.value = "abcdefgh"[index % 8] + (8 - (index >> 3));
      const piece = this.quiz.pieces[letters[index]];
      button.setAttribute("aria-label", piece ? `${button.value}, ${piece.name}` : button.value);
      if (this.hand.canLift(button.value)) button.setAttribute("aria-pressed", `${button.value === selected}`);
      else button.removeAttribute("aria-pressed");
    }
  }

  /** @param {string} square */
  button(square) {
    return /** @type {HTMLButtonElement} */ (this.buttons.find((button) => button.value === square));
  }

  /**
   * @param {string} square
   * @returns {Point} On the screen.
   */
  centre(square) {
    const { x, y, width, height } = this.button(square).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }

  remove() {
    this.viewer.board.replaceChildren();
    this.viewer.board.setAttribute("role", "img");
  }

  /**
   * @private
   * @param {number} cell
   * @param {KeyboardEvent} event
   */
  walk(cell, event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 }[event.key];
    if (!step || isShortcut(event)) return;
    event.preventDefault();
    if (Math.abs(step) === 8 || (cell + step) >> 3 === cell >> 3) this.buttons[cell + step]?.focus();
  }

  /**
   * @private
   * @param {HTMLButtonElement} button
   * @param {PointerEvent} start
   */
  drag(button, start) {
    const from = button.value;
    this.hasDragged = false;
    if (start.button || !start.isPrimary || !this.hand.canLift(from)) return;
    button.setPointerCapture(start.pointerId);
    button.onpointermove = (event) => {
      if (!this.hasDragged) {
        if (Math.hypot(event.x - start.x, event.y - start.y) < SHORTEST_DRAG) return;
        this.hasDragged = true;
        this.hand.lift(from);
      }
      this.viewer.picture.carry(this.centre(from), event);
    };
    button.onpointerup = button.onpointercancel = (event) => {
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
      const target = this.buttons.find((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        return left <= event.x && event.x < right && top <= event.y && event.y < bottom;
      });
      if (this.hasDragged) this.hand.drop(from, event.type === "pointerup" ? target?.value : undefined);
    };
  }
}
