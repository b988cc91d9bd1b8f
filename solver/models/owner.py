from dataclasses import dataclass

from django.db.models import Q

from solver.models.user import User


@dataclass(frozen=True)
class Owner:
    """Whose work something is: an account, or else a visitor, known by a token that their browser holds."""

    user: User | None = None
    visitor: str = ""
    address: str = ""  # a keyed hash of where a visitor saves from

    @property
    def fields(self) -> dict[str, User | str]:
        """The values that make a new job this owner's."""
        return {"user": self.user} if self.user else {"visitor": self.visitor, "address": self.address}

    @property
    def condition(self) -> Q:
        """Matches this owner's jobs. A visitor with no token owns nothing."""
        if self.user:
            return Q(user=self.user)
        return Q(user=None, visitor=self.visitor) if self.visitor else Q(pk__in=[])
