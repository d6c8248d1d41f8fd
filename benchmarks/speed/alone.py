"""One request at a time. The sites take turns, so that other work on the machine slows them alike."""

from collections.abc import Callable
from functools import partial

from benchmarks.speed.client import Client, Failed, Reply
from benchmarks.speed.sites import Site
from benchmarks.speed.sizes import WRITES, Plan

READS, WARM_UP = 21, 3
Request = Callable[[Client, Plan, int], Reply]


def _page(name: str, client: Client, plan: Plan, turn: int) -> Reply:
    return client.get(plan.pages[name])


def _confirm(client: Client, plan: Plan, turn: int) -> Reply:
    match, opponent = plan.submitted[turn]
    reply = client.post(f"/matches/{match}/confirm/", 302, opponent)
    # A refusal is a redirect too, but back to the match.
    if not reply.location.endswith("/post-match/"):
        raise Failed(f"Match {match} was not confirmed.")
    return reply


def _correct(client: Client, plan: Plan, turn: int) -> Reply:
    """Correct a match, timing only the save, which works the preview out again."""
    path = f"/api/v1/matches/{plan.drafted[turn]}/correction/"
    preview = client.post(f"{path}preview/").json()
    decisions = {each["key"]: "stand" for team in preview["teams"] for each in team["conflicts"]}
    return client.post(path, 201, token=preview["token"], decisions=decisions, reason="A pass was left out.")


def measure(sites: list[Site]) -> dict[str, list[list[Reply]]]:
    """Time every request, and return the replies by row and then by site."""
    clients = [Client(site.port, site.plan.commissioner) for site in sites]

    def in_turns(request: Request, times: int, warm_up: int) -> list[list[Reply]]:
        turns = [
            [request(client, site.plan, turn) for client, site in zip(clients, sites, strict=True)]
            for turn in range(times)
        ]
        return [list(own) for own in zip(*turns[warm_up:], strict=True)]

    rows = {name: in_turns(partial(_page, name), WARM_UP + READS, WARM_UP) for name in sites[0].plan.pages}
    afresh: dict[Client, list[Reply]] = {client: [] for client in clients}

    def confirm_and_look(client: Client, plan: Plan, turn: int) -> Reply:
        """Confirm a result and load its table, which no process has cached yet."""
        reply = _confirm(client, plan, turn)
        afresh[client].append(_page("League table", client, plan, turn))
        return reply

    rows["Confirm a report"] = in_turns(confirm_and_look, WRITES, 1)
    rows["Table after a result"] = [own[1:] for own in afresh.values()]
    rows["Correct an old report"] = in_turns(_correct, WRITES, 1)
    for client in clients:
        client.connection.close()
    return rows
