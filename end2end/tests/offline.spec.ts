import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { chromium, type Page } from "@playwright/test";
import { cacheNames, makeBuild, takeUpdate } from "../support/builds";
import { launchOptions } from "../support/chromium";
import { Game } from "../support/game";
import { startServer, type Server } from "../support/server";
import { expect, test as base } from "../support/test";

interface Fixtures {
  /** Each test has a server of its own, to stop. */
  own: Server;
  /** What else can come to answer at its address. Each stops the one before. */
  host: {
    /** Build 0 is the first. */
    deploy(build: number): Promise<void>;
    serve(listener: RequestListener): Promise<void>;
    stop(): Promise<void>;
  };
}

const test = base.extend<Fixtures>({
  own: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ own }, use) => use(own.url),
  host: async ({ own }, use, testInfo) => {
    const { port } = new URL(own.url);
    const worker = await (await fetch(`${own.url}/sw.js`)).text();
    let stop = own.stop;
    await use({
      async deploy(build) {
        const program = testInfo.outputPath(`noughts-${build}`);
        makeBuild(worker, build, program);
        await stop();
        ({ stop } = await startServer(program, port));
      },
      async serve(listener) {
        await stop();
        const server = createServer(listener).listen(Number(port), "127.0.0.1");
        await once(server, "listening");
        stop = async () => server.close().closeAllConnections();
      },
      stop: () => stop(),
    });
    await stop();
  },
});

test.use({ serviceWorkers: "allow" });

