import { Game } from "../support/game";
import { install, test } from "../support/installed";
import { expect } from "../support/test";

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
  await game.setHidden(true);
  await page.evaluate(() => {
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
