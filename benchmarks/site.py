"""Times a built site in Chromium, from a file server that neither compresses nor caches.

Usage: python benchmarks/site.py [--runtime DIR] [--site DIR]
"""

import argparse
import shutil
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measuring import QUIZGEN, Cost, cost_of_command, heading, median, row
from playwright.sync_api import Browser, Page, sync_playwright

VISITS, QUESTIONS = 3, 10

# Types as soon as there is a box, and notes when the answer has been read.
TYPE_AT_ONCE = """new MutationObserver(() => {
  const box = document.querySelector("#answer");
  if (box && !self.typed) {
    self.typed = box.value = box.value || "1";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (document.querySelector("#read-as")?.textContent) self.readAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
# From a click to the new page, laid out.
TIMED_CLICK = """(button) => new Promise((done) => {
  const main = document.querySelector("main"), from = performance.now();
  const end = () => (main.offsetHeight, done(performance.now() - from));
  new MutationObserver(end).observe(main, { childList: true });
  button.click();
})"""


class CountingFiles(SimpleHTTPRequestHandler):
    sent: list[tuple[float, int]]

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.sent.append((time.time(), int(value)))
        super().send_header(keyword, value)

    def log_message(self, *_: object) -> None:
        pass


def cpu_so_far(browser: Browser) -> float:
    """Of all the browser's processes."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return sum(process["cpuTime"] for process in processes)


def timed_visit(browser: Browser, page: Page, address: str) -> Cost:
    before = cpu_so_far(browser)
    page.goto(address)
    page.wait_for_function("() => self.readAt", polling=20, timeout=120_000)
    return Cost(page.evaluate("readAt") / 1000, cpu_so_far(browser) - before)


def timed_replies(browser: Browser, page: Page) -> dict[str, list[Cost]]:
    costs: dict[str, list[Cost]] = {}
    buttons = {
        "A wrong answer": "#answer-form .primary",
        "The solution": "[value=solution]",
        "The next question": "#next-question",
    }
    for _ in range(QUESTIONS):
        page.fill("#answer", "98765")
        for name, button in buttons.items():
            page.wait_for_timeout(100)
            if page.locator(button).count():
                before = cpu_so_far(browser)
                wall = page.eval_on_selector(button, TIMED_CLICK) / 1000
                costs.setdefault(name, []).append(Cost(wall, cpu_so_far(browser) - before))
    return costs


def measure(browser: Browser, address: str) -> None:
    paints, firsts, returns, sizes = [], [], [], []
    for visit in range(VISITS):
        with browser.new_context(viewport={"width": 390, "height": 844}) as context:
            context.add_init_script(TYPE_AT_ONCE)
            CountingFiles.sent = []
            firsts.append(timed_visit(browser, page := context.new_page(), address))
            paints.append(Cost(page.evaluate(FIRST_PAINT) / 1000))
            read_at = page.evaluate("performance.timeOrigin + readAt") / 1000
            sizes.append(sum(size for at, size in CountingFiles.sent if at <= read_at))
            page.get_by_text("Ready to work offline").wait_for(timeout=120_000)
            page.close()
            returns.append(timed_visit(browser, page := context.new_page(), address))
            if visit == VISITS - 1:
                replies = timed_replies(browser, page)
    row("First visit: something to read", median(paints))
    row("First visit: a typed answer read", median(firsts), f"{max(sizes) / 1e6:.2f} MB by then")
    row("Return visit: a typed answer read", median(returns))
    for name, costs in replies.items():
        row(name, median(costs), f"slowest of {len(costs)}: {max(costs).wall * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runtime", type=Path, help="as for `quizgen site`")
    parser.add_argument("--site", type=Path, help="a site that is already built")
    options = parser.parse_args()
    heading("A site of every built-in bank, in Chromium")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = (options.site or Path(scratch, "course")).resolve()
        if not options.site:
            runtime = ["--runtime", options.runtime.resolve()] if options.runtime else []
            build = [*QUIZGEN, "site", "--out", folder, *runtime]
            row("`site`, and its snapshot if none is cached", cost_of_command(build, Path(scratch)))
        handler = partial(CountingFiles, directory=str(folder.parent))
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        measure(browser, f"http://127.0.0.1:{server.server_port}/{folder.name}/")


if __name__ == "__main__":
    main()
