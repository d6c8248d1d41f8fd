from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "ratings"

    def ready(self) -> None:
        from competitions.signals import season_changed
        from leagues.signals import rules_changed
        from matches.signals import history_changed, result_changed, schedule_changed
        from ratings import tasks  # noqa: F401  (importing the tasks registers them)
        from ratings.services import handicaps, runs
        from teams.signals import coach_changed

        of_who_plays = (history_changed, schedule_changed, rules_changed, coach_changed)
        for signal in (result_changed, season_changed, *of_who_plays):
            signal.connect(runs.queue)
        # A match can be opened the moment it is arranged, so its handicap cannot wait for the worker.
        for signal in of_who_plays:
            signal.connect(handicaps.refresh)
