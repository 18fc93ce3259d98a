// Kept small and plain, so that it runs even where the rest cannot, and says why.
"use strict";

/** @param {unknown} error */
function showFailure(error) {
  const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  failure.textContent =
    "Hangtime cannot run.\n" + (error instanceof Error ? error.message : String(error));
  document.body.dataset.state = "failed";
}

/** @type {HTMLElement} */ (document.getElementById("reload")).onclick = () => location.reload();

if (location.protocol === "file:") {
  showFailure("It must come from a web server. Try `python3 -m http.server` in its folder.");
} else if (typeof WebAssembly !== "object") {
  showFailure("This browser has no WebAssembly, or it is switched off.");
} else {
  import("./main.js").then((main) => main.play()).catch(showFailure);
}
