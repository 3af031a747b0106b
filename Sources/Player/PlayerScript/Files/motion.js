/** @import { Blast, Motion, Point } from "./types.js" */

/**
 * @typedef {object} Actor A prop that is shown.
 * @property {SVGElement} element
 * @property {number | undefined} identity
 * @property {Point} home
 * @property {Point} place Where it is now.
 */

/**
 * @typedef {object} Journey One piece's part in a transaction.
 * @property {Actor | undefined} before Undefined if it appears.
 * @property {Actor | undefined} after Undefined if it vanishes.
 * @property {Point} from
 * @property {Point} to
 * @property {number} length
 */

/**
 * @param {Actor} actor
 * @param {Point} place
 */
export function put(actor, place) {
  actor.place = place;
  actor.element.setAttribute("transform", `translate(${place.x} ${place.y})`);
}

/**
 * Who moves, vanishes and appears, from identities alone. Those that travel come last, to be drawn on top.
 * @param {Actor[]} before
 * @param {Actor[]} after
 * @param {Blast} [blast]
 * @returns {Journey[]}
 */
export function planJourneys(before, after, blast) {
  const identities = new Set([...before, ...after].map((actor) => actor.identity));
  identities.delete(undefined);
  return [...identities]
    .map((identity) => {
      const [old, now] = [before, after].map((actors) => actors.find((actor) => actor.identity === identity));
      const from = /** @type {Actor} */ (old ?? now).place;
      const to = now?.home ?? (blast && blast.identity === identity ? blast : from);
      return { before: old, after: now, from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
    })
    .filter((journey) => journey.before !== journey.after || journey.length > 0)
    .sort((one, other) => Math.sign(one.length) - Math.sign(other.length) || other.length - one.length);
}

/**
 * Shows the pieces of a transaction on their way, as the program's Transaction does.
 * @param {Journey[]} journeys
 * @param {number} progress
 * @param {number} squaresToGo
 * @param {boolean} isForward A pawn travels as a pawn, to its promotion and back from it.
 */
export function pose(journeys, progress, squaresToGo, isForward) {
  const reach = journeys.some((journey) => !journey.after && journey.length > 0) ? 0.3 : 0.75;
  for (const { before, after, from, to } of journeys) {
    const place = { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
    const isOld = before !== after && isForward && squaresToGo > 0.06;
    if (before) {
      put(before, place);
      before.element.style.opacity = `${after ? Number(isOld) : (squaresToGo - 0.04) / reach}`;
    }
    if (after) {
      put(after, place);
      after.element.style.opacity = `${before ? Number(!isOld) : squaresToGo ? progress : 1}`;
    }
  }
}

/**
 * Lets each plain colour that has only changed its size, as the evaluation bar's do, grow to it.
 * @param {Actor[]} gone
 * @param {Actor[]} come
 * @returns {(progress: number) => void}
 */
export function planGrowth(gone, come) {
  /** @param {Actor} actor */
  const paint = ({ element }) => ["fill", "fill-opacity", "class"].map((name) => element.getAttribute(name)).join();
  /** @param {Actor} actor */
  const box = ({ home, element }) => {
    const [width, height] = ["width", "height"].map((name) => Number(element.getAttribute(name)));
    return { ...home, width, height };
  };
  const steps = come.flatMap((actor) => {
    const to = box(actor);
    const from = gone
      .filter((old) => paint(old) === paint(actor))
      .map(box)
      .find(
        ({ x, y, width, height }) =>
          Math.min(x + width, to.x + to.width) > Math.max(x, to.x) &&
          Math.min(y + height, to.y + to.height) > Math.max(y, to.y),
      );
    return from ? [{ actor, from, to }] : [];
  });
  return (progress) => {
    for (const { actor, from, to } of steps) {
      /** @param {keyof typeof to} key */
      const mix = (key) => from[key] + (to[key] - from[key]) * Math.min(progress, 1);
      put(actor, { x: mix("x"), y: mix("y") });
      actor.element.setAttribute("width", `${mix("width")}`);
      actor.element.setAttribute("height", `${mix("height")}`);
    }
  };
}

/**
 * Calls back for each frame of the spring, and once when it has come to rest.
 * @param {Motion} motion
 * @param {(progress: number) => void} frame
 * @param {() => void} rest
 * @returns {() => void} Stops it where it is.
 */
export function runSpring({ length, curve }, frame, rest) {
  const start = performance.now();
  let request = 0;
  const tick = () => {
    const place = ((performance.now() - start) / length) * (curve.length - 1);
    const index = Math.floor(place);
    if (index >= curve.length - 1) return rest();
    frame((curve[index] + (curve[index + 1] - curve[index]) * (place - index)) / 1000);
    request = requestAnimationFrame(tick);
  };
  tick();
  return () => cancelAnimationFrame(request);
}
