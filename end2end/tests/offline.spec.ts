import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../support/chromium";
import { Game } from "../support/game";
import { binary, startServer, type Server } from "../support/server";
import { expect, test as base } from "../support/test";

/** Each test has a server of its own, to stop. */
const test = base.extend<{ own: Server }>({
  own: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ own }, use) => use(own.url),
});

test.use({ serviceWorkers: "allow" });

async function install(game: Game, address: string) {
  await game.open(address);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** A second build: the same program, with every content hash spelt backwards. */
async function makeNextBuild(server: Server, path: string) {
  const worker = await (await fetch(`${server.url}/sw.js`)).text();
  const hashes = worker.match(/(?<=(shell|noughts|client)\.)[0-9a-f]{12}/g)!;
  let program = readFileSync(binary, "latin1");
  for (const hash of hashes) {
    program = program.replaceAll(hash, [...hash].reverse().join(""));
  }
  writeFileSync(path, program, { encoding: "latin1", mode: 0o755 });
}

function buildFiles(page: Page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => /\/(noughts|client)\./.test(name)),
  );
}

test("Chromium finds nothing against installing it", async ({
  own,
}, testInfo) => {
  // An ordinary test context is incognito, which cannot install.
  const context = await chromium.launchPersistentContext(
    testInfo.outputPath("profile"),
    launchOptions,
  );
  const page = await context.newPage();
  await install(new Game(page), own.url);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send(
    "Page.getInstallabilityErrors",
  );
  const { errors, data } = await devtools.send("Page.getAppManifest");
  await context.close();
  expect([installabilityErrors, errors]).toEqual([[], []]);

  const { icons, screenshots, shortcuts } = JSON.parse(data!);
  expect(icons).toContainEqual(
    expect.objectContaining({ purpose: "maskable", sizes: "512x512" }),
  );
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = Buffer.from(await (await fetch(own.url + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  for (const { url } of shortcuts) {
    expect((await fetch(own.url + url)).status).toBe(200);
  }
});

test("Install appears when the browser offers it, and instructions when not", async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener(
      "beforeinstallprompt",
      (event) => event.isTrusted && event.stopImmediatePropagation(),
    ),
  );
  await game.open("/settings");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  await expect(game.button("Install")).toBeHidden();
  await page.evaluate(() => {
    const prompt = () => dispatchEvent(new Event("appinstalled"));
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => setTimeout(prompt),
      }),
    );
  });
  await game.button("Install").click();
  await expect(page.getByText("Noughts is installed.")).toBeVisible();
});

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
    ["/watch?x=neural&o=neural", " of "],
    ["/review?moves=b2,b1,a1,c3,a3", "b1 was the losing move"],
    ["/daily?date=2026-11-30", "win in 2"],
    ["/rush", "Three minutes"],
    ["/online", "Create game"],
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

test("a network that hangs holds nothing up", async ({ game, own }) => {
  await install(game, "/");
  await own.stop();
  const silent = createServer((socket) => socket.on("error", () => {}).unref());
  await once(
    silent.listen(Number(new URL(own.url).port), "127.0.0.1").unref(),
    "listening",
  );
  await game.open("/play?vs=friend");
  await game.play("b2");
  silent.close();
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

test("a new build is taken between games, whole, and keeps the statistics", async ({
  game,
  page,
  own,
  context,
}, testInfo) => {
  await install(game, "/play?vs=friend");
  await game.reload();
  const before = await buildFiles(page);
  await game.play("a1 a2");
  const other = new Game(await context.newPage());
  await other.open("/play?vs=friend");
  await other.play("b2");
  await other.page.evaluate(() => (document.body.id = "never-reloaded"));

  await makeNextBuild(own, testInfo.outputPath("noughts"));
  await own.stop();
  const next = await startServer(
    testInfo.outputPath("noughts"),
    new URL(own.url).port,
  );
  try {
    await page.evaluate(() =>
      document.dispatchEvent(new Event("visibilitychange")),
    );
    await expect(page.locator("html[data-update]")).toBeAttached();
  } finally {
    await next.stop();
  }
  await expect(game.button("Update ready")).toBeHidden();
  await game.link("Settings").click();
  await expect(game.link("Back to the game")).toBeVisible();
  await expect(game.button("Update ready")).toBeHidden();
  await game.link("Back to the game").click();
  await expect(page).toHaveURL(/moves=a1,a2/);
  await game.reload();
  expect(new Set(await buildFiles(page))).toEqual(new Set(before));

  await game.play("b1 b2 c1");
  await Promise.all([
    page.waitForEvent("load"),
    game.button("Update ready").click(),
  ]);
  await game.ready();
  const after = await buildFiles(page);
  // The stylesheet, two scripts and the wasm.
  expect(new Set(after).size).toBe(4);
  expect(after.filter((file) => before.includes(file))).toEqual([]);
  await game.expectScore(1, 0, 0);
  await game.open("/stats");
  await game.expectTotals(1, 0, 0);

  await other.play("a1");
  await expect(other.page.locator("#never-reloaded")).toBeAttached();
});

test("hashed assets are cached for good, and the worker never", async ({
  request,
}) => {
  const html = await (await request.get("/")).text();
  const wasm = await request.get(/\/assets\/[^"]*\.wasm/.exec(html)![0]);
  expect(wasm.headers()["cache-control"]).toContain("immutable");
  expect((await request.get("/sw.js")).headers()["cache-control"]).toBe(
    "no-cache",
  );
  expect((await request.get("/assets/shell.000000000000.html")).status()).toBe(
    404,
  );
});
