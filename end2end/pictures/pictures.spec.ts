// Draws the icons and takes the screenshots that the manifest and the README show.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/test";

const ICON = readFileSync("../public/icon.svg", "utf8");
/** Fills its square, with the marks inside the middle 80% that any mask leaves. */
const MASKABLE = ICON.replace(' rx="22"', "").replace(
  "<g ",
  '<g transform="translate(13 13) scale(.72)" ',
);

const ULTIMATE =
  "e5,f6,i9,g8,c4,i1,g2,c5,h6,d8,a6,c7,i2,h4,e3,f8,i5,g5,a5,b6,e9,e8,d5,a4,c2,g4,a2,b4,d2,c6,i8,g6,a9,b8,d6,a8,b5,f4,h2,f5,d3,a7,b2,f3,h7,d1,c9,i7,b9";

test("icons", async ({ page }) => {
  for (const [name, drawing, size] of [
    ["icon", ICON, 192],
    ["icon", ICON, 512],
    ["maskable", MASKABLE, 192],
    ["maskable", MASKABLE, 512],
    ["touch", MASKABLE, 180],
  ] as const) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; display: grid">${drawing}`);
    await page.screenshot({
      path: `../public/icons/${name}-${size}.png`,
      omitBackground: true,
    });
  }
});

for (const [name, width, height, colorScheme, address] of [
  ["home", 390, 844, "light", "/"],
  [
    "game",
    390,
    844,
    "dark",
    "/play?rules=gravity&vs=expert&moves=d6,d5,c6,e6,d4,c5,e5,b6,c4,e4",
  ],
  [
    "wide",
    1280,
    800,
    "light",
    `/review?rules=ultimate&moves=${ULTIMATE}&at=28`,
  ],
] as const) {
  test(name, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await game.open(address);
    if (address.startsWith("/review")) {
      await expect(page.locator("[data-line]")).toHaveCount(3);
      await expect(game.status).not.toHaveText(/^(Loading|Looking)/);
    }
    expect(
      await page.evaluate(async () => (await document.fonts.ready).status),
    ).toBe("loaded");
    await page.screenshot({
      path: `../public/screenshots/${name}.png`,
      animations: "disabled",
    });
  });
}
