# The chat window's own strings.
widget:
  open: Open the support chat
  open_unread: "Open the support chat. Unread messages: {count}"
  close: Close the chat
  title: Support chat
  connecting: Connecting…
  automated: Automated assistant
  with_staff: You are chatting with our team
  reconnecting: Reconnecting…
  expired: This chat has expired. Reload the page to go on.
  dead_link: This link no longer works. Sign in to go on.
  unreachable: We can't reach the chat. Check your connection, and try again.
  signed_out: Please sign in on our site to chat with us.
  not_signed_in: We couldn't sign you in. Reload the page to try again.
  person: Talk to a person
  end: End chat
  new: Start a new chat
  messages: Messages
  you: You
  agent: Assistant
  staff: Our team
  message: Your message
  placeholder: Tell us what went wrong
  send: Send
  sending: Sending…
  not_sent: Not sent.
  retry: Try again
  add_photo: Add a photo
  photo: Your photo
  uploading: Sending your photo…
  refund_title: Refund for order {order}
  offer_title: Offer for order {order}
  total: Total
  test: Test money
  rules: The rules behind this
  accept: Accept
  decline: Decline
  accepted: Accepted
  declined: Declined
  replaced: Replaced
  withdraw: Withdraw request
  appeal: Appeal
  pick_items: Choose the items
  how_many: How many of {name}
  continue: Continue
  optional: optional
  rate: How did we do?
  stars: "{count} of 5"
  comment: Anything to add?
  rated: Thank you for your rating.
  guest_title: Find your order
  guest_intro: We'll e-mail you a code, to be sure that it's you.
  contact: Can't sign in? To talk to a person, use the contact details on our site.
  order_number: Order number
  email: E-mail address
  send_code: Send me a code
  code_title: Check your e-mail
  code_intro: If that order and address match, we have sent a six-digit code. It works for 10 minutes.
  code: Code
  back: Ask for a new code
  sign_out: Sign out
  credit_title: Store credit for order {order}
  replacement_title: Replacement for order {order}
  take_money: Refund
  take_credit: Store credit
  take_replacement: Replacement
  worth: Worth
  run_out: Run out
