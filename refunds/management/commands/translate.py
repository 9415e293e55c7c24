from argparse import ArgumentParser
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.translation import to_locale

from refunds.wording.phrases import translatable


class Command(BaseCommand):
    help = "Write or update a language's catalogue of all that customers read, and compile it."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("language", help="One of Django's language codes, such as de or pt-br.")

    def handle(self, *args: Any, language: str, **options: Any) -> None:
        if language not in dict(settings.LANGUAGES):
            raise CommandError(f"{language!r} is not a language code. Try one like de or pt-br.")
        path = Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES", "django.po")
        catalogue = _read(path)
        english = Catalog()
        for name, text in translatable().items():
            english.add(text, context=name)
        catalogue.update(english, no_fuzzy_matching=True)
        done = [message for message in catalogue if message.id and message.string]
        for message in done:
            if _placeholders(str(message.string)) != _placeholders(str(message.id)):
                raise CommandError(f"{path}: {message.context} must keep the {{braces}} of {message.id!r}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as source, path.with_suffix(".mo").open("wb") as compiled:
            write_po(source, catalogue)
            write_mo(compiled, catalogue)
        progress = f"{len(done)} of {len(english)} translated"
        self.stdout.write(f"{path}: {progress}. Restart the server to use them.")


def _read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(project="Makegood", fuzzy=False, header_comment="")
    try:
        with path.open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CommandError(f"{path} cannot be read: {error}") from None


def _placeholders(text: str) -> set[tuple[str, str | None, str | None]] | None:
    try:
        return {(name, spec, how) for _, name, spec, how in Formatter().parse(text) if name is not None}
    except ValueError:
        return None
