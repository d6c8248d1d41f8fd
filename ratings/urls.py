from django.urls import path

from ratings import views

urlpatterns = [path("leagues/<slug:slug>/ratings/", views.ratings, name="ratings")]
