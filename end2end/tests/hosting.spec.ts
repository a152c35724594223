import { cpSync, rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import { cacheNames, makeBuild, takeUpdate } from "../support/builds";
import { launchOptions } from "../support/chromium";
import { startFileServer, type FileServer } from "../support/files";
import { Game } from "../support/game";
import { alternate, enrol, join } from "../support/online";
import { binary, startServer } from "../support/server";
import { expect, test as base } from "../support/test";

const test = base.extend<{ files: FileServer }>({
  files: async ({}, use) => {
    const files = await startFileServer();
    await files.publish("/noughts/");
    await use(files);
    await files.stop();
  },
});

test.use({ expectedNoise: /status of 404/ });

async function install(game: Game, site: string) {
  await game.open(site);
  await game.page.waitForFunction(
    (script) => navigator.serviceWorker.controller?.scriptURL === script,
    `${site}sw.js`,
  );
}

test("an export plays from Home before its client has come, and through a deep link and a reload", async ({
  game,
  page,
  files,
}) => {
  const release = await game.delayClient();
  await page.goto(`${files.url}/noughts`, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("radio", { name: "Online" })).toHaveCount(0);
  await expect(game.link("Got a code?")).toHaveCount(0);
  await page.getByRole("radio", { name: "4×4" }).check();
  await game.button("Play").click();
  release();
  await expect(page.locator("[data-cell]")).toHaveCount(16);

  await game.open(`${files.url}/noughts/play?vs=friend&moves=a1,a2,b1,b2`);
  await game.play("c1");
  await game.reload();
  await game.expectScore(1, 0, 0);
  await game.link("Review").click();
  await expect(page).toHaveURL(/\/noughts\/review\/\?/);
  await expect(game.marks).toHaveCount(5);
  await game.open(`${files.url}/noughts/learn/fork/index.html?step=3`);
  await expect(page.locator("h1")).toContainText("Step 3");
});

test("an export has its own 404, no online play, and a policy", async ({
  game,
  page,
  files,
}) => {
  for (const address of ["nothing/here", "online", "g/CDF234"]) {
    await game.open(`${files.url}/noughts/${address}`);
    await expect(page.locator("#cause")).toContainText(`/noughts/${address}`);
  }
  await game.link("Home").click();
  await expect(page).toHaveURL(`${files.url}/noughts/`);
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute(
    "content",
    /script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test("with no worker, a visitor goes on through an update of the export", async ({
  game,
  page,
  files,
}, testInfo) => {
  const site = `${files.url}/noughts/`;
  const builds = () => page.locator("html").getAttribute("data-build");
  const worker = await (await fetch(`${site}sw.js`)).text();
  const update = async (build: number) => {
    makeBuild(worker, build, testInfo.outputPath(`${build}`));
    await files.publish("/noughts/", testInfo.outputPath(`${build}`));
  };
  await game.open(`${site}play?rules=ultimate&vs=expert`);
  const first = await builds();
  await update(1);
  await game.play("e5");
  await expect(game.marks).toHaveCount(2);
  expect(await builds()).not.toBe(first);

  await update(2);
  await game.link("Settings").click();
  await expect(page).toHaveTitle("Settings · Noughts");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("an export opens again on a host that redirects NAME.html to NAME", async ({
    game,
    page,
    files,
  }) => {
    files.beAwkward();
    await install(game, `${files.url}/noughts/`);
    await files.stop();
    await game.open(`${files.url}/noughts/help`);
    await expect(page).toHaveTitle("How to play · Noughts");
  });

  test("an export can be installed", async ({ files }, testInfo) => {
    const context = await chromium.launchPersistentContext(
      testInfo.outputPath("profile"),
      launchOptions,
    );
    const page = await context.newPage();
    await install(new Game(page), `${files.url}/noughts/`);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send(
      "Page.getInstallabilityErrors",
    );
    const { data } = await devtools.send("Page.getAppManifest");
    await context.close();
    expect(installabilityErrors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({
      id: "/noughts/",
      scope: "/noughts/",
      start_url: "/noughts/",
    });
  });

  test("once installed, an export has its own 404 on a host that ignores the file", async ({
    game,
    page,
    files,
  }) => {
    rmSync(`${files.directory}/noughts/404.html`);
    await install(game, `${files.url}/noughts/`);
    await game.open(`${files.url}/noughts/nothing`);
    await expect(page.locator("#cause")).toContainText("/noughts/nothing");
  });

  test("of two copies on one origin, one updates, both play offline, and the root's results stay", async ({
    game,
    page,
    context,
    files,
  }, testInfo) => {
    // The root's export cannot be written around another.
    const staging = await startFileServer();
    await staging.publish("/");
    cpSync(staging.directory, files.directory, { recursive: true });
    await staging.stop();

    await install(game, `${files.url}/`);
    await game.open(`${files.url}/play?vs=friend`);
    await game.play("a1 a2 b1 b2 c1");
    const [rootCache] = await cacheNames(page);
    const inner = new Game(await context.newPage());
    await install(inner, `${files.url}/noughts/`);
    await inner.link("Settings").click();

    const worker = await (await fetch(`${files.url}/noughts/sw.js`)).text();
    makeBuild(worker, 1, testInfo.outputPath("next"));
    await files.publish("/noughts/", testInfo.outputPath("next"));
    await takeUpdate(inner.page);
    await files.stop();
    await Promise.all([
      inner.page.waitForEvent("load"),
      inner.button("Update ready").click(),
    ]);
    await inner.ready();
    const build = await inner.page.locator("html").getAttribute("data-build");
    expect(worker).not.toContain(build);
    await expect
      .poll(() => cacheNames(page))
      .toEqual([rootCache, `noughts-${build}/noughts`]);
    await expect(game.button("Update ready")).toBeHidden();

    await inner.page.getByLabel("Language").selectOption("ar");
    await expect(inner.page.locator("html")).toHaveAttribute("dir", "rtl");
    await game.open(`${files.url}/stats`);
    await game.expectTotals(1, 0, 0);
  });
});

test("under a path, friends and a class play by links and QR codes that have it", async ({
  game: ana,
  page,
  visitor,
  request,
}) => {
  const server = await startServer(binary, "0", undefined, "/games/noughts");
  try {
    const bo = await visitor();
    await ana.open(new URL(server.url).origin);
    await expect(page).toHaveURL(server.url);
    await ana.choose("Online");
    await ana.button("Play").click();
    await ana.button("Invite a friend").click();
    await ana.button("Create game").click();
    const link = page.getByRole("textbox", { name: "Link" });
    await expect(link).toHaveValue(/\/games\/noughts\/g\/\w{6}$/);
    const qr = await page
      .getByAltText("QR code")
      .evaluate((it: HTMLImageElement) => it.src);
    // The same link, as a server at the root would draw it, is shorter.
    const [own, rooted] = await Promise.all(
      [qr, qr.replace(server.url, "/")].map((it) =>
        request.get(it, { headers: { host: new URL(qr).host } }),
      ),
    );
    expect((await own.text()).length).toBeGreaterThan(
      (await rooted.text()).length,
    );
    await bo.open(await link.inputValue());
    await join(bo, "Bo");
    await alternate(ana, bo, "a1 a2");
    await ana.open(`${server.url}online`);
    await expect(page.locator(".recent a")).toContainText(/vs Bo.*Your turn/);

    await ana.button("Run a tournament").click();
    await ana.button("Create tournament").click();
    await enrol(bo, await link.inputValue(), "Bo");
    await expect(page.locator(".invitation .site")).toHaveText(
      /:\d+\/games\/noughts$/,
    );
  } finally {
    await server.stop();
  }
});
