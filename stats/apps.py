from django.apps import AppConfig
from django.db.models.signals import post_migrate


class StatsConfig(AppConfig):
    name = "stats"

    def ready(self) -> None:
        from competitions.signals import season_finished, season_reopened
        from matches.signals import history_changed, result_changed
        from stats import honours, rebuilding, recording

        result_changed.connect(recording.follow_result)
        history_changed.connect(rebuilding.follow_history)
        season_finished.connect(honours.hand_out)
        season_reopened.connect(honours.take_back)
        post_migrate.connect(rebuilding.catch_up, sender=self)
