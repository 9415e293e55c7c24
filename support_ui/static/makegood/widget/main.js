// Finds out who the customer is, and opens their conversation when it is wanted.

import { openChat } from "./chat.js";
import { askGuest } from "./guest.js";
import { ask, complain, config, forgetWords, holdStill, holdStillAfter, part, recall, speak, tellHost, word } from "./page.js";

const RETRY_MS = 5000;
let bearer, chat, wish, isGuest;
let canStartAnother = true;
let isShown = !config.host;
let steps = Promise.resolve();

/** Signing in, opening and showing must not overtake each other. A step that can't reach us is tried again. */
function next(step) {
  steps = steps.then(step).catch((error) => {
    complain(error.message);
    if (!error.code) setTimeout(() => next(step), RETRY_MS);
  });
}

function remember(pass) {
  if (config.host) tellHost({ type: "pass", pass });
  else sessionStorage.setItem("makegood", pass ?? "");
}

async function start({ jwt, pass, ended }) {
  if (ended) {
    await ask("sign-out", { bearer: ended });
    tellHost({ type: "ended" });
  }
  // An empty JWT says that nobody is signed in. With none at all, the page may yet call signIn.
  if (jwt === "" && !pass) forgetWords();
  [bearer, isGuest] = [pass, !jwt];
  try {
    if (jwt) bearer = (await ask("sign-in", { body: { jwt } })).pass;
    if (jwt && !config.host) remember(bearer);
    if (bearer) return await open();
  } catch (error) {
    if (!error.code) throw error;
    console.error(`Makegood: ${error.message}`);
    complain(jwt ? word("not_signed_in") : canStartAnother ? "" : word("dead_link"));
    // Or a reload would try the link again, and forget whoever signs in below.
    if (!canStartAnother) history.replaceState(null, "", location.pathname + location.search);
    canStartAnother = true;
  }
  bearer = null;
  part("contact").hidden = false;
  part("status").textContent = word(config.guests || jwt ? "automated" : "signed_out");
  if (!config.guests) return;
  askGuest((guestPass, order) => {
    remember(guestPass);
    wish = { order };
    next(() => start({ pass: guestPass }));
  });
}

/** A page view alone starts no conversation. */
async function open({ resume = true } = {}) {
  if (bearer && (!chat || !resume)) {
    const body = { agent: config.agent, language: config.language, resume, create: isShown };
    const opened = await ask("open", { bearer, body });
    forgetWords(opened.id, opened.customer);
    if (!opened.token) return;
    speak(opened.language);
    complain();
    chat?.close();
    chat = openChat(opened, {
      isShown: () => isShown && !document.hidden,
      onUnread: (count) => tellHost({ type: "unread", count }),
      onEnd: () => (part("new").hidden = !canStartAnother),
      // A guest who signs out in one tab must not leave their chat on show in another.
      onSignedOut: () => isGuest && canStartAnother && leave(),
    });
    part("new").hidden = part("contact").hidden = true;
    part("leave").hidden = !isGuest || !canStartAnother;
  }
  if (!bearer && isShown) part("guest").elements.order.focus();
  if (chat && isShown) {
    chat.show(wish ?? {});
    wish = null;
  }
}

async function leave() {
  // The page that embeds us gets a new frame, and that one ends the pass.
  if (config.host) return tellHost({ type: "leave" });
  await ask("sign-out", { bearer }).catch(() => {});
  remember(null);
  forgetWords();
  location.reload();
}

for (const [name, colour] of Object.entries(config.colours)) document.body.style.setProperty(`--${name}`, colour);
addEventListener("click", holdStillAfter, { capture: true });
part("new").onclick = () => next(() => open({ resume: false }));
part("leave").onclick = leave;

if (config.host) {
  document.body.classList.add("away");
  addEventListener("message", ({ data, origin, source }) => {
    if (origin !== config.host || source !== parent) return;
    if (data.type === "start") {
      recall(data.kept);
      return next(() => start(data));
    }
    isShown = data.type === "show";
    // The frame is shown a moment before it hears so, and takes no click until then.
    document.body.classList.toggle("away", !isShown);
    if (!isShown) return;
    holdStill(); // On a phone, the chat comes up under the finger that opened it.
    wish = data;
    if (data.order) part("guest").elements.order.value = data.order;
    next(open);
  });
  part("close").onclick = () => tellHost({ type: "close" });
  addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && part("close").click());
  tellHost({ type: "ready", colours: config.colours, words: config.words });
} else {
  // The address ends in a conversation's token, or in #jwt=…&order=…
  const fields = new URLSearchParams(location.hash.slice(1));
  const token = location.hash.includes("=") ? "" : decodeURIComponent(location.hash.slice(1));
  wish = { order: fields.get("order") };
  canStartAnother = !token;
  recall(sessionStorage.getItem("makegood-kept"));
  part("guest").elements.order.value = wish.order ?? "";
  if (fields.has("jwt") || token) remember(null);
  if (!token) history.replaceState(null, "", location.pathname + location.search);
  next(() => start({ jwt: fields.get("jwt"), pass: token || sessionStorage.getItem("makegood") }));
  onhashchange = () => location.reload();
}
