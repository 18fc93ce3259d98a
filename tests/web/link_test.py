"""Sharing a jump, and opening one that was shared."""
from browser import HAND_CRANK, Browser, native, wait_for
from case import DOWNLOAD_BUTTON, FIRST_ROOM, SECOND_ROOM, SHARE_BUTTON, Case, play, settings_of

A_JUMP = [(12, {"right"}), (48, {"right", "jump"}), (24, set())]


def replay_of_a_jump(browser):
    browser.press("KeyR")
    play(browser, A_JUMP)
    return browser.download_replay("so-far")


class Links(Case):
    def tune(self):
        self.browser.open()
        self.browser.press("Enter", "Tab")
        self.type_jump_height("6")

    def test_a_link_gives_the_same_jump_in_another_profile_whose_own_tuning_stays(self):
        self.browser.send("Browser.grantPermissions",
                          permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.tune()
        self.browser.click(self.browser.on_picture(*SHARE_BUTTON))
        wait_for(lambda: "copied" in self.browser.text("#notice"))
        site, fragment = self.browser.run("return navigator.clipboard.readText()").split("#")
        self.assertEqual(site, self.browser.server.site)
        self.browser.press("Tab")
        shared = replay_of_a_jump(self.browser)

        visitor = Browser(self.browser.server)
        self.addCleanup(visitor.close)
        visitor.before_each_page(HAND_CRANK)
        visitor.open()
        visitor.press("Enter", "Tab", "Digit2", "Enter")
        visitor.press_with_ctrl("KeyS")
        visitor.press("Tab")
        own = replay_of_a_jump(visitor)
        self.assertNotEqual(settings_of(own), settings_of(shared))

        visitor.open(fragment)
        self.assertEqual(replay_of_a_jump(visitor).read_text(), shared.read_text())
        visitor.open()
        visitor.press("Enter")
        self.assertEqual(replay_of_a_jump(visitor).read_text(), own.read_text())

    def test_a_link_that_cannot_be_copied_is_shown(self):
        self.browser.send("Browser.setPermission", permission={"name": "clipboard-write"}, setting="denied")
        self.tune()
        self.browser.click(self.browser.on_picture(*SHARE_BUTTON))
        wait_for(lambda: self.browser.shows("#link"))
        self.assertIn(f"level={FIRST_ROOM}", self.browser.run("return document.activeElement.value"))

    def test_the_downloaded_tuning_is_the_one_in_force(self):
        self.tune()
        self.browser.click(self.browser.on_picture(*DOWNLOAD_BUTTON))
        tuning = self.browser.take_download()
        native("check", FIRST_ROOM, "--config", tuning, "--save", self.folder)
        self.browser.press("KeyR")
        self.assertEqual(settings_of(next(self.folder.rglob("*.replay"))), settings_of(self.run_so_far()))

    def test_a_bad_link_is_explained_in_text_and_a_good_one_then_plays(self):
        self.browser.open("level=nowhere")
        self.assertIn("This link cannot be played", self.browser.message)

        def follow(fragment):
            return self.message_after(lambda: self.browser.run("location.hash = arguments[0]", fragment))

        self.assertIn("<img src=x>", follow("jump.speed=<img src=x>"))
        self.assertEqual(self.browser.run("return message.childElementCount"), 0)
        self.assertIn("4096", follow("jump.speed=" + "1" * 1_500_000))
        self.assertIn("A shared jump", follow(f"level={SECOND_ROOM}&jump.speed=400"))
        self.assertEqual(self.browser.level, SECOND_ROOM)
