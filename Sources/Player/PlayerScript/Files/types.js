// What the program tells the script. This file is only for the type checker.
//
// A stop is one state of a player, known by its index. The first is the start, then come the moves in the order of
// the text, and last what only a puzzle's solver sees.

/**
 * @typedef {object} Page All the players of one file.
 * @property {Words} words
 * @property {Motion} motion
 * @property {Prop[]} props
 * @property {string[]} phrases The parts of the boards' descriptions.
 * @property {Tour[]} players
 */

/**
 * @typedef {"first" | "previous" | "next" | "last" | "play" | "pause" | "flip"} Command
 * @typedef {"hint" | "solution" | "right" | "wrong" | "solved" | "choosePiece"} QuizWord
 * @typedef {Record<Command | QuizWord | "moves" | "whiteBelow" | "blackBelow", string>} Words
 */

/**
 * @typedef {object} Motion
 * @property {number} length In milliseconds.
 * @property {number[]} curve Thousandths of the way, at even times from the start to the end.
 */

/**
 * A shape at a place. A piece has the same identity wherever it stands.
 * @typedef {[shape: number, x: number, y: number, identity?: number]} Prop
 */

/**
 * @typedef {object} Tour One player. Its lists have an entry for each stop.
 * @property {number} opening
 * @property {number} listed How many of the stops are the start and the moves.
 * @property {number[]} parents
 * @property {string[]} fens
 * @property {number[][]} descriptions Edits of lists of phrases.
 * @property {string[]} announcements
 * @property {number[]} waits The milliseconds for which playing rests there.
 * @property {number} square Its edge in the picture's units.
 * @property {View[]} views As it opens, and flipped.
 * @property {Quiz | null} quiz
 */

/**
 * @typedef {object} View
 * @property {boolean} isBlackBelow
 * @property {number[][]} pictures Edits of lists of props, from bottom to top.
 * @property {Record<number, Blast | undefined>} blasts By stop.
 */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {identity: number}} Blast Where a piece goes before it is blown up.
 */

/**
 * @typedef {object} Quiz It is solved at a stop that has neither a turn nor a reply.
 * @property {Record<number, Turn | undefined>} turns By stop.
 * @property {Record<number, number | undefined>} replies By stop, the stop that follows by itself.
 * @property {Record<string, {name: string, shape: number}>} pieces By their letters in a FEN.
 */

/**
 * @typedef {object} Turn A move is two squares, and a piece where there is a choice: d2d8, e7e8Q, or the drop --f3N.
 * @property {string} legal The moves, between spaces.
 * @property {Record<string, number | undefined>} right By move, the stop that it leads to.
 * @property {Record<string, number | undefined>} pickups By square, the stop at which its piece is selected.
 * @property {string | null} hintSquare
 * @property {string} hint
 * @property {number} answer The listed stop after the right move.
 */

export {};
