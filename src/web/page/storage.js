// Keeps the user's folder in localStorage, a key for each file. That is written before the game
// goes on, so a reload at any moment loses nothing. The game reads a save again before it writes
// it, so two tabs keep each other's progress as long as each sees the other's files.
import { holdLock, locksHeld, releaseLock } from "./draft-locks.js";
import { showNotice } from "./page.js";

const FOLDER = "/this-browser/"; // as in loop.c
const PREFIX = "hangtime/";
const DRAFTS = `${PREFIX}drafts/`;

// What the tuner's Save writes is stored or fails, so that Save can say which. The rest, which the
// game writes by itself, can be played with until the page closes.
const WRITTEN_BY_SAVE = /^hangtime\/(tuning\.ini$|presets\/|start-preset\.txt$)/;

const [EACCES, ENOSPC] = [2, 51]; // in Emscripten's C library

let warned = false;

/**
 * @param {() => void} use
 * @returns {number} The cause of a failure, as an errno; or 0.
 */
function tryStorage(use) {
  try {
    use();
    return 0;
  } catch (error) {
    const full = /** @type {Error} */ (error).name === "QuotaExceededError";
    if (!warned) {
      showNotice(
        (full ? "This browser's storage is full." : "This browser refuses storage.") +
          " You can play on, but progress, options and tuning last only until the page closes.",
      );
    }
    warned = true;
    return full ? ENOSPC : EACCES;
  }
}

/**
 * @param {string} path
 * @returns {string | undefined} Nothing for a file that is not kept.
 */
function keyOf(path) {
  const kept = path.startsWith(FOLDER) && !/\.(tmp|lock)$/.test(path);
  return kept ? PREFIX + path.slice(FOLDER.length) : undefined;
}

/** @param {import("./game.js").Game} game */
export async function keepUserFolder(game) {
  const { files } = game;
  const { rename, unlink } = files;

  /** @type {Map<string, string>} What each key held when this tab last read or wrote it. */
  const known = new Map();

  // The game looks for drafts only as it starts, so these are all that it must not see.
  const inOtherTabs = await locksHeld();

  // A file is always replaced by removing it first. Emscripten's rename would leave the old one
  // where a lookup can find it, and a file written in place can look unchanged to the game.
  const clear = (/** @type {string} */ path) => files.analyzePath(path).exists && unlink(path);

  const pull = () => {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of new Set([...stored, ...known.keys()])) {
      const path = FOLDER + key.slice(PREFIX.length);
      const text = localStorage.getItem(key);
      if (text === null) {
        known.delete(key);
        clear(path);
      } else if (text !== known.get(key) && !inOtherTabs.has(key)) {
        known.set(key, text);
        clear(path);
        game.writeFile(path, text);
      }
    }
  };

  /**
   * @param {string} key
   * @param {string} text
   */
  const store = (key, text) => {
    if (key.startsWith(DRAFTS) && key.endsWith(".ini")) {
      holdLock(key);
    }
    localStorage.setItem(key, text);
    known.set(key, text);
  };

  /** @param {string | undefined} key */
  const forget = (key) => {
    if (key) {
      tryStorage(() => localStorage.removeItem(key));
      known.delete(key);
      releaseLock(key);
    }
  };

  // The game writes every file under another name and then renames it, so these two see it all.
  files.rename = (from, to) => {
    const text = files.readFile(from, { encoding: "utf8" });
    const key = keyOf(to);
    const errno = key ? tryStorage(() => store(key, text)) : 0;
    if (errno && WRITTEN_BY_SAVE.test(key ?? "")) {
      throw new files.ErrnoError(errno);
    }
    clear(to);
    rename(from, to);
    forget(errno ? undefined : keyOf(from));
  };
  files.unlink = (path) => {
    unlink(path);
    forget(keyOf(path));
  };

  tryStorage(pull);
  // A tab that the browser had frozen has missed the news of the others.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => tryStorage(pull));
  }
}
