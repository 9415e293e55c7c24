"""A real IMAP server on loopback: Dovecot, over TLS, with a certificate of its own."""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from tests.processes import wait_until

PASSWORD = "the mailbox's password"
_DOVECOT = "/usr/sbin/dovecot"
_SETTINGS = """
base_dir = {folder}/run
state_dir = {folder}/run
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{folder}/certificate.pem
ssl_key = <{folder}/key.pem
auth_failure_delay = 0
auth_mechanisms = plain xoauth2
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
mail_uid = {user}
mail_gid = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail
passdb {{
  driver = passwd-file
  args = {folder}/users
}}
userdb {{
  driver = static
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = 0
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class Dovecot:
    def __enter__(self):
        if not Path(_DOVECOT).exists():
            pytest.skip("No IMAP server: install dovecot-imapd.")
        # Dovecot won't serve mail as root, and its user must be able to reach the folder.
        account = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
        self._folder = folder = Path(tempfile.mkdtemp())
        self.certificate = folder / "certificate.pem"
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        group = grp.getgrgid(account.pw_gid).gr_name
        settings = _SETTINGS.format(folder=folder, user=account.pw_name, group=group, port=self.port)
        (folder / "dovecot.conf").write_text(settings)
        (folder / "users").write_text(f"help:{{PLAIN}}{PASSWORD}\n")
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=imap"
        files = "-keyout key.pem -out certificate.pem -addext subjectAltName=IP:127.0.0.1"
        subprocess.run(f"openssl {request} {files}".split(), cwd=folder, check=True, capture_output=True)
        os.chown(folder, account.pw_uid, account.pw_gid)
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        self._process = subprocess.Popen([_DOVECOT, "-F", "-c", self._folder / "dovecot.conf"])
        wait_until(self._answers, "Dovecot")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def deliver(self, *mails):
        with self._connect() as imap:
            for mail in mails:
                assert imap.append("INBOX", None, None, bytes(mail))[0] == "OK"

    def unread(self):
        with self._connect() as imap:
            imap.select("INBOX", readonly=True)
            return len(imap.search(None, "UNSEEN")[1][0].split())

    def rebuild(self):
        """Lose the index, as a move to another server does. The mail gets new UIDs and a new UIDVALIDITY."""
        self.stop()
        for file in (self._folder / "mail").glob("dovecot*"):
            if "uidvalidity" not in file.name:
                file.unlink()
        self.start()

    def _connect(self):
        tls = ssl.create_default_context(cafile=self.certificate)
        imap = imaplib.IMAP4_SSL("127.0.0.1", self.port, ssl_context=tls)
        imap.login("help", PASSWORD)
        return imap

    def _answers(self):
        with suppress(OSError), self._connect():
            return True
