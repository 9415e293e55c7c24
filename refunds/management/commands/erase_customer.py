from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from refunds.evaluation.debug_chat import discard_debug_chats
from refunds.management.base import DatabaseCommand
from refunds.rules.errors import Refused
from refunds.search.transcripts import forget_removed_words
from refunds.services.privacy import erase_customer


class Command(DatabaseCommand):
    help = "Blank one customer's details, words and photos for good. Their orders' and refunds' sums stay."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("customer", help="Their id in the shop, or their e-mail address.")

    def handle(self, *args: Any, **options: Any) -> None:
        customer = self.find_customer(options["customer"])
        try:
            erase_customer(customer=customer)
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        discard_debug_chats(older_than=0)
        forget_removed_words()
        self.stdout.write(f"Erased. Their records are now under {customer.erased_reference}.")
