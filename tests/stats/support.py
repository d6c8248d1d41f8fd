"""Reading statistics through the API."""


def rows(club, table, **query):
    return club.boss.all(f"stats/{table}", league=club.slug, **query)


def figures(club, table, *keys, **query):
    """Return each row as a tuple, with a name's cell as its text."""
    return [
        tuple(row[key]["name"] if isinstance(row[key], dict) else row[key] for key in keys)
        for row in rows(club, table, **query)
    ]


def doers(club, *keys, **query):
    """Return the players with any of these figures, by name."""
    return {name: tuple(own) for name, *own in figures(club, "players", "player", *keys, **query) if any(own)}


def squad(club, name, **details):
    """Make a team of eleven Human linemen, called A1 to A11 for the Ants."""
    players = [{"name": f"{name[0]}{number}"} for number in range(1, details.get("size", 11) + 1)]
    return club.team(name, players=players, **details)


def id_of(path):
    return int(path.rpartition("/")[2])
