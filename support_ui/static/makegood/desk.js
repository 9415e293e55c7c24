// Keeps the desk's pages current, their words from being lost, and their forms from being sent twice.
const [DRAFTS, SENT] = [`drafts ${location.pathname}`, `sent ${location.pathname}`];
// A slow page shows its buttons before it has loaded.
document.documentElement.classList.add("still");

addEventListener("DOMContentLoaded", () => {
  const refused = JSON.parse(document.getElementById("refused")?.textContent ?? "{}");
  const { choices = {}, ...drafts } = JSON.parse(sessionStorage.getItem(DRAFTS) ?? "{}");
  for (const field of textFields()) field.value = drafts[field.name] ?? field.value;
  for (const list of lists()) {
    // A choice lapses if a colleague has changed the value since. The page's own form may change it too,
    // as a reply assigns its ticket, so a choice that was kept for that form's sake always holds.
    const { before, chosen, holds } = choices[list.name] ?? {};
    if (chosen !== list.value && (holds || before === list.value)) [list.value, list.dataset.chosen] = [chosen, ""];
  }

  /** What is typed outlasts the page's other forms. */
  function keepDrafts(sentForm) {
    const hasOtherForms = document.querySelectorAll("#live form[method=post]").length > 1;
    const unsent = textFields().filter((field) => hasOtherForms && field.form !== sentForm && (isEdited(field) || refused[field.name]));
    const chosen = lists().filter((list) => hasOtherForms && list.form !== sentForm && isEdited(list));
    const choice = (list) => ({ before: storedChoice(list), chosen: list.value, holds: Boolean(sentForm) });
    const choices = Object.fromEntries(chosen.map((list) => [list.name, choice(list)]));
    const words = Object.fromEntries(unsent.map(({ name, value }) => [name, value]));
    sessionStorage.setItem(DRAFTS, JSON.stringify({ ...words, choices }));
  }
  keepDrafts();
  addEventListener("input", () => keepDrafts());

  let sent = null;
  addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method !== "post" || event.defaultPrevented) return;
    if (event.submitter?.matches("[data-leads-away]") && keepsUnsentReply()) return event.preventDefault();
    // The server would act only once anyway, but the answer to the first click is the one to show.
    if (sent) return event.preventDefault();
    sent = setTimeout(() => (sent = null), 10_000);
    document.body.ariaBusy = String("slow" in form.dataset);
    keepDrafts(form);
    sessionStorage.setItem(SENT, JSON.stringify(textFields(form).filter(isEdited).map(({ value }) => value)));
    // After Back, the browser would put what was sent into a fresh form, which would act again.
    form.autocomplete = "off";
  });
  addEventListener("pageshow", () => {
    sent = null;
    document.body.ariaBusy = "false";
  });

  addEventListener("click", ({ target }) => {
    if (!target.matches("[data-copy]")) return;
    target.previousElementSibling.select();
    navigator.clipboard?.writeText(target.previousElementSibling.value).then(() => (target.textContent = "Copied"), () => {});
  });

  for (const input of document.querySelectorAll("[data-max-bytes] [type=file]")) {
    // Or Unfold would write the file's name into the nearest text field.
    input.hasChangeListener = true;
    // The server would refuse a large request whole, and what was typed would be lost with it.
    input.addEventListener("change", () => {
      const { maxBytes } = input.form.dataset;
      const size = [...input.files].reduce((sum, file) => sum + file.size, 0);
      input.setCustomValidity(size > maxBytes ? `That is over the ${maxBytes / 1e6} MB that one upload can hold.` : "");
      input.reportValidity();
    });
  }

  const homeless = Object.entries({ ...drafts, ...refused }).filter(([name]) => !textFields().some((field) => field.name === name));
  keepWords(homeless.map(([, words]) => words));
  keepRefusedWords();

  holdStill();
  const pulse = document.getElementById("pulse");
  if (!pulse) return;
  const { url, csrf, refund } = pulse.dataset;
  let { mark, basis } = pulse.dataset;

  async function attend() {
    const request = { method: "POST", headers: { "X-CSRFToken": csrf }, body: new URLSearchParams({ refund }) };
    const counts = await (await fetch(url, request)).json();
    for (const node of document.querySelectorAll("[data-count]")) node.textContent = counts[node.dataset.count] || "";
  }

  async function refresh() {
    const response = await fetch(`${location.pathname}?${new URLSearchParams({ unless: mark })}`);
    document.getElementById("shut-out").hidden = response.status !== 403 && !response.redirected;
    if (response.status !== 200 || response.redirected || sent) return;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const wasAtEnd = document.querySelector(".timeline") && innerHeight + scrollY > document.body.scrollHeight - 40;
    const basisBefore = new URLSearchParams(basis);
    ({ mark, basis } = page.getElementById("pulse").dataset);
    const live = document.getElementById("live");
    const [buttonsBefore, fieldsBefore] = [buttonsOf(live), textFields()];
    morph(live, page.getElementById("live"));
    if (buttonsOf(live) !== buttonsBefore) holdStill();
    if (wasAtEnd) scrollTo(0, document.body.scrollHeight);
    const changes = [...new URLSearchParams(basis)].filter(([name, now]) => basisBefore.get(name) !== now);
    const what = changes.length ? ` (${changes.map((change) => change.join(": ")).join("; ")})` : "";
    const gone = fieldsBefore.filter((field) => !field.isConnected);
    keepWords(gone.map((field) => field.value), `This has changed meanwhile${what}. `);
    keepDrafts();
  }

  async function repeat(chore, milliseconds) {
    // A failure is the server restarting or the network down, and the next round tries again.
    if (!document.hidden) await chore().catch(() => {});
    setTimeout(repeat, milliseconds, chore, milliseconds);
  }

  repeat(attend, 15_000);
  if (mark) repeat(refresh, 2000);

  for (const box of document.querySelectorAll("[data-sends]")) {
    if (box.autofocus) scrollTo(0, document.body.scrollHeight);
    box.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.querySelector(".primary").click();
    };
  }
});

