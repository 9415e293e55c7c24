// Keeps the unsaved changes to a page's one form through Back and a reload.

const [EDITS, LAST_SENT] = [`edits ${location.pathname}${location.search}`, "edits last sent"];

addEventListener("DOMContentLoaded", () => {
  const isUnsaved = Boolean(document.querySelector("#unconfirmed, .errornote, form [role=alert]"));
  const sent = sessionStorage.getItem(LAST_SENT);
  sessionStorage.removeItem(LAST_SENT);
  if (sent && !(isUnsaved && sent === EDITS)) sessionStorage.removeItem(sent);
  if (isNewVisit() && !isUnsaved) sessionStorage.removeItem(EDITS);
  addEventListener("submit", () => sessionStorage.setItem(LAST_SENT, EDITS));
  editAgainAfterBack();

  const forms = document.querySelectorAll(":is(#live form[method=post], form[id$=_form]):not(#unconfirmed)");
  if (forms.length === 1 && !keepsDrafts()) keepEdits(forms[0], isUnsaved);
});

function keepEdits(form, areShown) {
  /** For each field that was changed: what was stored, and what the editor made of it. */
  const earlier = JSON.parse(sessionStorage.getItem(EDITS) ?? "{}");
  const saved = editableIn(form).filter((field) => !newRowOf(keyOf(field)));
  const stored = new Map(saved.map((field) => [keyOf(field), contentOf(field)]));
  if (areShown) for (const [key, [before]] of Object.entries(earlier)) stored.set(key, before);

  // Only then do Unfold's buttons for adding rows work.
  addEventListener("load", () => {
    const isGone = ([key]) => !newRowOf(key) && !fieldFor(form, key);
    const homeless = areShown ? Object.entries(earlier).filter(isGone) : putBack(earlier, form);
    addEventListener("pagehide", () => {
      const all = editableIn(form).map((field) => [keyOf(field), [stored.get(keyOf(field)) ?? null, contentOf(field)]]);
      const changed = all.filter(([, [before, now]]) => before !== now);
      sessionStorage.setItem(EDITS, JSON.stringify(Object.fromEntries([...homeless, ...changed])));
    });
  });
}

/** Returns the edits that have no place any more, whose words it shows instead. */
function putBack(edits, form) {
  const homeless = [];
  for (const [key, [stored, edited]] of Object.entries(edits)) {
    if (newRowOf(key) && !fieldFor(form, key)) form.querySelector(`#${newRowOf(key)}-group .add-row`)?.click();
    const field = fieldFor(form, key);
    if (field && contentOf(field) === edited) continue;
    if (field && (stored === null || contentOf(field) === stored)) {
      field[isTick(field) ? "checked" : "value"] = edited;
      document.getElementById("put-back").hidden = false;
    } else if (typeof edited === "string") homeless.push([key, [stored, edited]]);
  }
  keepWords(homeless.map(([, [, edited]]) => edited), "A field that you had changed has changed or gone meanwhile. ");
  return homeless;
}

function fieldFor(form, key) {
  return editableIn(form).find((field) => keyOf(field) === key);
}

/** The name of the rows to which this field's was added, if it is in a row that is not saved yet. */
function newRowOf(key) {
  return key.match(/^(\w+) new /)?.[1];
}

function editableIn(form) {
  const passedOver = "[type=hidden], [type=password], [type=file], [type=submit], [name*=__prefix__]";
  return [...form.querySelectorAll(`[name]:is(input, textarea, select):not(${passedOver})`)];
}

function isTick(field) {
  return ["checkbox", "radio"].includes(field.type);
}

function contentOf(field) {
  return isTick(field) ? field.checked : field.value;
}

/** A row goes by its record, since its place changes when a colleague adds or deletes one above it. */
function keyOf({ name, value, type, form: { elements } }) {
  const key = name.replace(/^(\w+)-(\d+)-/, (row, rows, place) => {
    return `${rows} ${elements[`${row}id`]?.value || `new ${place - elements[`${rows}-INITIAL_FORMS`].value}`} `;
  });
  return isTick({ type }) ? `${key} ${value}` : key;
}

/** Back from a back-test would load the stored policy, and the browser restores only what was typed into that very page. */
function editAgainAfterBack() {
  const key = `unconfirmed ${location.pathname}`;
  const [form, left] = [document.getElementById("unconfirmed"), sessionStorage.getItem(key)];
  sessionStorage.removeItem(key);
  if (form) {
    sessionStorage.setItem(key, form.outerHTML);
    form.onsubmit = () => sessionStorage.removeItem(key);
  } else if (left && !isNewVisit()) {
    document.body.insertAdjacentHTML("beforeend", `<div hidden>${left}</div>`);
    document.querySelector("#unconfirmed [name=edit_again]").click();
  }
}
