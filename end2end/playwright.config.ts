import { defineConfig } from "@playwright/test";
import { launchOptions, shellOptions } from "./support/chromium";

const journey = { launchOptions: shellOptions, isThrifty: true };

export default defineConfig<{ isThrifty: boolean }, { exportedTo: string }>({
  fullyParallel: true,
  forbidOnly: true,
  // More than the cores of CI, since a journey spends a third of its time waiting.
  workers: 3,
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions,
    viewport: { width: 390, height: 844 },
    // Drifting decorations keep a core busy where there is no GPU.
    reducedMotion: "reduce",
    // So that pages come from the server. The offline journeys turn them on.
    serviceWorkers: "block",
  },
  projects: [
    {
      name: "journeys",
      testDir: "tests",
      grepInvert: /@release/,
      use: journey,
    },
    {
      name: "sweeps",
      testDir: "tests",
      grep: /@release/,
      use: journey,
    },
    {
      name: "export",
      testDir: "tests",
      // These need the server, or start their own.
      testIgnore:
        /\/(anyone|classroom|clock|hosting|installing|notifications|offline|online|open-games|other-answers|tournament|updates)\.spec/,
      grepInvert: /@server/,
      use: { ...journey, exportedTo: "/noughts/" },
    },
    { name: "pictures", testDir: "pictures" },
    { name: "benchmarks", testDir: "benchmarks", timeout: 600_000 },
  ],
});
