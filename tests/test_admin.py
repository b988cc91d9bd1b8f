import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.urls import reverse

from solver.models import ApiKey, Dictionary, Puzzle, Status, User
from solver.services import accounts, keys
from tests.support.saved import fresh, save_dictionary, save_puzzle


def act(admin_client, action, row):
    listing = reverse(f"admin:solver_{row._meta.model_name}_changelist")
    return admin_client.post(listing, {"action": action, "_selected_action": row.pk, "post": "yes"}, follow=True)


@pytest.fixture
def failed_puzzle(owner, job_runner):
    job_runner.held = True
    puzzle = save_puzzle(owner, "Private title")
    Puzzle.objects.filter(pk=puzzle.pk).update(status=Status.FAILED, error="It broke", due_at=None)
    job_runner.held = False
    return puzzle


def test_every_list_and_row_opens_for_staff_and_for_no_one_else(admin_client, owner, owner_client, failed_puzzle):
    save_dictionary(owner, "123")
    keys.create_key(owner, "Key")
    opened = set()

    for model in filter(admin.site.is_registered, User._meta.app_config.get_models()):
        listing = reverse(f"admin:solver_{model._meta.model_name}_changelist")
        assert admin_client.get(listing, {"q": "owner"}).status_code == 200
        assert owner_client.get(listing).status_code == 302
        for row in admin_client.get(listing).context["cl"].result_list:
            page = admin_client.get(f"{listing}{row.pk}/change/")
            assert (page.status_code, "Private title" in page.text) == (200, False)
            opened.add(model.__name__)

    assert opened == {"User", "Dictionary", "ApiKey", "Puzzle", "DictionaryImport"}


def test_only_failed_jobs_are_listed_and_one_can_be_tried_again(admin_client, owner, failed_puzzle):
    save_puzzle(owner)
    Puzzle.objects.filter(pk=failed_puzzle.pk).update(status=Status.FAILED)

    assert list(admin_client.get("/admin/solver/puzzle/").context["cl"].result_list) == [failed_puzzle]
    act(admin_client, "retry", failed_puzzle)
    assert Puzzle.objects.get(pk=failed_puzzle.pk).status == Status.DONE


def test_staff_publish_hide_and_delete_a_users_dictionary(admin_client, owner):
    dictionary = save_dictionary(owner)

    act(admin_client, "publish", dictionary)
    assert fresh(dictionary).public
    act(admin_client, "make_private", dictionary)
    assert not fresh(dictionary).public
    act(admin_client, "delete_selected", dictionary)
    assert not Dictionary.objects.exists()


def test_a_dictionary_with_no_words_is_not_published(admin_client, owner):
    dictionary = save_dictionary(owner, "123")

    assert "cannot be published" in act(admin_client, "publish", dictionary).text
    assert not fresh(dictionary).public


def test_staff_revoke_a_key_and_delete_an_account(admin_client, owner):
    save_puzzle(owner, dictionary=save_dictionary(owner).slug)

    act(admin_client, "revoke", keys.create_key(owner, "Key")[0])
    assert ApiKey.objects.get().revoked_at
    act(admin_client, "delete_selected", owner)
    assert [model.objects.count() for model in (Puzzle, Dictionary, ApiKey)] == [0, 0, 0]


@pytest.mark.parametrize("by_staff", [True, False])
def test_the_admins_log_keeps_what_was_done_but_no_name_of_a_deleted_account(admin_client, owner, outsider, by_staff):
    kept, earlier, later = save_dictionary(outsider), save_dictionary(owner), save_dictionary(owner)
    key = keys.create_key(owner, "Laptop")[0]
    for dictionary in kept, earlier, later:
        act(admin_client, "publish", dictionary)
    act(admin_client, "delete_selected", earlier)
    admin_client.post(reverse("admin:solver_apikey_change", args=[key.pk]), {"name": "Phone"})
    nameless = [f"dictionary {earlier.pk}"] * 2 + [f"dictionary {later.pk}", f"API key {key.pk}"]

    if by_staff:
        act(admin_client, "delete_selected", owner)
        nameless.append(f"user {owner.pk}")
    else:
        accounts.delete_account(owner)

    assert sorted(LogEntry.objects.values_list("object_repr", flat=True)) == sorted([kept.name, *nameless])
