import { writeFileSync } from "node:fs";
import { RESULT } from "./player";
import { expect, test } from "./test";

function sizes(engine: string) {
  return {
    // WebKit's toolbar keeps its window from being any narrower.
    phone: { width: engine === "webkit" ? 450 : 390, height: 844 },
    desktop: { width: 1280, height: 800 },
  };
}

/** Each screen's address, what shows that it is complete, and any buttons to press first. */
const SCREENS: Record<
  string,
  [address: string, shown: string, ...buttons: string[]]
> = {
  home: ["/", ".game-tiles"],
  options: ["/", "dialog[open]", "[data-opens=options]"],
  levels: ["/", "dialog[open]", "[data-opens=levels]"],
  game: [
    "/play?rules=4x4e&moves=a1,b2,b1,c2,c1,d1,a4,c3",
    "[data-hint]",
    ".actions button:has([href='#bulb'])",
  ],
  result: ["/play?moves=a1,a2,b1,b2,c1", RESULT],
  review: ["/review?moves=a1,c1,a3,a2,b1,c2,b2,c3", ".headline button"],
  watch: ["/watch?x=neural&o=master", "[data-mark]"],
  daily: ["/daily?date=2026-11-30", "[data-mark]"],
  invitation: [
    "/online",
    ".sharing textarea",
    "[data-opens=inviting]",
    ".create-form .primary",
  ],
  online: ["/online", ".code-form"],
  tournament: [
    "/online",
    ".hall .code",
    "[data-opens=organising]",
    ".create-form .primary",
  ],
  learn: ["/learn", ".lessons a"],
  lesson: ["/learn/fork", "[data-mark]"],
  tree: ["/tree?pruning=on&line=b1", "[data-stage=valued]"],
  stats: ["/stats", ".recent li"],
  settings: ["/settings", ".settings"],
};

for (const theme of ["cream", "glow"]) {
  test(`no screen scrolls sideways in ${theme}, and each is pictured`, async ({
    player,
  }, testInfo) => {
    await player.open("/settings");
    await player.choose("theme", theme);
    await player.choose("motion", "reduced");
    await player.open("/play?moves=a1,a2,b1,b2");
    await player.type("c1");
    await player.expectCount(RESULT, 1);
    for (const [device, size] of Object.entries(sizes(testInfo.project.name))) {
      await player.resize(size);
      for (const [screen, [address, shown, ...buttons]] of Object.entries(
        SCREENS,
      )) {
        await player.open(address);
        for (const button of buttons) await player.enter(button);
        await expect.poll(() => player.texts(shown), screen).not.toEqual([]);
        const name = `${device}-${screen}`;
        writeFileSync(
          testInfo.outputPath(`${name}.png`),
          await player.screenshot(),
        );
        const width = await player.evaluate(
          () => document.documentElement.scrollWidth,
        );
        expect.soft(width, name).toBeLessThanOrEqual(size.width);
      }
    }
  });
}
