// SDL would take every key. This keeps from it those that are the browser's, or the page's.
import { canvas } from "./page.js";

const MODIFIER = /^(Shift|Control|Alt|Meta)/;

/**
 * The letter of a shortcut. Under a layout such as Russian, browsers give the Latin one in
 * `keyCode`, which is also where SDL looks; failing that, both go by the key's place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, keyCode, code }) {
  const fromKeyCode = String.fromCharCode(keyCode);
  if (/^[ -~]$/.test(key)) {
    return key.toUpperCase();
  }
  return /^[A-Z]$/.test(fromKeyCode) ? fromKeyCode : code.replace(/^Key/, "");
}

/**
 * @param {KeyboardEvent} event
 * @param {import("./game.js").Game} game
 */
function isForGame(event, game) {
  const { code, target } = event;
  if ((target !== canvas && target !== document.body) || /^F\d+$/.test(code)) {
    return false;
  }
  if (MODIFIER.test(code) || event.getModifierState("AltGraph")) {
    return true;
  }
  if (event.ctrlKey || event.metaKey) {
    return /^[SZ]$/.test(letterOf(event)) || (event.ctrlKey && game.call("plays_with_ctrl") !== 0);
  }
  // Shift+Tab in a menu is the way out to the page's own buttons.
  return !(code === "Tab" && event.shiftKey && game.text("listens_for") === "menu");
}

// A Mac sends no key-up while Cmd is down. SDL would take the key to be held for ever, and its next
// press for a repeat. So a key is let go when it is pressed afresh, and all are when Cmd is.
function supplyLostReleases() {
  /** @type {Map<string, KeyboardEvent>} */
  const held = new Map();
  const release = (/** @type {KeyboardEvent} */ { code, key, keyCode, location }) =>
    canvas.dispatchEvent(
      new KeyboardEvent("keyup", { code, key, keyCode, location, bubbles: true }),
    );

  const notePress = (/** @type {KeyboardEvent} */ event) => {
    const earlier = held.get(event.code);
    if (earlier && event.metaKey && !event.repeat) {
      release(earlier);
    }
    if (!MODIFIER.test(event.code)) {
      held.set(event.code, event);
    }
  };
  const noteRelease = (/** @type {KeyboardEvent} */ event) => {
    held.delete(event.code);
    if (event.key === "Meta") {
      [...held.values()].forEach(release);
    }
  };
  addEventListener("keydown", notePress, { capture: true });
  addEventListener("keyup", noteRelease, { capture: true });
}

/** @param {import("./game.js").Game} game */
export function shareKeyboard(game) {
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    const filter = (/** @type {KeyboardEvent} */ event) => {
      if (type === "keyup") {
        // The game must hear of every release, but SDL would also stop Space pressing a button.
        event.preventDefault = () => {};
      } else if (!isForGame(event, game)) {
        event.stopImmediatePropagation();
      } else if (event.metaKey) {
        event.preventDefault(); // while text is typed, SDL does so only for Ctrl
      } else if (event.altKey && event.code.startsWith("Key")) {
        event.preventDefault = () => {}; // Alt+D and the like are the browser's too
      }
    };
    addEventListener(type, filter, { capture: true });
  }
  supplyLostReleases();
  // SDL stops a click from moving the focus.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => canvas.focus());
  }
}
