import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0002_notices_and_time_zone"),
        ("matches", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="due_on",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="extended_to",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="has_handicaps",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="match",
            name="is_resurrection",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="kick_off_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="kick_off_proposer",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="leagues.member"
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="needs_winner",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="opens_on",
            field=models.DateField(null=True),
        ),
        migrations.CreateModel(
            name="Extension",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("until", models.DateField()),
                ("reason", models.TextField(blank=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("asked", "Waiting for a commissioner"),
                            ("granted", "Granted"),
                            ("refused", "Refused"),
                        ],
                        default="asked",
                        max_length=10,
                    ),
                ),
                (
                    "asked_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="leagues.member"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="extensions",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("state", "asked")), fields=("match",), name="one_open_request"
                    )
                ],
            },
        ),
    ]
