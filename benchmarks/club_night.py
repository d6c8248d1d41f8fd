"""A club night in real browsers, on the default server, while another league imports its history.

python -m benchmarks.club_night [--phones 40] [--rows 10000]

Each coach has the report page of their match open, and logs an event now and then. It fails if a page or
a health check fails, a write gets anything but success or a 503, or an event is lost or stored twice.
"""

import argparse
import asyncio
import shutil
import subprocess
import sys
from collections import defaultdict
from random import Random
from statistics import median
from time import monotonic

from playwright.async_api import Browser, Page, Request, async_playwright, expect

from benchmarks.imports import sheet
from benchmarks.site import empty_site

SECONDS_BETWEEN_EVENTS = 15
#: Play goes on for this long before the import, and again after it.
CALM_SECONDS = 20


def open_matches(phones: int) -> list[tuple[str, int, str]]:
    """Return each coach's session, match and team's name."""
    from accounts.models import User
    from benchmarks.speed.preparing import session_of
    from competitions.services import draws, stages
    from leagues.services import leagues, members
    from matches.services import scheduling
    from teams.services import founding
    from torshov.demo import playing
    from torshov.demo.drafting import random_draft

    random, boss = Random(1), User.objects.create_user("commissioner")
    league, teams = leagues.create_league(boss, leagues.NewLeague(name="Club Night")), []
    for number in range(phones):
        coach = User.objects.create_user(f"coach-{number}")
        member = members.accept(coach, members.invite(boss, league), members.Coach(name=coach.username))
        listed = random_draft(league.rules, "human", random).model_dump()
        new = founding.NewTeam(**listed, name=f"Team {number:03}", coach=member.pk)
        teams.append(founding.create_team(boss, league, new))
    season = stages.create_season(boss, league, stages.NewStage(name="One", teams=[t.pk for t in teams]))
    draws.draw(boss, season.stage, draws.Draw(seed=1))
    coaches = []
    for match in league.matches.filter(round=1):
        playing.pre_match(boss, scheduling.open_match(boss, match), random)
        coaches += [(session_of(side.team.coach.user), match.pk, side.team.name) for side in match.both_sides]
    return coaches


def upload_history(rows: int) -> tuple[str, int]:
    """Return the session of another league's commissioner, and their import, which is ready to start."""
    from accounts.models import User
    from benchmarks.speed.preparing import session_of
    from import_export.files.uploads import Upload
    from import_export.jobs import uploading
    from leagues.services import leagues

    historian = User.objects.create_user("historian")
    league = leagues.create_league(historian, leagues.NewLeague(name="Old League"))
    return session_of(historian), uploading.begin(historian, [Upload("results.csv", sheet(rows))], league).pk


class Night:
    def __init__(self, browser: Browser, address: str) -> None:
        self.browser, self.address, self.logged = browser, address, 0
        self.period, self.is_over = "Arriving", asyncio.Event()
        #: These are seconds, by the period, the kind of request and its status.
        self.times: defaultdict[tuple[str, str, int], list[float]] = defaultdict(list)

    async def phone(self, session: str, path: str) -> Page:
        context = await self.browser.new_context(
            base_url=self.address, viewport={"width": 390, "height": 844}
        )
        context.set_default_timeout(120_000)
        await context.add_cookies([{"name": "sessionid", "value": session, "url": self.address}])
        page = await context.new_page()
        page.on("requestfinished", self._note)
        page.on("requestfailed", self._note)
        await page.goto(path)
        return page

    async def _note(self, request: Request) -> None:
        response = await request.response()
        kind = "read" if request.method == "GET" else "write"
        seconds = max(request.timing["responseStart"], 0) / 1000
        self.times[self.period, kind, response.status if response else 0].append(seconds)

    async def play(self, page: Page, team: str) -> None:
        random = Random(team)
        while not self.is_over.is_set():
            await asyncio.sleep(random.uniform(0, 2 * SECONDS_BETWEEN_EVENTS))
            await page.locator(".logger").get_by_role("link", name="Completion").click()
            players = page.locator("dialog .options > div", has_text=team).get_by_role("button")
            await players.nth(random.randrange(11)).click()
            self.logged += 1
        await expect(page.locator("#waiting")).to_be_hidden(timeout=120_000)

    async def check_health(self, page: Page) -> None:
        while not self.is_over.is_set():
            started, period = monotonic(), self.period
            response = await page.request.get("/healthz")
            self.times[period, "health", response.status].append(monotonic() - started)
            await asyncio.sleep(0.5)

    async def run_import(self, page: Page, import_id: int) -> None:
        self.period = "Before"
        await asyncio.sleep(CALM_SECONDS)
        await page.locator("main button.primary").click()
        self.period, started = "Importing", monotonic()
        while (row := await (await page.request.get(f"/api/v1/imports/{import_id}/")).json())[
            "state"
        ] == "queued":
            await asyncio.sleep(1)
        assert row["state"] == "done", row["error"]
        print(f"The import took {monotonic() - started:.0f} s.")
        self.period = "After"
        await asyncio.sleep(CALM_SECONDS)
        self.is_over.set()


async def watch(address: str, coaches: list[tuple[str, int, str]], historian: str, import_id: int) -> Night:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--no-proxy-server"],
        )
        night = Night(browser, address)
        pages = {team: await night.phone(session, f"/matches/{pk}/report/") for session, pk, team in coaches}
        office = await night.phone(historian, f"/imports/{import_id}/")
        await asyncio.gather(
            night.run_import(office, import_id),
            night.check_health(office),
            *(night.play(page, team) for team, page in pages.items()),
        )
        for page in (office, *pages.values()):
            page.remove_listener("requestfinished", night._note)
            page.remove_listener("requestfailed", night._note)
        await browser.close()
    return night


def events_stored(matches: set[int]) -> int:
    from matches.models import Match
    from matches.services.common import sheet_of

    return sum(len(sheet_of(match).events) for match in Match.objects.filter(pk__in=matches))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=40)
    parser.add_argument("--rows", type=int, default=10_000, help="results in the import")
    asked = parser.parse_args()
    with empty_site():
        coaches, history = open_matches(asked.phones), upload_history(asked.rows)
        serve = [sys.executable, "-m", "torshov", "serve", "--port", "0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                address = next(line.split()[-1] for line in server.stdout or () if "Torshov is at" in line)
                night = asyncio.run(watch(address, coaches, *history))
            finally:
                server.terminate()
        stored = events_stored({match for _session, match, _team in coaches})
    print("Period     Request Status  Count  Median  95th    Longest")
    for (period, kind, status), times in sorted(night.times.items()):
        slow = sorted(times)[int(0.95 * len(times))]
        seconds = "  ".join(f"{each:.2f} s" for each in (median(times), slow, max(times)))
        print(f"{period:10} {kind:7} {status:6} {len(times):6}  {seconds}")
    print(f"{night.logged} events were logged, and {stored} stored.")
    failed = [key for key in night.times if not 200 <= key[2] < 400 and key[1:] != ("write", 503)]
    sys.exit(bool(failed) or stored != night.logged)


if __name__ == "__main__":
    main()
