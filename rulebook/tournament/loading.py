"""Reads the rules packs that ship with Torshov, and an organiser's own."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rulebook import loader
from rulebook.errors import RuleError
from rulebook.house.files import read_mapping
from rulebook.schema import Ruleset
from rulebook.text import _, listing
from rulebook.tournament.schema import RulesPack

FOLDER = loader.DATA / "packs"


def shipped_ids() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def shipped_file(pack_id: str) -> Path:
    if pack_id not in shipped_ids():
        message = _("There is no rules pack called “{name}”. Choose from: {names}.")
        raise RuleError("unknown_pack", message.format(name=pack_id, names=listing(shipped_ids())), "pack")
    return FOLDER / f"{pack_id}.yaml"


@cache
def load_pack(pack_id: str) -> RulesPack:
    return read_pack(shipped_file(pack_id).read_bytes())


def shipped_packs() -> dict[str, RulesPack]:
    return {pack_id: load_pack(pack_id) for pack_id in shipped_ids()}


def read_pack(content: bytes) -> RulesPack:
    return parse_pack(read_mapping(content))


def parse_pack(document: Mapping[str, Any]) -> RulesPack:
    if document.get("ruleset") not in loader.SHIPPED:
        cause = _("it must be one of: {names}").format(names=listing(loader.SHIPPED))
        raise loader.FaultyRuleset("ruleset", cause)
    try:
        return RulesPack.model_validate(document, context=loader.load(document["ruleset"]))
    except ValidationError as error:
        raise loader.first_fault(error) from error


def rules_under(pack: RulesPack) -> Ruleset:
    """Return the pack's ruleset as a tournament plays it: a team starts with no fans, and pays for each."""
    rules = loader.load(pack.ruleset)
    return rules.model_copy(
        update={
            "draft": rules.draft.model_copy(update={"starting_fans": 0}),
            "fans": rules.fans.model_copy(update={"min": 0, "max": rules.draft.max_fans}),
        }
    )
