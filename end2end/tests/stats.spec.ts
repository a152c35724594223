import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Game, SAMPLE_EXPORT } from "../support/game";
import { blockStorage, fillStorage } from "../support/storage";
import { expect, test } from "../support/test";

const WIN = "a1 a2 b1 b2 c1";
const SAMPLE = readFileSync(SAMPLE_EXPORT, "utf8");

const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));

function importFile(page: Page, content: string | Buffer) {
  const file = {
    name: "games.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  };
  return page.getByLabel("Import").setInputFiles(file);
}

test("a game counts once through undo and reloads, and aided games are told apart", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await game.play("a1 a2");
  await game.reload();
  await game.play("b1 b2 c1");
  await game.button("Play again").click();
  await game.play(WIN);
  await game.reload();
  await game.button("Undo").click();
  await game.reload();
  await game.play("c1");
  await game.open("/play?moves=a1,a2,b1,b2");
  await game.play("c1");
  await game.open("/play?moves=a1,a2,b1,b2,c3,c2");

  await game.open("/stats");
  await game.expectTotals(3, 0, 0);
  await expect(page.locator(".recent li")).toHaveText([
    /Smart.*from a shared position/,
    /with undo/,
    /Classic · \w+ \d+ Win/,
  ]);
  await page.getByRole("radio", { name: "Clean games" }).check();
  await game.expectTotals(1, 0, 0);
  await page.locator(".recent a").last().click();
  await expect(page).toHaveURL(/\/review\/?\?/);
  await expect(page.locator(".lines")).toContainText("X wins");
});

test("the page leads with recent games and ladders, and shows boards, levels, streaks and a chart", async ({
  game,
  page,
}) => {
  await game.open("/stats");
  await importFile(page, SAMPLE);
  await game.expectTotals(5, 2, 2);
  await expect(page.locator(".outcome")).toBeInViewport();
  await expect(
    page.getByRole("row", { name: "Unbeatable 0 1 1" }),
  ).toBeVisible();
  await expect(
    page.getByRole("row", { name: "4×4 · Extended 0 1 0" }),
  ).toBeVisible();
  await expect(page.locator(".counters").last()).toHaveText(
    /Streak 1Best streak 3/,
  );
  await expect(page.locator(".cards h2").first()).toHaveText("Recent games");
  await expect(page.locator(".recent li:visible")).toHaveCount(3);
  await page.getByText("Earlier games").click();
  await expect(page.locator(".recent li:visible")).toHaveCount(9);
  await expect(page.locator(".feats summary")).toHaveText([
    "Classic Beaten: Easy, Smart Held to a draw: Unbeatable 1 of 7",
    /^Extended/,
  ]);
  await game.withGames(9);
  await game.reload();
  await expect(page.locator(".chart")).toHaveAccessibleName(
    /Wins: 5. Draws: 2. Losses: 2./,
  );
});

test("an export comes back whole after erasing, and a second import changes nothing", async ({
  game,
  page,
}) => {
  await game.open("/stats");
  await game.withGames(9);
  await game.reload();
  const before = await storage(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.button("Export").click(),
  ]);
  const file = readFileSync(await download.path());

  await game.button("Erase").click();
  await game.button("Keep them").click();
  expect(await storage(page)).toEqual(before);
  await game.button("Erase").click();
  await game.button("Erase all").click();
  await expect(game.status).toHaveText(
    "Your games, puzzles and lessons were erased.",
  );
  await expect(game.button("Erase")).toBeFocused();
  expect(await storage(page)).toEqual({});

  await importFile(page, file);
  await expect(game.status).toHaveText("9 results imported.");
  await importFile(page, Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(game.status).toHaveText(
    "That file has nothing that is new here.",
  );
  expect(await storage(page)).toEqual(before);
});

test("a bad, newer or too large file is refused with its cause, touching nothing", async ({
  game,
  page,
}) => {
  await game.open("/stats");
  await fillStorage(page, 600);
  const before = Object.keys(await storage(page));
  for (const [content, cause] of [
    ["name,score", "not a file exported from Noughts"],
    [
      SAMPLE.replace('"version":1', '"version":2'),
      "from a newer Noughts (format 2)",
    ],
    [SAMPLE.slice(0, 400), "damaged at line 3"],
    [SAMPLE.replace("c2,d1", "c2,<b>"), "Game 8: Move 7, “<b>”, is not a cell"],
    [" ".repeat(30_000_001), "larger than 30 MB"],
    [SAMPLE, "storage is full"],
  ]) {
    await importFile(page, content);
    await expect(page.locator(".outcome")).toContainText(cause);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(
      before,
    );
  }
});

test("with storage full, play goes on and the game can still be exported", async ({
  game,
  page,
}) => {
  await game.open("/");
  await fillStorage(page, 0);
  await page.getByRole("radio", { name: "Friend here" }).check();
  await game.button("Play").click();
  await game.play(WIN);
  await expect(game.result).toContainText("Not saved");
  await game.result.getByRole("link", { name: "Home" }).click();
  await game.link("Stats").click();
  await expect(page.getByText("1 game could not be saved")).toBeVisible();
  await game.expectTotals(1, 0, 0);
  await expect(game.button("Export")).toBeEnabled();
});

test("with storage blocked, a game that visits Settings is still clean", async ({
  game,
  page,
}) => {
  await blockStorage(page);
  await game.open("/play?vs=friend");
  await game.play("a1 a2");
  await game.link("Settings").click();
  await game.link("Back to the game").click();
  await game.play("b1 b2 c1");
  await game.result.getByRole("link", { name: "Home" }).click();
  await game.link("Stats").click();
  await page.getByRole("radio", { name: "Clean games" }).check();
  await game.expectTotals(1, 0, 0);
});

test("games that cannot be read are kept, and the rest still count", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  const unreadable = {
    "noughts.game.a": "{broken",
    "noughts.game.b": '{"version":2}',
  };
  await page.evaluate(
    (items) => Object.assign(localStorage, items),
    unreadable,
  );
  await game.play(WIN);
  await game.open("/stats");
  await expect(page.getByText("2 saved games cannot be read")).toBeVisible();
  await game.expectTotals(1, 0, 0);
  expect(await storage(page)).toMatchObject(unreadable);
});

test("two tabs that finish at once lose no result", async ({
  game,
  context,
}) => {
  await game.open("/stats");
  const tabs = [
    new Game(await context.newPage()),
    new Game(await context.newPage()),
  ];
  for (const tab of tabs) {
    await tab.open("/play?vs=friend");
    await tab.play("a1 a2 b1 b2");
  }
  await Promise.all(tabs.map((tab) => tab.cell("c1").dispatchEvent("click")));
  await game.expectTotals(2, 0, 0);
});

test("10,000 games from another tab all count, on a page that stays small", async ({
  game,
  page,
  context,
}) => {
  await game.open("/stats");
  const other = new Game(await context.newPage());
  await other.open("/help");
  await other.withGames(10_000);
  await game.expectTotals(5556, 2222, 2222);
  expect(await page.locator("main *").count()).toBeLessThan(500);
});
