// Draws the icons and takes the screenshots that the manifest and the README show.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/test";

const ICON = readFileSync("../public/icon.svg", "utf8");
/** Fills its square, with the marks inside the middle 80% that any mask leaves. */
const MASKABLE = ICON.replace(' rx="22"', "").replace(
  "<g ",
  '<g transform="translate(13 13) scale(.72)" ',
);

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
    "/play?rules=6x6e&vs=expert&moves=c3,d4,d3,e3,c5,c4,e4,b3,c2,f5",
  ],
  ["wide", 1280, 800, "light", "/play?moves=a1,c1,b2,a2,c3"],
] as const) {
  test(name, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await game.open(address);
    expect(
      await page.evaluate(async () => (await document.fonts.ready).status),
    ).toBe("loaded");
    await page.screenshot({
      path: `../public/screenshots/${name}.png`,
      animations: "disabled",
    });
  });
}
