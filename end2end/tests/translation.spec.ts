import type { Game } from "../support/game";
import { expect, test } from "../support/test";
import { translate, TRANSLATORS } from "../support/translators";

async function words({ page }: Game) {
  return (await page.locator("#app").textContent())!.toUpperCase();
}

for (const translator of TRANSLATORS) {
  test(`translated as by ${translator}, a game says what an untranslated one says`, async ({
    game,
    page,
    visitor,
  }) => {
    const plain = await visitor();
    const both = (step: (game: Game) => Promise<void>) =>
      Promise.all([game, plain].map(step));
    await both((game) => game.open("/play?rules=3x3k3e&vs=friend&moves=a1,a2"));
    // Warnings of vanishing marks come and go, and then X wins.
    const moves = ["b1", "b2", "c3", "a3", "c1", "c2", "a1", "b3", "b1"];
    for (const cell of moves) {
      await page.evaluate(translate, translator);
      await both((game) => game.play(cell));
      await expect(async () =>
        expect(await words(game)).toBe(await words(plain)),
      ).toPass({ timeout: 10_000 });
    }
    await game.expectScore(1, 0, 0);
    await expect(plain.page.locator("html")).not.toHaveAttribute(
      "data-translated",
    );
  });

  test(`translated as by ${translator}, each of the client's edits lands`, async ({
    game,
    page,
  }) => {
    await game.open("/help");
    const edits = await page.evaluateHandle(() => {
      const [one, two, blank, inner] = ["one ", "two ", "", "three "].map(
        (words) => new Text(words),
      );
      const [marker, span] = [new Comment(), document.createElement("span")];
      const line = Object.assign(document.createElement("p"), { id: "line" });
      span.append(inner);
      line.append(one, two, span, blank, marker, "end");
      document.querySelector("main")!.append(line);
      return [
        () => (two.nodeValue = "b "),
        () => (one.nodeValue = "a "),
        () => (inner.nodeValue = "c "),
        () => (blank.nodeValue = "d "),
        () => line.insertBefore(new Text("e "), marker),
        () => two.parentNode!.insertBefore(new Text("f "), two),
        () => two.remove(),
        () => span.remove(),
        () => (one.nodeValue = "g "),
      ];
    });
    for (const expected of [
      "one b three end",
      "a b three end",
      "a b c end",
      "a b c d end",
      "a b c d e end",
      "a f b c d e end",
      "a f c d e end",
      "a f d e end",
      "g f d e end",
    ]) {
      await page.evaluate(translate, translator);
      await edits.evaluate((edits) => void edits.shift()!());
      await expect(page.locator("#line")).toHaveText(expected, {
        ignoreCase: true,
      });
    }
  });
}

test("a page translated before the wasm arrives comes alive @server", async ({
  game,
  page,
}) => {
  const release = await game.delayClient();
  await page.goto("./play?vs=friend", { waitUntil: "domcontentloaded" });
  await page.evaluate(translate, "Chromium" as const);
  await expect(page.locator("html[data-translated]")).toBeAttached();
  release();
  await game.ready();
  await game.play("b2");
  await expect(game.status).toContainText("Player O’s turn");
});
