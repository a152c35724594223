import { Game } from "../support/game";
import {
  buildFiles,
  clearHttpCache,
  install,
  test,
} from "../support/installed";
import { expect } from "../support/test";

test("after one visit, every route opens cold with the server gone", async ({
  game,
  own,
  context,
}) => {
  await install(game, "/help");
  await own.stop();
  await game.page.close();
  for (const [address, words] of [
    ["/", "Difficulty"],
    ["/?utm_source=x", "Difficulty"],
    ["/play?rules=5x5e&vs=friend&moves=c3", "Player O’s turn"],
    ["/start?board=4x4k4&vs=master", "vs Unbeatable"],
    ["/play?rules=ultimate&vs=expert&starts=them", "Expert played"],
    ["/play?rules=gomoku&vs=expert&starts=them", "Expert played"],
    ["/play?rules=gravity&vs=master&starts=them", "played column d"],
    ["/watch?x=neural&o=neural", " of "],
    ["/learn", "Never lose"],
    ["/learn/fork", "That is a fork"],
    ["/tree", "549,946"],
    ["/review?moves=b2,b1,a1,c3,a3", "O’s b1 was the losing move"],
    ["/daily?date=2026-11-30", "win in 2"],
    ["/rush", "Three minutes"],
    ["/online", "Invite a friend"],
    ["/settings", "Appearance"],
    ["/stats", "Finish a game"],
    ["/help", "Extended rules"],
    ["/play?rules=9x9", "from 3 to 8"],
    ["/nowhere/at/all", "Page not found"],
  ]) {
    const page = await context.newPage();
    await page.goto(address);
    await expect(page.locator("html[data-ready] main")).toContainText(words);
    await expect(page).toHaveTitle(/Noughts/);
    await page.close();
  }

  const offline = new Game(await context.newPage());
  await offline.open("/play?vs=master");
  await offline.playOut();
  await offline.open("/rush?rules=ultimate");
  await offline.button("Start").click();
  await expect(offline.status).toContainText("win in 1");
  await offline.open("/stats");
  await offline.expectTotals(0, 0, 1);
});

test("a cache that the browser emptied is filled again", async ({
  game,
  page,
  own,
}) => {
  await install(game, "/");
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await game.reload();
  await expect
    .poll(() =>
      page.evaluate(
        async () =>
          !!(await caches.match(
            document.querySelector<HTMLLinkElement>("[rel=stylesheet]")!.href,
            { ignoreVary: true },
          )),
      ),
    )
    .toBe(true);
  await own.stop();
  await game.open("/help");
});

test.describe(() => {
  test.use({ expectedNoise: /Failed to (load|fetch)/i });

  test("without its wasm the page says so, and the cache heals", async ({
    game,
    page,
    host,
  }) => {
    await install(game, "/");
    const wasm = (await buildFiles(page)).find((file) =>
      file.endsWith("/noughts.wasm"),
    )!;
    await page.evaluate(async (wasm) => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete(wasm, { ignoreVary: true });
    }, wasm);
    await clearHttpCache(page);
    await host.stop();
    await page.reload();
    await expect(page.getByText("Noughts did not load")).toBeVisible();

    await host.deploy(0);
    await game.reload();
    const isCached = async (wasm: string) =>
      !!(await caches.match(wasm, { ignoreVary: true }));
    await expect.poll(() => page.evaluate(isCached, wasm)).toBe(true);
    await clearHttpCache(page);
    await host.stop();
    await game.reload();
  });
});

test("offline, the chosen language and theme are the first to be drawn", async ({
  game,
  page,
  own,
}) => {
  await game.withSettings({ language: "fr", theme: "glow" });
  await install(game, "/");
  await own.stop();
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (document.querySelector("main")) {
        const { lang, dataset } = document.documentElement;
        sessionStorage.first = [
          lang,
          dataset.theme,
          document.querySelector("h1")?.textContent,
        ];
        observer.disconnect();
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await game.open("/help");
  expect(await page.evaluate(() => sessionStorage.first)).toContain(
    "fr,glow,Comment jouer",
  );
});
