import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0005_notices_by_match"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="invitation",
            name="is_for_successor",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="logentry",
            name="former_name",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="member",
            name="former_user",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="former_memberships",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="has_left",
            field=models.BooleanField(default=False),
        ),
    ]
