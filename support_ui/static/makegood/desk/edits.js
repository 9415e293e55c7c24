// Keeps unsaved changes to settings through Back and a reload.
// The browser's own way would put back every old tick too, and so undo a colleague's change unawares.
addEventListener("DOMContentLoaded", () => {
  const [EDITS, LAST_SENT] = [`edits ${location.pathname}`, "edits last sent"];
  const isUnsaved = Boolean(document.querySelector("#unconfirmed, .errornote, form [role=alert]"));
  const isNewVisit = performance.getEntriesByType("navigation")[0].type === "navigate";
  const sent = sessionStorage.getItem(LAST_SENT);
  sessionStorage.removeItem(LAST_SENT);
  if (sent && !isUnsaved) sessionStorage.removeItem(sent);
  if (isNewVisit && !isUnsaved) sessionStorage.removeItem(EDITS);
  addEventListener("submit", () => sessionStorage.setItem(LAST_SENT, EDITS));
  editAgainAfterBack();

  const form = document.querySelector("[name=shown]")?.form;
  if (!form) return;
  form.autocomplete = "off";
  /** For each field that was changed: what was stored, and what the editor made of it. */
  const edits = JSON.parse(sessionStorage.getItem(EDITS) ?? "{}");
  const fields = () => [...form.querySelectorAll("[name]:is(input, textarea, select):not([type=hidden], [type=password], [type=file], [multiple])")];
  const asLoaded = new Map(fields().map((field) => [field, contentOf(field)]));
  if (!isUnsaved) putBack(edits, fields());

  form.addEventListener("input", ({ target }) => {
    if (!fields().includes(target)) return;
    const [stored = asLoaded.get(target) ?? ""] = edits[keyOf(target)] ?? [];
    edits[keyOf(target)] = [stored, contentOf(target)];
    sessionStorage.setItem(EDITS, JSON.stringify(edits));
  });
});

function isTick(field) {
  return ["checkbox", "radio"].includes(field.type);
}

function contentOf(field) {
  return isTick(field) ? field.checked : field.value;
}

/** A row goes by its record, since its place changes when a colleague deletes one above it. */
function keyOf(field) {
  const name = field.name.replace(/^(\w+)-\d+-/, (row, rows) => `${rows} ${field.form.elements[`${row}id`]?.value || row} `);
  return isTick(field) ? `${name} ${field.value}` : name;
}

function putBack(edits, fields) {
  const overtaken = [];
  for (const [key, [stored, edited]] of Object.entries(edits)) {
    const field = fields.find((one) => keyOf(one) === key);
    if (edited === stored || (field && contentOf(field) === edited)) continue;
    if (field && contentOf(field) === stored) field[isTick(field) ? "checked" : "value"] = edited;
    else if (typeof edited === "string") overtaken.push(edited);
  }
  keepWords(overtaken);
}

/** Back from a back-test would load the stored policy, and the browser restores only what was typed into that very page. */
function editAgainAfterBack() {
  const key = `unconfirmed ${location.pathname}`;
  const [form, left] = [document.getElementById("unconfirmed"), sessionStorage.getItem(key)];
  sessionStorage.removeItem(key);
  if (form) {
    sessionStorage.setItem(key, form.outerHTML);
    form.onsubmit = () => sessionStorage.removeItem(key);
  } else if (left && performance.getEntriesByType("navigation")[0].type !== "navigate") {
    document.body.insertAdjacentHTML("beforeend", `<div hidden>${left}</div>`);
    document.querySelector("#unconfirmed [name=edit_again]").click();
  }
}
