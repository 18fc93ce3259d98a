"""Times the site in Chromium. scripts/bench-web runs it, and docs/performance.md gives the method."""
import gzip
import resource
import statistics
import time

from browser import BUILD, NO_PIXELS, Browser, Server, native, wait_for

ROUNDS = 5
TUNER_SECONDS = 10
SEARCH = ["check", "campaign", "--set", "jump.speed=250", "--threads", "1"]

LOAD_COMMANDS = """return import("./commands.js").then(async ({default: create}) => {
    const lines = [];
    const module = await create({noInitialRun: true, print: (line) => lines.push(line),
                                 preRun: [({ENV}) => ENV.HANGTIME_ASSETS = "/assets"]});
    window.runCommand = (words) => { module.callMain(words); return lines; };
})"""

# Notes when each frame was due, and how long it took: each asks for the next as it ends.
STOPWATCH = """
    window.laps = [];
    let lap;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => {
      if (lap) laps.push({due: lap.due, took: performance.now() - lap.start});
      request((due) => { lap = {due, start: performance.now()}; frame(due); });
    };
"""
LATE_MS = 1.5 * 1000 / 60


def report(name, value):
    print(f"{name:44} {value:.4g}", flush=True)


def first_frame_ms(server):
    browser = Browser(server)
    try:
        browser.resize(1280, 752)
        time.sleep(2)  # for the browser's own start
        browser.open()
        return browser.run("return performance.getEntriesByName('first frame')[0].startTime")
    finally:
        browser.close()


def verdicts(lines):
    return [line.split()[:2] for line in lines if line.startswith("campaign/")]


def native_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def page_seconds(browser):
    metrics = browser.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def time_search(browser):
    browser.send("Performance.enable")
    natively, in_browser = [], []
    for _ in range(ROUNDS):
        start = native_seconds()
        expected = native(*SEARCH, check=False).splitlines()
        natively.append(native_seconds() - start)
        browser.driver.get(f"{browser.server.origin}/wasm/src/web/")
        browser.run(LOAD_COMMANDS)
        start = page_seconds(browser)
        lines = browser.run("return runCommand(arguments[0])", SEARCH)
        in_browser.append(page_seconds(browser) - start)
        assert verdicts(lines) == verdicts(expected) != [], lines
    report("search_native_seconds", statistics.median(natively))
    report("search_browser_seconds", statistics.median(in_browser))
    report("search_ratio", statistics.median(in_browser) / statistics.median(natively))


def time_frames(browser, name):
    browser.run("laps.length = 0")
    time.sleep(TUNER_SECONDS)
    laps = browser.run("return laps")
    gaps = [after["due"] - before["due"] for before, after in zip(laps, laps[1:])]
    report(f"{name}_frames_a_second", 1000 / statistics.mean(gaps))
    report(f"{name}_frames_late", sum(gap > LATE_MS for gap in gaps))
    report(f"{name}_frame_ms_median", statistics.median(lap["took"] for lap in laps))
    report(f"{name}_frame_ms_longest", max(lap["took"] for lap in laps))


def time_tuner(browser):
    browser.before_each_page(NO_PIXELS + STOPWATCH)
    for pack, level in ("campaign", "campaign/12-the-last-fish"), ("rooms", "rooms/5-1-all-you-know"):
        browser.open(f"level={level}&jump.speed=250")
        time.sleep(2)  # for the worker's start
        if pack == "campaign":
            time_frames(browser, "no_tuner")
        browser.key("Tab", True)
        wait_for(lambda: browser.listens_for == "tuner")
        time_frames(browser, f"tuner_{pack}")


def main():
    files = [path for path in (BUILD / "web").rglob("*") if path.is_file()]
    report("gzipped_mb", sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6)
    server = Server()
    report("first_frame_ms", statistics.median(first_frame_ms(server) for _ in range(ROUNDS)))
    browser = Browser(server)
    try:
        time_search(browser)
        time_tuner(browser)
    finally:
        browser.close()


if __name__ == "__main__":
    main()
