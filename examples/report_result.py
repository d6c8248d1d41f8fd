"""Reports the score of the one match that two teams have left, and prints its table. It needs only Python.

TORSHOV_TOKEN=... python report_result.py http://127.0.0.1:8000 demo-league "Home team" 2 1 "Away team"
"""

import json
import os
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

TRIES = 3


class Torshov:
    def __init__(self, site: str, token: str) -> None:
        self.base, self.token = f"{site.rstrip('/')}/api/v1", token

    def call(self, path: str, body: dict[str, Any] | None = None, **query: Any) -> Any:
        """Send a GET, or with a body a POST. The key makes it safe to send a write again."""
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/json",
            "Idempotency-Key": str(uuid.uuid4()),
        }
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.base}/{path}/?{urlencode(query)}", data, headers)
        for _attempt in range(TRIES):
            try:
                with urlopen(request, timeout=30) as response:
                    return json.load(response)
            except HTTPError as error:
                if error.code != 429 and error.code < 500:
                    sys.exit(" ".join(each["message"] for each in json.load(error)["errors"]))
                time.sleep(int(error.headers.get("Retry-After", 1)))
            except (URLError, TimeoutError):
                time.sleep(1)
        sys.exit(f"{self.base} does not answer.")

    def team(self, league: str, name: str) -> int:
        for team in self.call("teams", league=league, name=name)["results"]:
            if team["name"].casefold() == name.casefold():
                return team["id"]
        sys.exit(f"{league} has no team called {name}.")


def main(site: str, league: str, first: str, first_score: str, second_score: str, second: str) -> None:
    api = Torshov(site, os.environ.get("TORSHOV_TOKEN") or sys.exit("Set TORSHOV_TOKEN to a token of yours."))
    api.call(f"leagues/{league}")
    scores = [
        {"team": api.team(league, name), "touchdowns": int(score)}
        for name, score in ((first, first_score), (second, second_score))
    ]
    match = api.call("matches/by-teams", {"scores": scores})
    print(f"{match['occasion']}: {match['status']}. It counts once it is confirmed.")
    for stage in api.call("stages", league=league, match=match["id"])["results"]:
        print(stage["title"])
        for row in api.call(f"stages/{stage['id']}/table")["rows"]:
            print(f"{row['rank']:3} {row['name']:30} {row['points']:3}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 7 else sys.exit(__doc__)
