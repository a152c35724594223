// What a result leads to. `crates/saves/tests/sequels.rs` has every case of the decision.

import { violations } from "../support/axe";
import type { Game } from "../support/game";
import { illegible } from "../support/legibility";
import { fakeSpeech } from "../support/speech";
import { expect, test } from "../support/test";
import { inEachView, type View } from "../support/views";

const VIEWS: View[] = [
  [360, 640, 16],
  [320, 568, 16],
  [568, 320, 16],
  [1024, 600, 16],
];

test.beforeEach(({ game }) => game.withSettings({ pause: 0, speech: true }));

const gold = (game: Game) => game.result.locator(".primary");
const sparkles = (game: Game) => game.result.locator("h2 .icon");

async function win(game: Game, level: string): Promise<void> {
  await game.openOwn(`/play?vs=${level}&moves=a1,a2,b1,b2`);
  await game.play("c1");
}

/** By not blocking at a3. */
async function lose(game: Game): Promise<void> {
  await game.open("/play?vs=advanced&moves=a1,b2,b1,c1");
  await game.play("a2");
  await expect(game.marks).toHaveCount(6);
}

/** The fake voice never finishes by itself. */
async function expectToHear({ page }: Game, words: string): Promise<void> {
  const finish = (): string => {
    speechSynthesis.cancel();
    return spoken.map(({ text }) => text).join(" ");
  };
  await expect.poll(() => page.evaluate(finish)).toContain(words);
}

function expectToFit({ page }: Game): Promise<void> {
  return inEachView(page, VIEWS, async (view) => {
    const spare = () => innerHeight - document.documentElement.scrollHeight;
    expect.soft(await illegible(page), view).toEqual([]);
    expect.soft(await page.evaluate(spare), view).toBe(0);
  });
}

test("a first clean win is told as a trophy, once, and leads to the next level", async ({
  game,
  page,
}) => {
  const trophy = game.result.locator(".trophy");
  await page.addInitScript(fakeSpeech);
  await win(game, "easy");
  await expect(trophy).toHaveText("Your first trophy Beat Easy on 3×3 1 of 7");
  await expect(sparkles(game)).toHaveCount(2);
  await expect(game.status).toHaveText(
    "You played c1. You win! Your first trophy. Beat Easy on 3×3.",
  );
  await expectToHear(game, "You win! Your first trophy. Beat Easy on 3×3.");
  await expectToFit(game);
  expect(await violations(page, ["wcag2a", "wcag2aa"])).toEqual([]);

  await game.reload();
  await expect(gold(game)).toHaveText("Next level: Beginner");
  await expect(trophy).toBeHidden();
  await expect(game.status).not.toContainText("trophy");
  await gold(game).click();
  await expect(page).toHaveTitle(/^vs Beginner/);
  await expect(game.marks).toHaveCount(0);
  await game.link("Home").click();
  await game.button("Play").click();
  await expect(page).toHaveURL(/vs=beginner/);
});

test("Undo takes a trophy back with its win", async ({ game }) => {
  await win(game, "smart");
  await expect(gold(game)).toHaveText("Next level: Expert");
  await game.result.getByRole("button", { name: "Undo" }).click();
  await game.play("c1");
  await expect(gold(game)).toHaveText("Play again");
  await expect(game.result).not.toContainText("trophy");
  await expect(game.status).toHaveText("You played c1. You win!");
});

test("a second loss has no sparkles, and leads to an easier level and a lesson", async ({
  game,
  page,
}) => {
  await lose(game);
  await lose(game);
  await expect(gold(game)).toHaveText("Try an easier level: Proficient");
  await expect(game.button("Play again")).toBeVisible();
  await expect(sparkles(game)).toHaveCount(0);
  await expectToFit(game);
  expect(await violations(page, ["wcag2a", "wcag2aa"])).toEqual([]);
  await game.link("Learn to block A short lesson").click();
  await expect(page).toHaveURL(/\/learn\/block/);
});

test("a third draw with Unbeatable leads to another game", async ({
  game,
  page,
}) => {
  // The computer's last move waits to be spoken, and the trophy must not take its place.
  await page.addInitScript(fakeSpeech);
  await game.openOwn(
    "/play?vs=master&you=o&first=x&moves=a1,b1,c1,b2,a2,c2,b3",
  );
  await game.play("a3");
  const told =
    "Unbeatable played c3. Good draw! Your first trophy. Drew with Unbeatable on 3×3.";
  await expect(game.status).toHaveText(told);
  await expectToHear(game, told);

  for (let more = 0; more < 2; more++) {
    await game.open("/play?vs=master&moves=a1,b1,c1,b2,a2,c2,b3,a3");
    await game.play("c3");
  }
  await game.link("Try another game: Extended").click();
  await expect(page).toHaveTitle(/^vs Easy · 3×3 · Extended/);
  await game.link("Home").click();
  await game.button("Play").click();
  await expect(page).toHaveURL(/rules=3x3k3e&vs=novice/);
});

for (const locale of ["de", "es", "fr", "pt", "ru", "ar", "hi", "ja", "zh"]) {
  test.describe(() => {
    test.use({ locale });

    test(`a trophy and a lesson fit in ${locale} @release`, async ({
      game,
    }) => {
      await game.openOwn(
        "/play?rules=6x6e&vs=proficient&moves=a1,a6,b1,c6,c1,e6",
      );
      await game.play("d1");
      await expect(game.result.locator(".trophy")).toBeVisible();
      await expectToFit(game);
      await lose(game);
      await lose(game);
      await expect(game.result.locator(".remedy")).toBeVisible();
      await expectToFit(game);
    });
  });
}
