// Signing in with an order's number and a code.

import { ask, complain, onSubmit, part } from "./page.js";

export function askGuest(onPass) {
  const [first, second] = [part("guest"), part("code")];
  let id;

  function turnTo(form) {
    for (const one of [first, second]) one.hidden = one !== form;
    form?.elements[0].focus();
  }

  onSubmit(first, async (body) => {
    ({ id } = await ask("guest", { body }));
    turnTo(second);
  });
  onSubmit(second, async ({ code }) => {
    const { pass } = await ask("code", { body: { id, code } });
    turnTo(null);
    onPass(pass, first.elements.order.value.trim());
  });
  second.onreset = () => {
    complain();
    turnTo(first);
  };
  first.hidden = false;
}
