"""Whether a claim was made in time."""

from datetime import datetime, timedelta

from refunds.rules.grants import Facts, Grant
from refunds.rules.policy import PolicyValues
from refunds.rules.terms import FAULTS, Days, Problem, Reason

_TIME_TO_ANSWER = timedelta(days=2)
"""A claim holds its window open for this long. Whoever takes it up later has it reviewed."""


def within_window(grant: Grant, facts: Facts, raised_at: datetime) -> Grant | Reason:
    ledger, policy, problem = facts.ledger, facts.policy, facts.claim.problem
    window, start = _window(problem, policy), ledger.arrived_by(policy.transit_days)
    if problem in (Problem.CHARGED_TWICE, Problem.CANCELLED):
        start = ledger.delivered_at or ledger.placed_at
    elif grant.cancels or (problem == Problem.RETURN and any(line.unsent for line in ledger.lines)):
        # Nothing has come, or the last item has not, and that is when the time to return any begins.
        return grant
    if start is None:
        surely_open = facts.now - ledger.placed_at <= window + _TIME_TO_ANSWER
        surely_open &= raised_at - ledger.placed_at <= window
        return grant if surely_open else grant.flagged(Reason("window_unknown"))

    closed = start + window
    if problem == Problem.RETURN and policy.has_right_of_withdrawal:
        # The law counts whole days, so the last one must be open to its end in any time zone.
        closed += timedelta(days=1)
    if raised_at <= closed:
        is_stale = facts.now > max(closed, raised_at + _TIME_TO_ANSWER)
        return grant.flagged(Reason.of("old_claim", raised=raised_at)) if is_stale else grant
    if problem in FAULTS and (guarantee := timedelta(days=policy.fault_days)) > window:
        window, closed = guarantee, start + guarantee
        if raised_at <= closed:
            return grant.flagged(Reason.of("guarantee", delivered=start))
    return Reason.of("window_closed", window=window, closed=closed)


def _window(problem: Problem, policy: PolicyValues) -> timedelta:
    if problem in (Problem.CHARGED_TWICE, Problem.CANCELLED):
        return timedelta(days=policy.payment_claim_days)
    if problem == Problem.RETURN:
        return Days(policy.return_days)
    return timedelta(hours=policy.claim_hours)
