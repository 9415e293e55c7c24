// Turns the conversation's events into what is on screen.

import { closeOffer, offer, receipt } from "./cards.js";
import { choices } from "./choices.js";
import { form } from "./form.js";
import { element, kept, part, word } from "./page.js";

const AGENTS_FORMS = "form.card:not(.choices)";
const AUTHORS = { customer: "you", agent: "agent", staff: "staff" };
const CLOCK_MAY_BE_OFF_MS = 3_600_000;

/** A link shows its own address, so it cannot pass for another. */
function withLinks(text) {
  const link = (href) => element("a", { href, target: "_blank", rel: "noopener noreferrer" }, href);
  return text.split(/(https?:\/\/\S*[^\s.,;:!?)”"])/).map((piece, place) => (place % 2 ? link(piece) : piece));
}

export function createLog(actions, draftKey) {
  const [log, progress] = [part("log"), part("progress")];
  const cards = new Map();
  let firstCardOfTurn = null;
  let forwarded = null;
  log.replaceChildren();
  endTurn();

  function add(key, card) {
    cards.set(key, card);
    log.append(card);
    if (progress.textContent && !firstCardOfTurn?.isConnected) firstCardOfTurn = card;
  }

  function dropChoices() {
    for (const old of log.querySelectorAll(".choices")) old.remove();
  }

  function endTurn() {
    firstCardOfTurn = null;
    progress.textContent = "";
  }

  function photo(id) {
    const image = element("img", { alt: word("photo") });
    actions.loadPhoto(id).then((blob) => (image.src = URL.createObjectURL(blob)), () => {});
    return image;
  }

  const show = {
    message(event) {
      const author = element("small", event.author === "staff" ? "" : "unseen", word(AUTHORS[event.author]));
      const text = event.author === "customer" ? [event.text] : withLinks(event.text);
      const body = event.photo ? photo(event.photo) : element("span", { dir: "auto" }, ...text);
      const title = new Date(event.at).toLocaleString(document.documentElement.lang);
      const bubble = element("p", { className: `message ${event.author}`, title }, author, body);
      if (event.author !== "agent" && !event.photo) dropChoices();
      cards.get(`form ${event.form}`)?.remove();
      if (event.form) kept(`${draftKey} ${event.form}`, null);
      cards.get(`refund ${event.appeal}`)?.querySelector("button")?.remove();
      if (event.author === "customer") return log.append(bubble);
      // A turn's cards are made before its reply, but read better after it.
      log.insertBefore(bubble, firstCardOfTurn?.isConnected ? firstCardOfTurn : null);
      endTurn();
      forwarded?.remove();
      for (const [id, status] of Object.entries(event.closed_offers ?? {})) {
        if (cards.has(`offer ${id}`)) closeOffer(cards.get(`offer ${id}`), status);
      }
    },
    progress: (event) => (progress.textContent = event.text),
    choices(event) {
      dropChoices();
      log.append(choices(event, actions.send));
    },
    form(event) {
      log.querySelectorAll(AGENTS_FORMS).forEach((old) => old.remove());
      add(`form ${event.seq}`, form(event, actions.send, `${draftKey} ${event.seq}`));
    },
    offer(event) {
      cards.get(`offer ${event.id}`)?.remove();
      const card = offer(event, actions);
      add(`offer ${event.id}`, card);
      if (Date.parse(event.expires_at) < Date.now() - CLOCK_MAY_BE_OFF_MS) closeOffer(card, "run_out");
    },
    receipt(event) {
      const [key, card] = [`refund ${event.refund}`, receipt(event, actions)];
      // A decision brings its receipt back into view. Being paid only changes its label.
      if (cards.has(key) && event.status === "paid") return cards.get(key).replaceChildren(...card.childNodes);
      cards.get(key)?.remove();
      add(key, card);
    },
    handoff(event) {
      const note = element("p", event.ticket ? "note ticket" : "note", event.text);
      add(`handoff ${event.seq}`, note);
      if (event.with_staff) dropChoices();
      if (event.ticket) return;
      endTurn();
      forwarded?.remove();
      if (!("with_staff" in event)) forwarded = note;
    },
  };

  return {
    dropChoices,
    hasForm: () => Boolean(log.querySelector(AGENTS_FORMS)),
    show: (event) => show[event.type]?.(event),
    /** Whether something was paid, and nothing waits for the customer or for us. */
    isSettled: () =>
      !progress.textContent && !!log.querySelector(".tag.paid") && !log.querySelector(".choices, .actions, .tag.waits, .ticket"),
  };
}