async function install(game: Game, address: string) {
  await game.open(address);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

const cacheOf = async (page: Page) =>
  `noughts-${await page.locator("html").getAttribute("data-build")}`;

/** Or the browser would find there what the worker has lost. */
async function clearHttpCache(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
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

test("a server that hangs or fails holds nothing up, and the worker stays", async ({
  game,
  page,
  host,
}) => {
  await install(game, "/");
  for (const status of [undefined, 404, 502, 503, 429]) {
    let asked = false;
    await host.serve(({ url, headers }, response) => {
      // The browser's own check for updates has this header.
      const isCheck = url === "/sw.js" && !headers["service-worker"];
      // After a 404 the worker asks for the page too.
      asked ||= status === 404 ? url === "/play?vs=friend" : isCheck;
      if (status) {
        response.writeHead(status).end("Try again later");
      }
    });
    await game.open("/play?vs=friend");
    await expect.poll(() => asked).toBe(true);
    await game.play("b2");
  }
  await host.stop();
  await game.open("/help");
  expect(await cacheNames(page)).toEqual([await cacheOf(page)]);
});

test.describe(() => {
  // The page may try to register the worker before it is sent away.
  test.use({ expectedNoise: /script|Failed to (load|fetch)|preload/i });

  for (const [site, status, headers, body] of [
    ["has no worker", 404, {}, "Not found"],
    [
      "has one page for every address",
      200,
      { "content-type": "text/html" },
      "<h1>Other</h1>",
    ],
    ["redirects", 302, { location: "/login" }, ""],
    [
      "has its own worker",
      200,
      { "content-type": "text/javascript" },
      "// Other",
    ],
  ] as const) {
    test(`the worker makes way for a site that ${site}`, async ({
      game,
      page,
      host,
      context,
    }) => {
      await install(game, "/play?vs=friend");
      await page.evaluate(() => caches.open("noughts-and-crosses"));
      await host.serve(({ url }, response) => {
        if (url === "/sw.js") {
          response.writeHead(status, headers).end(body);
        } else {
          response.setHeader("content-type", "text/html").end("<h1>Other</h1>");
        }
      });
      const tab = await context.newPage();
      await tab.goto("/play#top", { waitUntil: "commit" });
      await expect(tab.getByRole("heading")).toHaveText("Other");
      await expect(tab).toHaveURL("/play#top");
      await game.play("b2");

      // Only a worker shows for certain that this is no login page.
      const isGone = site === "has its own worker";
      const ours = isGone ? [] : [await cacheOf(page)];
      expect(await cacheNames(tab)).toEqual([...ours, "noughts-and-crosses"]);
      if (!isGone) {
        await host.stop();
        await new Game(tab).open("/help");
      }
    });
  }

  test("after a login the app is back, and after a month of another site it is gone", async ({
    game,
    page,
    host,
  }) => {
    const other: RequestListener = (_, response) =>
      response.setHeader("content-type", "text/html").end("<h1>Other</h1>");
    const isDisplaced = () =>
      page.evaluate(async () => !!(await caches.match("/displaced")));
    const meetOther = async () => {
      await host.serve(other);
      await page.goto("/", { waitUntil: "commit" });
      await expect(page.getByRole("heading", { name: "Other" })).toBeVisible();
    };
    await install(game, "/");
    const cache = await cacheOf(page);
    await meetOther();
    await host.deploy(0);
    await game.reload();
    await expect.poll(isDisplaced).toBe(false);

    await meetOther();
    await page.evaluate(async (cache) => {
      const since = Date.now() - 31 * 24 * 3_600_000;
      await (
        await caches.open(cache)
      ).put("/displaced", new Response(`${since}`));
    }, cache);
    await page.reload();
    await expect.poll(() => cacheNames(page)).toEqual([]);
  });
});

test("each turn's notification sounds, and its click leads an open page to the game", async ({
  game,
  page,
  context,
}) => {
  await install(game, "/");
  const [worker] = context.serviceWorkers();
  const other = new Game(await context.newPage());
  await other.open("/settings");
  await other.link("Home").click();
  // The router takes the first page to Help, which stands in for a game.
  await game.link("Help").click();
  await expect(page).toHaveURL("/help");
  await worker.evaluate(
    `registration.showNotification = async (_, options) => (self.shown = options)`,
  );
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    dispatchEvent(new CustomEvent("your-turn", { detail: "/help\nYour turn" }));
  });
  await expect
    .poll(() => worker.evaluate("self.shown"))
    .toMatchObject({ tag: "/help", renotify: true });

  /** Returns the address at which the page that comes forward was opened. */
  const click = () =>
    worker.evaluate(`new Promise((waitUntil) => {
      WindowClient.prototype.focus = function () { return new URL(this.url).pathname; };
      const notification = { ...shown, close() {} };
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
    })`);
  expect(await click()).toBe("/");
  await page.close();
  await other.page.evaluate(() => (document.body.id = "never-reloaded"));
  expect(await click()).toBe("/settings");
  await expect(other.page).toHaveURL("/help");
  await expect(other.page.locator("#never-reloaded")).toBeAttached();
  expect(context.pages()).toHaveLength(1);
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
  host,
  context,
}) => {
  await install(game, "/play?vs=friend");
  await game.reload();
  const before = await buildFiles(page);
  await game.play("a1 a2");
  const other = new Game(await context.newPage());
  await other.open("/play?vs=friend");
  await other.play("b2");
  await other.page.evaluate(() => (document.body.id = "never-reloaded"));

  await host.deploy(1);
  await takeUpdate(page);
  await expect(page.locator("html[data-update]")).toBeAttached();
  await host.stop();
  await expect(game.button("Update ready")).toBeHidden();
  await game.link("Settings").click();
  await expect(game.link("Back to the game")).toBeVisible();
  await expect(game.button("Update ready")).toBeHidden();
  await game.link("Back to the game").click();
  await expect(page).toHaveURL(/moves=a1,a2/);

  await game.play("b1 b2 c1");
  await Promise.all([
    page.waitForEvent("load"),
    game.button("Update ready").click(),
  ]);
  await game.ready();
  const after = await buildFiles(page);
  // The stylesheet, two scripts, the wasm and the words.
  expect(new Set(after).size).toBe(5);
  expect(after.filter((file) => before.includes(file))).toEqual([]);
  await game.expectScore(1, 0, 0);
  await game.open("/stats");
  await game.expectTotals(1, 0, 0);

  await other.play("a1");
  await expect(other.page.locator("#never-reloaded")).toBeAttached();
});

test("a reload takes a new build, and each open page keeps its own", async ({
  game,
  page,
  host,
  context,
}) => {
  await install(game, "/play?vs=friend");
  await game.play("b2");
  const old = new Game(await context.newPage());
  await old.open("/play?vs=friend");
  await old.play("a1");
  await old.page.evaluate(() => {
    document.body.dataset.told = "";
    addEventListener("update-ready", () => (document.body.dataset.told += "!"));
  });
  const first = await cacheOf(page);

  for (const build of [1, 2, 3]) {
    const before = await buildFiles(page);
    await host.deploy(build);
    await takeUpdate(page, build === 1 ? "outdated" : "visibilitychange");
    await game.reload();
    const after = await buildFiles(page);
    expect(after.filter((file) => before.includes(file))).toEqual([]);
    await expect(game.marks).toHaveCount(1);
    await expect(page.locator("html")).not.toHaveAttribute("data-update");
  }
  const last = await cacheOf(page);
  await expect.poll(() => cacheNames(page)).toEqual([first, last]);

  await host.stop();
  await clearHttpCache(page);
  await old.play("b2");
  await old.link("Settings").click();
  await expect(old.link("Back to the game")).toBeVisible();
  await expect(old.page.locator("body")).toHaveAttribute("data-told", "!");

  await old.page.close();
  await game.reload();
  await expect.poll(() => cacheNames(page)).toEqual([last]);
});
