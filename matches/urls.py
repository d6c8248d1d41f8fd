from django.urls import include, path

from matches.views import corrections, paper, post_match, pre_match, report, story, timing

of_a_match = [
    path("", story.match_page, name="match"),
    path("print/", story.printable, name="print_match"),
    path("write-up/<slug:role>/", story.write_up, name="write_up"),
    path("write-up-grant/", story.pay_for_write_up, name="write_up_grant"),
    path("time/", timing.kick_off, name="kick_off_time"),
    path("more-time/", timing.more_time, name="more_time"),
    path("open/", pre_match.open_match, name="open_match"),
    path("venue/", pre_match.change_venue, name="change_venue"),
    path("pre-match/", pre_match.pre_match, name="pre_match"),
    path("pre-match/<slug:role>/", pre_match.prepare, name="prepare"),
    path("cancel/", pre_match.cancel, name="cancel_match"),
    path("unlock/", pre_match.unlock, name="unlock_match"),
    path("report/", report.report, name="report"),
    path("news/", report.news, name="report_news"),
    path("new-event/", report.event, name="new_event"),
    path("events/<slug:event_id>/", report.event, name="edit_event"),
    path("events/<slug:event_id>/undo/", report.undo_event, name="undo_event"),
    path("finish/", report.finish, name="finish"),
    path("from-paper/", paper.quick_report, name="quick_report"),
    path("ruling/", paper.ruling, name="ruling"),
    path("confirm/", post_match.confirm, name="confirm"),
    path("pin/", post_match.confirm_with_pin, name="confirm_with_pin"),
    path("dispute/", post_match.dispute, name="dispute"),
    path("correct/", corrections.correct, name="correct"),
    path("preview/<slug:action>/", corrections.preview, name="preview_correction"),
]

urlpatterns = [
    path("matches/<int:match_id>/", include(of_a_match)),
    path("teams/<int:team_id>/post-match/", post_match.post_match, name="post_match"),
    path("leagues/<slug:slug>/corrections/", corrections.correction_list, name="corrections"),
    path("leagues/<slug:slug>/calendar/", timing.calendar_page, name="calendar"),
    path("calendars/<slug:key>.ics", timing.calendar_feed, name="calendar_feed"),
    path("corrections/<int:revision_id>/", corrections.correction, name="correction"),
    path("corrections/<int:revision_id>/undo/", corrections.undo, name="undo_correction"),
]
