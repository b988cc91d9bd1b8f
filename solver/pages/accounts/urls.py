from django.contrib.auth.views import LogoutView
from django.urls import path

from solver.pages.accounts import entry, overview

urlpatterns = [
    path("login/", entry.LoginView.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("signup/", entry.SignupView.as_view(), name="signup"),
    path("reset/", entry.PasswordResetView.as_view(), name="password-reset"),
    path("reset/<uidb64>/<token>/", entry.PasswordResetConfirmView.as_view(), name="password-reset-confirm"),
    path("account/", overview.account, name="account"),
    path("account/keys/<int:key_id>/revoke/", overview.revoke_key, name="key-revoke"),
    path("account/password/", overview.PasswordChangeView.as_view(), name="password-change"),
    path("account/email/", overview.EmailChangeView.as_view(), name="email-change"),
    path("account/delete/", overview.DeleteAccountView.as_view(), name="account-delete"),
]
