import { execFileSync } from "node:child_process";
import { binary } from "../support/server";
import { expect, test } from "../support/test";

const RANDOM = 0.61;
/** What the client makes of that. */
const SEED = Math.floor(RANDOM * 0xffffffff);

test("a seed gives the same move in the browser as on the command line", async ({
  game,
  page,
}) => {
  await page.addInitScript((random) => (Math.random = () => random), RANDOM);
  for (const [level, rules, moves] of [
    ["novice", "8x8k5", "d4"],
    ["smart", "3x3k3", "b2"],
    ["expert", "5x5k4", "c3"],
    ["master", "4x4k4", "a1"],
    ["master", "5x5k4", "c3"],
    ["master", "6x6k4", "b1"],
    ["master", "4x4k4e", "b2"],
    ["master", "6x6k4e", "c3,d4,c4"],
    ["master", "8x8k5", "d4,e5,d5"],
  ]) {
    const command = [
      "move",
      "--level",
      level,
      "--seed",
      `${SEED}`,
      rules,
      moves,
    ];
    const native = execFileSync(binary, command, { encoding: "utf8" }).trim();
    await game.open(`/play?rules=${rules}&vs=${level}&moves=${moves}`);
    await expect.poll(() => game.parameter("moves")).toBe(`${moves},${native}`);
  }
});

test("a long search lets other tasks run between its slices", async ({
  game,
  page,
}) => {
  // Its first answer fetches the opponent. Timers that had run during that wait would be
  // slowed to 4 ms sooner than the search's, and so would see several slices as one.
  await game.open("/play?rules=8x8k5&vs=master&moves=a1");
  await expect(game.marks).toHaveCount(2);
  const slices = await page.evaluate(async () => {
    // Every reading of this clock is a millisecond later, on any machine.
    let readings = 0;
    performance.now = () => readings++;
    const lengths: number[] = [];
    document.querySelector<HTMLElement>("[data-cell=h8]")!.click();
    while (document.querySelectorAll("[data-mark=o]").length < 2) {
      // Writing the address reads the clock too.
      const isSearchAlone = location.search.includes("h8");
      const before = readings;
      await new Promise((resolve) => setTimeout(resolve));
      if (isSearchAlone) lengths.push(readings - before);
    }
    return lengths.filter((length) => length > 0);
  });
  expect(slices.length).toBeGreaterThan(5);
  expect(Math.max(...slices)).toBeLessThanOrEqual(12);
});

test("a tab that is frozen in mid-search finishes its move on return", async ({
  game,
  page,
  context,
}) => {
  await game.open("/play?rules=8x8k5&vs=master");
  const devtools = await context.newCDPSession(page);
  await game.play("d4");
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  await expect(game.marks).toHaveCount(2);
});
