import { expect, test } from "../support/test";

test("one tap starts a game, and Unbeatable does not lose it", async ({
  game,
  page,
}) => {
  await game.open("/");
  await page.getByRole("radio", { name: "Unbeatable" }).check();
  await game.button("Play").click();
  await expect(game.status).toHaveText("Your turn.");
  await game.playOut();
  await expect(game.result).toHaveAttribute("data-result", "o");
  await expect(game.result).toContainText("Unbeatable wins");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await game.expectScore(0, 0, 1);
});

for (const query of [
  "rules=6x6&vs=expert&you=o&starts=them",
  "rules=8x8k4&vs=master",
  "rules=4x3e&vs=master",
]) {
  test(`a whole game on ${query}`, async ({ game, page }) => {
    await game.open(`/play?${query}`);
    await game.playOut();
    await expect(page.locator("[data-winning]").first()).toBeVisible();
    await game.expectScore(0, 0, 1);
  });
}

test("the answer comes after 480 ms, and the board is locked meanwhile", async ({
  game,
  page,
}) => {
  await game.openPaused("/play");
  await game.play("b2");
  await expect(game.status).toHaveText("You played b2. Smart is thinking…");
  await game.cell("a1").click({ force: true });
  await page.clock.runFor(479);
  await expect(game.marks).toHaveCount(1);
  await page.clock.runFor(1);
  await expect(game.marks).toHaveCount(2);
  await expect(game.status).toContainText("Your turn");
});

test("Unbeatable takes a win at once", async ({ game }) => {
  await game.open("/play?vs=unbeatable&moves=c3,b2,b3,a3,b1");
  await expect(game.cell("c1")).toHaveAttribute("data-mark", "o");
});

for (const control of ["Restart", "Undo"]) {
  test(`${control} while the computer thinks leaves no ghost move`, async ({
    game,
    page,
  }) => {
    await game.openPaused("/play");
    await game.play("b2");
    await page.clock.runFor(300);
    await game.button(control).click();
    await page.clock.runFor(5000);
    await expect(game.marks).toHaveCount(0);
    await expect(game.status).toContainText("Your turn");
  });
}

test("leaving while the computer thinks places nothing in the next game", async ({
  game,
  page,
}) => {
  await game.openPaused("/play");
  await game.play("b2");
  await game.link("Home").click();
  await game.button("Play").click();
  await expect(game.status).toHaveText("Your turn.");
  await page.clock.runFor(5000);
  await expect(game.marks).toHaveCount(0);
  expect(game.parameter("moves")).toBeNull();
});

test("Undo brings back a vanished mark while the computer thinks", async ({
  game,
}) => {
  await game.openPaused("/play?rules=3x3e&moves=a1,a2,b1,b2,c3,a3");
  await game.play("c1");
  await expect(game.cell("a1")).not.toHaveAttribute("data-mark");
  await expect(game.status).toContainText("a1 vanished. Smart is thinking");
  await game.button("Undo").click();
  await expect(game.cell("a1")).toHaveAttribute("data-mark", "x");
  await expect(game.cell("a1")).toHaveAttribute("data-vanishing");
  await expect(game.cell("a2")).toHaveAttribute("data-vanishing");
});

test("a board that the starter can win says so", async ({ game, page }) => {
  const challenge = "Whoever starts can force a win here. Can you find it?";
  await game.open("/play");
  await expect(page.getByText(challenge)).toHaveCount(0);
  await game.link("Home").click();
  await game.choose("6×6");
  await game.button("Play").click();
  await expect(game.status).toContainText(challenge);
});
