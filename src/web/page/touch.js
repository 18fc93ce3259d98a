// The controls for a touch screen. Each finger holds what it is over, so it can slide from one
// arrow to the next, and one thumb between Bend and Jump holds both.
import { element } from "./page.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {Record<string, number>} As in src/sim/input.h. */
const BUTTONS = { left: 1, right: 2, up: 4, down: 8, jump: 16, bend: 32 };

const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 60;
const DOUBLE_TAP_MS = 350;

/** @type {{button?: HTMLElement, at: number}} */
let lastTap = { at: 0 };

/**
 * From the middle of an element, in halves of its width.
 * @param {Element} area
 * @param {PointerEvent} finger
 */
function offset(area, finger) {
  const { left, top, width, height } = area.getBoundingClientRect();
  return {
    x: (2 * (finger.clientX - left)) / width - 1,
    y: (2 * (finger.clientY - top)) / height - 1,
  };
}

/**
 * Left and right have the wider share, since a run must not turn into a drop or a climb.
 * @param {HTMLElement} area
 * @param {PointerEvent} finger
 */
function arrowsUnder(area, finger) {
  const { x, y } = offset(area, finger);
  const across = Math.abs(x) > Math.max(0.15, 0.5 * Math.abs(y));
  const upright = Math.abs(y) > Math.max(0.35, 0.8 * Math.abs(x));
  const sideways = across ? BUTTONS[x < 0 ? "left" : "right"] : 0;
  return sideways | (upright ? BUTTONS[y < 0 ? "up" : "down"] : 0);
}

/**
 * @param {HTMLElement} area
 * @param {PointerEvent} finger
 */
function actionsUnder(area, finger) {
  const { x, y } = offset(area, finger);
  return (x + y < 0.2 ? BUTTONS.bend : 0) | (x + y > -0.3 ? BUTTONS.jump : 0);
}

/** @param {Game} game */
function watchHeldButtons(game) {
  /** @type {Map<number, number>} */
  const fingers = new Map();
  const report = () => {
    const held = [...fingers.values()].reduce((all, buttons) => all | buttons, 0);
    for (const [name, bit] of Object.entries(BUTTONS)) {
      document.querySelector(`[data-button=${name}]`)?.classList.toggle("held", (held & bit) !== 0);
    }
    game.call("hold", held);
  };
  for (const [id, under] of Object.entries({ arrows: arrowsUnder, actions: actionsUnder })) {
    const area = element(id, HTMLElement);
    area.onpointerdown = area.onpointermove = (finger) => {
      if (finger.type === "pointerdown" || fingers.has(finger.pointerId)) {
        area.setPointerCapture(finger.pointerId);
        fingers.set(finger.pointerId, under(area, finger));
        report();
      }
    };
    area.onpointerup = area.onpointercancel = (finger) => {
      fingers.delete(finger.pointerId);
      report();
    };
  }
}

/**
 * A click would not come while another finger is down, so these act on the touch itself.
 * @param {Game} game
 * @param {HTMLElement} button
 */
function watchPressedButton(game, button) {
  let timer = 0;
  const press = (/** @type {number} */ againAfter) => {
    game.call("press", button.dataset.press ?? "");
    clearTimeout(timer);
    if ("repeats" in button.dataset) {
      timer = setTimeout(() => press(REPEAT_EVERY_MS), againAfter);
    }
  };
  button.onpointerdown = (tap) => {
    // The second tap of a double one is not meant for the screen that the first has brought up.
    const isSecond = lastTap.button === button && tap.timeStamp - lastTap.at < DOUBLE_TAP_MS;
    if (!(isSecond && "changesScreen" in button.dataset)) {
      lastTap = { button, at: tap.timeStamp };
      press(REPEAT_AFTER_MS);
    }
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
}

/**
 * A phone shows its keyboard only for a field of the page's.
 * @param {Game} game
 * @returns {() => void} To call after each frame.
 */
function offerTyping(game) {
  const dialog = element("typing", HTMLDialogElement);
  const field = element("typed", HTMLInputElement);
  let asking = false;
  dialog.addEventListener("close", () => {
    asking = false;
    if (dialog.returnValue === "ok") {
      game.call("type", field.value);
    } else {
      game.call("press", "cancel");
    }
  });
  return () => {
    const { dataset, classList } = document.body;
    if (dataset.listensFor === "typing" && classList.contains("touch") && !asking) {
      asking = true;
      field.value = game.text("typed");
      dialog.returnValue = "";
      dialog.showModal();
      field.select();
    }
  };
}

/**
 * @param {Game} game
 * @returns {() => void} To call after each frame.
 */
export function watchTouch(game) {
  const use = (/** @type {boolean} */ touch) => {
    document.body.classList.toggle("touch", touch);
    game.call("use_touch", touch);
  };
  use(matchMedia("(pointer: coarse)").matches);
  // At the touch's end, so that the picture does not move from under the finger.
  addEventListener("touchend", () => use(true));
  addEventListener("keydown", () => use(false)); // keyboard.js keeps back those typed in a field

  for (const hand of document.querySelectorAll(".hand")) {
    // No zoom, long-press menu or move of the focus.
    hand.addEventListener("touchstart", (event) => event.preventDefault());
  }
  watchHeldButtons(game);
  for (const button of document.querySelectorAll("[data-press]")) {
    watchPressedButton(game, /** @type {HTMLElement} */ (button));
  }
  return offerTyping(game);
}
