import { type RequestListener } from "node:http";
import { cacheNames } from "../support/builds";
import { Game } from "../support/game";
import { cacheOf, install, test } from "../support/installed";
import { expect } from "../support/test";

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
