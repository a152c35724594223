import type { Game } from "../support/game";
import { exportedTo } from "../support/site";
import { expect, test } from "../support/test";

const WIN = "a1,a2,b1,b2,c1";

/** Stores so many wins of X's, the latest a minute ago. */
async function withWins(
  game: Game,
  count: number,
  vs: string,
  rules = "3x3k3",
) {
  await game.open("/help");
  await game.page.evaluate(
    ({ count, ...won }) => {
      for (let index = 1; index <= count; index++) {
        const id = `${won.vs}-${won.rules}-${index}`;
        const aids = { undo: false, hints: false, shared: false };
        const at = Date.now() - index * 60_000;
        const record = {
          version: 1,
          id,
          at,
          you: "x",
          first: "x",
          result: "win",
          aids,
          ...won,
        };
        localStorage.setItem(`noughts.game.${id}`, JSON.stringify(record));
      }
    },
    { count, vs, rules, moves: WIN },
  );
}

test("Adaptive is chosen on Home, and Stats follows the strength", async ({
  game,
  page,
}) => {
  await game.withSettings({ pause: 0 });
  await game.open("/review");
  await game.button("Play from here").click();
  await expect(page.getByRole("dialog")).toContainText("Unbeatable");
  await expect(page.getByRole("dialog")).not.toContainText(/Novice|Master/);
  await game.open("/");
  await game.button("More").click();
  await page.getByRole("radio", { name: /^Adaptive/ }).click();
  await game.button("Play").click();
  await expect(page).toHaveTitle(/^vs Adaptive/);
  await game.playOut();
  await game.reload();
  expect(game.parameter("vs")).toBe("adaptive");
  const result = await game.result.getAttribute("data-result");
  await game.open("/stats");
  const last = { x: 70, draw: 50, o: 30 }[result!];
  await expect(
    page.getByRole("img", { name: `From 50 to ${last}. Games: 1.` }),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: /^Adaptive/ })).toBeVisible();
});

test("after a run of wins on a board, Adaptive plays there as Unbeatable does", async ({
  game,
}) => {
  await game.withSettings({ pause: 0 });
  await withWins(game, 4, "adaptive");
  await game.open("/play?vs=adaptive");
  // At strength 50 it would answer a corner in the centre about one time in seven.
  for (const corner of ["a1", "c1", "a3", "c3", "a1"]) {
    await game.play(corner);
    await expect(game.status).toHaveText("Adaptive played b2. Your turn.");
    await game.button("Restart").click();
  }
});

test("a trophy names its board, and a lopsided board gives none", async ({
  game,
  page,
}) => {
  await withWins(game, 1, "master", "5x5k3");
  await withWins(game, 1, "novice", "3x3k3e");
  await game.open("/stats");
  const ladders = page.locator(".feats summary");
  await expect(ladders).toHaveText([
    "Classic No trophy yet 0 of 7",
    "Extended Beaten: Easy 1 of 7",
  ]);
  await ladders.last().click();
  await expect(page.locator(".feats li")).toHaveText(
    "Easy 3×3 · Extended Beaten",
  );
  await game.link("Next level: Beginner").click();
  await expect(page).toHaveTitle(/^vs Beginner · 3×3 · Extended/);
});

test("a level has one name on every page, and Extended is described where it is offered", async ({
  game,
  page,
}) => {
  await game.open("/help");
  await game.withGames(9);
  for (const address of ["/help", "/stats", "/watch?x=easy&o=master"]) {
    await game.open(address);
    await expect(page.locator("main")).toContainText("Unbeatable");
    await expect(page.locator("main")).not.toContainText(/Novice|Master/);
  }
  const online = exportedTo() ? [] : ["/online"];
  for (const address of [...online, "/watch"]) {
    await game.open(address);
    await expect(
      page.locator("optgroup:has([value=extended])"),
    ).toHaveAttribute("label", "Your oldest mark vanishes");
  }
  await game.open("/review");
  await game.button("Play from here").click();
  await expect(page.getByRole("dialog")).toContainText("Unbeatable");
  await expect(page.getByRole("dialog")).not.toContainText(/Novice|Master/);
  await game.open("/");
  await game.button("More").click();
  await expect(page.getByRole("radio", { name: /^Unbeatable/ })).toHaveCount(2);
  await expect(page.getByRole("radio", { name: /Novice|Master/ })).toHaveCount(
    0,
  );
});
