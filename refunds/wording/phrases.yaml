# What Makegood tells customers in its own words. {Braces} are filled from the records.

# What a refund is for, joined into one sentence.
finding:
  late: it was late
  marked_missing: "{items} was missing"
  several_missing: "{items} were missing"
  duplicate: you were charged more than once
  excess: you were charged more than its total
  cancelled: it was cancelled

# What an offer is for.
subject:
  missing_item: "{items} (missing)"
  wrong_item: "{items} (wrong)"
  quality: "{items}"
  return: "{items}"
  everything: the items and the fees
  one_item: the {name}
  part: a part of {item}

outcome:
  sorry: I'm sorry about that.
  found: "I checked order {order}: {findings}."
  processing: I'm refunding {amount} to your original payment method. The receipt shows when it has been paid.
  awaiting_approval: >-
    A refund of {amount} for order {order} needs a person's approval, so it is waiting for staff.
    I'll tell you here as soon as they decide.
  awaiting_return: Your refund of {amount} for order {order} will be paid as soon as the goods are back with us.
  order_cancelled: Order {order} is cancelled.
  cancelled_unpaid: >-
    Order {order} is cancelled. Nothing was charged, and your bank will release any hold by itself.

offer:
  items: I can refund {amount} for {subjects} on order {order}.
  return: I can refund {amount} for {subjects} on order {order}, once the goods are back with us.
  cancel: I can cancel order {order} and refund {amount}.
  overdue: Order {order} is well overdue. You can keep waiting, or I can cancel it and refund {amount}.
  cancel_unpaid: I can cancel order {order}. Nothing has been charged for it.
  not_received: Our records show order {order} as delivered, but I can put in a refund of {amount} for it.
  needs_review: Our staff would have to approve it first.
  wants_photo: If you add a photo, I can do it at once. Without one, our staff would have to approve it first.
  ask: Would you like that?
  changed: Things have changed since I made that offer, so I worked it out again.
  expired: That offer has run out, so I worked it out again.
  was_replaced: A newer offer has taken the place of that one.
  declined: All right, I won't go ahead with that. Is there anything else I can do?
  was_declined: You turned that offer down. Tell me if you have changed your mind, and I'll look again.
  was_accepted: You have accepted that offer already.
  unknown: I can't find that offer in this chat.
  order_changed: Order {order} has changed since I made that offer. Please tell me again what went wrong.
  replacement: I can have {items} from order {order} sent to you again, at no cost.
  credit: I can give you {amount} in store credit for order {order}.
  credit_once_back: I can give you {amount} in store credit for order {order}, once the goods are back with us.
  others: You can also choose {remedies}.
  ask_money: Would you like the refund?
  ask_credit: Would you like the store credit?
  ask_replacement: Would you like the replacement?
  no_credit: I can't give store credit for that.
  no_replacement: I can't arrange a replacement for that myself, but a person may be able to.
  lost: We have no word that order {order} was delivered, so I can put in a refund of {amount} for it.
  one_remedy: One offer takes one remedy. To have different ones, tell me about one item at a time.

