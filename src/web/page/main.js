// Starts the game, and joins it to the parts of the page.
import { Check } from "./check.js";
import { setFullScreen, watchDisplay } from "./display.js";
import { acceptFiles } from "./drop.js";
import { fetchParts } from "./fetch.js";
import { Game } from "./game.js";
import { shareKeyboard } from "./keyboard.js";
import { canvas, download, element, hideNotice, leaveLink, onClick, share } from "./page.js";
import { keepUserFolder } from "./storage.js";
import { watchTouch } from "./touch.js";

/**
 * Of one that is too long, the game is given just enough to see that it is.
 * @param {Game} game
 */
function fragmentFor(game) {
  return location.hash.slice(1, 2 + game.call("link_most_bytes"));
}

/** @param {Game} game */
function pauseWhenHidden(game) {
  addEventListener("pagehide", () => game.call("leave"));
  addEventListener("visibilitychange", () => {
    if (document.hidden) {
      game.call("leave");
      game.suspendSound();
    } else {
      game.resumeSound();
    }
  });
  for (const gesture of ["keydown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => game.resumeSound());
  }
}

/** @param {Game} game */
function offerReplays(game) {
  onClick("show-files", () => {
    game.call("leave");
    element("download-finished", HTMLButtonElement).disabled = !game.call("has_finished_run");
    element("files", HTMLDialogElement).showModal();
  });
  onClick("download-finished", () => game.call("download_run", true));
  onClick("download-so-far", () => game.call("download_run", false));
}

/**
 * @param {Game} game
 * @returns {() => void} To call after each frame.
 */
function mirrorOnPage(game) {
  /** @type {Record<string, (text: string) => void>} */
  const mirrors = {
    listens_for: (text) => (document.body.dataset.listensFor = text),
    level: (text) => (document.title = text ? `${text} · Hangtime` : "Hangtime"),
    verdict: (text) => (element("verdict", HTMLElement).textContent = text),
    keys: (text) =>
      document.querySelectorAll("kbd").forEach((key, i) => (key.textContent = text.split("\n")[i])),
    message: (text) => (element("message", HTMLElement).textContent = text),
  };
  /** @type {Record<string, string>} */
  const shown = {};
  return () => {
    for (const [name, show] of Object.entries(mirrors)) {
      const text = game.text(name);
      if (text !== shown[name]) {
        show((shown[name] = text));
      }
    }
  };
}

/**
 * @param {Game} game
 * @returns {Promise<never>}
 */
function graphicsLost(game) {
  return new Promise((_, fail) =>
    canvas.addEventListener("webglcontextlost", () => {
      game.call("leave");
      fail(new Error("The browser took its graphics away. Reload to carry on."));
    }),
  );
}

/**
 * @param {(elapsedSeconds: number) => void} frame
 * @returns {Promise<never>} Fails when a frame does.
 */
async function runLoop(frame) {
  /** @type {number | undefined} */
  let last;
  for (;;) {
    /** @type {number} */
    const now = await new Promise(requestAnimationFrame);
    frame((now - (last ?? now)) / 1000);
    last = now;
  }
}

/** @returns {Promise<never>} Fails if the game cannot start, or cannot go on. */
export async function play() {
  const parts = await fetchParts();
  const page = { setFullScreen, share, leaveLink, download };
  const game = await Game.start(parts, { canvas, page });
  await keepUserFolder(game);
  if (!game.call("open", fragmentFor(game))) {
    throw new Error(game.text("message"));
  }
  const check = new Check(game, parts);
  shareKeyboard(game);
  pauseWhenHidden(game);
  offerReplays(game);
  acceptFiles(game, check);
  addEventListener("hashchange", () => game.call("open_link", fragmentFor(game)));
  onClick("dismiss", hideNotice);
  const fit = watchDisplay(game);
  const mirror = mirrorOnPage(game);
  const offerTyping = watchTouch(game);

  const frame = (/** @type {number} */ elapsedSeconds) => {
    fit();
    game.call("frame", elapsedSeconds);
    check.afterFrame();
    mirror();
    offerTyping();
    if (document.body.dataset.state === "loading") {
      document.body.dataset.state = "playing";
      canvas.focus();
      performance.mark("first frame");
    }
  };
  return Promise.race([runLoop(frame), graphicsLost(game)]).finally(() => game.suspendSound());
}
