// Fetches the compiled game, and calls it. src/web/web.h says what each call does.
import { canvas, element } from "./page.js";

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchWithProgress(name) {
  const bar = element("progress", HTMLProgressElement);
  try {
    const response = await fetch(new URL(name, import.meta.url).href);
    if (!response.ok || !response.body) {
      throw new Error(`the server answered ${response.status}`);
    }
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      bar.value += read.value.length;
    }
    return await new Blob(chunks).arrayBuffer();
  } catch (error) {
    throw new Error(`${name} could not be loaded: ${/** @type {Error} */ (error).message}.`);
  }
}

export class Game {
  /** @param {PageFunctions} page */
  static async load(page) {
    const [script, wasmBinary, assets] = await Promise.all([
      import("./hangtime.js"),
      fetchWithProgress("hangtime.wasm"),
      fetchWithProgress("hangtime.data"),
    ]);
    const getPreloadedPackage = () => assets;
    return new Game(await script.default({ canvas, page, wasmBinary, getPreloadedPackage }));
  }

  /** @param {EmscriptenModule} module */
  constructor(module) {
    this.module = module;
    this.files = module.FS;
  }

  /**
   * @param {string} name Without its web_.
   * @param {...(string | number | boolean)} values
   * @returns {number}
   */
  call(name, ...values) {
    const types = values.map((value) => typeof value);
    return Number(this.module.ccall(`web_${name}`, "number", types, values));
  }

  /** @param {string} name Of a function that returns a string. */
  text(name) {
    return String(this.module.ccall(`web_${name}`, "string", [], []));
  }

  /** A browser lets sound start only in answer to a key, a click or a touch. */
  resumeSound() {
    this.module.SDL2?.audioContext?.resume();
  }

  suspendSound() {
    this.module.SDL2?.audioContext?.suspend();
  }
}