decline:
  already_refunded: That is covered already, so there is nothing more to refund for it. {refunds}
  on_its_way: "{status} If it arrives {grace} or more after the promised time, I'll refund you for the delay without you having to ask."
  on_time: Order {order} was promised for {promised} and delivered at {delivered}, so our records show it on time.
  barely_late: >-
    Order {order} was promised for {promised} and delivered at {delivered}.
    We refund for delays of {grace} or more, so I can't refund this one.
  was_cancelled: Order {order} was cancelled. {refunds}
  not_cancelled: Our records don't show order {order} as cancelled. {status}
  not_delivered_yet: "{status} I can refund items once it has been delivered."
  not_overdue: "{status} If it still hasn't come {grace} after the promised time, I can cancel it for you."
  too_late_to_cancel: "{status} I can only cancel an order before work on it starts."
  never_refundable: Our policy doesn't allow refunds for {items}.
  not_covered: Our policy doesn't cover {problem}, so I can't arrange that for order {order}.
  whole_order_not_covered: Our policy doesn't cover orders of which nothing arrives, so I can't refund order {order}.
  window_closed: Claims like this are open for {window}, and for order {order} that ended at {closed}.
  staff_decided: Our staff have already made a decision on order {order}, so any further claim on it is for them.
  charged_once: For order {order} our records show {charged} charged in all, and no second charge.
  second_order: >-
    Order {order} was charged once, for {charged}. The other charge is for order {other},
    a separate order for the same amount.
  authorization_hold: >-
    Order {order} wasn't charged twice. The extra {hold} you may see is a hold, not a charge:
    your bank releases it by itself, usually within a week.
  only_a_hold: Order {order} wasn't charged twice. The {hold} you may see is a hold on your card, not a charge.
  cannot_confirm: I can't tell from our records whether order {order} can still be cancelled.
  nothing_captured: Nothing has been charged for order {order}, so there is nothing to refund.
  nothing_paid: Nothing was paid for that on order {order}, so there is nothing to refund.
  refunded_outside: The shop has already refunded that on order {order}, so there is nothing left for me to refund.
  disputed: A payment for order {order} has been disputed with your bank, so I can't refund it here.
  offer_person: If that doesn't seem right, a person can take a look.
  still_to_come: "{status}"
  not_sent_yet: That isn't with you because we haven't sent it yet. {status}
  never_returned: Our policy doesn't take back {items}, unless there is a fault.
  already_replaced: We have already sent a replacement for {items}, so I've asked our staff to decide. They will reply in this chat.
  only_held: >-
    What is due for that on order {order} is only held on your card so far, and has not been charged.
    Once it is charged, I'll take this up again without you having to ask.

time:
  on_day: "{time} on {day}"

problem:
  late: late deliveries
  missing_item: missing items
  wrong_item: wrong items
  quality: complaints about quality
  not_delivered: orders that don't arrive
  charged_twice: double charges
  cancel: cancellations
  cancelled: cancelled orders
  return: returns

order:
  placed: Order {order} has been placed, and work on it hasn't started yet.
  preparing: Order {order} is being prepared.
  on_the_way: Order {order} is on its way.
  delivered: Order {order} was delivered.
  delivered_at: Order {order} was delivered at {time}.
  cancelled: Order {order} was cancelled.
  eta: It should arrive at about {time}.
  promised: It was promised for {time}.
  not_found: I can't find an order {order} on your account.
  partly_sent: A part of order {order} has been sent.
  shipped: It was sent on {day}.
  carrier: The carrier is {carrier}.
  tracking_number: The tracking number is {number}.
  tracking_url: You can follow it at {url}
  unsent: "Not sent yet: {items}."

refund:
  awaiting_approval: Your refund of {amount} for order {order} is waiting for staff.
  awaiting_return: Your refund of {amount} for order {order} is waiting for the goods to come back.
  processing: Your refund of {amount} for order {order} is on its way.
  paid: Your refund of {amount} for order {order} has been paid.
  failed: Your refund of {amount} for order {order} could not be paid in full, and our staff are looking into it.
  rejected: Our staff turned down the refund of {amount} for order {order}.
  withdrawn: The refund of {amount} for order {order} was withdrawn.
  outside: The shop has refunded {amount} for order {order}.
  bank_delay: Banks can take a few working days to show it.
  reference: "Reference: {reference}"
  owed: >-
    A further {amount} is due, but so far that is only held on your card.
    If it is charged, it goes back to you without you having to ask.

status:
  awaiting_approval: Waiting for staff
  awaiting_return: Waiting for the goods
  processing: On its way
  paid: Paid
  failed: Failed
  rejected: Rejected
  withdrawn: Withdrawn
  being_prepared: Being prepared
  issued: Issued
  sent: Sent

