"""Files that are dropped on the page, or picked."""
import re
import shutil

from browser import native, wait_for
from case import FIRST_ROOM, FIXTURES, Case, play, settings_of

MAP = """<map orientation="orthogonal" width="6" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../art/sample.tsx"/>
<layer name="Floor" width="6" height="2"><data encoding="csv">0,0,0,0,0,0,1,1,1,1,1,1</data></layer>
</map>"""
LEGEND = "[legend]\nsolid = layer:Floor\nspawn = edge:left\ngoal = edge:right\n"


def files_of(replay):
    """The replay, and the map, legend, pictures and tuning that it needs."""
    names = re.findall(r"^(?:level|legend)-file (.*)$", replay.read_text(), re.MULTILINE)
    return [replay, *((replay.parent / name).resolve() for name in names), *replay.parent.glob("*.png"),
            *replay.parent.glob("tuning.ini")]


class Drops(Case):
    def setUp(self):
        super().setUp()
        self.browser.open()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def test_every_pinned_replay_verifies(self):
        replays = sorted(FIXTURES.glob("v*/**/*.replay"))
        self.assertGreaterEqual(len(replays), 34)
        for replay in sorted(replays, key=lambda path: path.parent):
            is_ours = not replay.read_text().startswith("hangtime-game-replay")
            wanted = f"{replay.name}: verified" if is_ours else "a route through another game"
            self.assertIn(wanted, self.drop(*files_of(replay)))

    def test_a_replay_made_natively_verifies_and_one_that_was_changed_does_not(self):
        replay = self.route(FIRST_ROOM)
        self.assertRegex(self.drop(replay), "verified, .* reaches the goal")
        changed = re.sub(r"set run.speed=.*", "set run.speed=99", replay.read_text())
        self.assertIn("differs", self.drop(self.write("changed.replay", changed)))

    def test_a_folder_with_a_map_its_tileset_and_legend_plays(self):
        level = self.write("game/maps/mön.tmx", MAP)
        self.write("game/hangtime-legend.ini", LEGEND)
        self.write("game/.git/HEAD.txt", "S G\n###\n")
        shutil.copytree(FIXTURES / "maps", self.folder / "game/art", ignore=shutil.ignore_patterns("*.tmx"))
        self.browser.drop(self.folder / "game")
        self.browser.frames_until(lambda: self.browser.level == "mön.tmx")
        self.assertEqual(self.browser.listens_for, "tuner")
        self.browser.press("KeyR")
        play(self.browser, [(120, {"right"})])
        replay = shutil.move(self.browser.download_replay("finished"), level.parent)
        self.assertIn("it reaches the goal", native("replay", replay, "--headless"))

    def test_a_map_is_checked(self):
        for row, verdict in ("#S  G#", "can be beaten"), ("#S #G#", "No route"):
            self.browser.drop(self.write("cell.txt", f"######\n{row}\n######\n"))
            wait_for(lambda: self.browser.frames(20) or verdict in self.browser.text("#verdict"))

    def test_a_picked_tuning_is_played_by_and_not_stored(self):
        tuning = self.write("high.ini", "[jump]\nspeed = 456\n")
        picker = self.browser.driver.find_element("id", "file-picker")
        self.assertIn("high.ini", self.message_after(lambda: picker.send_keys(str(tuning))))
        self.assertEqual(settings_of(self.run_so_far())["jump.speed"], "456")
        self.assertEqual(self.browser.stored, {})

    def test_a_damaged_file_is_explained_in_text(self):
        self.assertRegex(self.drop(self.write("<img src=x>.ini", "[jump]\nspeed = <b>%s\n")),
                         "<img src=x>.ini:2.*<b>%s")
        self.assertEqual(self.browser.run("return message.childElementCount"), 0)
        self.assertIn("cut.tmx", self.drop(self.write("cut.tmx", MAP[:90])))
        self.assertIn("cut.replay", self.drop(self.write("cut.replay", "hangtime-replay 2\nlevel")))

    def test_an_oversized_drop_is_refused_unread(self):
        self.browser.run("Blob.prototype.arrayBuffer = () => { throw new Error('It was read.'); }")
        with open(self.folder / "huge.tmx", "wb") as huge:
            huge.truncate(3 << 30)
        self.browser.drop(self.folder / "huge.tmx")
        wait_for(lambda: "limit of 128 MiB" in self.browser.text("#notice"))
        for number in range(2001):
            self.write(f"many/{number}.png", "")
        self.browser.drop(self.folder / "many")
        wait_for(lambda: "limit of 2000 files" in self.browser.text("#notice"))
