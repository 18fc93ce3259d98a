// Keeps the user's folder in localStorage, a key for each file. That is written before the game
// goes on, so a reload at any moment loses nothing. The game reads a save again before it writes
// it, so two tabs keep each other's progress as long as each sees the other's files.
import { showNotice } from "./page.js";

const FOLDER = "/this-browser/"; // as in loop.c
const PREFIX = "hangtime/";

let warned = false;

/** @param {() => void} use */
function tryStorage(use) {
  try {
    use();
  } catch (error) {
    const full = /** @type {Error} */ (error).name === "QuotaExceededError";
    if (!warned) {
      showNotice(
        (full ? "This browser's storage is full." : "This browser refuses storage.") +
          " You can play on, but progress, options and tuning last only until the page closes.",
      );
    }
    warned = true;
  }
}

/** @param {import("./game.js").Game} game */
export function keepUserFolder(game) {
  const { files } = game;
  const { rename, unlink } = files;

  /** @type {Map<string, string>} What each key held when this tab last read or wrote it. */
  const known = new Map();

  const pull = () => {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of new Set([...stored, ...known.keys()])) {
      const path = FOLDER + key.slice(PREFIX.length);
      const text = localStorage.getItem(key);
      if (text === null) {
        known.delete(key);
        if (files.analyzePath(path).exists) {
          unlink(path);
        }
      } else if (text !== known.get(key)) {
        known.set(key, text);
        game.writeFile(path, text);
      }
    }
  };

  /** @param {string} path */
  const push = (path) => {
    if (!path.startsWith(FOLDER) || path.endsWith(".tmp")) {
      return;
    }
    const key = PREFIX + path.slice(FOLDER.length);
    if (files.analyzePath(path).exists) {
      const text = files.readFile(path, { encoding: "utf8" });
      localStorage.setItem(key, text);
      known.set(key, text);
    } else {
      localStorage.removeItem(key);
      known.delete(key);
    }
  };

  // The game writes every file under another name and then renames it, so these two see it all.
  files.rename = (from, to) => {
    rename(from, to);
    tryStorage(() => [to, from].forEach(push));
  };
  files.unlink = (path) => {
    unlink(path);
    tryStorage(() => push(path));
  };

  tryStorage(pull);
  // A tab that the browser had frozen has missed the news of the others.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => tryStorage(pull));
  }
}
