// The page's end of the tuner's check. worker.js does the work, so that no search holds up a frame.
import { showNotice } from "./page.js";

/** @typedef {{ question?: Uint8Array } | { path: string, data: Uint8Array }} ToWorker */

export class Check {
  /**
   * @param {import("./game.js").Game} game
   * @param {import("./game.js").Parts} parts
   */
  constructor(game, parts) {
    // A channel keeps its messages until the worker is ready for them.
    const { port1, port2 } = new MessageChannel();
    this.game = game;
    this.port = port1;
    this.port.onmessage = ({ data }) => game.giveMessage("receive_answer", data);
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker.postMessage(parts, [port2]);
    this.worker.onerror = () => {
      this.worker.terminate();
      showNotice("The tuner's check has stopped. You can play on; reload to start it again.");
    };
  }

  /** Even with no new question, this tells the worker that its answers are still wanted. */
  afterFrame() {
    if (this.game.call("wants_check")) {
      this.port.postMessage({ question: this.game.takeMessage("send_question") });
    }
  }

  /**
   * @param {string} path
   * @param {Uint8Array} data It is left empty.
   */
  handOverFile(path, data) {
    this.port.postMessage({ path, data }, [data.buffer]);
  }
}
