"""Idempotency keys and version checks."""

KEY = {"Idempotency-Key": "one"}
GRANT = {"kind": "gold", "amount": 50_000, "reason": "Prize"}


def test_a_repeated_write_gets_the_first_answer_and_does_nothing(club, rivals):
    ants, _ = rivals
    first, second = (club.boss.send("post", f"{ants.path}/adjust", KEY, **GRANT) for _ in range(2))
    assert second.status_code == 201
    assert second.json() == first.json()
    assert second["Idempotent-Replayed"] == "true"
    assert ants["treasury"] == 70_000


def test_a_key_belongs_to_one_request_of_one_user(club, rivals):
    ants, _ = rivals
    club.boss.post(f"{ants.path}/adjust", headers=KEY, **GRANT)
    club.boss.refused("key_reused", "post", f"{ants.path}/adjust", headers=KEY, **{**GRANT, "amount": 5000})
    assert ants.coach.patch(ants.path, headers=KEY, name="Wasps")["name"] == "Wasps"


def test_a_refused_request_does_not_use_its_key_up(club, rivals):
    ants, _ = rivals
    club.boss.refused("odd_gold", "post", f"{ants.path}/adjust", headers=KEY, **{**GRANT, "amount": 1})
    assert club.boss.post(f"{ants.path}/adjust", headers=KEY, **GRANT)["gold"] == 50_000


def test_a_stale_version_is_refused_in_the_header_or_the_body(club, rivals):
    ants, _ = rivals
    seen = ants.coach.send("get", ants.path)
    ants.coach.patch(ants.path, headers={"If-Match": seen["ETag"]}, name="Wasps")
    assert (
        club.boss.refused("stale", "patch", ants.path, headers={"If-Match": seen["ETag"]}, name="Flies")[
            "status"
        ]
        == 409
    )
    club.boss.refused("stale", "patch", ants.at(1), version=seen.json()["version"], name="Late")
    club.boss.refused("stale", "patch", f"{club.path}/rules", version=99, win=4)
