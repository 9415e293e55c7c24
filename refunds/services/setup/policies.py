from django.db import transaction

import fixtures
from refunds.models import Order, Policy, PolicyLimits, PolicyMerchant
from refunds.models.prepared import Prepared, attach
from refunds.rules.money import to_minor
from refunds.rules.policy import PolicyValues
from refunds.services.audit_log import SYSTEM, Actor, log

TEMPLATES = {"food_delivery": "Food delivery", "retail": "Retail", "eu": "EU retail"}
_POLICIES, _LIMITS = Prepared(Policy.objects.all()), Prepared(PolicyLimits.objects.all())


class AllPolicies:
    """All policies as they are now, read once."""

    def __init__(self) -> None:
        policies, limits = {policy.pk: policy for policy in _POLICIES()}, _LIMITS()
        for policy in policies.values():
            attach(policy, "limits", [row for row in limits if row.policy_id == policy.pk])
        self._default = next(policy for policy in policies.values() if policy.is_default)
        merchants = _listed_merchants() if len(policies) > 1 else {}
        # A policy may be added between the reads.
        self._listed = {name: policies[pk] for name, pk in merchants.items() if pk in policies}

    def policy_for(self, merchant: str) -> Policy:
        return self._listed.get(merchant.casefold(), self._default)

    def values_for(self, order: Order) -> PolicyValues:
        return self.policy_for(order.merchant).values(order.currency)


def policy_for(merchant: str) -> Policy:
    chosen = _listed_merchants().get(merchant.casefold()) if merchant else None
    return Policy.objects.get(pk=chosen) if chosen else Policy.objects.get(is_default=True)


def _listed_merchants() -> dict[str, int]:
    # Folded here, since SQLite folds the case of ASCII letters only.
    return {name.casefold(): policy for name, policy in PolicyMerchant.objects.values_list("name", "policy")}


def values_for(order: Order) -> PolicyValues:
    return policy_for(order.merchant).values(order.currency)


@transaction.atomic
def create_from_template(*, template: str, by: Actor = SYSTEM) -> Policy:
    """Add a policy with a template's values. The first policy becomes the default."""
    fields = fixtures.load(f"policies/{template}.yaml")
    limits, name = fields.pop("limits"), TEMPLATES[template]
    taken = set(Policy.objects.values_list("name", flat=True))
    names = [name, *(f"{name} {number}" for number in range(2, len(taken) + 2))]
    free = next(name for name in names if name not in taken)
    policy = Policy.objects.create(name=free, is_default=not taken, **fields)
    for currency, amounts in limits.items():
        minor = {field: to_minor(amount, currency) for field, amount in amounts.items()}
        policy.limits.create(currency=currency, **minor)
    log(action="policy.created", subject=policy, by=by, template=template)
    return policy


@transaction.atomic
def make_default(*, policy_id: int, by: Actor) -> None:
    list(Policy.objects.select_for_update(no_key=True).order_by("id"))
    policy = Policy.objects.get(pk=policy_id)
    Policy.objects.filter(is_default=True).update(is_default=False)
    Policy.objects.filter(pk=policy_id).update(is_default=True)
    log(action="policy.made_default", subject=policy, by=by, name=policy.name)
