"""Shortcuts and keys, as other systems and layouts send them."""
from browser import CTRL
from case import Case, settings_of

META = 4


class Keyboard(Case):
    def setUp(self):
        super().setUp()
        self.browser.open()
        self.browser.press("Enter", "Tab")

    def send(self, kind, code, key, key_code, modifiers):
        self.browser.send("Input.dispatchKeyEvent", type=kind, code=code, key=key,
                          windowsVirtualKeyCode=key_code, modifiers=modifiers)
        self.browser.frames()

    def command(self, down):
        self.send("keyDown" if down else "keyUp", "MetaLeft", "Meta", 91, META if down else 0)

    def saved(self):
        return self.browser.stored.get("hangtime/tuning.ini")

    def test_cmd_s_saves_each_time_though_a_mac_sends_no_key_up(self):
        for height in "456":
            before = self.saved()
            self.type_jump_height(height)
            self.command(True)
            self.send("keyDown", "KeyS", "s", 83, META)
            self.command(False)
            self.assertNotEqual(self.saved(), before)

    def test_it_saves_twice_with_cmd_held_throughout(self):
        self.type_jump_height("5")
        self.type_jump_height("6")
        self.command(True)
        self.send("keyDown", "KeyS", "s", 83, META)
        first = self.saved()
        self.send("keyDown", "KeyZ", "z", 90, META)
        self.send("keyDown", "KeyS", "s", 83, META)
        self.assertNotEqual(self.saved(), first)

    def test_an_arrow_that_was_let_go_under_cmd_is_not_held_for_ever(self):
        self.browser.press("KeyR")
        self.browser.key("ArrowLeft", True)
        self.command(True)
        self.command(False)
        self.browser.frames(30)
        self.assertRegex(self.run_so_far().read_text(), r"\n\d+ left\n\d+\nhash")

    def test_ctrl_s_and_ctrl_z_under_a_russian_layout(self):
        def with_ctrl(code, key, key_code):
            self.send("keyDown", "ControlLeft", "Control", 17, CTRL)
            self.send("keyDown", code, key, key_code, CTRL)
            self.send("keyUp", code, key, key_code, CTRL)
            self.send("keyUp", "ControlLeft", "Control", 17, 0)

        for height, s_code, z_code in ("5", 83, 90), ("6", 0, 0):
            before = self.saved()
            self.type_jump_height(height)
            with_ctrl("KeyS", "ы", s_code)
            self.assertNotEqual(self.saved(), before)
            saved = self.saved()
            self.type_jump_height("2")
            with_ctrl("KeyZ", "я", z_code)
            with_ctrl("KeyS", "ы", s_code)
            self.assertEqual(self.saved(), saved)

    def test_a_value_is_the_same_typed_within_one_frame_or_over_several(self):
        def jump():
            self.browser.press("KeyR")
            settings = settings_of(self.run_so_far())
            self.browser.run("document.querySelector('canvas').focus()")
            return settings

        self.type_jump_height("12")
        slowly = jump()
        self.browser.press_with_ctrl("KeyZ")  # the values that meet a height depend on those before
        self.assertNotEqual(jump(), slowly)
        for code in "Digit1", "Digit2", "Enter":
            self.browser.key(code, True)
            self.browser.key(code, False)
        self.browser.frames()
        self.assertEqual(jump(), slowly)
