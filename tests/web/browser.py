"""Debian's Chromium, on a plain local server that has the site under a sub-path."""
import functools
import http.server
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import threading
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = pathlib.Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
PATIENCE_SECONDS = 120  # only a failure waits this long

FLAGS = [
    "--headless", "--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# With no graphics card, filling pixels is nearly all of a frame's cost.
NO_PIXELS = "WebGLRenderingContext.prototype.drawArrays = WebGLRenderingContext.prototype.clear = () => {};"

# Frames come when a test asks, and are as long as it says, so the machine's speed changes nothing.
HAND_CRANK = NO_PIXELS + """
    let waiting, wake, now = 0;
    const real = requestAnimationFrame;
    window.painted = () => new Promise((done) => real(() => real(() => real(done))));
    window.requestAnimationFrame = (callback) => { waiting = callback; wake?.(); };
    window.crankIsReady = () => Boolean(waiting);
    window.crank = async (count, ms) => {
      for (let i = 0; i < count; i++) {
        const callback = waiting;
        await new Promise((done) => { wake = done; callback(now += ms); });
      }
    };
"""

KEY_CODES = {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Space": 32, "Enter": 13,
             "Escape": 27, "Tab": 9, "ShiftLeft": 16, "ControlLeft": 17, "F5": 116, "F12": 123}
KEY_NAMES = {"Space": " ", "ShiftLeft": "Shift", "ControlLeft": "Control"}
CTRL = 2


def native(*arguments, check=True):
    """What the native program prints."""
    with tempfile.TemporaryDirectory() as config:
        return subprocess.run([BUILD / "hangtime", *map(str, arguments)], check=check, text=True,
                              stdout=subprocess.PIPE, env={**os.environ, "XDG_CONFIG_HOME": config}).stdout


def wait_for(what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := what()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Server(http.server.ThreadingHTTPServer):
    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.server.missing and self.path.endswith(self.server.missing):
                self.send_error(404)
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    def __init__(self):
        super().__init__(("127.0.0.1", 0), functools.partial(self.Handler, directory=BUILD))
        self.missing = None
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.site = f"{self.origin}/web/"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class Browser:
    """One with a new, empty profile."""

    def __init__(self, server):
        self.server = server
        self.folder = tempfile.TemporaryDirectory()
        self.downloads = pathlib.Path(self.folder.name, "downloads")
        self.downloads.mkdir()
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(PATIENCE_SECONDS)
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        self.scripts = []
        self.resize(640, 392)

    def close(self):
        self.driver.quit()
        self.folder.cleanup()

    def send(self, command, **arguments):
        return self.driver.execute_cdp_cmd(command, arguments)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height, density=1, phone=False):
        self.phone = phone
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=density, mobile=phone)
        self.send("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def before_each_page(self, script):
        added = self.send("Page.addScriptToEvaluateOnNewDocument", source=f"(() => {{{script}}})()")
        self.scripts.append(added["identifier"])

    def forget_everything(self):
        self.driver.get("about:blank")
        while self.scripts:
            self.send("Page.removeScriptToEvaluateOnNewDocument", identifier=self.scripts.pop())
        self.send("Storage.clearDataForOrigin", origin=self.server.origin, storageTypes="all")
        self.send("Browser.resetPermissions")
        self.resize(640, 392)

    def open(self, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(self.server.site + (fragment and "#" + fragment))
        self.wait_for_start()

    def reload(self):
        self.driver.refresh()
        self.wait_for_start()

    def wait_for_start(self):
        wait_for(lambda: self.state != "loading" or self.run("return window.crankIsReady?.()"))
        if self.state == "loading":
            self.frames()

    def frames(self, count=1, seconds=1 / 60):
        self.run("return crank(...arguments)", count, 1000 * seconds)

    def frames_until(self, what, seconds=1 / 60):
        return wait_for(lambda: self.frames(1, seconds) or what())

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def shows(self, selector):
        return self.run("return document.querySelector(arguments[0]).checkVisibility()", selector)

    def box(self, selector):
        return self.run("return document.querySelector(arguments[0]).getBoundingClientRect()", selector)

    @property
    def state(self):
        return self.run("return document.body.dataset.state")

    @property
    def listens_for(self):
        return self.run("return document.body.dataset.listensFor")

    @property
    def level(self):
        return self.driver.title.removesuffix("Hangtime").removesuffix(" · ")

    @property
    def message(self):
        return self.text("#message")

    @property
    def stored(self):
        return self.run("return {...localStorage}")

    def fill_storage(self):
        self.run("""for (let size = 1 << 23; size > 0; size >>= 1) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {} }""")

    def key(self, code, down, modifiers=0):
        letter = code[-1].lower() if code.startswith(("Key", "Digit")) else None
        name = letter or KEY_NAMES.get(code, code)
        self.send("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code, key=name,
                  windowsVirtualKeyCode=ord(letter.upper()) if letter else KEY_CODES[code],
                  modifiers=modifiers, text=name if len(name) == 1 and down and not modifiers else "")

    def press(self, *codes):
        for code in codes:
            self.key(code, True)
            self.key(code, False)
            self.frames()

    def press_with_ctrl(self, code):
        for key, down in ("ControlLeft", True), (code, True), (code, False):
            self.key(key, down, CTRL)
        self.key("ControlLeft", False)
        self.frames()

    def on_picture(self, x, y):
        return self.within("#canvas", x / 640, y / 360)

    def within(self, selector, across=0.5, down=0.5):
        box = self.box(selector)
        return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}

    def click(self, point):
        self.send("Input.dispatchMouseEvent", type="mouseMoved", **point)
        for kind in "mousePressed", "mouseReleased":
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)
        self.frames()

    def touch(self, kind, *points):
        self.run("return painted()")  # a touch is aimed by what is on the screen
        self.send("Input.dispatchTouchEvent", type=kind,
                  touchPoints=[{"id": finger, **point} for finger, point in enumerate(points)])

    def tap(self, point):
        self.touch("touchStart", point)
        self.touch("touchEnd")
        self.frames()

    def drop(self, *paths):
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            self.send("Input.dispatchDragEvent", type=kind, data=data, x=200, y=200)

    def take_download(self):
        """The file that was just downloaded, moved out of the way of the next."""
        path = wait_for(lambda: next((path for path in self.downloads.iterdir()
                                      if path.suffix in (".ini", ".replay") and path.stat().st_size), None))
        return path.rename(pathlib.Path(tempfile.mkdtemp(dir=self.folder.name), path.name))

    def download_replay(self, which):
        for button in "#show-files", f"#download-{which}":
            (self.tap if self.phone else self.click)(self.within(button))
            wait_for(lambda: self.shows("#files") == (button == "#show-files"))
        return self.take_download()

    def requests(self):
        """Since the last call."""
        events = (json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance"))
        return [event["params"]["request"]["url"] for event in events
                if event["method"] == "Network.requestWillBeSent"]

    def faults(self):
        """Uncaught errors, and whatever the page's own policy had to block, since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] == "SEVERE" and entry["source"] in ("javascript", "security")]
