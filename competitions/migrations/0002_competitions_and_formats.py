import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("competitions", "0001_initial"),
        ("teams", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="entrant",
            options={"ordering": ["seed", "id"]},
        ),
        migrations.AlterModelOptions(
            name="stage",
            options={"ordering": ["competition_id", "step", "id"]},
        ),
        migrations.AddField(
            model_name="entrant",
            name="former_teams",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="entrant",
            name="is_late",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="entrant",
            name="left_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="entrant",
            name="origin",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="competitions.stage",
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="restarts",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="entrant",
            name="seed",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="fixture",
            name="challenger",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="competitions.entrant",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="slot",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="stage",
            name="bracket",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="stage",
            name="format",
            field=models.CharField(default="round_robin", max_length=12),
        ),
        migrations.AddField(
            model_name="stage",
            name="is_group",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="stage",
            name="name",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="stage",
            name="step",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="stage",
            name="stored_feeds",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="stage",
            name="stored_schedule",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="stage",
            name="stored_settings",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="stage",
            name="tier",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="stage",
            name="teams",
            field=models.ManyToManyField(
                related_name="+",
                through="competitions.Entrant",
                through_fields=("stage", "team"),
                to="teams.team",
            ),
        ),
        migrations.CreateModel(
            name="Bye",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="byes",
                        to="competitions.entrant",
                    ),
                ),
                (
                    "instead_of",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="competitions.entrant",
                    ),
                ),
            ],
            options={
                "ordering": ["round", "id"],
            },
        ),
        migrations.CreateModel(
            name="Competition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("is_main", models.BooleanField(default=False)),
                ("exchanged", models.PositiveSmallIntegerField(default=0)),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="competitions",
                        to="competitions.season",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.AddField(
            model_name="stage",
            name="competition",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="stages",
                to="competitions.competition",
            ),
        ),
        migrations.AddConstraint(
            model_name="competition",
            constraint=models.UniqueConstraint(fields=("season", "name"), name="one_competition_per_name"),
        ),
    ]
