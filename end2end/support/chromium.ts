import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** `CHROMIUM`, else a browser on PATH, else Playwright's own. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap(
    (name) => folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}

export const launchOptions: LaunchOptions = { executablePath: findChromium() };
