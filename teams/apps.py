from django.apps import AppConfig


class TeamsConfig(AppConfig):
    name = "teams"

    def ready(self) -> None:
        from leagues.hooks import check_new_rules
        from leagues.signals import place_taken_over, rules_changed
        from teams.services.details import pass_teams_on
        from teams.services.founding import guard_what_teams_have, reprice

        place_taken_over.connect(pass_teams_on)
        check_new_rules.register(guard_what_teams_have)
        rules_changed.connect(reprice)
