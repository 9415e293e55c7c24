# What Makegood tells staff. It is not translated.

# Why a refund needs review.
signal:
  over_limit: It brings the order's refunds to {total}, above the limit of {limit}.
  repeat_customer: The customer had refunds on {orders} other orders in {days} days.
  daily_cap: It would take today's automatic refunds past the cap of {cap}.
  no_limit: The policy has no limit for {currency}.
  outside_refund: "{amount} was refunded on this order outside Makegood."
  payment_disputed: A payment of this order is disputed.
  contradicted: The order's records have contradicted an earlier refund.
  fees_rest_on_waiting: It includes the fees, which are due only if the order's other waiting refund is approved.
  maybe_not_charged: The payments fall {short} short of the total, so what was missing may not have been charged.
  no_photo: Wrong or poor items come to more than {limit}, and there is no photo.
  photo_used_before: The customer's photo was sent before, for order {order}.
  photo_doubted: A model could not see the item or the fault in the photo. Its reason is beside the photo.
  reviews_everything: Every refund is being sent to review.
  old_copy: Our copy of the order dates from {as_of}, so it may have moved on.
  times_unknown: The records lack the promised or the delivery time.
  promise_unknown: The records lack the promised time.
  window_unknown: The records lack the delivery time, so the claim may be too old.
  marked_delivered: The order is marked delivered.
  not_cancelled_by_shop: The records don't show that the shop cancelled it.
  unexplained_excess: More was charged than the total, but not as an exact duplicate.
  includes_never_refundable: It includes {items}, which the policy never refunds.
  shared_payment: A payment's reference also stands on order {order}, which has a refund on it.
  always_reviewed: Claims on {items} always need a person. Check that it can no longer be used.
  changed_story: The customer first claimed this as {problems}, which would not have been paid at once.
  old_claim: It was first raised at {raised}, and left unanswered until claims had closed.
  guarantee: It is a later fault, in goods delivered at {delivered}.
  no_word_of_delivery: The parcel was sent, and there is no word of its delivery.
  may_be_the_replacement: One of these was replaced before. If the fault is in that one, reject this and refund the replacement.
  instead: It takes the place of {refund}, a {remedy}.

# How the records contradict a refund.
conflict:
  outside_refund: "{amount} has been refunded on this order outside Makegood, which may be this same money."
  charged_after_all: "{amount} has been charged for it after all, and has not gone back."
  payment_status: Payment {reference} is now {status}.
  payment_exceeded: Payment {reference} has only {left} left after refunds made outside, which is less than ours.
  overcharge_gone: The overcharge is no longer in the records, or went back by other means.
  part_exceeded: The order now shows {paid} paid for {name}, which is less than its refunds.
  line_changed: The line for {name} has changed.
  no_longer_missing: The merchant no longer marks {name} missing.
  no_longer_late: The order now shows delivery at {delivered}, too early for this refund.
  delivered_after_all: The order was delivered after all.
  sent_after_all: The order was sent out after all.
  no_longer_cancelled: The order is no longer cancelled.

# The first line of an e-mail is its subject.
alert:
  approval: |-
    {refund} of {amount} needs approval
    Order {order}. {why}

    {address}/admin/refunds/approval/{id}/change/
  overdue: |-
    {refund} of {amount} is overdue for approval
    Order {order} has waited for more than {limit}. {why}

    {address}/admin/refunds/approval/{id}/change/
  urgent: |-
    {ticket} is urgent: {reason}
    {summary}

    {address}/admin/refunds/ticket/{id}/change/
  daily_cap: |-
    Automatic refunds have reached 80% of today's cap
    They come to {total} of {cap}. Once they would pass it, refunds wait for approval.

    {address}/admin/

summary:
  wrote: "The customer wrote{about}:\n{messages}"
  about: " about order {order}"
  guess: ", without naming an order (the likeliest is {order})"
  appeal: "The customer appeals against the decision on {refund}, for {amount}. The reason given: {note}"
  taken_over: "{user} took over the chat."
  problems: "Problem: {list}."
  items: "Items: {list}."
  part: a part of {item}
  wants: "Wants: {list}."
  offer: "Offered: {amount} on order {order} ({status})."
  refund: "Refund: {amount} on order {order} ({status})."
  fraud_elsewhere: The agent held this back, since a report of fraud from another of this customer's chats was open.
  credit: "Store credit, and no money: {amount} on order {order} ({status})."
  replacement: "A replacement, and no money: worth {amount}, on order {order} ({status})."
  already_replaced: >-
    The customer claims again ({problem}) for {items}, for which {refund} has sent a replacement.
    Open that to refund it instead, or reply in the chat.

topic_for_staff:
  delay: late
  not_delivered: never came
  missing_item: missing
  wrong_item: wrong item
  quality: poor or damaged
  charged_twice: charged twice
  cancel: asks to cancel
  cancelled: order cancelled
  return: return
  refund_status: awaits a refund
  billing: billing
  safety: danger to health or safety
  fraud: fraud or a taken-over account

wish:
  goods: the goods and not a refund
  money: a refund
  appeal: the decision looked at again
  person: to talk to a person

for_staff:
  withdrawal: "{why} What is due must go back within 14 days of the notice."
  no_such_order: No order has both this number and this address. Find the order, and write to the sender.
  some_items: It names items. Tell the customer to start their return in the chat, or refund them from the order.
  not_sent: The order has not been sent. Check with the customer, and cancel it in your shop.
  not_acknowledged: No acknowledgement was e-mailed. Send one, with the text above.
  not_sent_yet: Some items have not been sent. Stop them in your shop, and refund them and the delivery.
  never_returned: The policy does not take back some of its items. Tell the customer, or refund those too.
  window_closed: By the records, the time to withdraw has run out. Tell the customer, or refund it all the same.
  already_refunded: Its items are refunded or being returned already, so it may repeat an earlier notice.
  declined: The policy started no return ({code}).
  left: "{amount} of the order is in no refund."
  unknown_outcome: >-
    {payout} may or may not have been paid, and is not sent again. Look in your payment provider's own dashboard,
    and then mark it as paid or not under Manual payouts. If it was not paid, delete any refund in WooCommerce
    that says "{mark}". {cause}
  strangers_mail: The sender, {sender}, is on no order.
  danger_in_mail: It seems to report a danger to health or safety.
  forged_mail: It fails DMARC, so its sender may be forged. Nothing was sent in reply.
  too_much_mail: The sender has written more than {most} times in a day, so nothing was sent in reply.
  long_mail: Its text is over {most} characters.
  empty_mail: It has no text of its own and no photo. Look at it in the mailbox.
  large_mail: It is over {most} MB, and was not read. Look at it in the mailbox.
  unreadable_mail: It could not be read ({cause}). Look at it in the mailbox.
