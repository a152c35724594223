import { clippedText } from "../support/clipping";
import { visitEveryScreen } from "../support/screens";
import { expect, test } from "../support/test";

test("a chosen language applies at once, and the server then renders it @server", async ({
  game,
  page,
  context,
}) => {
  await game.open("/settings");
  await page.getByLabel("Language").selectOption("Español");
  await expect(page.getByLabel("Idioma")).toBeFocused();
  await expect(page.getByLabel("Idioma")).toHaveValue("es");
  await expect(page).toHaveTitle("Ajustes · Noughts");
  await game.link("Inicio").click();
  await expect(game.button("Jugar")).toBeVisible();
  expect(await (await page.goto("./settings"))!.text()).toContain(
    '<html lang="es"',
  );

  await page.getByLabel("Idioma").selectOption("auto");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(await context.cookies()).toEqual([]);
});

test("a visit fetches its own language only", async ({ game, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const words = () =>
    fetched.flatMap((url) => url.match(/(?<=\/)\w+(?=\.txt$)/) ?? []);
  await game.open("/settings");
  expect(words()).toEqual(["en"]);
  await page.getByLabel("Language").selectOption("Deutsch");
  await game.link("Startseite").click();
  await game.link("Lernen").click();
  await expect(page.locator(".lessons a")).toHaveCount(11);
  expect(words()).toEqual(["en", "de"]);
});

test("if the cookie is gone, the wrong language is never shown", async ({
  game,
  page,
}) => {
  await game.withSettings({ language: "de" });
  const release = await game.delayClient();
  await page.goto("./play?moves=b2,a1", { waitUntil: "domcontentloaded" });
  await expect(page.locator("main")).toBeHidden();
  release();
  await expect(page.locator("main")).toContainText("Du bist dran");
  await game.play("c3");
});

/** The one with the longest words, and two other scripts. English is in the sweep of accessibility. */
const ALWAYS = ["de", "ar", "ja"];

for (const locale of [...ALWAYS, "es", "fr", "pt", "zh", "hi", "ru"]) {
  const tag = ALWAYS.includes(locale) ? [] : ["@release"];
  test.describe(() => {
    test.use({
      locale,
      viewport: { width: 320, height: 568 },
      expectedNoise: /status of 400/,
    });

    test(
      `no text is clipped at 320 px in ${locale}`,
      { tag },
      async ({ game, page }) => {
        test.slow();
        await visitEveryScreen(game, async (name) =>
          expect.soft(await clippedText(page), name).toEqual([]),
        );
        await expect(page.locator("html")).toHaveAttribute("lang", locale);
      },
    );
  });
}

test("a page's manifest is in its language, and its link has a picture @server", async ({
  game,
  page,
  request,
}) => {
  await game.open("/settings");
  await page.getByLabel("Language").selectOption("de");
  const manifest = page.locator("link[rel=manifest]");
  await expect(manifest).toHaveAttribute("href", /de$/);
  await game.reload();
  // As a browser does, it is fetched with no cookie.
  const answer = await request.get((await manifest.getAttribute("href"))!);
  expect((await answer.json()).lang).toBe("de");
  const image = page.locator("meta[property='og:image']");
  const url = new URL((await image.getAttribute("content"))!);
  expect((await request.get(url.href)).headers()["content-type"]).toBe(
    "image/png",
  );
});

test.describe(() => {
  test.use({ locale: "ar" });

  test("Arabic runs from the right, but the board, its names and its keys stay", async ({
    game,
    page,
  }) => {
    await game.open("/play?vs=friend");
    const left = async (selector: string) =>
      (await page.locator(selector).first().boundingBox())!.x;
    expect(await left("[data-score=you]")).toBeGreaterThan(
      await left("[data-score=them]"),
    );
    expect(await left("[data-cell=a1]")).toBeLessThan(
      await left("[data-cell=c1]"),
    );
    await game.cell("a1").press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(game.status).toContainText("b1");
    await game.open("/daily?date=2026-12-03");
    await expect(page.locator("main")).toContainText("3 ديسمبر");
  });
});
