// One running copy of the compiled game. src/web/web.h says what each call does.
import create from "./hangtime.js";

/** @typedef {{ wasm: Blob, assets: Blob }} Parts */

export class Game {
  /**
   * @param {Parts} parts
   * @param {{ canvas: HTMLCanvasElement, page: PageFunctions }} [surroundings] None in a worker.
   */
  static async start(parts, surroundings) {
    const [wasmBinary, assets] = await Promise.all([
      parts.wasm.arrayBuffer(),
      parts.assets.arrayBuffer(),
    ]);
    const getPreloadedPackage = () => assets;
    return new Game(await create({ ...surroundings, wasmBinary, getPreloadedPackage }));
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

  /**
   * @param {string} name Of a function that returns a Message, or NULL.
   * @returns {Uint8Array | undefined}
   */
  takeMessage(name) {
    const address = this.call(name);
    if (!address) {
      return undefined;
    }
    const message = this.module.HEAPU8.slice(address, address + this.module.HEAPU32[address / 4]);
    this.module._free(address);
    return message;
  }

  /**
   * @param {string} name Of a function that takes a Message.
   * @param {Uint8Array} message
   */
  giveMessage(name, message) {
    const address = this.module._malloc(message.length);
    this.module.HEAPU8.set(message, address);
    this.call(name, address);
    this.module._free(address);
  }

  /**
   * Makes its folders too.
   * @param {string} path
   * @param {string | Uint8Array} data
   */
  writeFile(path, data) {
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.files.writeFile(path, data);
  }

  /** A browser lets sound start only in answer to a key, a click or a touch. */
  resumeSound() {
    this.module.SDL2?.audioContext?.resume();
  }

  suspendSound() {
    this.module.SDL2?.audioContext?.suspend();
  }
}
