/** @import { Tour } from "./types.js" */

/** The ways from stop to stop. Where there is none, the stop itself is the answer. */
export class Tree {
  /** @param {Tour} tour */
  constructor({ parents, listed }) {
    this.parents = parents;
    /** @type {number[][]} The first goes on with its parent's line. */
    this.children = parents.map(() => []);
    for (let stop = 1; stop < listed; stop++) this.children[parents[stop]].push(stop);
  }

  /** @param {number} stop */
  next(stop) {
    return this.children[stop][0] ?? stop;
  }

  /**
   * The end of a stop's line, and from there that of the game.
   * @param {number} stop
   */
  last(stop) {
    let end = this.next(stop) === stop ? 0 : stop;
    while (this.next(end) !== end) end = this.next(end);
    return end;
  }

  /**
   * Another move in the place of this one.
   * @param {number} stop
   * @param {number} step 1 or -1.
   */
  alternative(stop, step) {
    const moves = this.children[this.parents[stop]];
    return moves.includes(stop) ? moves[(moves.indexOf(stop) + step + moves.length) % moves.length] : stop;
  }
}
