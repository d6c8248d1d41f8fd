from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "competitions"

    def ready(self) -> None:
        from competitions.services.scoring import guard_counters_in_use
        from competitions.services.seasons import guard_finished_season
        from leagues.signals import rules_changed
        from matches.signals import match_changing

        rules_changed.connect(guard_counters_in_use)
        match_changing.connect(guard_finished_season)
