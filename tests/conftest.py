import pytest
from hypothesis import HealthCheck, settings

from rulebook.text import Money, counting_in
from tests.support.club import Club
from tests.support.lock_check import unlocked_writes
from tests.support.mail import MailServer

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that CI must run on PostgreSQL, and those that need a browser."""
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")
        if "live_server" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture
def club(db):
    """Make a league under the Third Season rules. Its books must be clean when the test ends."""
    made = Club()
    yield made
    assert made.faults() == []


@pytest.fixture
def rivals(club):
    """Make two teams of eleven Human linemen, each with 20k and two fans, and each with a coach of
    its own.
    """
    return club.team("Ants", treasury=20_000, fans=2), club.team("Bees", treasury=20_000, fans=2)


@pytest.fixture
def smtp(settings, monkeypatch, tmp_path):
    server = MailServer(settings, monkeypatch, tmp_path).start()
    yield server
    server.stop()


@pytest.fixture(autouse=True)
def _gold():
    """Reset the currency, which nothing else does outside a request."""
    with counting_in(Money()):
        yield


@pytest.fixture(autouse=True)
def writes_without_the_lock():
    """Fail each test in which the product writes to a league's books without the league's lock."""
    with pytest.MonkeyPatch.context() as monkeypatch, unlocked_writes(monkeypatch) as found:
        yield found
    assert not found, "These writes were made without the league's lock."
