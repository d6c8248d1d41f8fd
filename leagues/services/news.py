"""League news."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

from accounts.models import Visitor
from interface.markdown import MAX_LENGTH
from leagues.locking import as_commissioner
from leagues.models import League, LogEntry, Notice, Post
from leagues.services.notices import announce
from rulebook import inputs
from rulebook.inputs import Input, legible
from rulebook.messages import message


class Story(Input):
    """Gives the title and text of a piece of news."""

    title: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120), AfterValidator(legible)
    ]
    body: str = Field("", max_length=MAX_LENGTH, description="In Markdown.")
    is_pinned: bool = False


def publish(visitor: Visitor, league: League, story: Story) -> Post:
    with as_commissioner(visitor, league.pk) as access:
        post = league.posts.create(
            author=access.require_member(), **story.model_dump(include=set(Story.model_fields))
        )
        access.log(LogEntry.Kind.LEAGUE, message("news_published", title=post.title))
        announce(
            access, Notice.Kind.NEWS, message("news_announced", title=post.title), post.get_absolute_url()
        )
    return post


def edit(visitor: Visitor, post: Post, changes: Mapping[str, Any]) -> Post:
    with as_commissioner(visitor, post.league_id) as access:
        post.refresh_from_db()
        story = inputs.read(Story, {**{name: getattr(post, name) for name in Story.model_fields}, **changes})
        post.title, post.body, post.is_pinned = story.title, story.body, story.is_pinned
        post.save()
        access.log(LogEntry.Kind.LEAGUE, message("news_edited", title=post.title))
    return post


def delete(visitor: Visitor, post: Post) -> None:
    with as_commissioner(visitor, post.league_id) as access:
        access.log(LogEntry.Kind.LEAGUE, message("news_deleted", title=post.title))
        access.league.notices.filter(path=post.get_absolute_url()).delete()
        post.delete()
