// Takes files that are dropped or picked, and puts them where the game can read them.
import { canvas, element, onClick, showNotice } from "./page.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./check.js").Check} Check */
/** @typedef {{ path: string, file: File }} Found */

// Such as .git, which would use up the limits and holds nothing to play.
const HIDDEN_FOLDER = /\/\.[^/]*\//;

/**
 * @param {FileSystemEntry[]} entries
 * @returns {AsyncGenerator<Found>}
 */
async function* walk(entries) {
  for (const entry of entries) {
    if (entry.isFile) {
      const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
      const file = await new Promise((done, fail) => fileEntry.file(done, fail));
      yield { path: entry.fullPath.slice(1), file };
    } else if (!HIDDEN_FOLDER.test(`${entry.fullPath.slice(1)}/`)) {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      /** @type {() => Promise<FileSystemEntry[]>} A folder is listed a few entries at a time. */
      const more = () => new Promise((done, fail) => reader.readEntries(done, fail));
      for (let some = await more(); some.length > 0; some = await more()) {
        yield* walk(some);
      }
    }
  }
}

/** @param {FileList} files */
function listed(files) {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !HIDDEN_FOLDER.test(path));
}

/**
 * Stops at a limit, before any file has been read.
 * @param {Game} game
 * @param {AsyncIterable<Found> | Found[]} source
 */
async function gather(game, source) {
  const [mostFiles, mostMib] = [game.call("drop_most_files"), game.call("drop_most_mib")];
  const all = [];
  let bytes = 0;
  for await (const found of source) {
    all.push(found);
    bytes += found.file.size;
    if (all.length > mostFiles || bytes > mostMib * 2 ** 20) {
      const limit = all.length > mostFiles ? `${mostFiles} files` : `${mostMib} MiB`;
      throw new Error(`That is more than the limit of ${limit}. Drop only what the map needs.`);
    }
  }
  return all;
}

let drops = 0;

/**
 * @param {Game} game
 * @param {Check} check
 * @param {AsyncIterable<Found> | Found[]} source
 */
async function open(game, check, source) {
  const folder = `/dropped/${++drops}`;
  const paths = [];
  try {
    for (const { path, file } of await gather(game, source)) {
      const data = new Uint8Array(await file.arrayBuffer());
      game.writeFile(`${folder}/${path}`, data);
      check.handOverFile(`${folder}/${path}`, data);
      paths.push(`${folder}/${path}`);
    }
  } catch (error) {
    showNotice(`The files were not opened. ${/** @type {Error} */ (error).message}`, 10);
    return;
  }
  canvas.focus();
  paths.forEach((path) => game.call("add_dropped", path));
  game.call("open_dropped");
}

/**
 * @param {Game} game
 * @param {Check} check
 */
export function acceptFiles(game, check) {
  const target = element("drop-target", HTMLElement);
  addEventListener("dragover", (event) => {
    event.preventDefault(); // or the browser would leave the game to show the file
    target.hidden = !event.dataTransfer?.types.includes("Files");
  });
  addEventListener("dragleave", () => (target.hidden = true));
  addEventListener("drop", (event) => {
    event.preventDefault();
    target.hidden = true;
    const { dataTransfer } = event;
    if (dataTransfer?.types.includes("Files")) {
      element("files", HTMLDialogElement).close();
      // A file that is not on a disk, such as a mail's attachment, has no entry.
      const entries = [...dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      open(game, check, entries.length > 0 ? walk(entries) : listed(dataTransfer.files));
    }
  });

  for (const [button, id] of [["pick-files", "file-picker"], ["pick-folder", "folder-picker"]]) {
    const picker = element(id, HTMLInputElement);
    onClick(button, () => picker.click());
    picker.onchange = () => {
      if (picker.files?.length) {
        open(game, check, listed(picker.files));
      }
      picker.value = ""; // so that the same files can be picked again, once they are mended
    };
  }
}
