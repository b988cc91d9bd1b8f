"""Reads the settings that need checking. A wrong one is an ImproperlyConfigured that names it."""

import secrets
import tempfile
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from solver.folders import data_folder

env = environ.Env()


def text(name: str, default: str = "") -> str:
    """An empty variable counts as unset, which is how Compose passes on one that was not given."""
    return str(env.ENVIRON.get(name, "")).strip() or default


def names(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def number(name: str, default: int, minimum: int = 1) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number, {minimum} or more, not {value!r}.")
    return int(value)


def switch(name: str, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in ("true", "yes", "on", "1")


def networks(name: str) -> list[str]:
    try:
        return [str(ip_network(item, strict=False)) for item in names(name)]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list addresses or networks: {error}.") from None


def url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    """The variable as a URL, or None when unset. The message omits the value, which may hold a password."""
    if not text(name):
        return None
    with suppress(ValueError):
        parts = urlsplit(text(name))
        if parts.scheme in schemes and parts.port != 0:
            return parts
    raise ImproperlyConfigured(f"{name} must look like {example}.")


def public_address() -> SplitResult:
    example = "https://words.example.org or http://192.168.1.20:8000, with no path"
    parts = url("WORDSITE_URL", ("http", "https"), example) or urlsplit("http://127.0.0.1:8000")
    if not parts.hostname or parts.path.strip("/"):
        raise ImproperlyConfigured(f"WORDSITE_URL must look like {example}.")
    return parts


def writable_data_folder() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"cannot write to the data folder {folder}: {error.strerror}. Set WORDSITE_DATA to another."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    if chosen := text("WORDSITE_SECRET_KEY"):
        return chosen
    path = folder / "secret-key"
    try:
        if not path.exists():
            # Linked into place whole, so that processes starting together all read the same key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                path.hardlink_to(draft.name)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"cannot use {path}: {error.strerror}. Set WORDSITE_SECRET_KEY.") from None


def database(folder: Path) -> dict[str, Any]:
    example = "postgres://user:password@host:5432/name or sqlite:////path/to/file"
    if url("DATABASE_URL", ("postgres", "postgresql", "sqlite"), example):
        config: dict[str, Any] = env.db_url_config(text("DATABASE_URL"))
    else:
        config = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(folder / "wordsite.sqlite3")}
    if config["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured(f"DATABASE_URL names no database. It must look like {example}.")
    if config["ENGINE"].endswith("sqlite3"):
        if config.get("OPTIONS"):
            raise ImproperlyConfigured("DATABASE_URL takes no options for SQLite. Remove the ? and what follows it.")
        options = {
            # A transaction that reads and then writes would otherwise fail at once when another writes.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON; PRAGMA journal_size_limit=16000000",
        }
    else:
        options = {"connect_timeout": 5}
    return config | {
        "OPTIONS": options | config.get("OPTIONS", {}),
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }


def redis_url() -> str:
    example = "redis://host:6379/0"
    parts = url("REDIS_URL", ("redis", "rediss"), example)
    if parts and not (parts.path.strip("/") or "0").isdecimal():
        raise ImproperlyConfigured(f"REDIS_URL must look like {example}, ending in a database's number.")
    return text("REDIS_URL")


def mail() -> dict[str, Any]:
    """Django's EMAIL_* settings, or nothing when no mail server is given."""
    if url("EMAIL_URL", ("smtp", "smtp+tls", "smtp+ssl"), "smtp+tls://user:password@host:587"):
        return dict(env.email_url_config(text("EMAIL_URL")))
    return {}


def log_level() -> str:
    level = text("WORDSITE_LOG_LEVEL", "info").upper()
    if level not in ("INFO", "WARNING", "ERROR"):
        raise ImproperlyConfigured(f"WORDSITE_LOG_LEVEL must be info, warning or error, not {level!r}.")
    return level
