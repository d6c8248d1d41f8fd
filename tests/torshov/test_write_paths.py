"""A new way of writing to a league can forget neither its lock nor the hooks."""

import ast
from contextlib import nullcontext

from accounts.models import User
from leagues.access import access_to
from rulebook.team.correcting.adjustments import Adjustment
from teams.models import Team
from teams.services import guards, purchases
from tests.support.lock_check import PACKAGES, ROOT


def test_only_set_status_and_imported_history_change_the_status_of_a_match():
    writers = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*.py")
        if ".status" in (source := path.read_text())
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node).endswith("match.status")
    }
    assert writers == {"matches/services/common.py", "matches/services/history.py"}


def test_a_service_that_forgets_the_lock_is_noticed(club, rivals, monkeypatch, writes_without_the_lock):
    ants = Team.objects.get(name="Ants")
    commissioner = User.objects.get(memberships__is_commissioner=True)
    monkeypatch.setattr(guards, "as_member", lambda visitor, pk: nullcontext(access_to(ants.league, visitor)))
    purchases.adjust(commissioner, ants, Adjustment(kind="gold", amount=10_000, reason="A gift."))
    assert any(write.startswith("teams_entry in ") for write in writes_without_the_lock)
    writes_without_the_lock.clear()
