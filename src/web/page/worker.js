// A second copy of the game, with no window, which answers the questions that check.js sends.
import { Game } from "./game.js";

// A new question is read, and what has been found is sent, between turns.
const TURN_SECONDS = 0.008;

// It rests this long after the page last asked, as when the tuner is closed or the tab is hidden.
const PATIENCE_MS = 1000;

/**
 * @param {Game} game
 * @param {MessagePort} page
 */
function serve(game, page) {
  const nextTurn = new MessageChannel(); // a timer would wait 4 ms each time
  let working = false;
  let lastAsked = 0;

  nextTurn.port1.onmessage = () => {
    const hasMore = Boolean(game.call("work", TURN_SECONDS));
    working = hasMore && performance.now() < lastAsked + PATIENCE_MS;
    const answer = game.takeMessage("send_answer");
    if (answer) {
      page.postMessage(answer, [answer.buffer]);
    }
    if (working) {
      nextTurn.port2.postMessage(null);
    }
  };

  page.onmessage = (/** @type {MessageEvent<import("./check.js").ToWorker>} */ { data }) => {
    if ("path" in data) {
      game.writeFile(data.path, data.data);
      return;
    }
    if (data.question) {
      game.giveMessage("receive_question", data.question);
    }
    lastAsked = performance.now();
    if (!working) {
      working = true;
      nextTurn.port2.postMessage(null);
    }
  };
}

addEventListener("message", async ({ data, ports }) => {
  const game = await Game.start(data);
  game.call("open_worker");
  serve(game, ports[0]);
});

// The page hears only of what is thrown.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});
