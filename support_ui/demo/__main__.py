"""The process that `demo` starts to play its past."""

from contextlib import suppress

import django

if __name__ == "__main__":
    django.setup()

    from support_ui.demo.history import load_history
    from support_ui.demo.shop import staff_user

    with suppress(KeyboardInterrupt):
        load_history(staff_user())
