from django.apps import AppConfig


class CompetitionsConfig(AppConfig):
    name = "competitions"

    def ready(self) -> None:
        from competitions.progress import season_dates
        from competitions.services import arranging, cups, dating, scoring, seasons
        from competitions.standings import table_changes
        from leagues.hooks import check_new_rules
        from matches import hooks, signals

        check_new_rules.register(scoring.guard_results_in_use)
        check_new_rules.register(scoring.guard_counters_in_use)
        for guard in (seasons.guard_finished_season, cups.guard_undecided_tie, arranging.guard_twice_running):
            hooks.check_change.register(guard)
        hooks.check_time_of_play.register(dating.guard_time_of_play)
        signals.result_changed.connect(cups.follow_result)
        signals.history_changed.connect(season_dates.follow_history)
        signals.history_changed.connect(cups.follow_history)
        signals.match_cancelled.connect(cups.follow_result)
        hooks.result_warnings.register(cups.consequences)
        hooks.table_differences.register(table_changes.of_sheet)
