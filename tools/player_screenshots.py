"""Makes the pictures of docs/guides/player.md, with Chromium. Run it from the top folder."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import Final

from playwright.sync_api import Page, sync_playwright

IMAGES: Final = Path("docs/images")
COMMAND: Final = ["play", "highlander", "--web", "--option", "first=a"]
ANSWERS: Final = ".dock.asking .answers:not([aria-disabled])"


def photograph(page: Page, link: str) -> None:
    page.goto(link)
    page.get_by_role("button", name="Take my seat").tap()
    page.locator(ANSWERS).wait_for()
    page.screenshot(path=IMAGES / "play-table.png")
    page.locator(".table .usable").first.tap()
    page.locator("dialog:not([aria-disabled]) .moves:not([aria-disabled])").wait_for()
    page.screenshot(path=IMAGES / "play-card.png")


def main() -> None:
    command = [sys.executable, "-m", "adjudicator", *COMMAND]
    # `true` stands in for a browser, so that none opens.
    env = {"BROWSER": shutil.which("true") or ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        assert server.stdout
        try:
            link = server.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(
                    viewport={"width": 320, "height": 540}, locale="en-GB", has_touch=True
                )
                photograph(page, link)
        finally:
            server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
