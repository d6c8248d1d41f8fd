from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from competitions.models import Award, Bye, Entrant, Season, Stage
from import_export.jobs.preview import Preview
from leagues.models import League, Member
from matches.models import Match
from teams.models import Team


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
    #: The rest of what taking it back needs, as `records.Undo` has it. None unless it has saved results.
    undo = models.JSONField(null=True)
    #: What the rows of a NAFLM dump became, as `naflm.origins` has it. Only the league's latest has them.
    origins = models.JSONField(null=True)
    identity = models.CharField(max_length=64, blank=True, db_index=True)
    state = models.CharField(max_length=10, choices=State, default=State.PREVIEW)
    attempt = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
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
        """Such an import is taken back by deleting the league."""
        return self.state == self.State.DONE and bool(self.identity)

    @property
    def can_be_taken_back(self) -> bool:
        """Unless something has been built on it."""
        return self.state == self.State.DONE and self.undo is not None


class ImportedGame(models.Model):
    """An import made, filled, changed or removed this match."""

    owner = models.ForeignKey(Import, models.CASCADE, related_name="games")
    #: It outlives a match that a later import removes, since taking that one back restores the match.
    match = models.ForeignKey(Match, models.DO_NOTHING, db_constraint=False, related_name="+")
    #: The row as it was read, which a later copy of the file is compared with, and its two teams' ids.
    source = models.JSONField(null=True)
    teams = models.JSONField(default=list)
    #: The match as it was, as `records.EarlierMatch` has it. None if the import made it.
    before = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"{self.owner_id}/{self.match_id}"


class ImportFile(models.Model):
    """In the database, so that every worker has it. It goes once its import is done or dropped."""

    owner = models.ForeignKey(Import, models.CASCADE, related_name="files")
    name = models.CharField(max_length=200)
    content = models.BinaryField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
