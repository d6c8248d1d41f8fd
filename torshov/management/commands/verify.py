from django.core.management.base import CommandError

from leagues.command import LeagueCommand
from leagues.models import League
from torshov.verification import faults


class Command(LeagueCommand):
    help = "Checks every stored total against the journals and the match sheets."

    def handle_leagues(self, leagues: list[League]) -> None:
        count = 0
        for league in leagues:
            found = faults(league)
            count += len(found)
            for fault in found or [f"clean ({league.teams.count()} teams, {league.matches.count()} matches)"]:
                self.stdout.write(f"{league.slug}: {fault}")
        if count:
            raise CommandError(f"The books have {count} faults.")
