"""Makes the pictures of docs/guides/organiser.md, with Chromium. Run it from the top folder."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from playwright.sync_api import Page, sync_playwright

from adjudicator.client import Client, Tournament

IMAGES: Final = Path("docs/images")
TOKEN: Final = "for-the-pictures"
NAMES: Final = "Aoi Ben Chiara Daichi Emi Farid Greta Haruto Ines Jun さくら Leo".split()  # noqa: SIM905
ROSTER: Final = "Name,Deck\nAoi,village\nBen,village\nChiara,chiara.txt\nDaichi,village\nAoi,\n"


@contextmanager
def serving() -> Iterator[Client]:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "adjudicator", "serve", "--data", f"{folder}/data"]
        command += ["--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"]
        env = os.environ | {"ADJUDICATOR_TOKEN": TOKEN}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
            assert server.stdout
            try:
                words = server.stdout.readline().split()
                address = next(word for word in words if word.startswith("127."))
                with Client(address.rstrip(",;."), TOKEN) as client:
                    yield client
            finally:
                server.terminate()


def in_round_three(client: Client) -> Tournament:
    """Three tables are finished, and one of the others is calling a judge."""
    clocks = {"round_seconds": 3000, "decision_seconds": 0}
    event = client.create_tournament("highlander", "Spring Cup", best_of=3, top=4, clocks=clocks)
    tokens = {each.id: each.token for each in map(event.register, NAMES)}
    for number in (1, 2, 3):
        for table in event.pair().tables:
            if number < 3:
                event.enter_result(table.table, [2, table.table % 2], reason="Played on paper.")
                continue
            for game in range(2 if table.table % 2 == 0 else 1 + table.table // 5):
                match = event.get(round=3).rounds[0].tables[table.table - 1].matches[game]
                seats = [client.with_token(tokens[id]).join(match.id) for id in table.players]
                with seats[0], seats[1]:
                    if table.table == 3:
                        seats[0].call_judge("Was that spell countered?")
                    elif table.table % 2 == 0 or (table.table, game) == (5, 0):
                        seats[table.table != 4].concede()
    return event


def open_console(page: Page, event: Tournament) -> None:
    page.goto(f"{event.spectator_link.rpartition('/')[0]}/#tournament={event.id}")
    page.locator(".sign-in, .event").wait_for()
    if page.locator(".sign-in").count():
        page.locator("input").fill(TOKEN)
        page.keyboard.press("Enter")
    page.locator(".tabs a").first.wait_for()


def import_roster(page: Page) -> None:
    page.locator(".main-act button").click()
    page.locator("dialog input").first.set_input_files(
        {"name": "roster.csv", "mimeType": "text/csv", "buffer": ROSTER.encode()}
    )
    page.locator("dialog [type=submit]").click()
    page.locator(".faulty").first.wait_for()


def photograph(page: Page, client: Client) -> None:
    open_console(page, client.create_tournament("grid_battle", "Friday League"))
    import_roster(page)
    page.screenshot(path=IMAGES / "organiser-roster.png")
    event = in_round_three(client)
    open_console(page, event)
    page.locator(".waits").wait_for()
    page.screenshot(path=IMAGES / "tournament.png", full_page=True)
    page.goto(event.spectator_link)
    page.get_by_role("button", name="Projector").click()
    page.set_viewport_size({"width": 960, "height": 540})
    page.locator(".pairings li").first.wait_for()
    page.screenshot(path=IMAGES / "organiser-projector.png")


def main() -> None:
    with serving() as client, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        photograph(browser.new_page(viewport={"width": 860, "height": 640}, locale="en-GB"), client)


if __name__ == "__main__":
    main()
