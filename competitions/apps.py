from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "competitions"

    def ready(self) -> None:
        from competitions.services.seasons import guard_finished_season
        from matches.signals import match_changing

        match_changing.connect(guard_finished_season)
