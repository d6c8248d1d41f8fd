"""TourPlay's replies, made up for tests."""

import json

from tests.support.shared import shared

TEAMS = {1: "Mire Herons", 2: "Fen Owls", 3: "Bog Newts", 4: "Reed Voles", 5: "Ash Adders", 6: "Flint Moles"}


def sample(name):
    return json.loads(shared(f"cases/real/tourplay/{name}.json").read_text(encoding="utf-8"))


def saved(name, reply):
    return f"{name}.json", json.dumps(reply)


def team(number):
    coach = {"player": {"userNameToShow": f"Coach {number}"}}
    return {"id": number, "teamName": TEAMS[number], "teamRace": "Human_BB2025", "inscription": coach}


def fixture(match_id, round, home, away, score=None, **result):
    made = {"matchId": match_id, "round": round, "rosterLocal": team(home), "rosterVisitor": team(away)}
    made["scheduledDate"] = f"2026-03-{round:02}T18:00:00+00:00"
    if score:
        winner = "Local" if score[0] > score[1] else "Visitor" if score[0] < score[1] else "Draw"
        made["scoreResume"] = {"totalScoreLocal": score[0], "totalScoreVisitor": score[1], "winner": winner}
        made["scoreResume"] |= result
    return made


def phase(*matches, rounds=None):
    numbers = range(1, (rounds or max(each["round"] for each in matches)) + 1)
    return {"currentRound": 1, "rounds": [{"roundNumber": n} for n in numbers], "matches": list(matches)}
