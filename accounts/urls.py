from django.urls import include, path

from accounts import views

urlpatterns = [
    path("accounts/", views.account, name="account"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("accounts/reset-link/", views.reset_link, name="reset_link"),
    path("accounts/password/reset/", views.forgotten_password),
    path("accounts/", include("allauth.urls")),
]
