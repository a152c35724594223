import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { binary } from "./server";

/** Another build: the same program, with the letters of every content hash rotated. */
export function makeBuild(worker: string, build: number, path: string): void {
  const hashes = worker.match(/(?<=(shell|noughts|client)\.)[0-9a-f]{12}/g)!;
  let program = readFileSync(binary, "latin1");
  for (const hash of new Set(hashes)) {
    const rotated = hash.slice(build) + hash.slice(0, build);
    program = program.replaceAll(hash, rotated);
  }
  writeFileSync(path, program, { encoding: "latin1", mode: 0o755 });
}

/** Returns once the server's new build has taken over. */
export function takeUpdate(
  page: Page,
  event: string = "visibilitychange",
): Promise<void> {
  return page.evaluate(async (event) => {
    const installed = new Promise<void>((resolve) =>
      navigator.serviceWorker.addEventListener(
        "message",
        ({ data }) => data.installed && resolve(),
      ),
    );
    document.dispatchEvent(new Event(event, { bubbles: true }));
    await installed;
  }, event);
}

export function cacheNames(page: Page): Promise<string[]> {
  return page.evaluate(() => caches.keys());
}
