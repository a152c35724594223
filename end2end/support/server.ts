import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const target = process.env.CARGO_TARGET_DIR ?? "target";

export const binary: string =
  process.env.NOUGHTS_BIN ??
  resolve(import.meta.dirname, "../..", target, "release/noughts");

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/**
 * Starts the real binary on a free port unless given one, away from the sources. Its data
 * directory is temporary unless given.
 */
export async function startServer(
  program: string = binary,
  port: string = "0",
  data?: string,
  base: string = "/",
  options: string[] = [],
): Promise<Server> {
  const directory = data ?? (await mkdtemp(join(tmpdir(), "noughts-")));
  const child = spawn(
    program,
    ["serve", "--addr", `127.0.0.1:${port}`, "--base-path", base, ...options],
    {
      cwd: "/",
      env: { ...process.env, NOUGHTS_DATA: directory, NOUGHTS_LOG: "warn" },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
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
      if (data === undefined) {
        await rm(directory, { recursive: true, force: true });
      }
    },
  };
}
