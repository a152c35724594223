import { readFileSync } from "node:fs";
import type { Game } from "./game";

const SAMPLES = "../crates/online/tests/samples/requests.jsonl";

/**
 * Pupils who join a tournament and say that they are ready, but never move. They are bare
 * sockets in this visitor's page, since a browser for each would take too long.
 */
export async function crowd(
  visitor: Game,
  link: string,
  names: string[],
): Promise<void> {
  const { version } = JSON.parse(
    readFileSync(SAMPLES, "utf8").split("\n")[0],
  ).hello;
  await visitor.page.goto(new URL("/healthz", link).href);
  await visitor.page.evaluate(
    async ({ version, code, names }) => {
      for (const name of names) {
        const socket = new WebSocket(`ws://${location.host}/api/rooms/socket`);
        const send = (message: unknown): void =>
          socket.send(JSON.stringify(message));
        const secret = crypto.randomUUID().replaceAll("-", "");
        socket.onopen = () => {
          send({ hello: { version, secret, target: { existing: code } } });
          send({ order: { join: name } });
          send({ ready: 0 });
        };
        await new Promise((joined) => {
          socket.onmessage = ({ data }) =>
            data === '"heartbeat"'
              ? send("alive")
              : data === '"done"' && joined(name);
        });
      }
    },
    { version, code: link.slice(-6), names },
  );
}
