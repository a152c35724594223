import { launchOptions } from "../support/chromium";
import { alternate, create, join } from "../support/online";
import { expect, test } from "../support/test";

// Browsers trust loopback, but not a name that leads there. So this is like a home network.
test.use({
  launchOptions: {
    ...launchOptions,
    args: ["--host-resolver-rules=MAP noughts.test 127.0.0.1"],
  },
  baseURL: ({ server }, use) =>
    use(server.url.replace("127.0.0.1", "noughts.test")),
  serviceWorkers: "allow",
  expectedNoise: /^third-party request: http:\/\/noughts\.test:/,
});

test("a game is played and counted without what browsers withhold", async ({
  game,
  page,
}) => {
  await game.open("/");
  expect(
    await page.evaluate(() => [
      isSecureContext,
      "serviceWorker" in navigator,
      "clipboard" in navigator,
      "randomUUID" in crypto,
    ]),
  ).toEqual([false, false, false, false]);
  await page.getByRole("radio", { name: "Unbeatable" }).check();
  await game.button("Play").click();
  await game.playOut();
  await game.open("/stats");
  await game.expectTotals(0, 0, 1);
});

test("a link is copied, and leads to a whole online game @server", async ({
  game: host,
  visitor,
}) => {
  const link = await create(host);
  expect(link).toMatch(/^http:\/\/noughts\.test:\d+\/g\//);
  await host.button("Copy").click();
  await expect(host.button("Copied")).toBeVisible();

  // No script can read the clipboard here, but the keyboard can.
  const guest = await visitor();
  await guest.page.setContent("<textarea></textarea>");
  await guest.page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(guest.page.getByRole("textbox")).toHaveValue(link);

  await guest.open(link);
  await join(guest);
  await alternate(host, guest, "a1 a2 b1 b2 c1");
  await expect(host.result).toContainText("You win!");
  await expect(guest.result).toHaveAttribute("data-result", "x");
});
