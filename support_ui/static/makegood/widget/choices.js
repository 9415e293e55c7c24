// Buttons, the order picker and the item picker.

import { button, element, word } from "./page.js";

export function choices({ options }, send) {
  const items = options.filter((option) => option.most);
  const buttons = options
    .filter((option) => !option.most)
    .map(({ label, detail }) => {
      const node = button(label, detail ? "secondary wide" : "secondary", () => send({ text: label }, label));
      if (detail) node.append(element("small", "", detail));
      return node;
    });
  return items.length ? itemPicker(items, buttons, send) : element("div", "choices", ...buttons);
}

function itemPicker(items, buttons, send) {
  const rows = items.map(({ label, detail, most }) => ({
    label,
    detail,
    tick: element("input", { type: "checkbox" }),
    count: element("input", { type: "number", value: 1, min: 1, max: most, required: true, hidden: true }),
  }));
  const submit = element("button", { disabled: true }, word("continue"));
  const list = rows.map(({ label, detail, tick, count }) => {
    count.ariaLabel = word("how_many", { name: label });
    return element("div", "item", element("label", "", tick, element("span", "", label)), count, element("small", "", detail));
  });
  const group = element("fieldset", "", element("legend", "unseen", word("pick_items")), ...list);
  return element(
    "form",
    {
      className: "choices card",
      onchange() {
        for (const { tick, count } of rows) count.disabled = count.hidden = !tick.checked || count.max === "1";
        submit.disabled = !rows.some(({ tick }) => tick.checked);
      },
      onsubmit(event) {
        event.preventDefault();
        const ticked = rows.filter(({ tick }) => tick.checked);
        const choose = ticked.map(({ label, count }) => ({ label, quantity: count.valueAsNumber }));
        send({ choose }, ticked.map(({ label }) => label).join(", "));
      },
    },
    group,
    element("div", "actions", submit, ...buttons),
  );
}
