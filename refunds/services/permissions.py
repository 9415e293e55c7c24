from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.db.models import QuerySet

from refunds.rules.errors import NotPermitted
from refunds.services.audit_log import Actor

DECIDE = "refunds.decide_refund"
ANSWER = "refunds.change_ticket"
JOIN = "refunds.join_conversation"
READ = "refunds.view_conversation"


def require(by: Actor, permission: str) -> None:
    """Refuse staff who lack the permission. An API key's scope is checked at its route."""
    if isinstance(by, User) and not by.has_perm(permission):
        raise NotPermitted(f"You do not have the permission {permission}.")


def staff_who_may(permission: str) -> QuerySet[User]:
    return ModelBackend().with_perm(permission).filter(is_staff=True).order_by("username")


def has_another_approver(user: User) -> bool:
    return staff_who_may(DECIDE).exclude(pk=user.pk).exists()
