import logging

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Model

from refunds.models import ApiKey, AuditEntry

logger = logging.getLogger("refunds.audit")

Actor = User | ApiKey | str
AGENT, CUSTOMER, SHOP, SYSTEM = "agent", "customer", "shop", "system"


def subject_of(record: Model) -> str:
    return f"{record._meta.concrete_model._meta.model_name} {record.pk}"  # type: ignore[union-attr]


def log(*, action: str, subject: Model, by: Actor, **details: object) -> None:
    actor = f"staff {by.get_username()}" if isinstance(by, User) else str(by)
    texts = {name: str(value) for name, value in details.items() if value != ""}
    AuditEntry.objects.create(actor=actor, action=action, subject=subject_of(subject), details=texts)
    facts = {"subject": subject_of(subject), "actor": actor}
    transaction.on_commit(lambda: logger.info(action, extra={"facts": facts}))
