from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "ratings"

    def ready(self) -> None:
        from leagues.signals import rules_changed
        from matches.signals import result_changed, schedule_changed
        from ratings import services, tasks  # noqa: F401  (importing the tasks registers them)
        from teams.signals import coach_changed

        result_changed.connect(services.queue)
        for signal in (schedule_changed, rules_changed, coach_changed):
            signal.connect(services.refresh_handicaps)
