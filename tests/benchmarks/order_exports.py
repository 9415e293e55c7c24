"""Import small order exports, type a customer's message about each order, and compare what is refunded.

Usage: python -m tests.benchmarks.order_exports FOLDER  (which holds cases.json and the files that it names)
"""

import json
import re
import sys
from datetime import UTC, datetime, timedelta
from io import BytesIO

from tests.benchmarks.bench import data_path, open_empty_shop

UNITS = {"d": "days", "h": "hours", "m": "minutes"}


def with_dates(text, now):
    """Write out each {{-1d:%Y-%m-%d}}: now, moved by that offset, in that format."""

    def written(match):
        return format(now + timedelta(**{UNITS[match[2]]: int(match[1])}), match[3])

    return re.sub(r"\{\{([-+]?\d+)([dhm]):(.*?)\}\}", written, text)


def load(path, now):
    """Import a file. Returns why each order was skipped, with a refusal of the whole file under None."""
    from refunds.importers.files import open_source
    from refunds.importers.run import import_orders
    from refunds.rules.errors import Refused

    file = BytesIO(with_dates(path.read_text(encoding="utf-8"), now).encode())
    try:
        report = import_orders(open_source(file), dry_run=False)
    except Refused as refusal:
        return {None: str(refusal)}
    return {number: cause for _, number, cause in report.skipped}


def fault_of(case, skipped):
    """Play a case in a new chat, accepting any offer. Returns how it failed, or nothing if it holds."""
    from refunds.models import Order, Refund
    from tests.actors import Chat

    expected, order = case["expect"], Order.objects.filter(number=case["order"]).first()
    if (order is not None) != expected.get("imported", True):
        return "imported" if order else f"not imported: {skipped.get(case['order']) or skipped.get(None)}"
    if "total" not in expected:
        return ""
    chat = Chat(case["customer"])
    turn = chat.say(case["message"])
    for offer in chat.conversation.offers.filter(status="open"):
        chat.accept(offer)
    total = order.money(sum(refund.amount for refund in order.refunds.filter(status__in=Refund.HOLDING)))
    return "" if total.plain == expected["total"] else f"{total.plain}, not {expected['total']}. {turn}"


def main():
    folder = data_path(__doc__)
    open_empty_shop()
    from refunds.services.money.audit import audit

    cases, now = json.loads((folder / "cases.json").read_text(encoding="utf-8")), datetime.now(UTC)
    skipped = {name: load(folder / name, now) for name in dict.fromkeys(case["file"] for case in cases)}
    held = 0
    for case in cases:
        if fault := fault_of(case, skipped[case["file"]]):
            print(f"{case['file']}, order {case['order']}: {fault}")
        else:
            held += 1
    findings = audit()
    print(f"Cases that hold: {held} of {len(cases)}\nAudit findings: {len(findings)}")
    sys.exit(bool(findings or held < len(cases)))


if __name__ == "__main__":
    main()
