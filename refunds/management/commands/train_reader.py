from importlib.util import find_spec
from typing import Any

from django.core.management import BaseCommand, CommandError

from refunds.agent.reading.classifier import WEIGHTS
from refunds.agent.reading.corpus import load_examples
from refunds.search.embeddings import EmbeddingsUnavailable


class Command(BaseCommand):
    help = "Train the built-in reader on its examples, and replace its weights."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            examples = load_examples()
        except ValueError as error:
            raise CommandError(str(error)) from None
        if find_spec("torch") is None:
            raise CommandError("Training needs PyTorch. Run: uv run --with torch manage.py train_reader")
        from refunds.agent.reading.training import train

        try:
            train(examples, WEIGHTS)
        except EmbeddingsUnavailable as error:
            raise CommandError(f"The embedding model could not be loaded: {error}") from None
        self.stdout.write(f"Trained on {len(examples):,} examples, and wrote {WEIGHTS}.")
