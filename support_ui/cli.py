import gc
import os
import sys


def main() -> None:
    # At Python's default, collections that find next to nothing take a fair share of start-up.
    gc.set_threshold(50_000)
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
