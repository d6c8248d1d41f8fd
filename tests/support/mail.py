"""A real SMTP server on this machine, and the settings of a site that sends to it."""

import asyncio
import re
import ssl
from email import message_from_bytes, policy

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from allauth.account.models import EmailAddress

from tests.support.environment import settings_read_afresh
from tests.support.programs import free_port

SITE = "https://league.example.org"


class MailServer:
    def __init__(self, settings, monkeypatch, folder):
        self.settings, self.monkeypatch, self.controller = settings, monkeypatch, None
        self.authority = trustme.CA()
        self.authority.cert_pem.write_to_path(folder / "authority.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(folder / "authority.pem"))
        #: These are the mail that it took, each address that it was offered, and each password with whether
        #: TLS hid it.
        self.inbox, self.offered, self.logins = [], [], []
        #: The server answers this to a recipient and to a message, in place of taking them. "hang" is no
        #: answer.
        self.to_recipient = self.to_message = None

    def start(self, url="smtp://{server}", tls=None, certificate=None):
        """Start the server. `tls` is "starttls" or "implicit"."""
        self.stop()
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        (certificate or self.authority.issue_cert("127.0.0.1")).configure_cert(context)
        self.controller = Controller(
            self,
            hostname="127.0.0.1",
            port=free_port(),
            ready_timeout=60,
            server_hostname="mail.example.org",
            ssl_context=context if tls == "implicit" else None,
            tls_context=context if tls == "starttls" else None,
            authenticator=self._sign_in,
            auth_require_tls=False,
        )
        self.controller.start()
        self.monkeypatch.setenv("EMAIL_URL", url.format(server=f"127.0.0.1:{self.controller.port}"))
        self.settings.SITE_URL = SITE
        self.monkeypatch.setattr("torshov.settings.site.SITE_URL", SITE)
        for name, value in settings_read_afresh().items():
            if name.startswith("EMAIL_") or name == "SENDS_MAIL":
                setattr(self.settings, name, value)
        return self

    def stop(self):
        if self.controller:
            self.controller.stop()
            self.controller = None

    def _sign_in(self, server, session, envelope, mechanism, login):
        self.logins.append((login.password.decode(), bool(server.transport.get_extra_info("ssl_object"))))
        return AuthResult(success=login.password != b"wrong", handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.offered.append(address)
        if self.to_recipient == "hang":
            await asyncio.Event().wait()
        envelope.rcpt_tos.append(address)
        return self.to_recipient or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if not self.to_message:
            self.inbox.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.to_message or "250 OK"

    def last_link(self):
        """Return the path of the last link in the last mail."""
        return re.findall(rf"{SITE}(\S+)", self.inbox[-1].get_content())[-1]


def give_address(user, email, is_confirmed=True):
    user.email = email
    user.save()
    EmailAddress.objects.create(user=user, email=email, primary=True, verified=is_confirmed)
