import { test } from "../support/test";

test("Stats with 10,000 games", async ({ game, page }) => {
  await game.open("/");
  await game.withGames(10_000);
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    await game.open("/");
    times.push(
      await page.evaluate(async () => {
        const started = performance.now();
        document.querySelector<HTMLElement>("[href='/stats']")!.click();
        while (!document.querySelector(".counters"))
          await new Promise(requestAnimationFrame);
        return Math.round(performance.now() - started);
      }),
    );
  }
  console.log(`from the link to the figures, in ms: ${times.join(", ")}`);
});
