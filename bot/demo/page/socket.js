// The line to the demo. Requests leave in order, and wait for it if it is down.

const RETRY_AFTER = 1000;

const unsent = [];
const waiting = new Map();
let socket;
let count = 0;

export const idle = () => waiting.size === 0;

/** Resolves to the server's answer, which follows the news that the request caused. */
export function request(fields) {
  const number = ++count;
  unsent.push({ ...fields, number });
  flush();
  return new Promise((resolve) => waiting.set(number, resolve));
}

export function settle(answer) {
  waiting.get(answer.number)?.(answer);
  waiting.delete(answer.number);
}

function flush() {
  while (socket?.readyState === WebSocket.OPEN && unsent.length) {
    socket.send(JSON.stringify(unsent.shift()));
  }
}

export function connect(listeners) {
  socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
  socket.onopen = () => {
    listeners.opened();
    flush();
  };
  socket.onmessage = ({ data }) => listeners.heard(JSON.parse(data));
  socket.onclose = () => {
    // What had left may have been done, so it is not sent twice. The next scene shows its effect.
    for (const number of waiting.keys()) {
      if (!unsent.some((it) => it.number === number)) settle({ number });
    }
    listeners.closed();
    setTimeout(() => connect(listeners), RETRY_AFTER);
  };
}
