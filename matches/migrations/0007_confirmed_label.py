from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0006_results_in_order"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="status",
            field=models.CharField(
                choices=[
                    ("scheduled", "To be played"),
                    ("pre_match", "Pre-match"),
                    ("playing", "Being played"),
                    ("submitted", "Waiting for confirmation"),
                    ("disputed", "Disputed"),
                    ("confirmed", "Confirmed"),
                ],
                default="scheduled",
                max_length=12,
            ),
        ),
    ]
