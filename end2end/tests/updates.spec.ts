import { cacheNames, takeUpdate } from "../support/builds";
import { Game } from "../support/game";
import {
  buildFiles,
  cacheOf,
  clearHttpCache,
  install,
  test,
} from "../support/installed";
import { expect } from "../support/test";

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
