// SDL would take every key. This keeps from it those that are the browser's, or the page's.
import { canvas } from "./page.js";

/**
 * @param {KeyboardEvent} event
 * @param {import("./game.js").Game} game
 */
function isForGame(event, game) {
  const { code, target } = event;
  if ((target !== canvas && target !== document.body) || /^F\d+$/.test(code)) {
    return false;
  }
  if (/^(Shift|Control|Alt|Meta)/.test(code) || event.getModifierState("AltGraph")) {
    return true;
  }
  if (event.ctrlKey || event.metaKey) {
    return /^[sz]$/i.test(event.key) || (event.ctrlKey && game.call("plays_with_ctrl") !== 0);
  }
  // Shift+Tab in a menu is the way out to the page's own buttons.
  return !(code === "Tab" && event.shiftKey && game.text("listens_for") === "menu");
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
        event.preventDefault(); // SDL does so only for Ctrl
      }
    };
    addEventListener(type, filter, { capture: true });
  }
  // SDL stops a click from moving the focus.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => canvas.focus());
  }
}
