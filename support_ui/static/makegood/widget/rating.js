// The rating at the end. A star counts as soon as it is pressed; a comment may follow.

import { ask, complain, element, kept, onSubmit, part, word } from "./page.js";

export function createRating(token, given, draftKey) {
  const form = part("rating");
  const extras = form.querySelectorAll(":scope > label, :scope > button");
  const save = ({ rating, comment }) => ask("rating", { bearer: token, body: { rating: Number(rating), comment } });
  const draft = kept(draftKey);
  let [isDone, isWanted] = [Boolean(given) && !draft, Boolean(draft)];

  const stars = [1, 2, 3, 4, 5].map((value) =>
    element("input", { type: "radio", name: "rating", value, checked: String(value) === draft?.rating, ariaLabel: word("stars", { count: value }) }),
  );
  form.reset();
  form.querySelector(".stars").replaceChildren(...stars);
  for (const node of [form, ...extras]) node.hidden = !draft;
  form.elements.comment.value = draft?.comment ?? "";
  form.oninput = () => kept(draftKey, Object.fromEntries(new FormData(form)));
  part("rated").textContent = "";

  form.onchange = ({ target }) => {
    if (target.type !== "radio") return;
    for (const node of extras) node.hidden = false;
    save(Object.fromEntries(new FormData(form))).catch((error) => complain(error.message));
  };
  onSubmit(form, async (fields) => {
    await save(fields);
    kept(draftKey, null);
    form.hidden = isDone = true;
    part("rated").textContent = word("rated");
  });

  return {
    offer: (isSettled) => (form.hidden = isDone || !(isSettled || isWanted)),
    /** A comment that was typed is meant to be read, even if its own button was passed over. */
    sendComment() {
      const fields = Object.fromEntries(new FormData(form));
      if (!isDone && fields.comment) save(fields).catch((error) => complain(error.message));
    },
    insist() {
      isWanted = true;
      form.hidden = isDone;
      (isDone ? part("scroll") : stars[0]).focus();
    },
  };
}
