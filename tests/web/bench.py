"""Times the site in Chromium. scripts/bench-web runs it, and docs/performance.md gives the method."""
import gzip
import resource
import statistics
import time

from browser import BUILD, NO_PIXELS, Browser, Server, native

ROUNDS = 5
TUNER_SECONDS = 10
SEARCH = ["check", "campaign", "--set", "jump.speed=250", "--threads", "1"]

LOAD_COMMANDS = """return import("./commands.js").then(async ({default: create}) => {
    const lines = [];
    const module = await create({noInitialRun: true, print: (line) => lines.push(line),
                                 preRun: [({ENV}) => ENV.HANGTIME_ASSETS = "/assets"]});
    window.runCommand = (words) => { module.callMain(words); return lines; };
})"""

# Notes when each frame began, and how long the search after it took.
STOPWATCH = """
    window.laps = [];
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => request((now) => { laps.push({now}); frame(now); });
    const {set} = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    Object.defineProperty(MessagePort.prototype, "onmessage", {set(search) {
      set.call(this, () => {
        const start = performance.now();
        search();
        laps.at(-1).search = performance.now() - start;
      });
    }});
"""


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
    searches = sorted(lap.get("search", 0) for lap in laps)
    report(f"{name}_frames_a_second", 1000 * (len(laps) - 1) / (laps[-1]["now"] - laps[0]["now"]))
    report(f"{name}_search_ms_median", statistics.median(searches))
    report(f"{name}_search_ms_99th_percentile", searches[len(searches) * 99 // 100])
    report(f"{name}_search_ms_longest", searches[-1])


def time_tuner(browser):
    browser.before_each_page(NO_PIXELS + STOPWATCH)
    for pack, level in ("campaign", "campaign/12-the-last-fish"), ("rooms", "rooms/5-1-all-you-know"):
        browser.open(f"level={level}&jump.speed=250")
        if pack == "campaign":
            time_frames(browser, "no_tuner")
        browser.key("Tab", True)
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
