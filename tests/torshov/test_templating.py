import pytest

from interface.templating import remembered
from leagues.models import League


def test_a_remembered_template_escapes_its_values_and_follows_them():
    assert "<small>&lt;MA&gt;</small>7▴" in remembered("teams/_stats.html", stats=(("<MA>", "7", 1),))
    assert "<small>&lt;MA&gt;</small>5▾" in remembered("teams/_stats.html", stats=(("<MA>", "5", -1),))


def test_a_remembered_template_refuses_what_could_change():
    with pytest.raises(TypeError, match="cannot take a League"):
        remembered("leagues/_tabs.html", slug=League(pk=1))
