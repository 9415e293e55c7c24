// What staff type or choose outlasts the page's other forms, and is shown to them if its own form goes.

const [DRAFTS, SENT] = [`drafts ${location.pathname}`, `sent ${location.pathname}`];
/** The words of a form that the server has just refused, by their fields' names. */
let refused = {};
/** Words whose field has gone from the page, by its name, and the notice that shows them. */
let [leftOver, leftOverNotice] = [{}, null];

addEventListener("DOMContentLoaded", () => {
  refused = JSON.parse(document.getElementById("refused")?.textContent ?? "{}");
  const { choices = {}, ...drafts } = JSON.parse(sessionStorage.getItem(DRAFTS) ?? "{}");
  for (const field of textFields()) field.value = drafts[field.name] ?? field.value;
  for (const list of lists()) {
    // A choice lapses if a colleague has changed the value since. The page's own form may change it too,
    // as a reply assigns its ticket, so a choice that was kept for that form's sake always holds.
    const { before, chosen, holds } = choices[list.name] ?? {};
    if (chosen !== list.value && (holds || before === list.value)) [list.value, list.dataset.chosen] = [chosen, ""];
  }
  keepDrafts();
  addEventListener("input", () => keepDrafts());

  keepLeftOver({ ...drafts, ...refused });
  keepRefusedWords();
});

function keepDrafts(sentForm) {
  const hasOtherForms = document.querySelectorAll("#live form[method=post]").length > 1;
  const unsent = textFields().filter((field) => hasOtherForms && field.form !== sentForm && (isEdited(field) || refused[field.name]));
  const chosen = lists().filter((list) => hasOtherForms && list.form !== sentForm && isEdited(list));
  const choice = (list) => ({ before: storedChoice(list), chosen: list.value, holds: Boolean(sentForm) });
  const choices = Object.fromEntries(chosen.map((list) => [list.name, choice(list)]));
  const words = Object.fromEntries(unsent.map(({ name, value }) => [name, value]));
  sessionStorage.setItem(DRAFTS, JSON.stringify({ ...(sentForm && leftOver), ...words, choices }));
}

function keepWhileSending(form) {
  keepDrafts(form);
  sessionStorage.setItem(SENT, JSON.stringify(textFields(form).filter(isEdited).map(({ value }) => value)));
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
  return [...(within?.querySelectorAll("form :is(textarea, input:not([type]), [type=text], [type=url], [type=email])") ?? [])];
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
