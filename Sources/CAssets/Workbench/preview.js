// The real output: draws it, shows it and offers it. A failure leaves the last picture as it is.

import { render } from "./api.js";
import { byId, element } from "./dom.js";

let running;
let addresses = [];

function fileSize(bytes) {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 999_500 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Resolves once it can be shown without a flicker. */
function load(src, type, description) {
  const isVideo = type.startsWith("video/");
  const media = isVideo
    ? element("video", { src, controls: true, autoplay: true, loop: true, playsinline: true, "aria-label": description })
    : element("img", { src, alt: description });
  if (isVideo) media.muted = true;
  // A browser that cannot play the file can still download it.
  return new Promise((resolve) => {
    for (const event of ["load", "loadedmetadata", "error"]) media.addEventListener(event, () => resolve(media));
  });
}

/** Rejects with the server's reason, or with an AbortError if a newer job has taken over. */
export async function showPreview({ input, options, format, output, description }) {
  // Hanging up on the picture being drawn frees its worker.
  running?.abort();
  const { signal } = (running = new AbortController());
  const made = [];
  byId("frame").setAttribute("aria-busy", true);
  try {
    const response = await render(input.body, options, signal);
    const file = await response.blob();
    // An image element cannot show a PDF, and the SVG is the same drawing.
    const shown = format === "pdf" ? await (await render(input.body, [...options, ["format", "svg"]], signal)).blob() : file;
    made.push(URL.createObjectURL(file), URL.createObjectURL(shown));
    const media = await load(made[1], shown.type, description);
    signal.throwIfAborted();
    const [width, height] = [media.naturalWidth ?? media.videoWidth, media.naturalHeight ?? media.videoHeight];
    byId("frame").replaceChildren(media);
    byId("facts").replaceChildren(
      element("strong", {}, fileSize(file.size)),
      ` ${output.split(".").pop().toUpperCase()}${width && file === shown ? `, ${width} × ${height}` : ""}`,
    );
    byId("notice").textContent = response.headers.get("X-Notice") ?? "";
    Object.assign(byId("download"), { href: made[0], download: output });
    addresses = made.splice(0, made.length, ...addresses);
  } finally {
    for (const address of made) URL.revokeObjectURL(address);
    if (!signal.aborted) byId("frame").setAttribute("aria-busy", false);
  }
}
