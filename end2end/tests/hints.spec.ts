import { expect, test } from "../support/test";

for (const [moves, cell, words, lit] of [
  ["a1,a2,b1,b2", "c1", "Try c1: it wins now.", 3],
  ["c3,a1,a3,b3,b1,b2,c1,c2", "a2", "Try a2: it blocks a line.", 3],
  ["a1,c1,a3,a2", "c3", "Try c3: it makes two ways to win.", 5],
] as const) {
  test(`Hint says: ${words}`, async ({ game, page }) => {
    await game.open(`/play?moves=${moves}`);
    await game.button("Hint").click();
    await expect(page.locator("[data-hint]")).toHaveAttribute(
      "data-cell",
      cell,
    );
    await expect(game.status).toHaveText(words);
    await expect(page.locator(".status")).toContainText(words);
    await expect(page.locator(".lit")).toHaveCount(lit);
    await game.play(cell);
    await expect(page.locator("[data-hint], .lit")).toHaveCount(0);
  });
}

test("a lost position is told kindly, and an unproven one honestly", async ({
  game,
  page,
}) => {
  await game.open("/play?you=o&first=x&moves=b2,b1,a1");
  await page.keyboard.press("t");
  await expect(game.status).toHaveText(
    "They can win this one, but may slip! Try c3: it lasts longest.",
  );
  await game.open("/play?rules=8x8k5");
  await game.button("Hint").click();
  await expect(game.status).toContainText("only a guess");
});

test("a hint that is overtaken by a restart never shows", async ({
  game,
  page,
}) => {
  await game.openPaused("/play?moves=a1,a2,b1,b2");
  await game.button("Hint").click();
  await game.button("Restart").click();
  await page.clock.runFor(1000);
  await expect(game.status).toHaveText(
    "Restarted. Undo brings the game back. Your turn.",
  );
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

test("warnings are off until turned on, and help is noted in the statistics", async ({
  game,
  page,
}) => {
  await game.open("/play?vs=friend");
  await game.play("a1 a2 b1");
  await expect(game.status).not.toContainText("Watch out");
  await game.link("Settings").click();
  await page.getByRole("switch", { name: /^Warn me/ }).check();
  await game.link("Back to the game").click();
  await expect(game.status).toContainText("Watch out: Player X can win at c1.");
  await expect(page.locator(".lit")).toHaveCount(3);
  await game.play("b2 c1");
  await game.open("/stats");
  await expect(page.locator(".recent")).toContainText("with hints");
});

test("a warning is read with the board, and never distracts from a win", async ({
  game,
  page,
}) => {
  await game.withSettings({ warnings: true });
  await game.open("/play?vs=friend&moves=a1,b1,a2");
  await expect(game.status).toContainText("Watch out");
  await page.keyboard.press("r");
  await expect(game.status).toHaveText(/^Row 1.*Watch out/);
  await game.play("b2");
  await expect(game.marks).toHaveCount(4);
  await expect(game.status).not.toContainText("Watch out");
  await expect(page.locator(".lit")).toHaveCount(0);
});
