from tests.support.club import browser_of


def test_the_coach_or_a_commissioner_sets_a_naf_number_that_no_one_else_has(club):
    coach, other = club.join(), club.join()
    own, others = f"members/{coach.member}", f"members/{other.member}"
    saved = coach.patch(own, naf_number=900001, naf_name="Gutter Runner")
    assert saved["naf_number"] == 900001
    assert saved["naf_name"] == "Gutter Runner"
    assert coach.patch(own, club="Torshov")["naf_number"] == 900001
    other.refused("not_yours", "patch", own, naf_number=900002)
    other.refused("naf_number_taken", "patch", others, naf_number=900001)
    club.boss.refused("naf_number_taken", "post", "members", league=club.slug, name="New", naf_number=900001)
    for wrong in (0, -1, 10**12, "many", True):
        assert coach.client.patch(f"/api/v1/{own}/", {"naf_number": wrong}, format="json").status_code == 400
    assert club.boss.patch(own, naf_number=None)["naf_number"] is None


def test_the_page_of_a_coach_without_a_login_has_the_naf_number(club):
    member = club.boss.post("members", league=club.slug, name="Paper Coach", naf_number=900001)["id"]
    browser = browser_of(club.boss)
    assert 'value="900001"' in browser.get(f"/members/{member}/").text
    browser.post(f"/members/{member}/", {"name": "Paper Coach", "naf_number": "900002"})
    assert "NAF 900002" in " ".join(browser.get(f"/{club.path}/members/").text.split())
