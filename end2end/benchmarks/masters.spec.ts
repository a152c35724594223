// Prints figures and judges nothing: they depend on the machine.

import type { Page } from "@playwright/test";
import { FREE_CELL } from "../support/game";
import { installProbe, type Smoothness } from "../support/probe";
import { test } from "../support/test";
import { median, percentile } from "./statistics";

/** Plays against Master by its own hints, so that games stay close and last long. */
async function playGames(
  page: Page,
  rules: string,
  games: number,
  turn: (cell: string) => Promise<void>,
): Promise<void> {
  const [free, hint] = [page.locator(FREE_CELL), page.locator("[data-hint]")];
  for (let game = 0; game < games; game++) {
    await page.evaluate(() => probe.visit("/"));
    await page.evaluate((rules) => probe.open(`rules=${rules}`), rules);
    while (await free.count()) {
      await page.keyboard.press("t");
      await turn((await hint.getAttribute("data-cell")) ?? "");
    }
  }
}

test.use({ reducedMotion: "no-preference" });
test.beforeEach(async ({ game, page }) => {
  await page.addInitScript(installProbe);
  await game.open("/play");
});

for (const rules of ["ultimate", "gomoku", "gravity"]) {
  test(`${rules}: time until Master's move is ready`, async ({ page }) => {
    const times: number[] = [];
    await playGames(page, rules, 10, async (cell) => {
      times.push(await page.evaluate((cell) => probe.tap(cell), cell));
    });
    console.table({
      moves: times.length,
      "median ms": median(times),
      "99% ms": percentile(times, 0.99),
      "worst ms": percentile(times, 1),
      "over 480 ms": times.filter((time) => time > 480).length,
      "wasm MB": (await page.evaluate(() => probe.wasmBytes())) / 1e6,
    });
  });

  test(`${rules}: tasks with the CPU slowed four times`, async ({
    page,
    context,
  }) => {
    const devtools = await context.newCDPSession(page);
    const runs: Smoothness[] = [];
    await playGames(page, rules, 2, async (cell) => {
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      runs.push(
        await page.evaluate((cell) => probe.watch(() => probe.tap(cell)), cell),
      );
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    });
    const drawing = runs.flatMap((run) => run.longDrawing);
    console.table({
      moves: runs.length,
      "slices over 50 ms": runs.flatMap((run) => run.longSlices).length,
      "other tasks over 50 ms": drawing.length,
      "longest of those": Math.max(0, ...drawing),
    });
  });
}

test("gravity: time for the hardest positions known", async ({ page }) => {
  for (const moves of [
    "a6,a5,g6,b6,g5,a4,c6,f6",
    "a6,a5,f6,g6,a4,a3,g5,b6",
    "g6,f6,g5,g4,g3,f5,a6,a5",
  ]) {
    await page.evaluate(() => probe.visit("/"));
    const time = await page.evaluate(
      (moves) => probe.answer("gravity", moves.split(",")),
      moves,
    );
    console.log(`${moves}: ${Math.round(time)} ms`);
  }
});
