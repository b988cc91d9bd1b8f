from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from solver.models import User
from solver.services import keys


class Command(BaseCommand):
    help = "Make an API key, and its user if there is none. Prints only the key."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--name", default="Command line", help="what the account page calls the key")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with transaction.atomic():
                _, secret = keys.create_key(_user(options["username"]), options["name"])
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        self.stdout.write(secret)


def _user(username: str) -> User:
    user = User(username=User.normalize_username(username))
    user.set_unusable_password()
    user.clean_fields()
    user = User.objects.get_or_create(username=user.username, defaults={"password": user.password})[0]
    if not user.is_active:
        raise ValidationError(f"The account {username} is deactivated, so its keys would not work.")
    return user
