import logging
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Model

from refunds.models import ApiKey, AuditEntry
from refunds.models.prepared import insert

logger = logging.getLogger("refunds.audit")

Actor = User | ApiKey | str
AGENT, CUSTOMER, SHOP, SYSTEM = "agent", "customer", "shop", "system"


def subject_of(record: Model) -> str:
    return f"{record._meta.concrete_model._meta.model_name} {record.pk}"  # type: ignore[union-attr]


def log(*, action: str, subject: Model, by: Actor, **details: object) -> None:
    log_all(entry(action=action, subject=subject, by=by, **details))


def entry(*, action: str, subject: Model, by: Actor, **details: object) -> AuditEntry:
    actor = f"staff {by.get_username()}" if isinstance(by, User) else str(by)
    texts = {name: str(value) for name, value in details.items() if value != ""}
    return AuditEntry(actor=actor, action=action, subject=subject_of(subject), details=texts)


def log_all(*entries: AuditEntry) -> None:
    insert(entries)
    for one in entries:
        facts = {"subject": one.subject, "actor": one.actor}
        transaction.on_commit(partial(logger.info, one.action, extra={"facts": facts}))
