from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from solver.services.lexicons import list_builtins

_MIGRATION_LOCK = int.from_bytes(b"wordsite")


class Command(BaseCommand):
    help = "Brings the database up to date and lists the built-in dictionaries in it. Safe to repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor == "postgresql":
            # Servers that start together take turns. The lock ends with the connection.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            self.stderr.write("Setting up the database...", style_func=str)
            call_command("migrate", interactive=False, verbosity=0)
        list_builtins()
