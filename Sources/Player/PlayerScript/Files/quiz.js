/** @import { Quiz } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */
import { choosePiece } from "./chooser.js";
import { create, createButton, find } from "./dom.js";
import { Squares } from "./squares.js";
import { enableStepping } from "./stepping.js";

/** In milliseconds: from the end of a slide to the opponent's reply, and how long a wrong move stands. */
const REPLY_PAUSE = 300;
const WRONG_PAUSE = 220;
/** Where a drop comes from. */
const POCKET = "--";

/** A puzzle while it is being solved. Afterwards the player is like that of a game. */
export class Solver {
  /**
   * @param {Viewer} viewer
   * @param {Quiz} quiz
   * @param {HTMLElement} row Takes the buttons.
   */
  constructor(viewer, quiz, row) {
    this.viewer = viewer;
    this.quiz = quiz;
    this.row = row;
    this.words = viewer.page.words;
    /** The position, whichever piece is selected in it. */
    this.stop = 0;
    /** @type {string | undefined} */
    this.selected = undefined;
    /** @type {HTMLElement | undefined} */
    this.chooser = undefined;
    this.timer = 0;
    this.squares = new Squares(viewer, quiz, {
      canLift: (square) => this.turn?.pickups[square] !== undefined,
      press: (square) => this.press(square),
      lift: (square) => this.select(square),
      drop: (from, to) => (to && this.attempt(from, to)) || this.select(from === to ? from : undefined),
    });
    this.buttons = [
      createButton({ class: "cp-word" }, () => this.hint(), this.words.hint),
      createButton({ class: "cp-word" }, () => this.giveUp(), this.words.solution),
    ];
    row.prepend(...this.buttons);
    // The live region says the same.
    this.verdict = create("span", { class: "cp-verdict", "aria-hidden": "true" });
    find(viewer.root, ".cp-task").append(" ", this.verdict);
    viewer.watchers.push(() => this.squares.update(this.selected));
    this.squares.update(undefined);
    this.awaitReply("");
  }

  get turn() {
    return this.quiz.turns[this.stop];
  }

  /** @param {string} square */
  press(square) {
    if (!this.turn || this.attempt(this.selected ?? POCKET, square)) return;
    this.select(square === this.selected ? undefined : square);
  }

  /**
   * @param {string | undefined} square
   * @param {string} [words]
   */
  select(square, words = "") {
    if (!this.turn) return;
    this.cancel();
    const pickup = square ? this.turn.pickups[square] : undefined;
    this.selected = pickup === undefined ? undefined : square;
    this.viewer.show(pickup ?? this.stop, words);
  }

  /**
   * @param {string} from
   * @param {string} to
   * @returns {boolean} Whether there is such a move.
   */
  attempt(from, to) {
    const moves = this.turn?.legal.split(" ").filter((move) => move.startsWith(from + to)) ?? [];
    if (moves.includes(from + to)) {
      this.judge(from + to);
    } else if (moves.length) {
      const letters = moves.map((move) => move[4]);
      this.cancel();
      this.chooser = choosePiece(this.viewer, this.quiz, letters, (letter) => {
        this.squares.button(to).focus({ preventScroll: true });
        if (letter) this.judge(from + to + letter);
        else this.select(undefined);
      });
    }
    return moves.length > 0;
  }

  /** @param {string} move */
  judge(move) {
    const next = this.turn?.right[move];
    if (next !== undefined) return this.advance(next, this.words.right);
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
    this.select(undefined);
    if (from !== POCKET) this.viewer.picture.carry(this.squares.centre(from), this.squares.centre(to));
    this.squares.button(to).animate({ boxShadow: ["inset 0 0 0 4px #d03a2f", "inset 0 0 0 4px #d03a2f00"] }, 450);
    this.report("wrong", this.words.wrong);
    this.timer = setTimeout(() => this.select(undefined, this.words.wrong), WRONG_PAUSE);
  }

  /**
   * @param {number} stop
   * @param {string} verdict
   */
  advance(stop, verdict) {
    this.cancel();
    this.stop = stop;
    this.selected = undefined;
    const isSolved = !this.turn && this.quiz.replies[stop] === undefined;
    const words = isSolved ? `${this.words.solved}.` : verdict;
    this.viewer.show(stop, `${words} ${this.viewer.tour.announcements[stop]}`);
    if (isSolved) return void this.finish(words);
    this.report("open", words);
    this.awaitReply(verdict);
  }

  /** @param {string} verdict */
  awaitReply(verdict) {
    const reply = this.quiz.replies[this.stop];
    if (reply === undefined) return;
    this.timer = setTimeout(() => this.advance(reply, verdict), this.viewer.page.motion.length + REPLY_PAUSE);
  }

  hint() {
    if (!this.turn) return;
    this.select(this.turn.hintSquare ?? undefined, this.turn.hint);
    this.report("open", this.turn.hint);
  }

  /** Plays the rest of the answer. */
  giveUp() {
    this.cancel();
    let stop = this.stop;
    while (!this.quiz.turns[stop] && this.quiz.replies[stop]) stop = this.quiz.replies[stop] ?? stop;
    const { parents } = this.viewer.tour;
    this.viewer.show(parents[this.quiz.turns[stop]?.answer ?? stop], "");
    this.finish("")();
  }

  /**
   * @param {string} words
   * @returns {() => void} Starts playing.
   */
  finish(words) {
    const { root, board } = this.viewer;
    const hadFocus = root.matches(":focus-within");
    this.report("solved", words);
    this.viewer.watchers.length = 0;
    this.squares.remove();
    for (const button of this.buttons) button.remove();
    /** @type {HTMLTemplateElement} */
    const solution = find(root, ".cp-scroll > template");
    solution.replaceWith(solution.content);
    const play = enableStepping(this.viewer, this.row);
    if (hadFocus) board.focus({ preventScroll: true });
    return play;
  }

  /**
   * @param {"open" | "wrong" | "solved"} state
   * @param {string} words
   */
  report(state, words) {
    this.viewer.root.dataset.state = state;
    this.verdict.textContent = words;
  }

  /** Drops what was about to happen. */
  cancel() {
    clearTimeout(this.timer);
    this.chooser?.remove();
  }
}
