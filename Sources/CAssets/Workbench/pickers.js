// The options, as controls made from the server's catalog. Only what the user has changed is sent.

import { pieceAddress } from "./api.js";
import { byId, element } from "./dom.js";

/** Options that have a picker of their own. The rest of the table goes under "More options". */
const featured = ["preset", "format", "theme", "pieces", "delay", "slide", "moves", "size", "show", "hide"];

export class Pickers {
  #catalog;
  #onChange;
  /** Texts by option name. */
  #chosen = new Map();
  /** "show" or "hide" by layer name. */
  #layers = new Map();
  /** Each brings one control up to date. */
  #refreshers = [];

  constructor(catalog, onChange) {
    [this.#catalog, this.#onChange] = [catalog, onChange];
    const row = (...fields) => element("div", { class: "pair" }, ...fields);
    const fold = (title, fields) => element("details", {}, element("summary", {}, title), ...fields);
    const others = catalog.options.filter(({ name }) => !featured.includes(name));
    const formats = catalog.formats.map((format) =>
      format.animated ? format : { ...format, summary: "a still of the position on the board" });
    byId("pickers").append(
      row(this.#menu("preset", "Preset", catalog.presets, "None"), this.#menu("format", "Format", formats)),
      this.#swatches("theme", "Theme", catalog.themes, ({ light, dark }) => {
        const swatch = element("span", { class: "squares" });
        swatch.style.setProperty("--light", light);
        swatch.style.setProperty("--dark", dark);
        return [swatch];
      }),
      this.#swatches("pieces", "Pieces", catalog.pieces, ({ name }) => [
        element("span", {}, ...["wN", "bQ"].map((piece) => element("img", { src: pieceAddress(name, piece), alt: "" }))),
        element("small", {}, name),
      ]),
      this.#slider("delay", "Time per move", { min: 0.2, max: 4, step: 0.1 }),
      this.#slider("slide", "Slide", { min: 0, max: 0.8, step: 0.01 }),
      row(this.#moveRange(), this.#text("size", "Board size", { placeholder: "720", inputmode: "numeric" })),
      fold("Layers", catalog.layers.map((layer) => this.#layer(layer))),
      fold("More options", [row(...others.map((option) => this.#generic(option)))]),
    );
    byId("reset").addEventListener("click", () => {
      this.#chosen.clear();
      this.#layers.clear();
      this.#changed();
    });
    this.#refresh();
  }

  /** Pairs of an option's name and its text. */
  get options() {
    const lists = ["show", "hide"].map((name) => [
      name,
      [...this.#layers.keys()].filter((layer) => this.#layers.get(layer) === name).join(","),
    ]);
    return [...this.#chosen, ...lists.filter(([, text]) => text)];
  }

  /** The user's choice, else the preset's, else the default. */
  value(name) {
    return this.#chosen.get(name) ?? this.#baseline[name] ?? "";
  }

  set(name, text) {
    if (text === "" || text === this.#baseline[name]) this.#chosen.delete(name);
    else this.#chosen.set(name, text);
    if (name === "preset") {
      // An earlier choice would otherwise win over the preset just picked.
      for (const [option, value] of Object.entries(this.#baseline)) {
        if (value !== this.#catalog.defaults[option]) this.#chosen.delete(option);
      }
    }
    this.#changed();
  }

  /** Puts a message beside the option that it starts with, and returns whether there is one. */
  showFault(message = "") {
    for (const old of byId("pickers").querySelectorAll(".error")) old.remove();
    const field = byId("pickers").querySelector(`[data-option="${message.match(/^"([a-z-]+)/)?.[1]}"]`);
    field?.after(element("div", { class: "error", role: "alert" }, message));
    field?.closest("details")?.setAttribute("open", "");
    return Boolean(field);
  }

  get #baseline() {
    const preset = this.#catalog.presets.find(({ name }) => name === this.#chosen.get("preset"));
    return preset?.values ?? this.#catalog.defaults;
  }

  #changed() {
    this.#refresh();
    this.#onChange();
  }

  #refresh() {
    for (const refresh of this.#refreshers) refresh();
  }

  /** A labelled control whose value is the option's text. */
  #field(name, title, control, note = () => "") {
    const output = element("span", { class: "note", "aria-hidden": "true" });
    control.addEventListener("input", () => this.set(name, control.value));
    this.#refreshers.push(() => {
      if (control.value !== this.value(name)) control.value = this.value(name);
      output.textContent = note();
    });
    control.setAttribute("aria-label", title);
    const help = this.#catalog.options.find((option) => option.name === name).help;
    return element("label", { class: "field", "data-option": name, title: help }, element("span", {}, title, output), control);
  }

  #menu(name, title, entries, unset) {
    const options = entries.map((entry) => element("option", { value: entry.name, title: entry.summary }, entry.name));
    if (unset) options.unshift(element("option", { value: "" }, unset));
    const field = this.#field(name, title, element("select", {}, ...options));
    const summary = element("small");
    this.#refreshers.push(() => {
      summary.textContent = entries.find((entry) => entry.name === this.value(name))?.summary ?? "";
    });
    field.append(summary);
    return field;
  }

  #text(name, title, attributes) {
    return this.#field(name, title, element("input", { type: "text", autocapitalize: "off", ...attributes }));
  }

  #slider(name, title, range) {
    return this.#field(name, title, element("input", { type: "range", ...range }), () => `${Number(this.value(name))} s`);
  }

