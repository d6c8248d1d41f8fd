from django.urls import include, path

from accounts.mail import views as mail
from accounts.views import account, admins, signing_in

urlpatterns = [
    path("accounts/", account.account, name="account"),
    path("accounts/tokens/<int:token_id>/revoke/", account.revoke_token, name="revoke_token"),
    path("accounts/first-admin/<slug:code>/", admins.first_admin, name="first_admin"),
    path("accounts/site/", admins.site, name="site"),
    path("accounts/reset-link/", admins.reset_link, name="reset_link"),
    path("accounts/signup/", signing_in.sign_up),
    path("accounts/signup/<slug:code>/", signing_in.sign_up_link, name="sign_up_link"),
    path("accounts/password/reset/", mail.forgotten_password),
    path("accounts/email/", mail.own_address),
    path("accounts/", include("allauth.urls")),
]
