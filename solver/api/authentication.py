from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from solver.models import User
from solver.services import keys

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
