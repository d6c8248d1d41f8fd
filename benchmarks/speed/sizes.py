"""The two sites, and what is made ready on each for a run."""

from pydantic import BaseModel

#: Each competition has this many teams and matches.
TEAMS, MATCHES = 32, 500
#: This is the number of competitions, by the size's name.
SIZES = {"S": 1, "10xS": 10}
LEAGUE = "Benchmark League"
COMMISSIONER = "commissioner"
#: Each write is made this many times. The first only warms the process up.
WRITES = 12
CLIENTS, WRITERS = 50, 5


class Plan(BaseModel):
    #: These are session keys.
    commissioner: str
    coaches: list[str]
    #: These are addresses, by the name of their row.
    pages: dict[str, str]
    #: These are matches whose reports wait, each with the session of the coach who is to confirm it.
    submitted: list[tuple[int, str]]
    #: These are matches of the first round, each with a correction drafted.
    drafted: list[int]
    #: These are the fixtures that are left, in order, for each competition but the first.
    fixtures: list[list[int]]
