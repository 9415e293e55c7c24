"""A real SMTP server on loopback."""

import socket
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.processes import wait_until


class Mailbox:
    def __init__(self):
        self.letters, self.turned_away, self.is_down = [], [], False
        self.answers = {}
        """What it says to a sender or a recipient that it does not take."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._server = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=30)

    def __enter__(self):
        self._server.start()
        return self

    def __exit__(self, *exception):
        self._server.stop()

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.answers.get(address, "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.answers.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        letter = message_from_bytes(envelope.content, policy=policy.default)
        if self.is_down:
            self.turned_away.append(letter)
            return "451 Try again later"
        self.letters.append(letter)
        return "250 OK"

    @property
    def url(self):
        return f"smtp://127.0.0.1:{self.port}"

    def to(self, address):
        return [f"{one['Subject']}\n{one.get_content()}" for one in self.letters if one["To"] == address]

    def wait_for(self, address, words):
        return wait_until(lambda: next((one for one in self.to(address) if words in one), None), "an e-mail")
