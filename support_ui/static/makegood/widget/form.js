// A form that the agent asks for. The server checks it again.

import { element, kept, word } from "./page.js";

export function form({ seq, title, fields }, send, draftKey) {
  const labels = fields.map((field) =>
    element("label", "", field.required ? field.label : `${field.label} (${word("optional")})`, control(field)),
  );
  const answers = () => Object.fromEntries(new FormData(card));
  const oninput = () => kept(draftKey, answers());
  const onsubmit = (event) => {
    event.preventDefault();
    send({ form: seq, answers: answers() }, title);
  };
  const submit = element("div", "actions", element("button", "", word("send")));
  const card = element("form", { className: "card", oninput, onsubmit }, element("h2", "", title), ...labels, submit);
  for (const { name } of fields) card.elements[name].value = kept(draftKey)?.[name] ?? "";
  return card;
}

function control({ name, type, required, options }) {
  if (type === "choice") return element("select", { name, required }, ...["", ...options].map((one) => new Option(one, one)));
  if (type === "long text") return element("textarea", { name, required, rows: 3, maxLength: 2000 });
  return element("input", { name, type, required, step: "any", maxLength: 200 });
}
