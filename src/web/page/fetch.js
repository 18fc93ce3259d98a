// Fetches the compiled game and its assets, and moves the loading bar.
import { element } from "./page.js";

/** @param {string} name */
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
    return new Blob(chunks);
  } catch (error) {
    throw new Error(`${name} could not be loaded: ${/** @type {Error} */ (error).message}.`);
  }
}

/** @returns {Promise<import("./game.js").Parts>} */
export async function fetchParts() {
  const names = ["hangtime.wasm", "hangtime.data"];
  const [wasm, assets] = await Promise.all(names.map(fetchWithProgress));
  return { wasm, assets };
}
