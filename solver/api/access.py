"""Who may call, and how often."""

from http import HTTPStatus
from typing import Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from solver.api.problems import ProblemError
from solver.models import User
from solver.services import keys, quotas

HOW_TO = "Send the header `Authorization: Bearer KEY`. Keys are made on the account page."


class KeyAuthentication(BaseAuthentication):
    """The only way in. A session cookie counts for nothing, which is what makes open CORS safe."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        match request.META.get("HTTP_AUTHORIZATION", "").split():
            case []:
                return None
            case [scheme, secret] if scheme.lower() == "bearer":
                if user := keys.user_for_secret(secret):
                    return user, None
                raise AuthenticationFailed("This key is unknown or has been revoked.")
        raise AuthenticationFailed(HOW_TO)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasKey(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        """A method that the view lacks goes on to its 405, which helps more than a 401."""
        is_closed = request.method not in (*view.open_methods, "OPTIONS") and request.method in view.allowed_methods
        if is_closed and not view.caller:
            raise NotAuthenticated(f"This needs a key. {HOW_TO}")
        return True


class QuotaThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: Any) -> bool:
        quota = quotas.charge_api(request, view.caller)
        view.headers.update(quota.headers)
        if not quota.allowed:
            advice = "" if view.caller else " A key has a higher limit."
            detail = f"The limit is {quota.rate}. Try again in {quota.retry_after} s.{advice}"
            raise ProblemError(HTTPStatus.TOO_MANY_REQUESTS, detail)
        return True
