import { test } from "@playwright/test";

/** The path that the running project exports the app to, or nothing if it has a server. */
export function exportedTo(): string {
  const options: { exportedTo?: string; baseURL?: string } =
    test.info().project.use;
  return options.exportedTo ?? "";
}
