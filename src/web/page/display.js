// Fits the picture to the window, and goes to full screen.
import { canvas, element, onClick, showNotice } from "./page.js";

const WIDTH = 640;
const HEIGHT = 360;
const MOST_SCALE = 6;

/** @type {(full: boolean) => void} */
let noteFullScreen = () => {};

/** @param {boolean} wanted */
export async function setFullScreen(wanted) {
  try {
    if (wanted && !document.fullscreenElement) {
      await document.documentElement.requestFullscreen();
    } else if (!wanted && document.fullscreenElement) {
      await document.exitFullscreen();
    }
  } catch {
    noteFullScreen(false);
    showNotice("The browser would not go to full screen.");
  }
}

/**
 * @param {import("./game.js").Game} game
 * @returns {() => void} To call before each frame: a new size blanks the canvas, and no event tells
 *     of every change of pixel density.
 */
export function watchDisplay(game) {
  noteFullScreen = (full) => game.call("note_full_screen", full);
  addEventListener("fullscreenchange", () => {
    noteFullScreen(Boolean(document.fullscreenElement));
    if (!document.fullscreenElement) {
      game.call("leave"); // the browser kept the Esc that was meant to pause
    }
  });
  element("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
  onClick("full-screen", () => setFullScreen(!document.fullscreenElement));

  const stage = element("stage", HTMLElement);
  let fitted = "";
  return () => {
    const density = devicePixelRatio;
    const [across, down] = [stage.clientWidth * density, stage.clientHeight * density];
    const room = `${across} ${down} ${density}`;
    if (room === fitted) {
      return;
    }
    fitted = room;
    const scale = Math.min(across / WIDTH, down / HEIGHT);
    const onPixel = (/** @type {number} */ pixels) => `${Math.round(pixels) / density}px`;
    canvas.style.width = onPixel(scale * WIDTH);
    canvas.style.height = onPixel(scale * HEIGHT);
    canvas.style.left = onPixel((across - scale * WIDTH) / 2);
    canvas.style.top = onPixel((down - scale * HEIGHT) / 2);
    game.call("set_scale", Math.min(Math.max(Math.ceil(scale - 0.001), 1), MOST_SCALE));
  };
}
