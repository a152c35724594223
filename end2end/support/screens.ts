import { expect, type Page } from "@playwright/test";
import type { Game } from "./game";
import { exportedTo } from "./site";

const LAP = "a1,b1,c1,a2,c2,a3,b3,c3,d4,d1,";

/** Each address, and what to click there to bring up another state or a dialog. */
const SCREENS: [address: string, ...clicks: string[]][] = [
  [
    "/",
    "[value='6x6k4']",
    "[data-opens=levels]",
    "label:has([value=intermediate])",
    "[value=custom]",
    "#custom-board .round-button",
    "[value=friend]",
    "[data-game=ultimate]",
    "[data-opens=options]",
  ],
  ["/play?rules=3x3e&vs=master&moves=a1,b1,c1,b2,a2,c2,b3,a3"],
  [`/play?rules=4x4e&vs=friend&moves=${LAP.repeat(3)}`, ".speech", "?"],
  ["/play?vs=intermediate&moves=a1,a2,b1,b2,c1"],
  [
    "/watch?rules=4x4e&x=creative&o=intermediate",
    "[name=chances]",
    "[title]:has([href='#right'])",
    "[data-opens=rules]",
  ],
  ["/play?moves=a1,c1,a3,a2", ".actions button:has([href='#bulb'])"],
  [
    "/review?moves=a1,c1,a3,a2,b1,c2,b2,c3",
    ".headline button",
    ".in-following",
    "[data-cell=b2]",
    ".in-asking.in-answered",
    ".ask-why",
    ".in-why:not(.pause)",
    "[data-cell=c3]",
    "[data-opens=more]:visible, .ways [data-opens=opponents]:visible",
    "dialog[open] p",
  ],
  ["/play?rules=ultimate&vs=friend&moves=e4,e2,e6,e8,e5", "[data-cell=c3]"],
  ["/review?rules=ultimate&moves=e4,e2,e6"],
  ["/play?rules=gomoku&vs=friend&moves=h8,h7,i9", "[data-cell=j10]"],
  ["/play?rules=gravity&vs=friend&moves=4453", "[data-cell=e2]"],
  [
    "/review?rules=6x6",
    "[data-opens=more]:visible, .ways [data-opens=opening]:visible",
    "dialog[open] :is(p, label) >> nth=0",
  ],
  ["/learn"],
  ["/learn/first-move", ".actions .primary", "[data-cell=b2]"],
  ["/learn/line?step=6", "[data-cell=b2]"],
  ["/learn/ultimate"],
  ["/tree?pruning=on&line=b1,a1", "[name=values]", ".guess >> nth=0"],
  ["/tree?rules=5x5&step=6", "[data-opens=tree-more]"],
  ["/daily?date=2026-12-03", "[data-opens=days]"],
  ["/rush", ".actions .primary"],
  [
    "/online",
    "[data-opens=inviting]",
    ".create-form .primary",
    "text=/^[A-Z0-9]{3}-[A-Z0-9]{3}$/",
  ],
  [
    "/online",
    "[data-opens=organising]",
    ".create-form .primary",
    ".desk .primary",
    ".strip-of-time [data-opens=more]",
  ],
  ["/online", ".way >> nth=0", ".looking .stack button"],
  ["/settings"],
  ["/help"],
  ["/stats", "[data-opens=confirm-erase]"],
  ["/play?moves=z9"],
];

/** A sheet that had an icon's id would hide that icon. */
function repeatedIds(page: Page): Promise<string[]> {
  return page.locator("[id]").evaluateAll((elements) => {
    const ids = elements.map(({ id }) => id);
    return ids.filter((id, index) => ids.indexOf(id) < index);
  });
}

/** Shows every screen and dialog in turn, with an update and installation on offer. */
export async function visitEveryScreen(
  game: Game,
  look: (name: string) => Promise<void>,
): Promise<void> {
  const { page } = game;
  const pause = game.button("Pause");
  await game.open("/help");
  await game.withGames(40);
  for (const [address, ...clicks] of SCREENS) {
    if (address === "/online" && exportedTo()) {
      continue;
    }
    await game.open(address);
    await page.evaluate((isHome) => {
      dispatchEvent(new Event("beforeinstallprompt"));
      document.documentElement.toggleAttribute("data-update", !isHome);
    }, address === "/");
    // A large board would go on being searched, and take a core from the checks.
    if (address.startsWith("/review?rules=")) {
      await page.locator("[data-line]").first().waitFor();
      await game.setHidden(true);
    }
    for (const click of ["", ...clicks]) {
      if (click === "?") {
        await page.keyboard.press(click);
      } else if (click) {
        await page.locator(click).click();
      }
      // Watch would play on to its end meanwhile.
      if (address.startsWith("/watch") && (await pause.isVisible())) {
        await pause.click();
      }
      await page.evaluate(async () => {
        await document.fonts.ready;
        document.getAnimations().forEach((animation) => animation.finish());
      });
      expect(await repeatedIds(page), address).toEqual([]);
      await look(`${address} ${click}`);
    }
  }
}
