// Receipts and offers.

import { button, element, word } from "./page.js";

const TONES = { paid: "paid", failed: "bad", rejected: "bad", withdrawn: "" };
const isMoney = (event) => (event.remedy ?? "money") === "money";

export function receipt(event, { send }) {
  const status = element("span", `tag ${TONES[event.status] ?? "waits"}`, event.status_text);
  const act = (name) => button(word(name), "secondary", () => send({ [name]: event.refund }, word(name)));
  const footer = (event.can_withdraw && act("withdraw")) || (event.can_appeal && act("appeal"));
  const title = word(`${isMoney(event) ? "refund" : event.remedy}_title`, event);
  return card("receipt", title, event, status, footer);
}

export function offer(event, { send, pickPhoto }) {
  const act = (name, style) => button(word(name), style, () => send({ [name]: event.id }, word(name)));
  const photo = event.wants_photo && button(word("add_photo"), "secondary", pickPhoto);
  const take = (remedy, place) =>
    button(word(`take_${remedy}`), place ? "secondary" : "", () => send({ accept: event.id, remedy }, word(`take_${remedy}`)));
  const accept = event.remedies?.length > 1 ? event.remedies.map(take) : [act("accept", "")];
  const actions = element("div", "actions", ...accept, act("decline", "secondary"), photo);
  return card("offer", word("offer_title", event), event, null, actions);
}

export function closeOffer(node, status) {
  const actions = node.querySelector(".actions");
  if (!actions) return;
  // An offer that was merely dropped has nothing in its place.
  if (status === "replaced" && !node.matches(":has(~ :is(.offer, .receipt))")) status = "run_out";
  // The receipt or the newer offer that follows repeats its lines.
  if (["accepted", "replaced"].includes(status)) node.querySelectorAll(".row:not(.total), details").forEach((line) => line.remove());
  actions.remove();
  node.querySelector("header").append(element("span", "tag", word(status)));
}

function card(kind, title, event, status, footer) {
  const small = (text) => text && element("small", "", text);
  const rows = event.lines.map((line) =>
    row("", element("div", "", line.label, small(line.evidence), small(line.arithmetic)), line.amount_text),
  );
  const total = element("div", "", word(event.remedy === "replacement" ? "worth" : "total"), event.test && element("span", "tag", word("test")));
  const heading = element("header", "", element("h2", "", title), status);
  const rules = event.rules.length && element("details", "", element("summary", "", word("rules")), ...event.rules.map(small));
  const notes = (event.notes ?? []).map((note) => element("p", { className: "text", dir: "auto" }, note));
  return element("article", `card ${kind}`, heading, ...rows, row("total", total, event.amount_text), ...notes, rules, footer);
}

function row(className, label, amount) {
  return element("div", `row ${className}`, label, element("span", "amount", amount));
}