# What the customer is told when something happens between turns.
news:
  approved: Our staff have approved your refund of {amount} for order {order}.
  reduced: Our staff have approved {amount} of the {requested} requested for order {order}.
  rejected: Our staff have turned down the refund of {amount} for order {order}.
  reason: "Their reason: {note}"
  remark: "Our staff add: {note}"
  processing: It is on its way to you.
  awaiting_return: It will be paid as soon as the goods are back with us.
  received: The goods are back with us, so your refund of {amount} for order {order} is on its way.
  received_for_review: The goods are back with us. Your refund of {amount} for order {order} is now waiting for staff.
  goodwill: Our staff are refunding you {amount} for order {order}.
  failed: >-
    I'm sorry, your refund of {amount} for order {order} could not be paid in full.
    I've asked our staff to look into it.
  retried: Our staff are sending your refund of {amount} for order {order} again.
  withdrawn: Our staff have withdrawn the unpaid {amount} of your refund for order {order}.
  withdrawn_by_customer: I've withdrawn the refund of {amount} for order {order}.
  cannot_withdraw: I can only withdraw a refund that is still waiting. {refunds}
  answer_passed: Thank you. I've passed that to the person who is deciding your refund.
  nothing_to_appeal: Our staff haven't turned that refund down. {refunds}
  unknown_refund: I can't find that refund on your account.
  now_charged: More of order {order} has now been charged, so what was still due can follow.
  no_longer_owed: The other {amount} for order {order} is no longer due, since it was never charged or has gone back already.
  question_left: >-
    Our staff also asked this, about order {order}: “{question}” Write that answer here too, and I'll pass it
    on.
  question_waits: Our staff have asked you a question about order {order}. Write your answer here, and I'll pass it on.

# The lines of receipts and offers.
line:
  late: Late delivery
  very_late: Long delay, a share of the items
  duplicate: Duplicate charge
  excess: Overcharge
  goodwill: Goodwill
  delivery_fee: Delivery fee
  service_fee: Service fee
  tip: Tip
  units: "{units} × {name}"
  part_of_item: "A part of {units} × {name}"
  owed: The rest of an earlier refund

# How a line's amount comes about.
sum:
  price: "{units} × {price}"
  plus_tax: "{units} × {price} + {difference} tax"
  less_discount: "{units} × {price} − {difference} discount"
  plus_both: "{units} × {price} + {difference} tax less discount"
  less_both: "{units} × {price} − {difference} discount less tax"
  part: "{amount} of the {paid} paid" # Unused, but shops' translations name it.
  part_of_cost: Part of the {paid} that this cost
  fee: The delivery fee of {fee}
  minimum: The minimum of {amount}
  percent: "{percent}% of {paid}"
  overcharge: "{charged} charged − {total} owed"

evidence:
  late: Promised for {promised}, delivered at {delivered}, {delay} late.
  times_unknown: The records lack the promised or the delivery time.
  marked_missing: The merchant marked it missing.
  reported_missing_item: Reported missing.
  reported_wrong_item: Reported wrong.
  reported_quality: Reported as poor.
  reported_return: To be returned.
  returned: Returned.
  marked_delivered: Reported as not received, though marked delivered.
  promise_unknown: Not delivered yet.
  overdue: Promised for {promised} and still not delivered.
  not_started: Cancelled before work began.
  cancelled_by_shop: The shop cancelled the order.
  cancelled: The order was cancelled.
  duplicate: "The records show {times} charges of {charge}."
  excess: The charges come to {excess} more than the total of {total}.
  goodwill: "{note}"
  no_word_of_delivery: Reported as not received, with no word of its delivery.
  owed: It has been charged since.

policy:
  late: A delivery that is {late} late or more gets its delivery fee back{minimum}.
  late_minimum: ", and at least {minimum}"
  very_late: From {very_late} late, {percent}% of the items goes back too.
  items: For {problems}, you get back what you paid for those items, tax included.
  part: For a part of an item, such as its sauce or the drink of a combo, you get {percent}% of the item.
  whole_order: If every item was missing or wrong, the fees and the tip go back too.
  photo: Wrong or poor items worth more than {limit} on one order are checked by staff.
  not_delivered: >-
    An order still not delivered {overdue} after the promised time can be cancelled for a full refund.
    If it is marked delivered but never came, staff check the claim.
  charged_twice: If you were charged twice, the second charge goes back. A hold on your card is not a charge.
  cancel: You can cancel an order for a full refund until work on it starts.
  cancelled: If the shop cancels your order, everything that was charged goes back.
  return: You can return items within {window} of delivery. The refund is paid when the goods are back.
  not_covered: We don't refund for {problems}.
  window: You can make a claim within {window} of delivery.
  payment_window: For a double charge or a cancelled order, you have {window}.
  never_refundable: "These items are never refunded: {items}."
  review: Staff approve the refunds on an order once they come to more than {limit}.
  review_all: Staff approve every refund in {currency}.
  destination: Refunds go back to the payment that they came from.
  credit: For items, you can take store credit in place of the money.
  replacement: Missing, wrong or faulty items can be replaced in place of a refund.
  send_back: Goods must be sent back within {window} of the return being agreed. Its receipt has the address.
  never_returned: "These are taken back only if there is a fault: {items}."
  standard_delivery: If you return the whole order, up to {amount} of the delivery fee goes back too.
  guarantee: After that, our staff decide on faults for {window} from delivery.
  withdrawal: You can withdraw from an order within {window} of its delivery, with no reason, at {url}

