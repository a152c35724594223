import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium";
import { Game } from "../support/game";
import { install, test } from "../support/installed";
import { expect } from "../support/test";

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