  #swatches(name, title, entries, draw) {
    const note = element("span", { class: "note", "aria-hidden": "true" });
    this.#refreshers.push(() => (note.textContent = this.value(name)));
    const choices = entries.map((entry) => {
      const radio = element("input", { type: "radio", name, "aria-label": entry.name });
      radio.addEventListener("change", () => this.set(name, entry.name));
      this.#refreshers.push(() => (radio.checked = this.value(name) === entry.name));
      return element("label", { title: entry.name }, radio, element("span", {}, ...draw(entry)));
    });
    return element(
      "div", { class: "field", "data-option": name }, element("span", {}, title, note),
      element("div", { class: `swatches ${name}`, role: "radiogroup", "aria-label": title }, ...choices),
    );
  }

  #moveRange() {
    const ends = ["First", "Last"].map((end) =>
      element("input", { type: "text", inputmode: "numeric", placeholder: end.toLowerCase(), "aria-label": `${end} move` }));
    const typed = () => ends.map(({ value }) => value.trim()).join("-").replace(/^-$/, "");
    for (const end of ends) end.addEventListener("input", () => this.set("moves", typed()));
    this.#refreshers.push(() => {
      if (!this.value("moves")) for (const end of ends) end.value = "";
    });
    return element(
      "div", { class: "field", "data-option": "moves" }, element("span", {}, "Moves"),
      element("div", { class: "range" }, ends[0], "–", ends[1]),
    );
  }

  #layer({ name, summary }) {
    const choices = ["auto", "show", "hide"].map((state) => {
      const onchange = () => {
        this.#layers.set(name, state);
        this.#changed();
      };
      const radio = element("input", { type: "radio", name: `layer-${name}`, onchange });
      this.#refreshers.push(() => (radio.checked = (this.#layers.get(name) ?? "auto") === state));
      return element("label", {}, radio, element("span", {}, state));
    });
    const group = element("div", { class: "segments", role: "radiogroup", "aria-label": name }, ...choices);
    return element("div", { class: "layer", title: summary }, name, group);
  }

  #generic({ name, placeholder, choices }) {
    if (placeholder && placeholder !== "NAME") return this.#text(name, name, { placeholder });
    const names = placeholder ? choices : ["true", "false"];
    return this.#menu(name, name, names.map((choice) => ({ name: choice })), "auto");
  }
}
