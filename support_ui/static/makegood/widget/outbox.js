// What the customer has sent and the server has yet to confirm. Its client_id makes sending again safe.

import { button, element, part, word } from "./page.js";

const PATIENCE_MS = 8000;

export function createOutbox(connection) {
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

  return {
    send(body, label) {
      const client_id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      const state = element("small", "");
      const node = element("div", "pending", element("p", { className: "message customer", dir: "auto" }, label), state);
      waiting.set(client_id, { body: { ...body, client_id }, state, node });
      part("outbox").append(node);
      attempt(waiting.get(client_id));
    },
    sendAgain: () => waiting.forEach(attempt),
    /** Returns what was sent under this id, if it was ours. */
    settle(id) {
      const entry = waiting.get(id);
      clearTimeout(entry?.timer);
      entry?.node.remove();
      waiting.delete(id);
      return entry?.body;
    },
  };
}
