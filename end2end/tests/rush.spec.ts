import { FREE_CELL, type Game } from "../support/game";
import { blunder, rightAndWrong, solve } from "../support/puzzles";
import { expect, test } from "../support/test";

const figures = (game: Game) => game.page.locator(".standing b");

test("a rush ends after three minutes, even if the tab slept through them", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await game.openPaused("/rush");
  await game.button("Start").click();
  for (const solved of [1, 2, 3, 4]) {
    await solve(game, () => page.clock.runFor(300));
    await expect(figures(game).nth(1)).toHaveText(`${solved}`);
    await page.clock.runFor(700);
  }
  await expect(figures(game)).toHaveText(["2:57", "4", "0/3", "4"]);
  await page.clock.fastForward(120_000);
  await expect(figures(game).first()).toHaveText("0:57");
  await page.clock.fastForward(60_000);
  await expect(page.getByRole("dialog")).toContainText("You solved 4 puzzles.");
  await expect(game.status).toContainText("Time’s up!");
  // A tap that was meant for the board presses nothing.
  await expect(game.button("Play again")).toHaveCSS("animation-name", "settle");
  await expect(page.locator(FREE_CELL)).toHaveCount(0);

  await game.open("/stats");
  await expect(page.getByText("Best rush 4")).toBeVisible();
});

test("three mistakes end an untimed rush, and each opens in Review", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await game.openPaused("/rush");
  await game.button("Untimed").click();
  await page.clock.fastForward(600_000);
  const missed = [];
  for (const mistakes of [1, 2, 3]) {
    missed.push(await blunder(game));
    await page.clock.runFor(1000);
    await expect(figures(game).nth(2)).toHaveText(`${mistakes}/3`);
    await page.clock.runFor(3000);
  }
  await expect(page.getByRole("dialog")).toContainText("O answers");
  await page.clock.resume();
  for (const [index, cell] of missed.entries()) {
    await page.getByRole("link", { name: `Review ${index + 1}` }).click();
    await expect(game.cell(cell)).toHaveAccessibleName(/Played$/);
    await expect(page.locator("[data-value=win]").first()).toBeVisible();
    await expect(game.status).toContainText("The answer for X was");
    await page.goBack();
    await expect(game.status).toContainText("Three mistakes");
  }
  await game.button("Play again").click();
  await expect(figures(game)).toHaveText(["–", "0", "0/3", "0"]);
});

test("the board keeps the focus through a rush, and Stop shows the result", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => (Math.random = () => 0.5));
  await game.openPaused("/rush");
  await game.button("Untimed").click();
  const sizes = new Set<number>();
  while (sizes.size < 2) {
    await solve(game, () => page.clock.runFor(1000));
    await expect(game.status).toContainText("Solved!");
    await page.clock.runFor(1000);
    await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
    sizes.add(await page.locator("[data-cell]").count());
  }
  await game.button("Stop").click();
  await game.button("Yes, stop").click();
  await expect(page.getByRole("dialog")).toContainText(/Stopped.*You solved/);
  await page.clock.resume();
  await page.getByRole("dialog").getByRole("link", { name: "Home" }).click();
  await game.link("Rush").click();
  await expect(game.status).toContainText("How many can you solve?");
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("each game has its own rush, answers and best score", async ({
    game,
    page,
  }) => {
    await game.withSettings({ pause: 0 });
    const fetched: string[] = [];
    page.on("request", (request) =>
      fetched.push(...(/\w+(?=-puzzles)/.exec(request.url()) ?? [])),
    );
    await game.open("/rush");
    for (const [name, rules] of [
      ["Ultimate", "ultimate"],
      ["Five in a row", "gomoku"],
      ["Gravity", "gravity"],
    ]) {
      expect(fetched).not.toContain(rules);
      await game.link(name).click();
      await game.expectAddress(`/rush?rules=${rules}`);
      await expect(figures(game)).toHaveText(["3:00", "0", "0/3", "0"]);
      await game.button("Start").click();
      const touch = async (cell: string) => {
        // Any cell of a column drops a mark into it, and on paper a touch only aims.
        await game.cell(rules === "gravity" ? `${cell[0]}1` : cell).tap();
        if (rules === "gomoku") await game.button("Place").click();
      };
      await touch((await rightAndWrong(game))[0]);
      await expect(figures(game).nth(1)).toHaveText("1");
      const [right, wrong] = await rightAndWrong(game);
      await touch(wrong);
      await expect(figures(game).nth(2)).toHaveText("1/3");

      await game.link("Home").click();
      await game.link("Rush").click();
      await expect(figures(game)).toHaveText([/:/, "1", "1/3", "1"]);
      await game.button("Stop").click();
      await game.button("Yes, stop").click();
      await game.button("Show the answer").click();
      await expect(game.status).toContainText("X wins like this");
      await expect(game.cell(right)).toHaveAttribute("data-winning");
      await game.button("Result").click();
      await page.keyboard.press("Escape");
      await game.button("Game").click();
      await expect(game.link(name)).toBeFocused();
    }
    await game.open("/stats");
    await expect(page.getByText("Best rush 1")).toHaveCount(3);
  });
});
