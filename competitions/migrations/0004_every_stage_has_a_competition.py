from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("competitions", "0003_a_main_competition_for_each_season")]
    operations = [
        migrations.AlterField(
            model_name="stage",
            name="competition",
            field=models.ForeignKey("competitions.competition", models.CASCADE, related_name="stages"),
        )
    ]
