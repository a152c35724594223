import { readFileSync } from "node:fs";
import type { Game } from "../support/game";
import { fakeSpeech } from "../support/speech";
import { expect, test } from "../support/test";

/** Goes by hints and Next, on a paused clock, until the lesson is done. */
async function finishLesson(game: Game) {
  const { page } = game;
  const hint = game.button("Hint").and(page.locator(":not([aria-disabled])"));
  const done = game.link("Next lesson").or(game.link("Play"));
  for (;;) {
    await page.clock.runFor(1000);
    await expect(done.or(hint).or(game.button("Next"))).toBeVisible();
    if (await done.isVisible()) return;
    if (await hint.isVisible()) {
      await hint.click();
      const hinted = page.locator("[data-hint]");
      // An opponent that has only just come lets a moment pass.
      await expect
        .poll(() => page.clock.runFor(1).then(() => hinted.count()))
        .toBe(1);
      await game.play((await hinted.getAttribute("data-cell"))!);
    } else {
      await game.button("Next").click();
    }
  }
}

test("every lesson leads to the next, and progress goes with the export", async ({
  game,
  page,
  visitor,
}) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.openPaused("/");
  await game.link("Learn").click();
  await expect(page.locator(".lessons a")).toHaveCount(11);
  await game.link("Start").click();
  for (const lesson of "line block fork stop-fork first-move never-lose vanishing ultimate ultimate-strategy gomoku gravity".split(
    " ",
  )) {
    await game.expectAddress(`/learn/${lesson}`);
    await expect(
      page.getByRole("heading", { name: "Step 1 of" }),
    ).toBeVisible();
    await finishLesson(game);
    await page.clock.runFor(700);
    await expect(page.getByRole("dialog")).toContainText("Lesson done!");
    await page.locator(".result .primary").click();
  }
  await expect(page).toHaveURL(/rules=gravity&vs=adaptive/);

  await game.open("/stats");
  const download = page.waitForEvent("download");
  await game.button("Export").click();
  const buffer = readFileSync(await (await download).path());
  await game.button("Erase").click();
  await game.button("Erase all").click();
  await game.open("/learn");
  await expect(page.getByText("Lessons done: 0 of 11")).toBeVisible();

  const other = await visitor();
  await other.open("/stats");
  await other.page
    .getByLabel("Import")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await other.link("Lessons done: 11 of 11").click();
  await expect(other.page.getByRole("link", { name: /Done$/ })).toHaveCount(11);
});

test("a wrong move is punished and taken back, and any right one is accepted", async ({
  game,
  page,
}) => {
  await game.openPaused("/learn/stop-fork?step=6");
  await game.play("c1");
  await expect(game.status).toHaveText("You played c1. Watch what happens…");
  for (const marks of [5, 6, 7]) {
    await page.clock.runFor(900);
    await expect(game.marks).toHaveCount(marks);
  }
  await expect(page.locator("[data-winning][data-mark=o]")).toHaveCount(3);
  await expect(game.status).toHaveText(
    "Not that one. O played a3, set a trap and won.",
  );
  await page.clock.runFor(2400);
  await expect(game.marks).toHaveCount(3);
  await expect(game.status).toHaveText(
    "Move taken back. Try again. Take a side square, not a corner. Then O must block.",
  );
  for (const cell of ["b1", "a2", "c2", "b3"]) {
    await game.play(cell);
    await expect(game.status).toHaveText("Well done! That stops the fork.");
    await game.reload();
  }
});

test("a lesson is played by keyboard, keeps its step, and a double tap passes over none", async ({
  game,
  page,
}) => {
  await game.open("/learn");
  await page.getByRole("link", { name: /^Make a fork/ }).click();
  await expect(game.status).toContainText(
    "That is a fork. Row 1: X, O, empty.",
  );
  await game.button("Next").dblclick();
  await game.expectAddress("/learn/fork?step=2");
  await expect(game.button("Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.cell("a1")).toBeFocused();
  await page.keyboard.type("a2");
  await expect(game.status).toContainText("Now make your line!");
  await page.keyboard.press("t");
  await expect(page.locator("[data-hint]")).toHaveCount(1);
  await game.reload();
  await expect(game.status).toContainText("two ways to win");
  await page.goBack();
  await game.expectAddress("/learn");
});

test("Listen speaks a lesson from then on, without reading out the board", async ({
  game,
  page,
}) => {
  await page.addInitScript(fakeSpeech);
  await game.open("/learn/line");
  await page.evaluate(() => loadVoices());
  const last = () => page.evaluate(() => spoken.at(-1)?.text);
  await game.button("Listen").click();
  await expect
    .poll(last)
    .toBe("You are X. Get three in a row, like this, and you win!");
  await game.button("Next").click();
  await expect
    .poll(last)
    .toBe("You have two in the top row. Tap the square that makes three.");
});

test("Review links a missed block, a missed fork and an unstopped fork to their lessons", async ({
  game,
}) => {
  for (const [moves, link, lesson] of [
    ["a1,b2,b1,c3,c1", "Learn to block", "block"],
    ["a1,c1,a3,a2,b1,c2,b2,c3", "Learn to fork", "fork"],
    ["a1,b2,c3,c1,a3,a2,b3", "Learn to stop a fork", "stop-fork"],
  ]) {
    await game.open(`/review?moves=${moves}`);
    await game.link(link).click();
    await game.expectAddress(`/learn/${lesson}`);
  }
});

test("Home fetches nothing of Learn @server", async ({ game, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await game.open("/");
  expect(
    fetched.filter((url) => /learn|lesson|tree|chunk|part_/.test(url)),
  ).toEqual([]);
});

test("the next lesson begins at its first step, and Back finds the step that was left", async ({
  game,
  page,
}) => {
  await game.open("/learn/block?step=5");
  await game.play("c1");
  await page
    .getByRole("dialog")
    .getByRole("link", { name: "Next lesson" })
    .click();
  await expect(page.locator("header")).toContainText(
    /Make a fork.*Step 1 of 5/,
  );
  await expect(game.status).toContainText("X can win at c1, a2.");
  await page.goBack();
  await expect(page.locator("header")).toContainText(/Block.*Step 5 of 5/);
});
