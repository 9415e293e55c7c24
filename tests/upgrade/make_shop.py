"""Write format_1.json: a small shop, as the release of format version 1 stores it.

Run it from a checkout of that release (93b1fcc), and not from this one:

    PYTHONPATH=. .venv/bin/python path/to/make_shop.py path/to/format_1.json
"""

import json
import sys
from pathlib import Path

from tests.benchmarks.bench import open_empty_shop

SECRET_KEY = "signs the queued task"


def main():
    open_empty_shop()
    from django.apps import apps
    from django.conf import settings
    from django.utils import timezone
    from django_q.conf import Conf

    from refunds.wording.phrases import translatable
    from support_ui.demo.shop import load_capabilities
    from tests.actors import Chat, Worker
    from tests.orders import COMPLAINT, LARGE, line, plain, put

    settings.SECRET_KEY = Conf.SECRET_KEY = SECRET_KEY
    load_capabilities()
    dinner = plain(line("Naan", "3.00", 3), line("Dal", "4.00"), line("Lassi", "2.00"), paid="15.00")

    def chat(customer, orders, *messages):
        for place, order in enumerate(orders, 1):
            put(f"{customer.upper()}-{place}", customer=customer, **order)
        conversation = Chat(customer)
        for message in messages:
            conversation.say(message)

    chat("paid", [{}], COMPLAINT)
    Worker().drain()
    chat("queued", [{}], "My order was late")
    chat("waiting", [LARGE], "Two platters were missing")
    chat("offered", [dinner], "The dal was cold")
    chat("which-item", [dinner], "Something was missing")
    chat("how-many", [dinner], "The naan was burnt")
    chat("which-order", [dinner, dinner | {"age": 60}], "The dal was cold")
    chat("billing", [dinner], "I was overcharged")
    chat("ticket", [dinner], "I want to talk to a person")
    chat("form", [dinner], "I need a company invoice")

    models = [*apps.get_app_config("refunds").get_models(include_auto_created=True)]
    models.append(apps.get_model("django_q.OrmQ"))
    shop = {
        "made_at": timezone.now(),
        "secret_key": SECRET_KEY,
        "templates": translatable(),
        "rows": {
            model._meta.label: list(model._base_manager.values()) for model in models if not model._meta.proxy
        },
    }
    Path(sys.argv[1]).write_text(json.dumps(shop, default=str, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
