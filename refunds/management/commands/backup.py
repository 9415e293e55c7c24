import os
import shutil
import subprocess
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from psycopg import pq
from psycopg.conninfo import make_conninfo

from refunds.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Copy the database, the secret key, photos and translations into a new folder. The server may run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        self.connect()
        if not connection.introspection.table_names():
            raise CommandError(f"There is no data to back up in {connection.settings_dict['NAME']}.")
        if folder.exists():
            raise CommandError(f"{folder} exists already. Name a new folder.")
        try:
            folder.mkdir(mode=0o700, parents=True)
            self.copy_database(folder)
            shutil.copy2(settings.HOME / "secret_key", folder)
            sources = {"uploads": settings.HOME / "uploads", "locale": settings.LOCALE_PATHS[0]}
            for name, source in sources.items():
                if source.exists():
                    shutil.copytree(source, folder / name)
        except OSError as error:
            raise CommandError(f"The backup is not whole. {error.filename}: {error.strerror}.") from None
        self.stdout.write(f"Backed up to {folder}.")

    def copy_database(self, folder: Path) -> None:
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(folder / "makegood.sqlite3")])
            return
        database = connection.settings_dict
        variables = {f"PG{key}": key for key in ("HOST", "PORT", "USER", "PASSWORD")}
        login = {variable: str(database[key]) for variable, key in variables.items() if database[key]}
        # Options such as sslmode hold for pg_dump too, but it knows none of Django's or psycopg's own.
        known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
        options = {name: value for name, value in database["OPTIONS"].items() if name in known}
        # The password stays out of the list of processes.
        target = make_conninfo(dbname=database["NAME"], **options)
        command = ["pg_dump", f"--dbname={target}", "--format=custom", f"--file={folder / 'makegood.dump'}"]
        if subprocess.run(command, env=os.environ | login, check=False).returncode:
            raise CommandError("The backup is not whole: pg_dump gives the cause above.")