handoff:
  opened: I've passed this to our team as ticket {ticket}. {next}
  safety: >-
    I'm sorry, that is serious. I've passed it to our team as urgent ticket {ticket}. {next}
    If anyone is unwell or in danger, please call a doctor or the emergency services now.
  fraud: >-
    I'm sorry, that is serious. I've passed it to our team as ticket {ticket}, at high priority. {next}
    I won't move any money until they have looked. Please change your password, and tell your bank if your card was used.
  added: I've added that to ticket {ticket}. {next}
  soon: A person will reply in this chat.
  later: Nobody is at the desk right now, so a person will reply in this chat later.
  by_ticket: We have no live chat with staff, so a person will answer the ticket here later.
  hours: Our hours are {hours}.
  by_mail: If you have left by then, you'll get the reply by e-mail.
  label: Passed to our team, ticket {ticket}
  forwarded: Sent to our team.
  joined: A member of our team has joined the chat
  left: The automated assistant is back
  closed: Our team has closed ticket {ticket}. I'm here if you need anything else.
  in_thread: >-
    A person will reply by e-mail.

photo:
  crowded: Other photos are still being read. Please send this one again in a moment.
  thanks: Thank you for the photo.
  for_staff: Thank you for the photo. Our staff will see it.
  what_about: Thank you for the photo. Which item does it show, and what is wrong with it?
  too_large: The photo is over 10 MB. Please send a smaller one.
  too_many_pixels: The photo is over 64 megapixels. Please send a smaller one.
  no_image: That file is not a photo that I can open. Please send a JPEG, PNG, HEIC, WebP or GIF.
  too_many: A chat takes at most {limit} photos.
  unknown: I can't find that photo in this chat.

form:
  ask: Please fill in this form, and I'll pass it to our team.
  unknown: That form is no longer open in this chat.

confirm:
  ask: "Before I go on, please confirm: {action}{details}"
  done: That is done.
  failed: I'm sorry, that didn't work, or I can't tell whether it did. A person can look into it.
  dropped: All right, I won't do that.
  rehearsed: This is a test, so that was not run.

guest:
  wrong_code: That code is wrong or has run out. Check it, or ask for a new one.
  too_many: Too many codes have been asked for. Please try again later.
  bad_email: Please give a whole e-mail address.

# The first line of an e-mail is its subject.
mail:
  code: |-
    Your code for the {shop} chat
    Your code is {code}. It works for {lasts}.

    If you didn't ask for it, you can ignore this e-mail.
  news: |-
    {shop}: news about your order
    {news}

    To answer, open the chat on our site.
  news_without_chat: |-
    {shop}: a message from our team
    {news}

    To answer, please use the contact details on our site.
  return: |-
    {shop}: how to send back your goods from order {order}
    To be returned: {items}

    {how}
  withdrawal: |-
    {shop}: we have received your withdrawal
    {notice}
  automated: >-
    This is a reply from our automated assistant.
  from_staff: >-
    This is a reply from our team.
  choose: >-
    Reply in your own words, or with one of these numbers:
  accept_link: >-
    To accept or decline the offer, open this link within 24 hours:
  chat_link: >-
    You can also go on in our chat, for the next 24 hours:
  only_by_link: >-
    To be sure that it's you, I can't take that decision by e-mail. Please open the link below, and make it
    there.
  with_staff: >-
    Thank you for your e-mail. A member of our team will read it and reply. If it is about an order, please
    give its number.

progress:
  reading: Reading your message
  orders: Looking up your orders
  order: Checking order {order}
  help: Looking that up
  working: Working on it

