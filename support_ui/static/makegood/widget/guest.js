// Signing in with an order's number and a code.

import { ask, complain, kept, onSubmit, part } from "./page.js";

const CODE_LASTS_MS = 600_000;

export function askGuest(onPass) {
  const [first, second] = [part("guest"), part("code")];
  let { id, order, until } = kept("code") ?? {};

  function turnTo(form) {
    for (const one of [first, second]) one.hidden = one !== form;
    form?.elements[0].focus();
  }

  onSubmit(first, async (body) => {
    ({ id } = await ask("guest", { body }));
    // Fetching the code on a phone often makes the browser reload this page.
    kept("code", { id, order: body.order, until: Date.now() + CODE_LASTS_MS });
    turnTo(second);
  });
  onSubmit(second, async ({ code }) => {
    const { pass } = await ask("code", { body: { id, code } });
    kept("code", null);
    turnTo(null);
    onPass(pass, first.elements.order.value.trim());
  });
  second.onreset = () => {
    complain();
    kept("code", null);
    turnTo(first);
  };
  const awaitsCode = until > Date.now();
  if (awaitsCode) first.elements.order.value = order;
  (awaitsCode ? second : first).hidden = false;
}
