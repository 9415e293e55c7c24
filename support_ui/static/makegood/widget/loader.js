// Makegood's launcher, and the frame that holds the chat.
(() => {
  if (window.Makegood) return;
  const script = document.currentScript;
  const origin = new URL(script.src).origin;
  const { agent = "", language = "" } = script.dataset;
  const query = new URLSearchParams({ origin: location.origin, agent, language });
  const host = document.createElement("makegood-chat");
  const root = host.attachShadow({ mode: "open" });
  const [launcher, badge] = ["button", "span"].map((tag) => document.createElement(tag));
  const FILLS_THE_SCREEN = "(max-width: 500px), (max-height: 500px)";
  const sheet = new CSSStyleSheet();
  let jwt = script.dataset.jwt;
  let frame, words, wish, slow;
  let isOpen = false;
  let unread = 0;

  sheet.replaceSync(`
    :host { all: initial; }
    button, iframe { position: fixed; z-index: 2147483000; right: 20px; border: 0; box-shadow: 0 6px 32px #0004; }
    button { bottom: 20px; width: 56px; height: 56px; border-radius: 50%; background: var(--accent); cursor: pointer; }
    button:focus-visible { outline: 3px solid var(--accent); outline-offset: 3px; }
    button::before {
      content: ""; position: absolute; inset: 17px 15px; border-radius: 10px 10px 10px 2px; background: var(--on-accent);
    }
    span {
      position: absolute; top: -3px; right: -3px; min-width: 22px; border-radius: 11px;
      background: #c81e1e; color: #fff; font: 600 12px/22px system-ui, sans-serif;
    }
    iframe { bottom: 88px; width: 400px; height: min(700px, 100dvh - 108px); border-radius: 16px; }
    @media ${FILLS_THE_SCREEN} {
      iframe { inset: 0; z-index: 2147483001; width: 100%; height: 100%; border-radius: 0; }
    }
    @media print { :host { display: none; } }
  `);
  root.adoptedStyleSheets = [sheet];
  launcher.append(badge);
  launcher.hidden = true;
  // By the time between clicks, since not every browser counts a double tap. The keyboard's have no `detail`.
  let clickedAt = -Infinity;
  launcher.onclick = ({ detail, timeStamp }) => {
    if (detail && timeStamp - clickedAt < 500) return;
    clickedAt = timeStamp;
    if (isOpen) close();
    else open();
  };
  root.append(launcher);

  // A guest's pass is kept here and not in the frame, so that signing out forgets it at once.
  // It then waits under ENDED, through any change of page, until a frame has had the server end it.
  const [PASS, ENDED, KEPT] = ["makegood", "makegood-ended", "makegood-kept"];

  function stored(key, value) {
    try {
      if (value === undefined) return sessionStorage.getItem(key);
      value ? sessionStorage.setItem(key, value) : sessionStorage.removeItem(key);
    } catch {}
  }

  function endGuestsVisit() {
    if (stored(PASS)) stored(ENDED, stored(PASS));
    stored(PASS, null);
  }

  function post(message) {
    if (words) frame.contentWindow.postMessage(message, origin);
  }

  function draw() {
    frame.hidden = !isOpen || !words;
    badge.hidden = !unread;
    badge.textContent = unread;
    launcher.ariaExpanded = isOpen;
    if (words) launcher.ariaLabel = unread ? words.open_unread.replace("{count}", unread) : words.open;
  }

  function open({ order, text } = {}) {
    // Where the chat covers the shop, Back should close it, so it gets an entry in the history.
    if (matchMedia(FILLS_THE_SCREEN).matches && !history.state?.makegood) history.pushState({ ...history.state, makegood: true }, "");
    wish = { type: "show", order, text };
    isOpen = true;
    draw();
    post(wish);
    frame.focus();
  }

  function close() {
    if (isOpen && history.state?.makegood) history.back();
    isOpen = false;
    draw();
    post({ type: "hide" });
    launcher.focus();
  }

  // Each customer gets a new frame, so nothing of the last one's can remain.
  function signIn(token) {
    jwt = token;
    frame?.remove();
    frame = Object.assign(document.createElement("iframe"), { src: `${origin}/chat?${query}` });
    frame.onload = () => {
      const complain = () => console.error("Makegood: check data-agent, and list this site's origin under Shop.");
      if (!words) slow = setTimeout(complain, 3000);
    };
    [words, unread, wish] = [null, 0, { type: "show" }];
    root.append(frame);
    draw();
  }

  addEventListener("message", ({ data, source, origin: from }) => {
    if (from !== origin || source !== frame.contentWindow) return;
    if (data.type === "ready") {
      clearTimeout(slow);
      words = data.words;
      for (const [name, colour] of Object.entries(data.colours)) launcher.style.setProperty(`--${name}`, colour);
      frame.title = words.title;
      launcher.hidden = false;
      if (jwt) endGuestsVisit();
      post({ type: "start", jwt, pass: stored(PASS), ended: stored(ENDED), kept: stored(KEPT) });
      if (isOpen) open(wish);
    }
    if (data.type === "unread") unread = data.count;
    if (data.type === "pass") stored(PASS, data.pass);
    if (data.type === "kept") return stored(KEPT, data.kept);
    if (data.type === "ended") stored(ENDED, null);
    if (data.type === "close") close();
    if (data.type === "leave") signOut();
    draw();
  });

  function signOut() {
    endGuestsVisit();
    stored(KEPT, null);
    signIn();
  }

  addEventListener("popstate", () => {
    if (isOpen && !history.state?.makegood && matchMedia(FILLS_THE_SCREEN).matches) close();
  });

  window.Makegood = { open, close, signIn, signOut };
  signIn(jwt);
  if (history.state?.makegood) open();
  if (document.body) document.body.append(host);
  else addEventListener("DOMContentLoaded", () => document.body.append(host));
})();
