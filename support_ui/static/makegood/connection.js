// The socket: joins with the token, replays what was missed, and reconnects.

const BAD_TOKEN = 4401;
const LONGEST_PAUSE_MS = 5000;

export function connect(token, { onEvent, onState }) {
  const address = new URL("/ws/chat", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const outbox = [];
  let socket;
  let after = 0;
  let failures = 0;

  function flush() {
    while (socket.readyState === WebSocket.OPEN && outbox.length) socket.send(JSON.stringify(outbox.shift()));
  }

  function open() {
    socket = new WebSocket(address);
    socket.onopen = () => {
      socket.send(JSON.stringify({ token, after }));
      onState("open");
      flush();
    };
    socket.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      failures = 0;
      after = Math.max(after, event.seq);
      onEvent(event);
    };
    socket.onclose = ({ code }) => {
      onState(code === BAD_TOKEN ? "expired" : "lost");
      if (code !== BAD_TOKEN) setTimeout(open, Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS));
    };
  }

  open();
  return (body) => {
    outbox.push(body);
    flush();
  };
}
