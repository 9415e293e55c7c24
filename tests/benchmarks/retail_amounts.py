"""Run τ²-bench's retail cancellations and returns through the tools, and compare the amounts.

Usage: python -m tests.benchmarks.retail_amounts FOLDER  (which holds db.json and actions.jsonl)
"""

import json
import sys
from itertools import groupby

from tests.benchmarks.bench import data_path, open_empty_shop


def main():
    folder = data_path(__doc__)
    open_empty_shop()
    from asgiref.sync import async_to_sync
    from django.contrib.auth.models import User

    from agentcore import ToolCall
    from refunds.agent.tools import Toolbox
    from refunds.models import Offer, Order, Refund, SandboxRefund
    from refunds.rules.terms import Problem
    from refunds.services.money.approvals import approve
    from refunds.services.money.audit import audit
    from refunds.services.money.returns import receive_goods
    from refunds.services.orders.saving import save_order
    from tests.actors import Chat, Worker
    from tests.benchmarks.retail_data import as_order, open_retail, total, wanted

    def issue_refund(chat, number, claims):
        tool = next(tool for tool in Toolbox(chat.conversation).tools if tool.name == "issue_refund")
        call = ToolCall("1", tool.name, json.dumps({"order": number, "claims": claims}))
        result = async_to_sync(tool.call)(call, max_characters=8000)
        assert not result.is_error, result.text

    orders, actions = open_retail(folder)
    staff = User.objects.create_superuser("staff")
    for number, order in orders.items():
        save_order(number=number, data=as_order(order))
    print(f"Orders loaded: {Order.objects.count()} of {len(orders)}")

    refunded = {number: order for number, order in orders.items() if total(order, "refund")}
    for number, order in refunded.items():
        claims = [{"problem": problem, "items": [{"line": "1"}]} for problem in Problem]
        issue_refund(Chat(order["user_id"]), number, claims)
    extra = Refund.objects.count() + Offer.objects.count()
    print(f"Already refunded orders: {len(refunded)}, with {extra} further refunds or offers")

    exact = 0
    for task, steps in groupby(actions, key=lambda action: action["task"]):
        for action in steps:
            # Each task gets a customer and orders of its own.
            order, customer = orders[action["arguments"]["order_id"]], f"{action['user_id']}/{task}"
            number = f"{order['order_id']}-{task}"
            copy, _ = save_order(number=number, data=as_order(order) | {"customer": {"id": customer}})
            lines, cents = wanted(order, action)
            chat, items = Chat(customer), [{"line": line} for line in lines]
            issue_refund(chat, number, [{"problem": "return" if lines else "cancel", "items": items}])
            chat.accept(copy.offers.get())
            if (refund := copy.refunds.get()).status == "awaiting_approval":
                approve(refund_id=refund.pk, by=staff)
            if lines:
                receive_goods(refund_id=refund.pk, by=staff)
            Worker().drain()
            exact += sum(row.amount for row in SandboxRefund.objects.filter(order=copy.number)) == cents
    findings = audit()
    print(f"Actions paid to the cent: {exact} of {len(actions)}\nAudit findings: {len(findings)}")
    sys.exit(bool(extra or findings or exact < len(actions)))


if __name__ == "__main__":
    main()
