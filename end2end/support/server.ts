import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const target = process.env.CARGO_TARGET_DIR ?? "target";

export const binary: string =
  process.env.NOUGHTS_BIN ??
  resolve(import.meta.dirname, "../..", target, "release/noughts");

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** Starts the real binary on a free port unless given one, away from the sources. */
export async function startServer(
  program: string = binary,
  port: string = "0",
): Promise<Server> {
  const child = spawn(program, ["serve", "--addr", `127.0.0.1:${port}`], {
    cwd: "/",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [url] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    exited.then(() => Promise.reject(new Error("the server did not start"))),
  ]);
  return {
    url,
    async stop(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}
