"""Archives to test with, and a small league that has a row in every table of one."""

import io
import json
import zipfile
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.db import connection

from import_export.archive.contents import TABLES
from import_export.archive.writing import write_archive
from leagues.models import League
from matches.services import reminders
from rulebook.messages import from_json
from teams.models import Player
from tests.support.club import casualty, touchdown
from tests.support.importing import imported

#: This is `busy_league`, as the first release with archives wrote it. Never make it again.
KEPT = Path(__file__).parent / "league-format-1.torshov.zip"
HIGH = 770_000_000


def archive_of(league):
    file = io.BytesIO()
    write_archive(league, file)
    return file.getvalue()


def files_in(archive):
    packed = zipfile.ZipFile(io.BytesIO(archive))
    return {name: packed.read(name) for name in packed.namelist()}


def packed(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as made:
        for name, content in files.items():
            made.writestr(name, content)
    return file.getvalue()


def rows_in(files, table):
    return [json.loads(line) for line in files[f"{table}.jsonl"].splitlines()]


def edited(archive, table, edit):
    """Return a changed archive.

    `edit` changes the list of the table's rows, or the manifest. The manifest's count follows.
    """
    files = files_in(archive)
    manifest = json.loads(files["manifest.json"])
    if table == "manifest":
        edit(manifest)
    else:
        edit(rows := rows_in(files, table))
        files[f"{table}.jsonl"] = "".join(json.dumps(row) + "\n" for row in rows)
        manifest["rows"][table] = len(rows)
    return packed(files | {"manifest.json": json.dumps(manifest)})


def arrived(api, archive, **answers):
    return League.objects.get(slug=imported(api, ("league.zip", archive), answers=answers)["league"])


def assert_same_content(first, second):
    """Compare two archives, but for the time of writing and the log's line on the import."""
    first, second = files_in(first), files_in(second)
    *log, last = second["log.jsonl"].splitlines(keepends=True)
    assert str(from_json(json.loads(last)["text"])).startswith("Imported league.zip")
    second["log.jsonl"] = b"".join(log)
    assert first.keys() == second.keys()
    for name in first.keys() - {"manifest.json"}:
        assert first[name].splitlines() == second[name].splitlines(), name


@contextmanager
def high_ids():
    """Give every row that is made an id that cannot be taken for any other number."""
    tables = [table.model._meta.db_table for name, table in TABLES.items() if name != "players"]
    undo = []
    with connection.cursor() as cursor:
        for table in tables:
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, HIGH])
            else:
                sequence = f"pg_get_serial_sequence('{table}', 'id')"
                cursor.execute(f"SELECT nextval({sequence}), setval({sequence}, {HIGH})")
                undo.append(f"SELECT setval({sequence}, {cursor.fetchone()[0]})")
        try:
            yield
        finally:
            for statement in undo:
                cursor.execute(statement)


def busy_league(club):
    boss, veteran = club.boss, {"name": "Old Hand", "injuries": ["NI"]}
    # Both are short of players. The Ants' journeyman scores and dies, and the Rotters raise him.
    ants = club.team("Ants", players=[veteran], size=10, treasury=100_000, fans=2)
    rotters = club.team("Rotters", "nurgle", size=10, fans=2)
    cats, dogs, eels, fleas = (club.team(name, size=3) for name in ("Cats", "Dogs", "Eels", "Fleas"))
    boss.patch(f"members/{ants.member}", name="Åse Ant", naf_number=12345)
    first = club.fixture(ants, rotters)
    raising = {"kind": "raise", "side": "away", "victim": 11}
    events = [touchdown("home", 11), touchdown("home", 2), casualty("away", 1, 11, "dead"), raising]
    club.report(first, events, home={"mvps": [{"player": 1}]}, away={"mvps": [{"player": 1}]})
    club.step_to(first, "home", "advancement")
    ants.coach.post(f"{ants.at(1)}/advance", purchase="random_primary", category="General")
    # Two equal rolls leave nothing to pick.
    if offer := Player.objects.get(name="Old Hand").state.offer:
        ants.coach.post(f"{ants.at(1)}/advance", skill=offer.skills[0])
    club.close(first)
    boss.put(f"{first}/home/write-up", text=f"Thanks to [him](/{ants.at(2)}/)!")
    boss.post(f"{first}/write-up-grant", amount=10_000)
    boss.post(f"{first}/draft")
    boss.post(f"{first}/events", **touchdown("away", 11))
    revision = club.resolve(f"{first}/correction", "stand", reason="A touchdown was forgotten")["id"]
    club.resolve(f"corrections/{revision}/undo", "stand")
    boss.post(f"{ants.path}/adjust", kind="kill", player=ants.player(10)["id"], reason="Eaten")
    boss.post(f"seasons/{club.season_id}/finish", podium=[rotters.id], redraft=True)
    ants.coach.post(f"{ants.path}/recovery")

    club.rules(handicaps=True)
    season = club.season(cats, dogs, eels)
    stage = f"stages/{boss.get(season)['stages'][0]}"
    boss.patch(f"{stage}/scoring", jokers=1)
    boss.post(f"{stage}/awards", team=cats.id, points=-1, reason="Late")
    boss.post(f"{stage}/replace", team=eels.id, kind="stand_in", by=fleas.id)
    boss.post(f"{stage}/drop-out", team=fleas.id, fixtures="byes")
    feeds = [{"stages": [boss.get(stage)["id"]], "last": 2}]
    boss.post(
        f"competitions/{boss.get(stage)['competition']}/stages", name="Final", format="knock_out", feeds=feeds
    )
    ids = [cats.id, dogs.id, ants.id, rotters.id]
    made = boss.post(
        f"{season}/competitions", name="Cup", format="knock_out", teams=ids, settings={"pairing": "picked"}
    )
    boss.post(f"stages/{made['id']}/draw")
    live, today = club.fixture(cats, dogs), club.league.today
    boss.post(f"{stage}/fixtures/{live.split('/')[1]}/joker", team=cats.id)
    boss.put(f"{stage}/schedule", starts_on=str(today - timedelta(days=40)), days_per_round=7)
    cats.coach.post(f"{live}/extensions", until=str(today + timedelta(days=9)), reason="Ill")
    reminders.remind_all()
    club.opened(cats, dogs)
    cats.coach.post(f"{live}/events", kind="casualty", side="home", player=1, victim=9)

    gone = boss.post("teams", league=club.slug, name="Gnats", race="norse")
    boss.delete(f"teams/{gone['id']}")
    links = f"[Ants](/{ants.path}/), [the game](/{first}/) and [the log](/{club.path}/log/)"
    boss.post("news", league=club.slug, title="Links", body=links)
