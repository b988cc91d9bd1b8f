"""A throw-away SMTP server that insists on TLS and a login."""

import email.policy
import ssl
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import quote

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.processes import free_port

LOGIN, PASSWORD = "site@example.org", "p@ss/w+rd: #1"


@contextmanager
def mail_server(folder, scheme="smtp+tls"):
    """Gives the `variables` with which a site uses and trusts it, and the `inbox` of what it is sent."""
    authority, context, inbox = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(folder / "authority.pem")

    def authenticate(server, session, envelope, mechanism, given):
        return AuthResult(success=given == (LOGIN.encode(), PASSWORD.encode()), handled=False)

    async def receive(server, session, envelope):
        inbox.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    # aiosmtpd counts only STARTTLS as TLS.
    starttls = {"tls_context": context, "require_starttls": True}
    tls = starttls if scheme == "smtp+tls" else {"ssl_context": context, "auth_require_tls": False}
    handler, port = SimpleNamespace(handle_DATA=receive), free_port()
    server = Controller(
        handler, "127.0.0.1", port, ready_timeout=60, authenticator=authenticate, auth_required=True, **tls
    )
    server.start()
    url = f"{scheme}://{quote(LOGIN, safe='')}:{quote(PASSWORD, safe='')}@127.0.0.1:{port}"
    try:
        yield SimpleNamespace(variables={"EMAIL_URL": url, "SSL_CERT_FILE": str(folder / "authority.pem")}, inbox=inbox)
    finally:
        server.stop()
