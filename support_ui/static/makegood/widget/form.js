// A form that the agent asks for. The server checks it again.

import { element, word } from "./page.js";

export function form({ seq, title, fields }, send) {
  const labels = fields.map((field) =>
    element("label", "", field.required ? field.label : `${field.label} (${word("optional")})`, control(field)),
  );
  const onsubmit = (event) => {
    event.preventDefault();
    send({ form: seq, answers: Object.fromEntries(new FormData(event.target)) }, title);
  };
  const submit = element("div", "actions", element("button", "", word("send")));
  return element("form", { className: "card", onsubmit }, element("h2", "", title), ...labels, submit);
}

function control({ name, type, required, options }) {
  if (type === "choice") return element("select", { name, required }, ...["", ...options].map((one) => new Option(one, one)));
  if (type === "long text") return element("textarea", { name, required, rows: 3, maxLength: 2000 });
  return element("input", { name, type, required, step: "any", maxLength: 200 });
}
