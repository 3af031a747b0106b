// Joins the parts: the text is read into a game, and the game and the options make the picture.

import * as api from "./api.js";
import { commandLine, offerCopying } from "./command.js";
import { byId, debounced } from "./dom.js";
import { Editor } from "./editor.js";
import { Pickers } from "./pickers.js";
import { turnOf } from "./placement.js";
import { showPreview } from "./preview.js";
import { Source } from "./source.js";

const catalog = await api.catalog().catch((error) => {
  byId("output-error").textContent = error.message;
  throw error;
});

/** The last `input` that could be read, with its `game` and its `label`. */
let good;
let reading;
/** What the picture was last asked for with. */
let drawn = {};
let wasLenient = false;

const drawSoon = debounced(120, draw);
const source = new Source(catalog.example, catalog.bodyBytes, () => read());
const pickers = new Pickers(catalog, () => {
  if (isLenient() !== wasLenient) read();
  wasLenient = isLenient();
  dress();
  drawSoon();
});
const editor = new Editor({
  edit: async (change, ply) => replace(await api.edit(good.input.body, { game: good.input.game, ...change }), ply),
  replace,
  flip: () => pickers.set("orientation", isFlipped() ? "white" : "black"),
  stepped: drawSoon,
});

function isLenient() {
  return pickers.value("lenient") === "true";
}

function isFlipped() {
  const chosen = pickers.value("orientation").toLowerCase();
  if (chosen === "turn" && good?.game.leadIn === null) return turnOf(good.game.plies[0].fen) === "b";
  return (["white", "black"].includes(chosen) ? chosen : good?.game.orientation) === "black";
}

function dress() {
  const theme = catalog.themes.find(({ name }) => name === pickers.value("theme"));
  editor.dress({ theme, pieces: pickers.value("pieces"), isFlipped: isFlipped() });
}

function replace(text, ply) {
  source.replace(text);
  return read(ply);
}

async function read(ply) {
  reading?.abort();
  reading = new AbortController();
  const { input } = source;
  if (input.body.trim?.() === "") return source.showFault();
  try {
    const { games, hasMore, game, error } = await api.read(input.body, input.game, reading.signal);
    source.listGames(games, hasMore);
    source.showFault(error);
    if (!game || (error && !isLenient())) return;
    good = { input, game, label: games[input.game - 1] };
    dress();
    await editor.load(game, ply);
  } catch (error) {
    if (error.name === "AbortError") return;
    // The text may no longer have as many games.
    if (source.rewind()) return read();
    source.showFault(error);
  }
}

function currentJob() {
  const { input, game, label } = good;
  const format = pickers.value("format");
  const options = [...(input.game > 1 ? [["game", String(input.game)]] : []), ...pickers.options];
  // A still shows the position on the board. A puzzle counts its plies from where the solver meets it.
  const { animated, extension } = catalog.formats.find(({ name }) => name === format);
  if (!animated) options.push(["ply", String(Math.max(editor.ply - (game.leadIn ?? 0), 0))]);
  const output = `${input.name.replace(/\.[^.]*$/, "")}.${extension}`;
  return { input, options, format, output, description: `${animated ? "Animation" : "Diagram"}: ${label}` };
}

async function draw() {
  if (!good) return;
  const job = currentJob();
  const command = commandLine(job, catalog.options);
  if (job.input === drawn.input && command === drawn.command) return;
  drawn = { input: job.input, command };
  let message = "";
  try {
    await showPreview(job);
    byId("command").textContent = command;
  } catch (error) {
    if (error.name === "AbortError") return;
    [message, drawn] = [error.message, {}];
  }
  byId("output-error").textContent = pickers.showFault(message) ? "" : message;
}

offerCopying();
read();
