from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "teams"

    def ready(self) -> None:
        from leagues.signals import rules_changed
        from teams.services.founding import reprice

        rules_changed.connect(reprice)
