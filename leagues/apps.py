from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        from accounts import hooks, signals
        from leagues import tasks  # noqa: F401  (importing the tasks registers them)
        from leagues.services import logins

        hooks.is_open_invitation.register(logins.is_open_invitation)
        signals.reset_link_made.connect(logins.note_reset_link)
        signals.password_replaced.connect(logins.stop_calendar_feeds)
