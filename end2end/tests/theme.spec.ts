import { expect, test } from "../support/test";

test("the theme follows the system until one is chosen", async ({
  game,
  page,
}) => {
  const html = page.locator("html");
  await game.open("/");
  await expect(html).toHaveAttribute("data-theme", "cream");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveAttribute("data-theme", "glow");
  await game.button("Switch between light and dark").click();
  await game.delayClient();
  await page.goto("/play", { waitUntil: "domcontentloaded" });
  await expect(html).toHaveAttribute("data-theme", "cream");
});
