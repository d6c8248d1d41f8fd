import unicodedata
from collections import Counter
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def fold_names(apps: Any, schema_editor: Any) -> None:
    """Accounts whose names fold alike are all kept, and numbered."""
    seen: Counter[str] = Counter()
    for user in apps.get_model("accounts", "User").objects.order_by("pk"):
        user.folded_name = unicodedata.normalize("NFKC", user.username).casefold()[:300]
        user.namesake = seen[user.folded_name]
        seen[user.folded_name] += 1
        user.save(update_fields=["folded_name", "namesake"])


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_limited_tokens"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="ResetLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("made_by", models.CharField(blank=True, max_length=150)),
                ("at", models.DateTimeField(auto_now_add=True)),
            ],
            options={
                "ordering": ["-id"],
            },
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "sign_up",
                    models.CharField(
                        choices=[
                            ("anyone", "Anyone"),
                            ("invited", "Only people with an invitation link"),
                            ("no_one", "No one"),
                        ],
                        default="anyone",
                        max_length=10,
                    ),
                ),
                (
                    "new_leagues",
                    models.CharField(
                        choices=[
                            ("anyone", "Anyone with an account"),
                            ("organisers", "Only admins and organisers"),
                        ],
                        default="anyone",
                        max_length=10,
                    ),
                ),
                ("admin_code", models.CharField(blank=True, max_length=40)),
                ("sign_up_code", models.CharField(blank=True, max_length=40)),
            ],
        ),
        migrations.AlterModelOptions(
            name="user",
            options={},
        ),
        migrations.AddField(
            model_name="user",
            name="folded_name",
            field=models.CharField(default="", max_length=300),
        ),
        migrations.AddField(
            model_name="user",
            name="is_organiser",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="user",
            name="namesake",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(fields=("folded_name", "namesake"), name="one_user_per_name"),
        ),
        migrations.AddField(
            model_name="resetlink",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reset_links",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
