"""Leagues, their members, house rules, audit log, news and notices."""
