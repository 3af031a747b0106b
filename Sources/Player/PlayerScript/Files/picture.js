/** @import { Actor } from "./motion.js" */
/** @import { Blast, Page, Point } from "./types.js" */
import { createSVG, prefersRest } from "./dom.js";
import { planGrowth, planJourneys, pose, put, runSpring } from "./motion.js";

/** The props that are shown, as elements. It takes the place of the still, which stays for print. */
export class Picture {
  /**
   * @param {SVGSVGElement} svg
   * @param {Page} page
   * @param {Element[]} shapes
   * @param {number} square
   */
  constructor(svg, page, shapes, square) {
    this.svg = svg;
    this.page = page;
    this.shapes = shapes;
    this.square = square;
    this.group = createSVG("g", { class: "cp-live" });
    /** @type {Map<number, Actor>} By prop, from bottom to top. */
    this.actors = new Map();
    /** Ends a transaction, and leaves its pieces where they are for the next to start from. */
    this.interrupt = () => {};
  }

  /** @param {number} index */
  shape(index) {
    return /** @type {SVGElement} */ (document.importNode(this.shapes[index], true));
  }

  /**
   * Pieces slide, and all else jumps.
   * @param {number[]} props From bottom to top.
   * @param {{isForward: boolean, blast?: Blast}} [slide] Without it the pieces jump too.
   */
  draw(props, slide) {
    this.interrupt();
    if (!this.group.parentNode) this.svg.prepend(this.group);
    const before = [...this.actors.values()];
    this.actors = new Map(props.map((prop) => [prop, this.actors.get(prop) ?? this.cast(prop)]));
    const after = [...this.actors.values()];
    const gone = before.filter((actor) => !after.includes(actor));
    for (const actor of gone) actor.element.remove();
    let cursor = this.group.firstChild;
    for (const { element } of after) {
      if (element === cursor) cursor = cursor.nextSibling;
      else this.group.insertBefore(element, cursor);
    }
    const rest = () => {
      for (const actor of after) if (actor.place !== actor.home) put(actor, actor.home);
    };
    if (!slide || !this.page.motion.length || prefersRest()) return rest();

    const journeys = planJourneys(before, after, slide.blast);
    const movers = journeys.flatMap((journey) => [journey.before, journey.after]).filter((actor) => !!actor);
    this.raise(movers);
    const grow = planGrowth(
      gone,
      after.filter((actor) => !before.includes(actor)),
    );
    const distance = Math.max(1, ...journeys.map((journey) => journey.length / this.square));
    let squaresToGo = distance;
    const tidy = () => {
      grow(1);
      for (const actor of gone) actor.element.remove();
      for (const actor of movers) actor.element.removeAttribute("style");
      this.interrupt = () => {};
    };
    const stop = runSpring(
      this.page.motion,
      (progress) => {
        // A piece that bounces does not bring back what it took.
        squaresToGo = Math.min(squaresToGo, Math.max(1 - progress, 0) * distance);
        pose(journeys, progress, squaresToGo, slide.isForward);
        grow(progress);
      },
      () => {
        tidy();
        rest();
      },
    );
    this.interrupt = () => {
      stop();
      tidy();
    };
  }

  /**
   * Holds the piece of a square somewhere else, until the next picture is drawn.
   * @param {Point} square Its centre on the screen.
   * @param {Point} target Where the piece's centre is to be.
   */
  carry(square, target) {
    const [from, to] = [square, target].map((point) => this.corner(point));
    const actor = this.pieces().find(({ home }) => Math.hypot(home.x - from.x, home.y - from.y) < this.square / 2);
    if (!actor) return;
    this.interrupt();
    if (actor.place === actor.home) this.raise([actor]);
    for (const piece of this.pieces()) if (piece.place !== piece.home) put(piece, piece.home);
    put(actor, to);
  }

  /**
   * Of a square around a point of the screen, in the picture's units.
   * @private
   * @param {Point} point
   */
  corner({ x, y }) {
    const box = this.svg.getBoundingClientRect();
    const scale = this.svg.viewBox.baseVal.width / box.width;
    return { x: (x - box.x) * scale - this.square / 2, y: (y - box.y) * scale - this.square / 2 };
  }

  /** @private */
  pieces() {
    return [...this.actors.values()].filter((actor) => actor.identity !== undefined);
  }

  /**
   * Above the other pieces, and below the arrows.
   * @private
   * @param {Actor[]} actors
   */
  raise(actors) {
    const pieces = new Set(this.pieces().map((actor) => actor.element));
    const top = [...this.group.children].filter((element) => pieces.has(/** @type {SVGElement} */ (element))).pop();
    const ceiling = top?.nextSibling ?? null;
    for (const { element } of actors) this.group.insertBefore(element, ceiling);
  }

  /**
   * @private
   * @param {number} prop
   * @returns {Actor}
   */
  cast(prop) {
    const [shape, x, y, identity] = this.page.props[prop];
    const home = { x, y };
    const actor = { element: this.shape(shape), identity, home, place: home };
    put(actor, home);
    return actor;
  }
}
