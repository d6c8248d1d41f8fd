from leagues.models.leagues import Invitation, League, LogEntry, Member, RulesDocument, RulesVersion, rules_in
from leagues.models.notices import Channel, Delivery, Notice, Post, Receipt

__all__ = [
    "Channel", "Delivery", "Invitation", "League", "LogEntry", "Member", "Notice", "Post", "Receipt",
    "RulesDocument", "RulesVersion", "rules_in",
]  # fmt: skip
