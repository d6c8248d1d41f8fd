from collections import Counter

from rulebook.dice import DiceRoller, RollRequest, Tray, seeded_roller
from tests.support.pitch import refused


def test_the_server_rolls_every_face_about_equally():
    counts = Counter(seeded_roller("seed", "scope")("roll", place, 16) for place in range(16_000))
    assert sorted(counts) == list(range(1, 17))
    assert all(850 < count < 1150 for count in counts.values())


def test_a_server_roll_stands_against_a_coach_but_not_against_a_commissioner():
    roller = DiceRoller("seed")
    rolled = roller.tray("gate", {}).total("fans", "D6")
    assert DiceRoller("seed").tray("gate", {}).total("fans", "D6") == rolled
    other = {"fans": [rolled % 6 + 1]}
    with refused("already_rolled"):
        roller.tray("gate", other)
    assert (
        DiceRoller("seed", roller.rolled, may_overrule=True).tray("gate", other).total("fans", "D6")
        == rolled % 6 + 1
    )


def test_the_wrong_number_of_dice_is_never_guessed_at():
    with refused("dice_needed"):
        Tray({"weather": [5]}).total("weather", "2D6")
    tray = Tray({"fans": [1, 2]})
    tray.total("fans", "D6")
    with refused("too_many_dice"):
        tray.record()
    with refused("unknown_roll"):
        Tray({"fnas": [1]}).accept([RollRequest("fans", "Fans", "D6")])
