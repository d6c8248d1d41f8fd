"""What `EMAIL_URL` and `REDIS_URL` promise of TLS, against real servers."""

import os
import subprocess
import sys

import pytest
import trustme

from accounts.mail.sending import NotSent, send
from tests.support.programs import eventually, free_port, listens, program, running
from tests.support.shared import ROOT


@pytest.mark.parametrize(
    ("scheme", "tls"),
    [("smtp", "starttls"), ("smtp+tls", "starttls"), ("smtps", "implicit"), ("smtp+ssl", "implicit")],
)
def test_the_mail_password_goes_inside_tls(smtp, scheme, tls):
    smtp.start(scheme + "://site:open%20sesame@{server}", tls)
    send("coach@example.org", "Hello", "Text")
    assert smtp.logins == [("open sesame", True)]
    assert len(smtp.inbox) == 1


@pytest.mark.parametrize(
    "url", ["smtp://site:sesame@{server}", "smtp://site:sesame@{server}?email_use_tls=0", "smtps://{server}"]
)
def test_a_mail_server_with_no_tls_gets_neither_password_nor_mail(smtp, url):
    smtp.start(url)
    with pytest.raises(NotSent):
        send("coach@example.org", "Hello", "Text")
    assert smtp.logins == smtp.offered == []


@pytest.mark.parametrize(("scheme", "tls"), [("smtp", "starttls"), ("smtps", "implicit")])
def test_a_mail_server_with_the_wrong_certificate_gets_no_password(smtp, scheme, tls):
    for certificate in (trustme.CA().issue_cert("127.0.0.1"), smtp.authority.issue_cert("other.example.org")):
        smtp.start(scheme + "://site:sesame@{server}", tls, certificate)
        with pytest.raises(NotSent) as failure:
            send("coach@example.org", "Hello", "Text")
        assert "CERTIFICATE_VERIFY_FAILED" in str(failure.value.__cause__)
    assert smtp.logins == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "query", "outcome"),
    [
        ("127.0.0.1", "?ssl_ca_certs=authority.pem", "connected"),
        ("127.0.0.1", "", "certificate verify failed"),
        ("other.example.org", "?ssl_ca_certs=authority.pem", "mismatch"),
    ],
)
def test_the_broker_s_certificate_is_checked(tmp_path, name, query, outcome):
    authority, port = trustme.CA(), free_port()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    authority.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(tmp_path / "redis.pem")
    tls = f"--tls-port {port} --tls-cert-file redis.pem --tls-key-file redis.pem --tls-auth-clients no"
    environment = {
        "DJANGO_SETTINGS_MODULE": "torshov.settings",
        "PYTHONPATH": str(ROOT),
        "REDIS_URL": f"rediss://127.0.0.1:{port}/0{query}",
    }
    script = "from torshov.celery import app; app.connection_for_write().connect(); print('connected')"
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", "0", *tls.split()]
    with running(*command, cwd=tmp_path, stdout=subprocess.DEVNULL):
        eventually(lambda: listens(port))
        done = subprocess.run(
            [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | environment, capture_output=True
        )
    assert outcome in (done.stdout or done.stderr.splitlines()[-1]).decode()
