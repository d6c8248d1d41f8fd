from django.urls import path

from builder import pack_pages, views

urlpatterns = [
    path("builder/", views.build, name="builder"),
    path("builder/print/", views.print_roster, name="print_built_roster"),
    path("packs/", pack_pages.listing, name="packs"),
    path("packs/<slug:pack_id>/", pack_pages.pack, name="pack"),
    path("packs/<slug:pack_id>.yaml", pack_pages.download, name="pack_file"),
]
