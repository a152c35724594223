import { readFileSync } from "node:fs";
import { blockStorage } from "../support/storage";
import { expect, test } from "../support/test";

test("More has every level, and the choice is remembered", async ({
  game,
  page,
}) => {
  await game.open("/");
  await game.button("More").click();
  const sheet = page.getByRole("dialog");
  await expect(sheet.getByRole("radio")).toHaveCount(11);
  await expect(sheet.getByRole("radio", { name: /^Smart/ })).toBeChecked();
  await sheet.getByText("Expert").click();
  await expect(sheet).toBeHidden();
  await expect(page.getByRole("radio", { name: "Smart" })).not.toBeChecked();
  await page.getByLabel("You play").selectOption("o");
  await game.reload();
  await expect(game.button("Expert")).toBeVisible();
  await game.button("Play").click();
  await expect(page).toHaveURL(/vs=expert&you=o&starts=you&first=o$/);
  await game.link("Home").click();
  await expect(game.button("Expert")).toBeVisible();
});

test("the levels can be chosen by keyboard", async ({ game, page }) => {
  await game.open("/");
  await game.button("More").press("Enter");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(game.button("More")).toBeFocused();
  await expect(page.getByRole("radio", { name: "Unbeatable" })).toBeChecked();
});

test("a custom board stays possible as its fields change", async ({
  game,
  page,
}) => {
  await game.open("/");
  await page.getByLabel("Rules").selectOption("extended");
  await page.getByRole("radio", { name: "Custom" }).click();
  await page.getByLabel("In a row to win").selectOption("6");
  await page.getByLabel("Marks in Extended").selectOption("20");
  await page.getByLabel("Rows").selectOption("3");
  await page.getByLabel("Columns").selectOption("5");
  await expect(page.getByLabel("In a row to win")).toHaveValue("5");
  await game.button("Done").click();
  await game.button("Play").click();
  await expect(page).toHaveURL(/rules=5x3k5e7&/);
  await expect(page.locator("[data-cell]")).toHaveCount(15);
});

test("friends' names stay text, in the page and through the address", async ({
  game,
  page,
}) => {
  const name = `<b>"A&B" 100%25 #é`;
  await game.open("/");
  await page.getByRole("radio", { name: "Friend here" }).check();
  await page.getByLabel("Your name").fill(name);
  await game.button("Play").click();
  await expect(game.status).toHaveText(`${name}’s turn.`);
  await game.reload();
  await game.play("a1");
  await expect(game.status).toHaveText(`${name} played a1. Player O’s turn.`);
  expect(game.parameter("name1")).toBe(name);
});

test("choices of version 1 open whole", async ({ game, page }) => {
  const sample = readFileSync("fixtures/choices-1.json", "utf8");
  await page.addInitScript(
    (text) => localStorage.setItem("noughts.choices", text),
    sample,
  );
  await game.open("/");
  await expect(page.locator("[name=name1]")).toHaveValue("Ana");
  await game.button("Play").click();
  await expect(page).toHaveURL(
    /rules=5x4k4e6&vs=expert&you=o&starts=alternate/,
  );
});

test("damaged choices leave the defaults", async ({ game, page }) => {
  await page.addInitScript(() => {
    const fields = { board: "9x9", starts: "never", level: 7, nothing: "x" };
    localStorage.setItem(
      "noughts.choices",
      JSON.stringify({ version: 1, fields }),
    );
  });
  await game.open("/");
  await game.button("Play").click();
  await expect(page).toHaveURL(/rules=3x3k3&vs=smart&you=x&starts=you/);
});

test("choices from a later release are set aside, not overwritten", async ({
  game,
  page,
}) => {
  const newer = '{"version":2}';
  await page.addInitScript(
    (text) => localStorage.setItem("noughts.choices", text),
    newer,
  );
  await game.open("/");
  await page.getByRole("radio", { name: "4×4" }).check();
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(
    newer,
  );
});

test("blocked storage stops nothing", async ({ game, page }) => {
  await blockStorage(page);
  await game.open("/");
  await page.getByRole("radio", { name: "Friend here" }).check();
  await game.button("Play").click();
  await game.play("a1 a2 b1 b2 c1");
  await game.result.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("radio", { name: "Friend here" })).toBeChecked();
});
