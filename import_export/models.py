from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from import_export.jobs.preview import Preview
from leagues.models import League


class Import(models.Model):
    class State(models.TextChoices):
        PREVIEW = "preview", _("Waiting for you")
        #: Also while a worker has it: all that the worker writes, this included, shows at once or never.
        QUEUED = "queued", _("Under way")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")
        TAKEN_BACK = "taken_back", _("Taken back")

    #: None on the command line.
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="imports")
    #: The one that it adds to, or once it is done the one that it made.
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="imports")
    kind = models.CharField(max_length=20)
    file_names = models.JSONField(default=list)
    answers = models.JSONField(default=dict)
    #: For the league's later imports, by each question's `memory`.
    answers_to_remember = models.JSONField(default=dict)
    stored_preview = models.JSONField(default=dict)
    #: What a finished import of results added, as `transfer.footprints` has it.
    footprint = models.JSONField(null=True)
    identity = models.CharField(max_length=64, blank=True, db_index=True)
    state = models.CharField(max_length=10, choices=State, default=State.PREVIEW)
    attempt = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return ", ".join(self.file_names)

    def get_absolute_url(self) -> str:
        return reverse("import", args=[self.pk])

    @property
    def preview(self) -> Preview:
        return Preview.model_validate(self.stored_preview)

    @property
    def made_its_league(self) -> bool:
        """Such an import is taken back by deleting the league."""
        return self.state == self.State.DONE and bool(self.identity)

    @property
    def can_be_taken_back(self) -> bool:
        """Unless something has been built on it."""
        return self.state == self.State.DONE and self.footprint is not None


class ImportFile(models.Model):
    """In the database, so that every worker has it. It goes once its import is done or dropped."""

    owner = models.ForeignKey(Import, models.CASCADE, related_name="files")
    name = models.CharField(max_length=200)
    content = models.BinaryField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
