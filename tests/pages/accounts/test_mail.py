"""The reset page, against a real mail server."""

import pytest
from django.test import Client
from django.urls import reverse

from tests.support.mail import mail_server
from tests.support.processes import free_port, wait_until
from wordsite import environment

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS", "ignore:Session.login_data")


@pytest.fixture(params=["smtp+tls", "smtp+ssl"])
def server(request, tmp_path, settings, monkeypatch):
    with mail_server(tmp_path, request.param) as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        for name, value in {**environment.mail(), "MAIL_CONFIGURED": True}.items():
            setattr(settings, name, value)
        yield server


def notices_for(address):
    page = Client().post(reverse("password-reset"), {"email": address}, follow=True)
    return page.status_code, [*map(str, page.context["messages"]), *page.context["form"].non_field_errors()]


def test_the_link_is_sent_over_tls_with_a_login_and_the_page_tells_nothing(owner, server):
    unknown, known = notices_for("visitor@example.org"), notices_for(owner.email)

    assert known == unknown == (200, ["If an account has that address, a link is on its way to it."])
    assert [message["To"] for message in wait_until(lambda: server.inbox, "the mail")] == [owner.email]


@pytest.mark.parametrize("fault", ["unreachable", "wrong password", "no login", "untrusted certificate"])
def test_everybody_is_told_alike_when_mail_cannot_be_sent(owner, server, settings, monkeypatch, caplog, fault):
    match fault:
        case "unreachable":
            settings.EMAIL_PORT = free_port()
        case "wrong password":
            settings.EMAIL_HOST_PASSWORD = "wrong"
        case "no login":
            settings.EMAIL_HOST_USER = ""
        case "untrusted certificate":
            monkeypatch.delenv("SSL_CERT_FILE")

    unknown, known = notices_for("visitor@example.org"), notices_for(owner.email)

    assert known == unknown == (200, ["This site cannot send mail just now, so no link was sent. Try again later."])
    assert "EMAIL_URL cannot be used" in caplog.text
    assert not server.inbox
