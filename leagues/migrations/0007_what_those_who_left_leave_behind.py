import re
from typing import Any

from django.db import migrations

NAF_LINE = r"'s NAF number is now [0-9]+$"


def mend(apps: Any, schema_editor: Any) -> None:
    """A deleted account left its role with its coach, and its NAF number in the log."""
    Member, LogEntry = apps.get_model("leagues", "Member"), apps.get_model("leagues", "LogEntry")
    log = LogEntry.objects.filter(kind="member")
    gone = set(log.filter(text__endswith=" left the league").values_list("league_id", "text"))
    run = set(
        Member.objects.filter(is_commissioner=True, user__isnull=False).values_list("league_id", flat=True)
    )
    for member in Member.objects.filter(user=None):
        if (member.league_id, f"{member.name} left the league") in gone:
            member.has_left = True
            # An archive needs a commissioner, so a league that has no other keeps this one.
            member.is_commissioner = member.is_commissioner and member.league_id not in run
            member.save()
    in_use = set(Member.objects.values_list("league_id", "naf_number"))
    for line in log.filter(text__regex=NAF_LINE):
        if (line.league_id, int(line.text.split()[-1])) not in in_use:
            line.text = re.sub(NAF_LINE, " has a new NAF number", line.text)
            line.save()


class Migration(migrations.Migration):
    dependencies = [("leagues", "0006_members_who_left")]

    operations = [migrations.RunPython(mend, migrations.RunPython.noop)]
