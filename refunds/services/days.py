from datetime import date, datetime, time

from django.utils import timezone


def midnight(day: date | None = None) -> datetime:
    """When a day begins in the shop's time zone. By default, today."""
    return timezone.make_aware(datetime.combine(day or timezone.localdate(), time()))
