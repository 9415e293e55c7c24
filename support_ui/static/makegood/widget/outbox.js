// What the customer has sent and the server has yet to confirm. Its client_id makes sending again safe.

import { button, element, kept, part, word } from "./page.js";

const PATIENCE_MS = 8000;

export function createOutbox(connection, key) {
  const waiting = new Map();
  part("outbox").replaceChildren();

  function attempt(entry) {
    entry.state.replaceChildren(word("sending"));
    connection.send(entry.body);
    clearTimeout(entry.timer);
    entry.timer = setTimeout(() => {
      // A socket can be dead and not know it, so trying again opens a new one.
      entry.state.replaceChildren(word("not_sent"), " ", button(word("retry"), "plain", connection.open));
    }, PATIENCE_MS);
  }

  function add(body, label) {
    const state = element("small", "");
    const node = element("div", "pending", element("p", { className: "message customer", dir: "auto" }, label), state);
    waiting.set(body.client_id, { body, label, state, node });
    part("outbox").append(node);
    attempt(waiting.get(body.client_id));
  }

  const keep = () => kept(key, [...waiting.values()].map(({ body, label }) => [body, label]));
  for (const [body, label] of kept(key) ?? []) add(body, label);

  return {
    send(body, label) {
      add({ ...body, client_id: crypto.getRandomValues(new Uint32Array(3)).join("-") }, label);
      keep();
    },
    sendAgain: () => waiting.forEach(attempt),
    isEmpty: () => !waiting.size,
    /** Returns what was sent under this id, if it was ours. */
    settle(id) {
      const entry = waiting.get(id);
      clearTimeout(entry?.timer);
      entry?.node.remove();
      if (waiting.delete(id)) keep();
      return entry?.body;
    },
  };
}
