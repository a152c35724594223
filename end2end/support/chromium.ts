import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** `CHROMIUM`, else the first of these on PATH, else Playwright's own. */
function launching(names: string[]): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return {
    executablePath: process.env.CHROMIUM ?? candidates.find(existsSync),
  };
}

export const launchOptions: LaunchOptions = launching(BROWSERS);

/** The same engine without the browser around it, which makes journeys a quarter shorter. */
export const shellOptions: LaunchOptions = launching([
  "chromium-headless-shell",
  ...BROWSERS,
]);
