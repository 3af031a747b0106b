/** @import { Page, Tour } from "./types.js" */
import { create, find } from "./dom.js";
import { unfold } from "./edits.js";
import { Picture } from "./picture.js";
import { Tree } from "./tree.js";

/** Which stop a player shows and from which side, and all that tells of it: picture, FEN and words. */
export class Viewer {
  /**
   * @param {HTMLElement} root
   * @param {Tour} tour
   * @param {Page} page
   * @param {Element[]} shapes
   */
  constructor(root, tour, page, shapes) {
    this.root = root;
    this.tour = tour;
    this.page = page;
    this.tree = new Tree(tour);
    this.board = find(root, ".cp-board");
    this.picture = new Picture(find(root, ".cp-picture > svg"), page, shapes, tour.square);
    this.stop = tour.opening;
    this.side = 0;
    /** @type {(() => void)[]} Are called after each change. */
    this.watchers = [];
    this.pictures = tour.views.map((view) => unfold(view.pictures, tour.parents));
    this.descriptions = unfold(tour.descriptions, tour.parents);
    this.voice = create("div", { class: "cp-voice", "aria-live": "polite", "aria-atomic": "true" });
    find(root, ".cp-stage").append(this.voice);
  }

  get view() {
    return this.tour.views[this.side];
  }

  /**
   * @param {number} stop
   * @param {string} [words] To announce, if not the move and its comment.
   */
  show(stop, words = this.tour.announcements[stop]) {
    // Until its first step a player costs no more than its still.
    if (!this.picture.actors.size) this.picture.draw(this.pictures[this.side](this.stop));
    this.picture.draw(this.pictures[this.side](stop), {
      isForward: this.tour.parents[this.stop] !== stop,
      blast: this.view.blasts[stop],
    });
    this.stop = stop;
    const phrases = this.descriptions(stop).map((index) => this.page.phrases[index]);
    this.board.dataset.fen = this.tour.fens[stop];
    this.board.setAttribute("aria-label", phrases.join(""));
    this.tell(words);
  }

  flip() {
    this.side = 1 - this.side;
    this.picture.draw(this.pictures[this.side](this.stop));
    this.tell(this.page.words[this.view.isBlackBelow ? "blackBelow" : "whiteBelow"]);
  }

  /**
   * @private
   * @param {string} words
   */
  tell(words) {
    this.voice.textContent = words;
    for (const watcher of this.watchers) watcher();
  }
}
