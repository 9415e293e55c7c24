from django.apps import AppConfig
from django.conf import settings


class SupportUi(AppConfig):
    name = "support_ui"

    def ready(self) -> None:
        if settings.REDIS_URL:
            from refunds.services.chat.events import appended
            from support_ui.chat.wakeups import publish

            appended.connect(publish)
