// The socket: joins with the token, replays what was missed, and reconnects.

const BAD_TOKEN = 4401;
const LONGEST_PAUSE_MS = 5000;

export function connect(token, { onEvent, onState, onSignedOut }) {
  const address = new URL("/ws/chat", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  let socket, timer;
  let after = 0;
  let failures = 0;
  let isExpired = false;

  function close() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function open() {
    close();
    socket = new WebSocket(address);
    socket.onopen = () => {
      socket.send(JSON.stringify({ token, after }));
      onState("open");
    };
    socket.onmessage = ({ data }) => {
      const event = JSON.parse(data);
      failures = 0;
      isExpired = event.code === "bad_token";
      if (event.seq && event.seq <= after) return;
      after = Math.max(after, event.seq);
      onEvent(event);
    };
    socket.onclose = ({ code }) => {
      onState(code === BAD_TOKEN ? "expired" : "reconnecting");
      // The pause varies, so that a server that restarts is not met by every client at once.
      const pause = Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
      if (code !== BAD_TOKEN) timer = setTimeout(open, pause);
      else if (!isExpired) onSignedOut();
    };
  }

  open();
  return { open, close, send: (body) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(body)) };
}
