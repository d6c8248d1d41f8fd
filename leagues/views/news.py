from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from interface.pages import form_page, page_of, posted, run_and_redirect
from leagues.access import Access, visit, visit_slug
from leagues.editing import editing
from leagues.forms.notices import PostForm
from leagues.models import Post
from leagues.services import news
from rulebook.inputs import read


def _visit(request: HttpRequest, post_id: int) -> tuple[Access, Post]:
    post = get_object_or_404(Post.objects.select_related("league", "author"), pk=post_id)
    return visit(request, post.league), post


def post_list(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    page = page_of(request, access.league.posts.select_related("author"), 10)
    return render(request, "leagues/news.html", {"access": access, "tab": "news", "page": page})


def post_page(request: HttpRequest, post_id: int) -> HttpResponse:
    access, post = _visit(request, post_id)
    if "delete" in request.POST:
        then = reverse("news", args=[access.league.slug])
        return run_and_redirect(
            request, lambda: news.delete(request.user, post), then, _("The news is deleted.")
        )
    return render(request, "leagues/post.html", {"access": access, "tab": "news", "post": post})


def new_post(request: HttpRequest, slug: str) -> HttpResponse:
    access = visit_slug(request, slug)
    access.require_commissioner()
    form = PostForm(posted(request))
    if form.attempt(lambda: news.publish(request.user, access.league, read(news.Story, form.cleaned_data))):
        return redirect(form.outcome)
    context = {"access": access, "tab": "news", "title": _("Write news"), "button": _("Publish")}
    return form_page(
        request, "simple_form.html", form, {**context, "intro": _("Every member gets a notice.")}
    )


def edit_post(request: HttpRequest, post_id: int) -> HttpResponse:
    access, post = _visit(request, post_id)
    access.require_commissioner()
    with editing(request, access, post):
        form = PostForm(posted(request), initial=vars(post))
        if form.attempt(lambda: news.edit(request.user, post, form.cleaned_data)):
            return redirect(post)
    context = {"access": access, "tab": "news", "title": _("Edit the news"), "button": _("Save")}
    return form_page(request, "simple_form.html", form, {**context, "back": post.get_absolute_url()})
