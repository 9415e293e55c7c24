// What staff type or choose outlasts the page's other forms, and is shown to them if its own form goes.

const [DRAFTS, SENT] = [`drafts ${location.pathname}`, `sent ${location.pathname}`];
/** The words of a form that the server has just refused, by their fields' names. */
let refused = {};
/** Words whose field has gone from the page, by its name, and the notice that shows them. */
let [leftOver, leftOverNotice] = [{}, null];

addEventListener("DOMContentLoaded", () => {
  forgetAnothersWords();
  refused = JSON.parse(document.getElementById("refused")?.textContent ?? "{}");
  const { words = {}, counts = {}, choices = {}, bases = {}, shown = {} } = JSON.parse(sessionStorage.getItem(DRAFTS) ?? "{}");
  for (const field of textFields()) field.value = words[field.name] ?? counts[field.name] ?? field.value;
  for (const list of lists()) {
    // A choice lapses if a colleague has changed the value since. The page's own form may change it too,
    // as a reply assigns its ticket, so a choice that was kept for that form's sake always holds.
    const { before, chosen, holds } = choices[list.name] ?? {};
    if (chosen !== list.value && (holds || before === list.value)) [list.value, list.dataset.chosen] = [chosen, ""];
  }
  // A draft was begun on what the page showed then, so the server must still say what has changed since.
  for (const field of [...textFields(), ...lists()]) {
    if (isEdited(field) && bases[field.name] && field.form.elements.basis) field.form.elements.basis.value = bases[field.name];
  }
  if (!isNewVisit()) leftOver = shown;
  keepLeftOver({ ...words, ...refused });
  keepRefusedWords();
  keepBrowserOut();
  keepDrafts();
  addEventListener("input", () => keepDrafts());
});

/** A tab's storage outlives a login, and the next person must not find the last one's drafts in their forms. */
function forgetAnothersWords() {
  const user = document.getElementById("unsent")?.dataset.user;
  if (!user || user === sessionStorage.getItem("drafts of")) return;
  for (const key of Object.keys(sessionStorage)) if (/^(drafts|sent|edits|unconfirmed) /.test(key)) sessionStorage.removeItem(key);
  sessionStorage.setItem("drafts of", user);
}

function isNewVisit() {
  return performance.getEntriesByType("navigation")[0].type === "navigate";
}

/** Other pages have one form, of settings, and edits.js looks after that. */
function keepsDrafts() {
  return Boolean(document.getElementById("pulse")?.dataset.mark) || document.querySelectorAll("#live form[method=post]").length > 1;
}

/** After Back, the browser would fill a fresh form with old ticks and choices, and with what was sent already. */
function keepBrowserOut() {
  for (const form of document.querySelectorAll("#live form[method=post], form[id$=_form]")) form.autocomplete = "off";
}

function keepDrafts(sentForm) {
  const drafts = { words: sentForm ? { ...leftOver } : {}, counts: {}, choices: {}, bases: {}, shown: leftOver };
  for (const field of keepsDrafts() ? [...textFields(), ...lists()] : []) {
    const { name, value, form } = field;
    if (form === sentForm || !(isEdited(field) || refused[name])) continue;
    if (field.matches("select")) drafts.choices[name] = { before: storedChoice(field), chosen: value, holds: Boolean(sentForm) };
    else drafts[isCount(field) ? "counts" : "words"][name] = value;
    // What the page's own form is about to change is no news to its sender.
    const basis = form.elements.basis?.value;
    if (!sentForm || basis !== document.getElementById("pulse")?.dataset.basis) drafts.bases[name] = basis;
  }
  sessionStorage.setItem(DRAFTS, JSON.stringify(drafts));
}

function keepWhileSending(form) {
  keepDrafts(form);
  const typed = textFields(form).filter((field) => isEdited(field) && !isCount(field));
  sessionStorage.setItem(SENT, JSON.stringify(typed.map(({ value }) => value)));
}

/** Show the words that have no field, and put them back if theirs returns, as when a retry fails again. */
function keepLeftOver(more, cause = "") {
  const fields = new Map(textFields().map((field) => [field.name, field]));
  for (const [name, words] of Object.entries(leftOver)) if (fields.has(name)) fields.get(name).value ||= words;
  leftOver = Object.fromEntries(Object.entries({ ...leftOver, ...more }).filter(([name, words]) => words && !fields.has(name)));
  leftOverNotice?.remove();
  leftOverNotice = keepWords(Object.values(leftOver), cause);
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
  return notice;
}

function textFields(within = document.getElementById("live")) {
  return [...(within?.querySelectorAll("form :is(textarea, input:not([type]), [type=text], [type=url], [type=email], [type=number])") ?? [])];
}

/** A count is kept for its field, but would mean nothing shown by itself. */
function isCount(field) {
  return field.type === "number";
}

function lists() {
  return [...document.querySelectorAll("#live form select")];
}

function storedChoice(list) {
  return (list.querySelector("[selected]") ?? list.options[0]).value;
}

function isEdited(field) {
  if (field.matches("[data-chosen]")) return true;
  if (field.matches("select")) return [...field.options].some((option, place) => option.selected !== option.defaultSelected && (place || field.querySelector("[selected]")));
  return field.matches("textarea, input:not([type=hidden], [type=checkbox])") && field.value !== field.defaultValue;
}
