// A tab holds a Web Lock for each of its drafts, as a native game holds a file lock, so that no
// other tab is offered them. The browser frees them when the tab closes, reloads or crashes.
// A page on plain HTTP, or one that is refused storage, has no locks.

/** @type {Map<string, AbortController>} */
const held = new Map();

/** @param {string} name */
export function holdLock(name) {
  if (!held.has(name)) {
    const controller = new AbortController();
    const released = new Promise((done) => controller.signal.addEventListener("abort", done));
    held.set(name, controller);
    navigator.locks?.request(name, () => released).catch(() => {});
  }
}

/** @param {string} name */
export function releaseLock(name) {
  held.get(name)?.abort();
  held.delete(name);
}

/** @returns {Promise<Set<string | undefined>>} The names of those that any tab holds. */
export async function locksHeld() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return new Set(locks?.held?.map((lock) => lock.name));
}
