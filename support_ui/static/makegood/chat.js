// The chat window: turns the conversation's events into what is on screen.

import { button, closeOffer, element, offer, receipt } from "./cards.js";
import { connect } from "./connection.js";

const STATES = { open: "Automated assistant", lost: "Reconnecting…", expired: "This chat has ended" };
const MAX_CHARACTERS_SENT = 100_000; // The server states the real limit. A far larger frame would drop the socket.

const root = document.getElementById("chat");
const part = (name) => root.querySelector(`[data-${name}]`);
const [log, progress, error, form] = ["log", "progress", "error", "form"].map(part);
const input = form.elements.text;
const cards = new Map();
let unconfirmed = ""; // Put back in the box if the server refuses it.
let firstCardOfTurn = null;

const send = connect(root.dataset.token || decodeURIComponent(location.hash.slice(1)), {
  onEvent(event) {
    const scroll = part("scroll");
    const wasAtEnd = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 80;
    show[event.type]?.(event);
    if (wasAtEnd || event.author === "customer") scroll.scrollTop = scroll.scrollHeight;
  },
  onState(state) {
    part("status").textContent = STATES[state];
  },
});

const show = {
  message(event) {
    const author = event.author === "staff" && element("small", "", "Our team");
    const bubble = element("p", `message ${event.author}`, author, event.text);
    if (event.author === "customer") {
      log.querySelectorAll(".choices").forEach((choices) => choices.remove());
      setText(error, "");
      log.append(bubble);
      return;
    }
    // A turn's cards are made before its reply, but read better after it.
    log.insertBefore(bubble, firstCardOfTurn);
    endTurn();
    for (const [id, status] of Object.entries(event.closed_offers ?? {})) {
      if (cards.has(`offer ${id}`)) closeOffer(cards.get(`offer ${id}`), status);
    }
  },
  progress: (event) => setText(progress, event.text),
  choices(event) {
    const buttons = event.options.map(({ label }) => button(label, "secondary", () => send({ text: label })));
    log.append(element("div", "choices", ...buttons));
  },
  offer(event) {
    cards.get(`offer ${event.id}`)?.remove();
    add(`offer ${event.id}`, offer(event, send));
  },
  receipt(event) {
    const [key, card] = [`refund ${event.refund}`, receipt(event, send)];
    if (cards.has(key)) cards.get(key).replaceChildren(...card.childNodes);
    else add(key, card);
  },
  handoff(event) {
    add(`handoff ${event.seq}`, element("p", "note", event.text));
    if (!event.ticket) endTurn();
  },
  error(event) {
    setText(error, event.text);
    input.value ||= unconfirmed;
  },
};

function add(key, card) {
  cards.set(key, card);
  log.append(card);
  if (!progress.hidden && !firstCardOfTurn?.isConnected) firstCardOfTurn = card;
}

function endTurn() {
  firstCardOfTurn = null;
  setText(progress, "");
}

function setText(node, text) {
  node.textContent = text;
  node.hidden = !text;
}

form.onsubmit = (event) => {
  event.preventDefault();
  if (!input.value.trim()) return;
  unconfirmed = input.value;
  send({ text: input.value.slice(0, MAX_CHARACTERS_SENT) });
  input.value = "";
};

input.onkeydown = (event) => {
  // Enter also confirms text in an input method editor. Safari only tells by the key code.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  form.requestSubmit();
};

part("person").onclick = ({ target }) => send({ text: target.textContent });
window.onhashchange = () => root.dataset.token || location.reload();
