// Receipts and offers. Every value is set as text, never as markup.

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function button(label, className, onclick) {
  return Object.assign(element("button", className, label), { type: "button", onclick });
}

export function receipt(event, send) {
  const status = element("span", `tag ${event.status}`, event.status_text);
  const withdraw = event.can_withdraw && button("Withdraw request", "plain", () => send({ withdraw: event.refund }));
  return card("receipt", `Refund for order ${event.order}`, event, status, withdraw);
}

export function offer(event, send) {
  const accept = button("Accept", "", () => send({ accept: event.id }));
  const decline = button("Decline", "secondary", () => send({ decline: event.id }));
  return card("offer", `Offer for order ${event.order}`, event, null, element("div", "actions", accept, decline));
}

export function closeOffer(node, status) {
  const word = { accepted: "Accepted", declined: "Declined", replaced: "Replaced" }[status];
  node.querySelector(".actions")?.replaceWith(element("p", "closed", word));
}

function card(kind, title, event, status, footer) {
  const rows = event.lines.map((line) =>
    row("", element("div", "", line.label, element("small", "", line.evidence)), line.amount_text),
  );
  const total = element("div", "", "Total", event.test && element("span", "tag", "Test money"));
  const heading = element("header", "", element("h3", "", title), status);
  return element("article", `card ${kind}`, heading, ...rows, row("total", total, event.amount_text), footer);
}

function row(className, label, amount) {
  return element("div", `row ${className}`, label, element("span", "amount", amount));
}
