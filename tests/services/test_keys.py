from datetime import UTC, datetime
from io import StringIO

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from solver.models import ApiKey, KeyUsage, User
from solver.services import keys


def create_api_key(*arguments):
    output = StringIO()
    call_command("create_api_key", *arguments, stdout=output)
    return output.getvalue()


def test_the_secret_is_not_stored(owner):
    key, secret = keys.create_key(owner, "My site")

    assert secret[len(key.prefix) :] not in str(ApiKey.objects.values().get())
    assert keys.user_for_secret(secret) == owner
    assert keys.user_for_secret(key.digest) is None


def test_only_its_owner_can_revoke_a_key(owner, outsider):
    key, secret = keys.create_key(owner, "My site")

    assert not keys.revoke_key(outsider, key.pk)
    assert keys.user_for_secret(secret) == owner
    assert keys.revoke_key(owner, key.pk)
    assert list(keys.list_keys(owner)) == []


@pytest.mark.parametrize("name", ["", " \0 ", "x" * 101])
def test_a_key_needs_a_fit_name(owner, name):
    with pytest.raises(ValidationError):
        keys.create_key(owner, name)


def test_an_account_has_a_limited_number_of_live_keys(owner, monkeypatch):
    monkeypatch.setattr(keys, "MAX_LIVE_KEYS", 1)
    key, _ = keys.create_key(owner, "First")

    with pytest.raises(ValidationError, match="Revoke one"):
        keys.create_key(owner, "Second")
    keys.revoke_key(owner, key.pk)
    assert keys.create_key(owner, "Second")


def test_uses_add_up_by_day_and_are_written_together(owner):
    _, secret = keys.create_key(owner, "My site")
    started = datetime.now(UTC)

    for total in 3, 6:
        for _ in range(3):
            keys.user_for_secret(secret)
        assert sum(day.requests for day in KeyUsage.objects.all()) == total - 3
        [key] = keys.list_keys(owner)
        assert sum(day.requests for day in key.usage.all()) == total

    assert key.last_used_at >= started
    assert key.usage.all()[0].day == key.last_used_at.date()


def test_uses_that_the_database_refused_are_written_later_and_once(owner):
    first, second = (keys.create_key(owner, name)[1] for name in ("First", "Second"))
    for secret in first, second, second:
        keys.user_for_secret(secret)

    def fail_after_one_key(execute, sql, params, many, context):
        if sql.startswith("INSERT") and KeyUsage.objects.exists():
            raise OperationalError
        return execute(sql, params, many, context)

    with connection.execute_wrapper(fail_after_one_key), pytest.raises(OperationalError):
        keys.write_usage()
    keys.write_usage()

    assert dict(KeyUsage.objects.values_list("key__name", "requests")) == {"First": 1, "Second": 2}


def test_the_uses_of_a_deleted_account_are_dropped(owner):
    keys.user_for_secret(keys.create_key(owner, "My site")[1])
    owner.delete()

    keys.write_usage()

    assert not KeyUsage.objects.exists()


def test_the_command_prints_only_a_key_and_makes_a_user_who_cannot_log_in(db):
    [secret] = create_api_key("owner").splitlines()

    assert keys.user_for_secret(secret).username == "owner"
    assert not User.objects.get().has_usable_password()


def test_the_command_leaves_an_existing_user_as_they_were(owner):
    assert keys.user_for_secret(create_api_key("owner", "--name", "Second").strip()) == owner
    assert User.objects.get().password == owner.password


@pytest.mark.parametrize("arguments", [["two words"], ["owner", "--name", ""]])
def test_the_command_makes_nothing_from_bad_input(db, arguments):
    with pytest.raises(CommandError):
        create_api_key(*arguments)
    assert not User.objects.exists()
