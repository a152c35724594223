import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  outputDir: "../test-results/browsers",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
