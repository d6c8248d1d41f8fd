from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "teams"

    def ready(self) -> None:
        from leagues.signals import rules_changed, rules_proposed
        from teams.services.founding import guard_what_teams_have, reprice

        rules_proposed.connect(guard_what_teams_have)
        rules_changed.connect(reprice)
