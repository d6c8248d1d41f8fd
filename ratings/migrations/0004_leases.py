from django.db import migrations


class Migration(migrations.Migration):
    """The stored times are in the past, so the first sweep after the upgrade takes up any unfinished work."""

    dependencies = [("ratings", "0003_a_forecasts_share_of_seasons")]

    operations = [
        migrations.RenameField("recalculation", "heard_at", "lease_ends_at"),
        migrations.RenameField("forecast", "touched_at", "lease_ends_at"),
    ]
