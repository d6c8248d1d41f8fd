from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "competitions"

    def ready(self) -> None:
        from competitions.progress import season_dates
        from competitions.services import arranging, cups, dating, scoring, seasons
        from competitions.standings import table_changes
        from leagues.signals import rules_changed, rules_proposed
        from matches import signals

        rules_proposed.connect(scoring.guard_results_in_use)
        rules_changed.connect(scoring.guard_counters_in_use)
        for guard in (seasons.guard_finished_season, cups.guard_undecided_tie, arranging.guard_twice_running):
            signals.match_changing.connect(guard)
        signals.time_proposed.connect(dating.guard_time_of_play)
        signals.result_changed.connect(cups.follow_result)
        signals.history_changed.connect(season_dates.follow_history)
        signals.history_changed.connect(cups.follow_history)
        signals.match_cancelled.connect(cups.follow_result)
        signals.result_proposed.connect(cups.consequences)
        signals.sheet_proposed.connect(table_changes.of_sheet)