button:
  accept: Accept
  decline: Decline
  withdraw: Withdraw my refund request
  check: Check my order now
  person: Talk to a person
  appeal: Appeal to a person
  danger: Report a danger to health or safety
  order: About order {order}
  photo: Photo
  confirm: Yes, go ahead
  drop: No, don't

bill:
  total: "Order {order} came to {total}: {parts}."
  items: "{amount} for the items"
  discount: a discount of {amount}
  tax: "{amount} tax"
  delivery_fee: "{amount} for delivery"
  service_fee: a service fee of {amount}
  tip: a tip of {amount}
  payments: Our records show {payments}.
  no_payments: Our records show no payment for it.
  captured: a charge of {amount}
  authorized: a hold of {amount} that is not a charge
  voided: a released hold of {amount}
  disputed: a disputed charge of {amount}

# The built-in brain's buttons for topics, its questions and its small talk.
topic:
  delay: It's late
  missing_item: Something was missing
  wrong_item: I got the wrong item
  quality: It was poor or damaged
  not_delivered: It never came
  charged_twice: I was charged twice
  cancel: Cancel my order
  return: Return something
  refund_status: Where is my refund?
  cancelled: My order was cancelled
  billing: A charge is wrong
  tracking: Where is my order?

# What the customer seems to be saying, to follow "that" or "as if".
understood:
  delay: your order is late
  not_delivered: your order never came
  missing_item: something was missing
  wrong_item: you got something that you didn't order
  quality: something arrived in a poor state
  charged_twice: you were charged twice
  cancel: you want to cancel an order
  cancelled: your order was cancelled
  return: you want to return something
  billing: a charge is wrong

# Answers about an offer or a refund.
answer:
  once_accepted: The refund is sent as soon as you accept.
  once_returned: The refund is sent as soon as the goods are back with us.
  destination: It goes back to your original payment method.
  in_all: That is {amount} in all.
  staff_decide: I'll tell you here as soon as they decide.
  may_appeal: If that doesn't seem right, you can appeal. Shall I pass it to a person?
  nothing_needed: You don't need to send a photo, or to send anything back.
  no_photo_needed: You don't need to send anything back. If you add a photo, it is kept with your claim.
  no_photo_yet: You can add a photo, but you don't need one to start.
  goods_back: No photo is needed, but the goods must come back to us first.
  no_earlier_refund: I can't see an earlier refund on your recent orders.
  other_question: I can't answer your question, but a person can if you ask for one.
  no_refund_yet: There is no refund in this chat so far.
  one_part: "The {amount} is for: {label}. If that doesn't seem right, a person can take a look."
  in_danger: If anyone is unwell or in danger, please call a doctor or the emergency services now.
  how_to_return: I don't know how or where to send goods back, or who pays for that. A person can tell you.
  not_yet: I can work that out once I know what to claim.

ask:
  order: Which order is this about?
  this_order: Did you mean this one?
  order_label: Order {order} ({details})
  missing_item: What was missing from order {order}?
  wrong_item: Which item in order {order} was wrong?
  quality: Which item in order {order} wasn't right?
  return: What would you like to return from order {order}?
  which_one: Order {order} has more than one like that. Which do you mean?
  both: Both
  all: All of them
  everything: Everything
  quantity: You ordered {bought} × {name}. How many of them do you mean?
  billing: Does that explain it? If not, I'll pass it to our team.
  settled: That explains it
  unsettled: It's still wrong
  guess: It sounds as if {problem}. Is that right?
  something_else: It's something else
  what_about: I can see {items} on order {order}. What went wrong?
  part_of_which: Which item in order {order} should that have come with?
  remedy: >-
    I won't refund you unless you ask. I can't send goods myself, but I can pass this to a person who may be able to,
    or look into a refund instead. Which would you like?
  person_for_goods: I can't send goods myself. Shall I pass this to a person who may be able to?
  refund_instead: Look into a refund
  offer: To be sure, shall I refund {amount} for order {order}?
  cancel: To be sure, shall I cancel order {order}?
  withdraw_some: Shall I withdraw your refund of {amount} for order {order}, and claim the rest of it again?
  withdraw: Shall I withdraw all of your refund of {amount} for order {order}?
  person_to_change: I can't change that myself. Shall I ask a person to?

