from fractions import Fraction

from tests.support.club import Club, browser_of


def fractions(odds):
    return {each["outcome"]: Fraction(each["fraction"]) for each in odds["chances"]}


def test_a_random_skill_s_chance_leaves_out_what_is_rolled_again(club):
    team = club.team("Ants", players=[{"skills": ["Block"], "spp": 40}])
    general = next(each for each in club.boss.get(f"{team.at(1)}/odds")["rolls"] if each["category"] == "G")
    # Eleven of the twelve are left, and there are two candidates.
    assert "Block" not in fractions(general)
    assert fractions(general)["Tackle"] == 1 - Fraction(10, 11) ** 2
    assert "21/121" in browser_of(club.boss).get(f"/{team.at(1)}/advance/").text


def test_a_characteristic_roll_and_an_improvement_roll(db):
    def odds(ruleset):
        club = Club(ruleset)
        rolls = club.boss.get(f"{club.team('Ants').at(1)}/odds")["rolls"]
        return fractions(next(each for each in rolls if not each["category"]))

    # A D16 of 2020: 1-7, 8-13, 14, 15 and 16.
    assert list(odds("bb2020").values()) == [Fraction(each, 16) for each in (7, 6, 1, 1, 1)]
    older = odds("crp")
    assert sum(older.values()) == 1
    assert older["+ST, a skill"] == Fraction(1, 36)
    assert older["+AG, a primary skill"] == Fraction(2, 36)
    # Doubles from 1 to 4.
    assert older["A skill"] == Fraction(4, 36)


def test_the_gold_at_risk_shows_while_there_is_still_time_to_spend(club):
    ants, bees = club.team("Ants", treasury=200_000), club.team("Bees")
    match = club.play(ants, bees, close=False)
    for side in ("home", "away"):
        club.step_to(match, side, "hiring")
    risk = club.boss.get(f"{match}/home/post-match")["gold_at_risk"]
    assert risk["safe_below"] == 100_000
    assert risk["column_starts_at"] == 200_000
    # From 200k, a 1 or a 2 is a minor incident, which costs D3 x 10k.
    assert list(fractions(risk).values()) == [Fraction(2, 3), Fraction(1, 3)]
    assert risk["average_loss"] == 6667
    assert "10k to 30k" in risk["chances"][1]["outcome"]
    assert "Gold at risk" in browser_of(ants.coach).get(f"/{ants.path}/post-match/").text
    assert club.boss.get(f"{match}/away/post-match")["gold_at_risk"] is None
