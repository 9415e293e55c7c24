import os
import sys


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = os.environ.get("DJANGO_SETTINGS_MODULE") or "support_ui.settings"
    if sys.argv[1:2] == ["demo"]:
        # The settings choose the demo's own folder by this, and the worker inherits it.
        os.environ["MAKEGOOD_DEMO"] = "1"

    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