chat:
  too_long: The message is over {limit} characters. Please shorten it.
  too_fast: That is a lot of messages. Please wait a minute, and send it again.
  greeting: Hello! I'm the shop's automated assistant. Tell me what went wrong with your order.
  danger_hint: If anyone is ill, hurt or in danger, choose “{button}”.
  hello: Hello! What can I help you with?
  welcome: You're welcome. I'm here if you need anything else.
  appeal_stays_open: "All right. If you disagree, a person can look further."
  all_right: All right. I'm here if you need anything else.
  automated: I'm an automated assistant, not a person. Would you like to talk to one?
  no_person: I'm an automated assistant, not a person.
  wants_money: I can look into a refund. What went wrong?
  what_about_it: What went wrong with it?
  upset_about_it: I'm sorry about order {order}. Which of these is closest to what went wrong?
  what_went_wrong: What do you need help with?
  upset: >-
    I'm sorry we've let you down. If something went wrong with an order, tell me what and I'll check it now.
    For anything else, a person can help.
  lost: >-
    I can check an order, refund what went wrong with it or explain a charge. Is it one of these?
    For anything else, a person can help.
  still_lost: I'm sorry, I still haven't understood. Shall I pass this to a person?
  appeal: I can only go by our records, but a person can look further. Shall I pass this to one?
  breakdown: "The {amount} is made up of {parts}. If that doesn't seem right, a person can take a look."
  part: "{amount_text} ({label})"
  whole_order_only: I can only cancel a whole order. To change part of one, ask for a person.
  missed_answer: I didn't catch that.
  no_orders: I can't see any orders on your account. Shall I pass this to a person?
  no_other_order: Tell me the order's number, and I'll look for it. Or shall I pass this to a person?
  no_refunds: I can't see a refund on your recent orders. If one is due, tell me what went wrong and I'll check it now.
  cancellation_waits: Order {order} has not been cancelled. My offer to cancel it is still open, if you want that.
  about_order: This is about order {order}.
  one_order_first: I'll take order {order} first. Please tell me about {others} again afterwards.
  article: "{text}\n\nFrom “{title}”."
  not_in_policy: I don't know. Neither our policy nor our help articles cover that, but a person can help.
  cannot_say_ask: I don't know. Shall I pass that to a person?
  cannot_say: I don't know, but a person can help with that.
  reach_a_person: I'm sorry that you couldn't reach anyone. Shall I pass this to a person?
  for_a_person: I'm sorry, that isn't something that I can put right myself. Shall I pass it to a person?
  understood: I understand that {problems}.
  offer_stands: My offer of {amount} for order {order} is still open. Would you like it?
  anything_to_add: If something else was wrong too, tell me the item and what happened.
  anything_else_wrong: Did anything else go wrong?
  wants_goods: I can't send goods myself, but a person may be able to. What went wrong?
  goods_or_refund: I can't send goods myself, but a person may be able to. Your refund stands unless you withdraw it.
  has_come: It sounds as if some of what I put in a refund for has come after all.
  size_is_a_return: I've taken this as a return. If we sent another size than you ordered, tell me.
  also: "I have one more question. {question}"
  ticket_waits: Ticket {ticket} is with our team, and a person will reply in this chat.
  anything_else_missing: If anything else was missing, tell me what.
  meanwhile: "I can start on it meanwhile. {question}"

