from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from torshov.help.manual import INDEX, page_names, rendered_page


def help_page(request: HttpRequest, name: str = INDEX) -> HttpResponse:
    if name not in page_names():
        raise Http404
    return render(request, "help.html", {"page": rendered_page(name), "is_index": name == INDEX})
