from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from competitions.models import Award, Bye, Entrant, Season, Stage
from import_export.jobs.preview import Preview
from interface.fields import MessageField
from leagues.models import League, Member
from matches.models import Match
from teams.models import Team


class Import(models.Model):
    """Tracks one import from its upload until it is done or taken back."""

    class State(models.TextChoices):
        PREVIEW = "preview", _("Waiting for you")
        #: An import stays queued while a worker has it, since all that the worker writes shows at once or
        #: never.
        QUEUED = "queued", _("Under way")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")
        TAKEN_BACK = "taken_back", _("Taken back")

    #: This is none on the command line.
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="imports")
    #: This is the league that the import adds to, or once it is done the one that it made.
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="imports")
    kind = models.CharField(max_length=20)
    file_names = models.JSONField(default=list)
    answers = models.JSONField(default=dict)
    #: These are kept for the league's later imports, by each question's `memory`.
    answers_to_remember = models.JSONField(default=dict)
    stored_preview = models.JSONField(default=dict)
    #: This holds the rest of what taking the import back needs, as a `records.Undo`. It is None unless
    #: results were saved.
    undo = models.JSONField(null=True)
    #: This records what the rows of a NAFLM dump became. Only the league's latest import has it.
    origins = models.JSONField(null=True)
    identity = models.CharField(max_length=64, blank=True, db_index=True)
    state = models.CharField(max_length=10, choices=State, default=State.PREVIEW)
    attempt = models.PositiveSmallIntegerField(default=0)
    error = MessageField(blank=True, default=str)
    created_at = models.DateTimeField(auto_now_add=True)

    # What an import of results made. Its matches are among its `games`.
    coaches = models.ManyToManyField(Member, related_name="imports")
    teams = models.ManyToManyField(Team, related_name="imports")
    seasons = models.ManyToManyField(Season, related_name="imports")
    stages = models.ManyToManyField(Stage, related_name="imports")
    entrants = models.ManyToManyField(Entrant, related_name="imports")
    awards = models.ManyToManyField(Award, related_name="imports")
    byes = models.ManyToManyField(Bye, related_name="imports")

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
        """Return whether the import created its league.

        Such an import is taken back by deleting the league.
        """
        return self.state == self.State.DONE and bool(self.identity)

    @property
    def can_be_taken_back(self) -> bool:
        """Return whether the import kept what taking it back needs.

        Something may still have been built on it.
        """
        return self.state == self.State.DONE and self.undo is not None


class ImportedGame(models.Model):
    """Records that an import made, filled, changed or removed this match."""

    owner = models.ForeignKey(Import, models.CASCADE, related_name="games")
    #: The record outlives a match that a later import removes, since taking that one back restores the match.
    match = models.ForeignKey(Match, models.DO_NOTHING, db_constraint=False, related_name="+")
    #: These are the row as it was read, which a later copy of the file is compared with, and its two teams'
    #: ids.
    source = models.JSONField(null=True)
    teams = models.JSONField(default=list)
    #: This is the match as it was, as a `records.EarlierMatch`, or None if the import made it.
    before = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"{self.owner_id}/{self.match_id}"


class ImportFile(models.Model):
    """Holds an uploaded file in the database, so that every worker has it.

    It goes once its import is done or dropped.
    """

    owner = models.ForeignKey(Import, models.CASCADE, related_name="files")
    name = models.CharField(max_length=200)
    content = models.BinaryField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