# Outside English, the built-in brain knows only these words. A message must be made of them alone.
typed:
  agree: "yes, yes please, go ahead, I accept"
  acknowledge: "ok, all right"
  refuse: "no, no thanks, I decline"
  thank: "thanks, thank you"
  polite: "please, hello"
  # A message of these alone, perhaps with fillers, asks for time and is no answer to staff's question.
  wait: >-
    moment, one moment, a moment, minute, one minute, a minute, sec, one sec, a sec, one second, a second,
    hold on, hang on, wait, bear with me, brb, be right back, let me check, let me look, let me see, let me
    have a look, let me ask, I'll check, I will check, I'll look, I'll have a look, I'll ask, checking, I'll
    get back to you, later, not now, will answer later, will answer tonight, will answer tomorrow
  filler: >-
    just, give me, sure, sorry, hi, hmm, and, now, first, pls, I
  # These do not tell which of staff's questions a message answers.
  common: >-
    a, an, the, I, you, it, they, them, we, me, my, your, this, that, there, is, are, was, were, be, been, do,
    does, did, have, has, had, can, could, will, would, and, or, but, not, no, yes, of, to, in, on, at, for,
    with, from, any, all, still, what, which, when, how, please, thanks, order
  # In any language, these name a remedy wherever they stand. The longest phrase that fits counts.
  money: "refund, refunded, money, cash, credit card, credit my card, credit it back, credit back, original payment, my card"
  credit: "credit, store credit, shop credit, voucher, gift voucher, as a gift card, on a gift card"
  replacement: "replacement, replacements, replace, replaced, new one, new ones, another one, resend, send me another, the right one, the right ones"
  negation: "no, not, don't, dont, never, without, instead of, rather than, forget, keep your, hate"
  contrast: "but, just, only"
  withdrawal: >-
    right of withdrawal, right to withdraw, withdraw from, withdrawing from, withdrawal from, withdrawal form,
    notice of withdrawal, cooling off
  tracking: >-
    tracking, track, tracked, shipped, ship, dispatched, dispatch, sent yet, sent out, been sent, posted yet,
    where is my parcel, where's my parcel, where is my package, where's my package, which carrier
  sending_back: >-
    where do i send, where should i send, where to send, where can i send, where shall i send, how do i send,
    return address, the address, what address, which address, return label, label, printer, print, postage,
    drop off, drop it off, last day, deadline, rma, reference
  delivery_fee: >-
    shipping back, shipping too, shipping cost, shipping costs, shipping fee, the shipping, delivery fee,
    delivery cost, delivery charge, delivery back, delivery too, postage back
  the_rest: "the rest, remaining, remainder, the other part, the difference, the balance"

remedy:
  money: a refund of {amount}
  credit: store credit
  replacement: a replacement

credit:
  awaiting_approval: Your store credit of {amount} for order {order} is waiting for staff.
  awaiting_return: Your store credit of {amount} for order {order} is waiting for the goods to come back.
  processing: Your store credit of {amount} for order {order} is being prepared. I'll tell you when it has been issued.
  paid: Your store credit of {amount} for order {order} has been issued.
  failed: Your store credit of {amount} for order {order} could not be issued, and our staff are looking into it.
  rejected: Our staff turned down the store credit of {amount} for order {order}.
  withdrawn: The store credit of {amount} for order {order} was withdrawn.

replacement:
  awaiting_approval: The replacement for {items} from order {order} is waiting for staff.
  processing: The replacement for {items} from order {order} is being prepared. I'll tell you when it has been sent.
  paid: The replacement for {items} from order {order} has been sent.
  failed: The replacement for {items} from order {order} could not be sent, and our staff are looking into it.
  rejected: Our staff turned down the replacement for {items} from order {order}.
  withdrawn: The replacement for {items} from order {order} was withdrawn.

return:
  send_to: "Please send the goods by {day}, marked {reference}, to:\n{address}"
  ask_where: The reference for your return is {reference}. Please ask our staff where to send the goods.
  rest: We are still waiting for {items} of return {reference}.
  chased: >-
    We have not received {items} from order {order} (return {reference}). If you have sent the goods, please tell us.
    Otherwise the return lapses on {day}.
  lapsed: >-
    Return {reference} has lapsed, since we never received {items} from order {order}.
    If you did send the goods, please ask for a person.
  with_fee: Yes, the {amount} includes the delivery fee that goes back.
  without_fee: The {amount} is for the goods alone. The delivery fee is not part of it.

withdrawal:
  title: Withdraw from contract here
  intro: You don't need to give a reason. On the next page, you check your notice and confirm it.
  name: Your name
  contract: Order number, or what you ordered and when
  email: E-mail address
  items: Items
  items_hint: Leave this empty to withdraw from the whole order.
  whole_order: The whole order
  check: Check your notice
  declaration: I withdraw from this contract.
  confirm: Confirm withdrawal
  change: Change it
  doubtful_email: We can't send e-mail to this address. You can change it, or confirm and keep the next page.
  done: Your withdrawal is recorded
  received: We received your notice of withdrawal on {day} at {time}. Its number is {number}.
  mailed: We are sending this acknowledgement by e-mail too, and will tell you what happens next.
  keep: Please print or save this page. Our staff will tell you what happens next.