/** New buttons and links come up under the pointer, where a click that was meant for the old ones would press them. */
function holdStill() {
  const { classList } = document.documentElement;
  classList.add("still");
  setTimeout(() => classList.remove("still"), 600);
}

/** A button that leads to another record would leave a typed reply behind, as if it had been sent. */
function keepsUnsentReply() {
  const box = document.querySelector("[data-sends]");
  if (!box?.value.trim()) return false;
  box.setCustomValidity("You have not sent this. Send it, or clear it first.");
  box.reportValidity();
  for (const type of ["input", "blur"]) box.addEventListener(type, () => box.setCustomValidity(""), { once: true });
  return true;
}

function textFields(within = document.getElementById("live")) {
  return [...(within?.querySelectorAll("form :is(textarea, input:not([type]), [type=text], [type=url], [type=email])") ?? [])];
}

function lists() {
  return [...document.querySelectorAll("#live form select")];
}

function storedChoice(list) {
  return (list.querySelector("[selected]") ?? list.options[0]).value;
}

/** A form that is refused may come back without a field or a row that a colleague has deleted. */
function keepRefusedWords() {
  const sent = JSON.parse(sessionStorage.getItem(SENT) ?? "[]");
  sessionStorage.removeItem(SENT);
  if (!document.querySelector(".errornote, form [role=alert]")) return;
  const shown = [...document.querySelectorAll("textarea, input:not([type=hidden])")].map(({ value }) => value);
  keepWords(sent.filter((words) => !shown.some((value) => value.includes(words.trim()))));
}

/** Show words whose form has gone. They stand outside the live part, where no refresh reaches them. */
function keepWords(texts, cause = "") {
  const words = texts.filter((text) => text.trim()).join("\n");
  if (!words) return;
  const notice = document.getElementById("unsent").content.firstElementChild.cloneNode(true);
  notice.querySelector("p").prepend(cause);
  notice.querySelector("textarea").value = words;
  document.getElementById("unsent").before(notice);
  notice.scrollIntoView({ block: "center" });
}

function buttonsOf(node) {
  return [...node.querySelectorAll("button")].map((button) => button.textContent).join();
}

/** Make a node like its fresh copy. Nodes that stay are kept, and with them focus, scrolling and what was typed. */
function morph(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  // Whoever is in the middle of a decision began it on the old basis, so the server must ask them to look again.
  if (node.name === "basis" && [...node.form.elements].some(isEdited)) return;
  if (node.matches("select") && isEdited(node)) return;
  // A refused form came back with what was typed, which the fresh page lacks.
  if (node.matches("textarea") || (node.matches("input:not([type=hidden])") && !fresh.value)) return;
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || node.getAttribute(name) === fresh.getAttribute(name)) continue;
    fresh.hasAttribute(name) ? node.setAttribute(name, fresh.getAttribute(name)) : node.removeAttribute(name);
  }
  let next = node.firstChild;
  for (const child of [...fresh.childNodes]) {
    let same = next;
    // Text is not looked for further on, or the space between two tags would pass over the tags.
    while (same && child.nodeType === Node.ELEMENT_NODE && kindOf(same) !== kindOf(child)) same = same.nextSibling;
    if (!same || kindOf(same) !== kindOf(child)) {
      node.insertBefore(child, next);
      continue;
    }
    while (next !== same) next = dropAndGoOn(next);
    morph(same, child);
    next = same.nextSibling;
  }
  while (next) next = dropAndGoOn(next);
}

function dropAndGoOn(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** Elements are of a kind if they hold the same field, so that what was typed stays with its own. */
function kindOf(node) {
  const field = node.querySelector?.("textarea, select")?.name;
  return [node.nodeName, node.getAttribute?.("name"), node.nodeName === "BUTTON" && node.value, node.matches?.("form, label, section") && field].join();
}

function isEdited(field) {
  if (field.matches("[data-chosen]")) return true;
  if (field.matches("select")) return [...field.options].some((option, place) => option.selected !== option.defaultSelected && (place || field.querySelector("[selected]")));
  return field.matches("textarea, input:not([type=hidden], [type=checkbox])") && field.value !== field.defaultValue;
}
