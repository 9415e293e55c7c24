// Signing in with an order's number and a code.

import { ask, complain, kept, onSubmit, part } from "./page.js";

const CODE_LASTS_MS = 600_000;

export function askGuest(onPass) {
  const [first, second] = [part("guest"), part("code")];
  let { id, order = "", email = "", until } = kept("guest") ?? {};
  const keep = (more) => kept("guest", { ...Object.fromEntries(new FormData(first)), ...more });
  first.elements.order.value ||= order;
  first.elements.email.value ||= email;
  first.oninput = () => keep();

  function turnTo(form) {
    for (const one of [first, second]) one.hidden = one !== form;
    form?.elements[0].focus();
  }

  onSubmit(first, async (body) => {
    ({ id } = await ask("guest", { body }));
    // Fetching the code on a phone often makes the browser reload this page.
    keep({ id, until: Date.now() + CODE_LASTS_MS });
    turnTo(second);
  });
  onSubmit(second, async ({ code }) => {
    const { pass } = await ask("code", { body: { id, code } });
    kept("guest", null);
    turnTo(null);
    onPass(pass, first.elements.order.value.trim());
  });
  second.onreset = () => {
    complain();
    keep();
    turnTo(first);
  };
  (until > Date.now() ? second : first).hidden = false;
}
