// One open conversation: what the customer types and presses, and what they have seen.

import { connect } from "./connection.js";
import { createLog } from "./log.js";
import { createOutbox } from "./outbox.js";
import { ask, complain, config, kept, part, speak, word } from "./page.js";
import { createRating } from "./rating.js";

const MAX_CHARACTERS_SENT = 100_000; // The server states the real limit. A far larger frame would drop the socket.
const [scroll, composer] = [part("scroll"), part("composer")];
const input = composer.elements.text;

export function openChat({ id, customer, token, seen, rating }, { isShown, onUnread, onEnd, onSignedOut }) {
  let [state, withStaff, follows] = ["connecting", false, true];
  let [latest, unread, top] = [seen, 0, 0];
  let orderShown, timer;
  let isAnswered = true;
  let suggested = "";

  const connection = connect(token, {
    onEvent(event) {
      const sent = outbox.settle(event.client_id);
      if (event.type === "error") {
        // An old error is replayed too, but only this window's own is news.
        if (sent || !event.seq) complain(event.text);
        input.value ||= sent?.text ?? "";
        if (!log.hasForm()) giveBack(sent?.answers);
      }
      if (event.form && !sent) giveBack(kept(`draft ${id} ${event.form}`));
      speak(event.language);
      log.show(event);
      if (["error", "handoff"].includes(event.type) || (event.type === "message" && event.author !== "customer")) isAnswered = true;
      // Moving a card shifts the view, which must not pass for the customer scrolling up.
      top = scroll.scrollTop;
      withStaff = event.with_staff ?? withStaff;
      latest = Math.max(latest, event.seq);
      if (event.seq > seen && event.type === "message" && event.author !== "customer") unread++;
      clearTimeout(timer);
      timer = setTimeout(update, 30);
    },
    onState(now) {
      state = now;
      if (state === "open") outbox.sendAgain();
      update();
    },
    onSignedOut,
  });
  const outbox = createOutbox(connection, `unsent ${id}`);
  const loadPhoto = (photo) => ask(`photos/${photo}`, { bearer: token, method: "GET" });
  const log = createLog({ send: press, pickPhoto, loadPhoto }, `draft ${id}`);
  const stars = createRating(token, rating, `draft ${id} rating`);
  const growth = new ResizeObserver(() => follows && (scroll.scrollTop = scroll.scrollHeight));

  function update() {
    part("status").textContent = word(state !== "open" ? state : withStaff ? "with_staff" : "automated");
    // What was typed can still be copied.
    input.readOnly = state === "expired";
    for (const button of [part("person"), ...composer.querySelectorAll("button")]) button.disabled = input.readOnly;
    part("log").classList.toggle("waits", !canPress());
    stars.offer(log.isSettled());
    if (isShown() && state === "open" && latest > seen) {
      connection.send({ seen: latest });
      [seen, unread] = [latest, 0];
    }
    onUnread(unread);
  }

  function send(body, label) {
    complain();
    follows = true;
    orderShown = body.order;
    outbox.send(body, label);
    // The button that was pressed is about to go, and the keyboard's place with it.
    if (scroll.contains(document.activeElement)) scroll.focus({ preventScroll: true });
  }

  /** While the socket is down, another tab may have moved on, and a "Yes" would answer its question. */
  function canPress() {
    return isAnswered && outbox.isEmpty() && state === "open";
  }

  /** Until a press has been answered, every button on screen belongs to the moment before it. */
  function press(body, label) {
    if (!canPress()) return;
    isAnswered = false;
    send(body, label);
    update();
  }

  /** The page's words replace the last that it gave, and never the customer's own. */
  function suggest(text) {
    const typed = input.value.endsWith(suggested) ? input.value.slice(0, input.value.length - suggested.length) : input.value;
    input.value = typed.trim() ? `${typed.trimEnd()}\n${text}` : text;
    suggested = String(text);
    input.oninput();
  }

  /** A form that another tab has sent is gone, so the message box is the only place left for its answers. */
  function giveBack(answers) {
    const words = Object.values(answers ?? {}).filter((answer) => answer && !input.value.includes(answer));
    input.value = [input.value, ...words].filter(Boolean).join("\n");
    input.oninput();
  }

  function pickPhoto() {
    part("file").click();
  }

  part("file").onchange = async ({ target }) => {
    const [body] = target.files;
    target.value = "";
    if (!body) return;
    if (body.size > config.photoBytes) return complain(word("too_large"));
    complain();
    part("progress").textContent = word("uploading");
    const photo = await ask("photos", { bearer: token, body }).catch((error) => complain(error.message));
    part("progress").textContent = "";
    if (photo) send({ photo: photo.id }, word("photo"));
  };
  composer.onsubmit = (event) => {
    event.preventDefault();
    const text = input.value.slice(0, MAX_CHARACTERS_SENT);
    if (!text.trim() || input.readOnly) return;
    input.value = "";
    input.oninput();
    send({ text }, text);
  };
  // A reload may open another of the customer's chats, such as one in which staff have replied.
  input.value = kept(`draft ${customer}`) ?? input.value;
  input.oninput = () => kept(`draft ${customer}`, input.value);

  input.onkeydown = (event) => {
    // Enter also confirms text in an input method editor. Safari only tells by the key code.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    composer.requestSubmit();
  };
  part("attach").onclick = pickPhoto;
  part("person").onclick = () => press({ person: true }, word("person"));
  part("end").onclick = () => {
    part("end").hidden = follows = true;
    log.dropChoices();
    stars.insist();
    onEnd();
  };
  scroll.onscroll = () => {
    // Only scrolling up lets go of the end. Growth moves the end away too, but not the top.
    const isAtEnd = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 40;
    follows = isAtEnd || (follows && scroll.scrollTop >= top);
    top = scroll.scrollTop;
  };
  document.onvisibilitychange = update;
  for (const node of [scroll, ...scroll.children]) growth.observe(node);
  for (const id of ["scroll", "composer", "person", "end"]) part(id).hidden = false;

  return {
    show({ order, text }) {
      if (order && String(order) !== orderShown) send({ order: String(order) }, String(order));
      if (text) suggest(text);
      // On a phone, focus would raise the keyboard over what the customer came to read.
      if (text || matchMedia("(pointer: fine)").matches) input.focus();
      update();
    },
    close() {
      stars.sendComment();
      clearTimeout(timer);
      connection.close();
      growth.disconnect();
    },
  };
}
