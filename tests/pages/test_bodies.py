import pytest
from bs4 import BeautifulSoup
from django.urls import NoReverseMatch, reverse

from solver.pages.bodies import LIMITS

FORM = "multipart/form-data; boundary=b"


def post_stating(client, path, megabytes):
    return client.generic("POST", path, b"x", FORM, CONTENT_LENGTH=str(megabytes * 2**20 + 2**17))


@pytest.mark.parametrize(
    ("path", "name", "way_on"),
    [
        ("/picture/", "scan", "/picture/"),
        ("/picture/from-share-sheet/", "scan-shared", "/picture/"),
        ("/dictionaries/new/", "dictionary-new", "/dictionaries/new/"),
        ("/solve/boggle/", "game", "/solve/boggle/"),
        ("/account/email/", None, "/account/email/"),
    ],
)
def test_an_oversized_form_is_refused_unread_by_a_page_with_its_limit_and_a_way_on(owner_client, path, name, way_on):
    megabytes = LIMITS[name].most_bytes // 2**20 if name else 1
    owner_client.cookies["csrftoken"] = "a" * 32

    reply = post_stating(owner_client, path, megabytes)

    page = BeautifulSoup(reply.text, "html.parser")
    assert reply.status_code == 413
    assert f"at most {megabytes} MB" in page.select_one("#cause").text
    assert page.find("a", string="Try again")["href"] == way_on
    assert "Log in" not in page.nav.text


@pytest.mark.parametrize("path", ["/picture/", "/solve/boggle/answers/", "/dictionaries/new/"])
def test_a_form_that_is_costly_to_decode_has_a_lower_limit(owner_client, path):
    reply = owner_client.post(path, b"x", "application/x-www-form-urlencoded", CONTENT_LENGTH=str(5 * 2**20))

    assert reply.status_code == 413
    assert "at most 4 MB" in reply.text


def test_a_word_list_is_not_received_from_somebody_who_is_not_logged_in(visitor_client):
    assert post_stating(visitor_client, "/dictionaries/new/", 1).url == "/login/?next=/dictionaries/new/"


@pytest.mark.parametrize("name", LIMITS)
def test_each_limit_belongs_to_a_page(name):
    try:
        assert reverse(name)
    except NoReverseMatch:
        assert reverse(name, args=["slug"])
