"""A policy in plain words, made from the values that judge claims."""

from datetime import timedelta
from functools import lru_cache

from django.conf import settings
from django.utils.translation import trans_real

from refunds.rules.money import Money
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import ITEM_PROBLEMS, SHOWN_BY_A_PHOTO, Days, Problem
from refunds.wording.phrases import say

_ITEM_FAULTS = [problem for problem in ITEM_PROBLEMS if problem != Problem.RETURN]
_OWN_PHRASE = Problem.NOT_DELIVERED, Problem.CHARGED_TWICE, Problem.CANCEL, Problem.CANCELLED, Problem.RETURN
"""The problems whose rule is one template of the same name."""


def policy_in_words(policy: PolicyValues, currency: str) -> dict[str, str]:
    """The policy's rules by subject, a sentence or two each."""
    # Each receipt and each prompt quotes them, so they are kept for as long as all that they rest on.
    return dict(_kept(policy.model_dump_json(), currency, trans_real.catalog(), settings.ADDRESS))


@lru_cache
def _kept(policy_json: str, currency: str, *also_rests_on: object) -> dict[str, str]:
    return _in_words(PolicyValues.model_validate_json(policy_json), currency)


def _in_words(policy: PolicyValues, currency: str) -> dict[str, str]:
    covered, limits = set(policy.problems), policy.limits
    words = {}
    if Problem.LATE in covered:
        words["late"] = _late(policy, currency)
    if faults := [say(f"problem.{problem}") for problem in _ITEM_FAULTS if problem in covered]:
        words["items"] = f"{say('policy.items', problems=faults)} {say('policy.whole_order')}"
        words["part"] = say("policy.part", percent=policy.part_percent)
    if limits and covered.intersection(SHOWN_BY_A_PHOTO):
        words["photo"] = say("policy.photo", limit=Money(limits.photo_above, currency))
    overdue, window = timedelta(minutes=policy.overdue_minutes), Days(policy.return_days)
    for problem in _OWN_PHRASE:
        if problem in covered:
            words[problem] = say(f"policy.{problem}", overdue=overdue, window=window)
    if Problem.RETURN in covered:
        words |= _returns(policy, currency)
    if faults and policy.offers_replacement:
        words["replacement"] = say("policy.replacement")
    if policy.offers_credit:
        words["credit"] = say("policy.credit")
    if others := [say(f"problem.{problem}") for problem in Problem if problem not in covered]:
        words["not_covered"] = say("policy.not_covered", problems=others)
    for_claims = say("policy.window", window=timedelta(hours=policy.claim_hours))
    for_payments = say("policy.payment_window", window=timedelta(days=policy.payment_claim_days))
    if (guarantee := timedelta(days=policy.fault_days)) > timedelta(hours=policy.claim_hours):
        for_claims += " " + say("policy.guarantee", window=guarantee)
    words["window"] = f"{for_claims} {for_payments}"
    if policy.never_refundable:
        words["never_refundable"] = say("policy.never_refundable", items=list(policy.never_refundable))
    if limits:
        words["review"] = say("policy.review", limit=Money(limits.review_above, currency))
    else:
        words["review"] = say("policy.review_all", currency=currency)
    return words | {"destination": say("policy.destination")}


def _returns(policy: PolicyValues, currency: str) -> dict[str, str]:
    terms = []
    if policy.return_address:
        terms.append(say("policy.send_back", window=timedelta(days=policy.send_back_days)))
    if policy.limits and policy.limits.standard_delivery:
        terms.append(say("policy.standard_delivery", amount=Money(policy.limits.standard_delivery, currency)))
    if policy.never_returned:
        terms.append(say("policy.never_returned", items=list(policy.never_returned)))
    words = {"return_terms": " ".join(terms)} if terms else {}
    if policy.has_right_of_withdrawal:
        url = f"{settings.ADDRESS}/withdraw"
        words["withdrawal"] = say("policy.withdrawal", window=Days(policy.return_days), url=url)
    return words


def _late(policy: PolicyValues, currency: str) -> str:
    least = policy.limits.late_minimum if policy.limits else 0
    minimum = say("policy.late_minimum", minimum=Money(least, currency)) if least else ""
    late = say("policy.late", late=timedelta(minutes=policy.late_minutes), minimum=minimum)
    if not policy.very_late_percent:
        return late
    very_late = timedelta(minutes=policy.very_late_minutes)
    return f"{late} {say('policy.very_late', very_late=very_late, percent=policy.very_late_percent)}"
