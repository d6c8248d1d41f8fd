from django.core.management.base import CommandError

from leagues.command import LeagueCommand
from leagues.models import League
from ratings.services.runs import recalculate_now


class Command(LeagueCommand):
    help = "Recalculates ratings and handicaps now, without waiting for the worker."

    def handle_leagues(self, leagues: list[League]) -> None:
        for league in leagues:
            run = recalculate_now(league)
            if run.error:
                raise CommandError(f"{league.slug}: {run.error}")
            self.stdout.write(f"{league.slug}: rated {run.games} games")
