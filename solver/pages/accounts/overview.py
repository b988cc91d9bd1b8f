"""The account page, where API keys are made and revoked."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from solver.models import ApiKey, Owner
from solver.pages.accounts.forms import KeyForm
from solver.pages.guards import account_of, charged, posted
from solver.pages.repeats import form_token
from solver.services import keys, storage

KEY_COST = 20


@never_cache
@login_required
@charged(KEY_COST, "POST")
def account(request: HttpRequest) -> HttpResponse:
    user = account_of(request)
    form, secret = KeyForm(posted(request)), ""
    if form.is_valid():
        # Shown in this reply, with no redirect, so that the secret is never stored, even in a session.
        # A repeat of the form works the same secret out again.
        try:
            _, secret = keys.create_key(user, form.cleaned_data["name"], seed=form_token(request))
            form = KeyForm()
        except ValidationError as error:
            form.add_error("name", error.messages[0])
    context = {
        "form": form,
        "secret": secret,
        "keys": [_with_usage(key) for key in keys.list_keys(user)],
        "usage_days": keys.USAGE_DAYS,
        "rate": user.api_rate or settings.WORDSITE_KEY_RATE,
        "api_url": request.build_absolute_uri("/api/v1/"),
        "storage": storage.usage(Owner(user)),
        "can_reset": settings.MAIL_CONFIGURED,
    }
    return render(request, "accounts/account.html", context)


@login_required
def revoke_key(request: HttpRequest, key_id: int) -> HttpResponse:
    user = account_of(request)
    key = get_object_or_404(keys.list_keys(user), pk=key_id)
    if request.method != "POST":
        return render(request, "accounts/revoke_key.html", {"key": key})
    keys.revoke_key(user, key.pk)
    messages.success(request, f"The key “{key.name}” is revoked.")
    return redirect("account")


def _with_usage(key: ApiKey) -> dict[str, object]:
    counts = [day.requests for day in key.usage.all()]
    return {"key": key, "total": sum(counts), "busiest": max(counts, default=0)}
