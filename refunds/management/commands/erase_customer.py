from django.core.management import CommandError

from refunds.evaluation.debug_folders import discard_debug_chats
from refunds.management.base import CustomerCommand
from refunds.models import Customer
from refunds.rules.errors import Refused
from refunds.search.transcripts import forget_removed_words
from refunds.services.people.privacy import erase_customer


class Command(CustomerCommand):
    help = "Blank one customer's details, words and photos for good. Their orders' and refunds' sums stay."

    def handle_customer(self, customer: Customer) -> None:
        try:
            erase_customer(customer=customer)
        except Refused as refusal:
            raise CommandError(str(refusal)) from None
        discard_debug_chats(older_than=0)
        forget_removed_words()
        self.stdout.write(f"Erased. Their records are now under {customer.erased_reference}.")
