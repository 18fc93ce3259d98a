"""Several tabs of one browser, and reading and saving the tuning in them."""
import configparser

from browser import HAND_CRANK
from case import DOWNLOAD_BUTTON, Case

# The Download button gives what the tuner shows. This catches it before it reaches the disk.
CATCH_DOWNLOADS = """
    const create = URL.createObjectURL;
    let blob;
    URL.createObjectURL = (made) => create(blob = made);
    HTMLAnchorElement.prototype.click = function () {
      window.caught = Promise.all([this.download, blob.text()]);
    };
"""


def values_of(text):
    """Those of a tuning file, by key."""
    parser = configparser.ConfigParser(inline_comment_prefixes="#;", interpolation=None)
    parser.read_string(text)
    return {f"{section}.{key}": value for section in parser for key, value in parser[section].items()}


class TabsCase(Case):
    def setUp(self):
        super().setUp()
        self.browser.before_each_page(CATCH_DOWNLOADS)
        self.first_tab = self.browser.driver.current_window_handle

    def new_tab(self):
        driver = self.browser.driver
        driver.switch_to.new_window("tab")
        self.addCleanup(self.close_tab, driver.current_window_handle)
        self.browser.resize(640, 392)
        self.browser.send("Page.addScriptToEvaluateOnNewDocument", source=HAND_CRANK + CATCH_DOWNLOADS)
        return driver.current_window_handle

    def close_tab(self, tab):
        driver = self.browser.driver
        if tab in driver.window_handles:
            driver.switch_to.window(tab)
            driver.close()
        driver.switch_to.window(self.first_tab)

    def go_to(self, tab):
        self.browser.driver.switch_to.window(tab)
        self.browser.run("return painted()")  # by when it has had the other tab's news
        self.wait()

    def wait(self):
        """Long enough for a draft to be written, and for a saved file to be noticed."""
        self.browser.frames(3, 0.25)

    def enter_tuner(self):
        """From a page that has just loaded. Restores a draft if one is offered, and says if one was."""
        if self.browser.listens_for == "menu":
            self.browser.press("Enter")
        offered = self.browser.listens_for == "tuner"
        if not offered:
            self.browser.press("Tab")
        return offered

    def shown(self):
        """The name of the file in the tuner, and its values there."""
        self.browser.click(self.browser.on_picture(*DOWNLOAD_BUTTON))
        self.browser.press("KeyU", "KeyU")  # which puts the focus back on the jump's height
        name, text = self.browser.run("return caught")
        return name, values_of(text)

    def save(self):
        """Under the name that is suggested, if one is needed."""
        self.browser.press_with_ctrl("KeyS")
        if self.browser.listens_for == "typing":
            self.browser.press("Enter")

    def stored_tunings(self):
        """The visitor's own, by name."""
        return {key.split("/")[-1]: values_of(text) for key, text in self.browser.stored.items()
                if key.startswith(("hangtime/tuning.ini", "hangtime/presets/"))}
