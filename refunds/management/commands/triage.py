import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from refunds.agent.reading.labels import Topic
from refunds.agent.reading.reader import read, warm_up
from refunds.search.embeddings import EmbeddingsUnavailable
from refunds.services.chat.incoming import MAX_MESSAGE_CHARACTERS


class Command(BaseCommand):
    help = (
        'Read JSON Lines with "text", and print {"topics": [...]} for each, as the built-in brain reads it.'
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        texts = [_text(line, number) for number, line in enumerate(_lines(file), 1) if line.strip()]
        try:
            warm_up()
        except EmbeddingsUnavailable as error:
            self.stderr.write(f"The embedding model could not be loaded, so only n-grams count: {error}")
        for text in texts:
            topics = read(text).topics
            self.stdout.write(json.dumps({"topics": [topic for topic in Topic if topic in topics]}))


def _lines(file: Path) -> list[str]:
    try:
        data = file.read_bytes()
        # Not splitlines(), which also breaks at separators that JSON allows inside a string.
        return data.decode(json.detect_encoding(data)).split("\n")
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        raise CommandError(f"{file} is not UTF-8: byte {error.start} cannot be read.") from None


def _text(line: str, number: int) -> str:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        raise CommandError(f"Line {number} is not JSON.") from None
    if not isinstance(row, dict) or not isinstance(text := row.get("text"), str):
        raise CommandError(f'Line {number} needs an object with a string in "text".')
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise CommandError(f"Line {number}: the text is over {MAX_MESSAGE_CHARACTERS:,} characters.")
    # JSON can hold lone surrogates, which UTF-8 cannot.
    return text.encode(errors="replace").decode()
