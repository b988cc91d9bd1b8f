"""Django's pooled backend, changed only in how it meets an outage."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

# Once one request has waited in vain, the others must not each hold a thread for as long.
_OUTAGE_TIMEOUT_SECONDS = 0.05


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check would cost each request a round trip, and it pauses after each dead connection."""
        try:
            while _was_closed(connection := super().get_new_connection(conn_params)):
                connection.close()
                self.pool.putconn(connection)
        except PoolTimeout:
            self.pool.timeout = _OUTAGE_TIMEOUT_SECONDS
            raise
        self.pool.timeout = self.settings_dict["OPTIONS"]["pool"]["timeout"]
        return connection


def _was_closed(connection: psycopg.Connection[Any]) -> bool:
    try:
        # Neither call waits. The first may read the server's last message, and the second then finds the end.
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        return True
    return False
