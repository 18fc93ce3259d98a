// The page's elements, and what it says and hands to the visitor. Text goes in only as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no #${id}.`);
  }
  return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/**
 * @param {string} id
 * @param {() => void} act
 */
export function onClick(id, act) {
  element(id, HTMLButtonElement).addEventListener("click", () => {
    canvas.focus(); // or the next jump would press the button again
    act();
  });
}

let noticeTimer = 0;

/**
 * @param {string} text
 * @param {number} [seconds] Without it, the notice stays until it is dismissed.
 */
export function showNotice(text, seconds) {
  clearTimeout(noticeTimer);
  noticeTimer = seconds ? setTimeout(hideNotice, seconds * 1000) : 0;
  element("notice-text", HTMLElement).textContent = text;
  element("notice", HTMLElement).hidden = false;
}

export function hideNotice() {
  element("notice", HTMLElement).hidden = true;
}

/** @param {string} fragment */
export async function share(fragment) {
  const link = `${location.href.split("#")[0]}#${fragment}`;
  try {
    await navigator.clipboard.writeText(link);
    showNotice("The link is copied. Whoever opens it plays this jump.", 4);
  } catch {
    const field = element("link-text", HTMLInputElement);
    field.value = link;
    element("link", HTMLDialogElement).showModal();
    field.select();
  }
}

/** Takes the link out of the address. The browser's Back button still leads to it. */
export function leaveLink() {
  if (location.hash) {
    history.pushState(null, "", location.href.split("#")[0]);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  // As plain text, some browsers would add .txt to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
