import { readFileSync } from "node:fs";
import { Game } from "../support/game";
import { blunder, solve } from "../support/puzzles";
import { exportedTo } from "../support/site";
import { expect, test } from "../support/test";

test.use({ timezoneId: "Europe/Berlin" });

function figures(game: Game) {
  return game.page.locator(".standing b");
}

test("a wrong move is refuted and retried, and the share text tells no move", async ({
  game,
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: "2026-11-30T12:00+01:00" });
  await game.open("/");
  await game.link("Daily").click();
  await expect(game.status).toHaveText(
    /^X to play and win in 2\. 3×3 · Classic\. 3 in a row wins\. Row 1: /,
  );
  await blunder(game);
  await expect(game.status).toContainText("Not that one. O answers");
  await expect(game.marks).toHaveCount(6);
  await game.button("Try again").click();
  await expect(game.marks).toHaveCount(4);
  await game.reload();
  await solve(game);
  await expect(game.result).toContainText("After 1 wrong move.");
  await expect(figures(game)).toHaveText(["Nov 30", "1", "1"]);

  await game.link("Review").click();
  await expect(page).toHaveURL(/review/);
  await page.goBack();
  await expect(game.status).toContainText("You have solved this one.");
  await game.button("Share").click();
  await game.button("Copy").click();
  await expect(game.button("Copied")).toBeFocused();
  const path = exportedTo() ? "daily/" : "daily";
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Noughts puzzle 1 (3×3 · Classic)\n🟪🟨 Streak: 1\n${new URL(path, baseURL)}?date=2026-11-30`,
  );

  await game.reload();
  await solve(game);
  await expect(game.result).toContainText("You have solved this one.");
});

test("a puzzle finished after midnight counts for its own date, across a change of clocks", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2027-03-27T23:50+01:00" });
  await game.open("/daily");
  await expect(figures(game).first()).toHaveText("Mar 27");
  await page.clock.setSystemTime("2027-03-28T00:10+01:00");
  await solve(game);
  await game.result.getByRole("button", { name: "Calendar" }).click();
  await expect(game.link("Saturday, March 27, Solved")).toBeVisible();
  await game.link("Sunday, March 28").click();
  await expect(figures(game)).toHaveText(["Mar 28", "1", "1"]);
  await solve(game);
  await expect(figures(game)).toHaveText(["Mar 28", "2", "2"]);

  // That Sunday had 23 hours.
  await page.clock.setSystemTime("2027-03-29T23:55+02:00");
  await game.open("/daily");
  await expect(figures(game)).toHaveText(["Mar 29", "2", "2"]);
  await page.clock.setSystemTime("2027-03-30T00:05+02:00");
  await game.reload();
  await expect(figures(game)).toHaveText(["Mar 30", "0", "2"]);
});

test("a puzzle solved with a hint counts, and one whose answer was shown never does", async ({
  game,
  page,
  context,
}) => {
  await context.clock.install({ time: "2026-11-30T12:00+01:00" });
  await game.open("/daily");
  await game.button("Hint").click();
  await expect(game.status).toContainText("it makes two ways to win");
  await expect(page.locator("[data-hint]")).toHaveCount(1);
  await game.reload();
  await solve(game);
  await expect(game.result).toContainText("With a hint.");

  await context.clock.setSystemTime("2026-12-01T12:00+01:00");
  await game.open("/daily");
  const other = new Game(await context.newPage());
  await other.open("/daily");
  await blunder(game);
  await game.button("Show the answer").click();
  await game.button("Keep trying").click();
  await expect(game.button("Try again")).toBeVisible();
  await game.button("Show the answer").click();
  await game.button("Yes, show it").click();
  await expect(game.status).toContainText(
    /^The answer\. X wins like this: X \w\d, O /,
  );
  await expect(page.locator("[data-winning]")).not.toHaveCount(0);
  await game.reload();
  await expect(game.status).toContainText("this one does not count");
  for (const tab of [game, other]) {
    await solve(tab);
    await expect(tab.status).toContainText("this one does not count");
    await expect(figures(tab)).toHaveText(["Dec 1", "1", "1"]);
  }
});

test("the calendar offers earlier days only", async ({ game, page }) => {
  await page.clock.install({ time: "2026-12-02T12:00+01:00" });
  await game.open("/daily?date=2026-12-04");
  await expect(game.status).toContainText("Not out yet");
  await expect(game.marks).toHaveCount(0);
  await game.button("Calendar").click();
  await expect(page.locator(".days a")).toHaveText(["1", "2"]);
  await expect(game.button("Next month")).toBeDisabled();
  await game.button("Previous month").click();
  await expect(game.button("Previous month")).toBeDisabled();
  await game.link("Monday, November 30").click();
  await expect(game.marks).toHaveCount(4);
});

test("puzzle results are imported once, exported and erased", async ({
  game,
  page,
}) => {
  const sample = "../crates/saves/tests/fixtures/export-1-puzzles.json";
  const { puzzles } = JSON.parse(readFileSync(sample, "utf8"));
  await game.open("/stats");
  for (const outcome of ["imported", "nothing that is new"]) {
    await page.getByLabel("Import").setInputFiles(sample);
    await expect(page.locator(".outcome")).toContainText(outcome);
  }
  const download = page.waitForEvent("download");
  await game.button("Export").click();
  const file = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(new Set(file.puzzles)).toEqual(new Set(puzzles));
  await game.button("Erase").click();
  await game.button("Erase all").click();
  await expect(page.getByRole("heading", { name: "Puzzles" })).toBeHidden();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
