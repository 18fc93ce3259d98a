"""The site's files, and what the page says when it cannot run."""
import gzip
import unittest

from browser import BUILD, wait_for
from case import Case


class Files(unittest.TestCase):
    def test_the_site_is_at_most_4_mb_gzipped(self):
        files = [path for path in (BUILD / "web").rglob("*") if path.is_file()]
        self.assertIn("hangtime.wasm", [path.name for path in files])
        self.assertLessEqual(sum(len(gzip.compress(path.read_bytes(), 6)) for path in files), 4_000_000)

    def test_it_has_the_licence_of_each_library(self):
        licences = (BUILD / "web/licences.txt").read_text()
        for name in "sdl2", "SDL2_image", "SDL2_mixer", "expat", "jansson", "zlib", "libzstd", "inih":
            self.assertIn(f"== {name} ==", licences)


class Failures(Case):
    def assert_says(self, words):
        wait_for(lambda: self.browser.state == "failed")
        self.assertTrue(self.browser.shows("#failure"))
        self.assertIn(words, self.browser.text("#failure"))

    def test_a_missing_file_is_named(self):
        self.browser.send("Network.clearBrowserCache")
        self.browser.server.missing = "hangtime.data"
        self.browser.open()
        self.assert_says("hangtime.data could not be loaded: the server answered 404")

    def test_no_webassembly(self):
        self.browser.before_each_page("delete window.WebAssembly")
        self.browser.open()
        self.assert_says("no WebAssembly")

    def test_no_webgl(self):
        self.browser.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
        self.browser.open()
        self.assert_says("no WebGL")

    def test_the_game_plays_on_without_its_worker(self):
        self.browser.send("Network.clearBrowserCache")
        self.browser.server.missing = "worker.js"
        self.browser.open("level=practice")
        wait_for(lambda: "check has stopped" in self.browser.text("#notice"))
        self.browser.press("Tab")
        self.assertEqual((self.browser.state, self.browser.listens_for), ("playing", "tuner"))

    def test_lost_graphics(self):
        self.browser.open()
        self.assertEqual(self.browser.run("return progress.position"), 1)
        self.browser.run("canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()")
        self.assert_says("Reload to carry on")
