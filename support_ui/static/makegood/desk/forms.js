// Sends each form once, and keeps a click from landing on a button that has only just appeared.

/** Set while a form is on its way. */
let sending = null;
// A slow page shows its buttons before it has loaded.
document.documentElement.classList.add("still");

addEventListener("DOMContentLoaded", () => {
  holdStill();
  addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method !== "post" || event.defaultPrevented) return;
    if (event.submitter?.matches("[data-leads-away]") && keepsUnsentReply()) return event.preventDefault();
    // The server would act only once anyway, but the answer to the first click is the one to show.
    if (sending) return event.preventDefault();
    sending = setTimeout(() => (sending = null), 10_000);
    document.body.ariaBusy = String("slow" in form.dataset);
    keepWhileSending(form);
  });
  addEventListener("pageshow", () => {
    sending = null;
    document.body.ariaBusy = "false";
  });

  addEventListener("click", ({ target }) => {
    if (!target.matches("[data-copy]")) return;
    target.previousElementSibling.select();
    navigator.clipboard?.writeText(target.previousElementSibling.value).then(() => (target.textContent = "Copied"), () => {});
  });

  // A download leaves the page as it is, so a double click would fetch the file twice.
  addEventListener("click", ({ target }) => target.matches("[data-downloads]") && holdStill());

  // The server would refuse the dates too, but its answer could not keep them.
  for (const last of document.querySelectorAll("[data-not-before]")) {
    const first = last.form.elements[last.dataset.notBefore];
    last.form.addEventListener("input", () => (last.min = first.value));
  }

  addEventListener("click", beforeRemovingRow, { capture: true });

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
});

/** New buttons and links come up under the pointer, where a click that was meant for the old ones would press them. */
function holdStill(how = "still") {
  const { classList } = document.documentElement;
  classList.add(how);
  setTimeout(() => classList.remove(how), 600);
}

/** Unfold numbers the new rows below anew by rewriting their markup, which keeps only what is in attributes. */
function beforeRemovingRow({ target }) {
  const rows = target.closest(".delete-template")?.closest(".formset");
  if (!rows) return;
  for (const field of rows.querySelectorAll("input, textarea")) {
    if (field.type === "checkbox") field.defaultChecked = field.checked;
    else field.defaultValue = field.value;
  }
  for (const option of rows.querySelectorAll("option")) option.defaultSelected = option.selected;
  // The page shrinks, so anything at all may come under the pointer.
  holdStill("frozen");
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
