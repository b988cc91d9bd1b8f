"""Changes to an account that need its password."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpResponse
from django.shortcuts import redirect

from solver.pages.accounts import forms
from solver.pages.accounts.entry import GuessingView
from solver.pages.guards import account_of
from solver.services import accounts


class ConfirmedView(LoginRequiredMixin, GuessingView):
    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


class PasswordChangeView(ConfirmedView):
    template_name = "accounts/password.html"
    form_class = forms.PasswordChangeForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"user": self.request.user}

    def form_valid(self, form: forms.PasswordChangeForm) -> HttpResponse:
        auth.update_session_auth_hash(self.request, form.save())
        messages.success(self.request, "Your password is changed, and your other browsers are logged out.")
        return redirect("account")


class EmailChangeView(ConfirmedView):
    template_name = "accounts/email.html"
    form_class = forms.EmailForm

    def get_initial(self) -> dict[str, Any]:
        return {"email": account_of(self.request).email}

    def form_valid(self, form: forms.EmailForm) -> HttpResponse:
        accounts.set_email(account_of(self.request), form.cleaned_data["email"])
        messages.success(self.request, "Your email address is saved.")
        return redirect("account")


class DeleteAccountView(ConfirmedView):
    template_name = "accounts/delete.html"
    form_class = forms.ConfirmedForm

    def form_valid(self, form: forms.ConfirmedForm) -> HttpResponse:
        accounts.delete_account(account_of(self.request))
        auth.logout(self.request)
        messages.success(self.request, "Your account and everything in it are deleted.")
        return redirect("home")
