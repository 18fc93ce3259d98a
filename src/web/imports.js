// The page_ functions of web.h. Emscripten links this into its own script.
/* global mergeInto, LibraryManager, Module, UTF8ToString */
mergeInto(LibraryManager.library, {
  page_set_full_screen: function (/** @type {number} */ wanted) {
    Module["page"].setFullScreen(wanted !== 0);
  },
  page_share: function (/** @type {number} */ fragment) {
    Module["page"].share(UTF8ToString(fragment));
  },
  page_leave_link: function () {
    Module["page"].leaveLink();
  },
  page_download: function (/** @type {number} */ name, /** @type {number} */ text) {
    Module["page"].download(UTF8ToString(name), UTF8ToString(text));
  },
});
