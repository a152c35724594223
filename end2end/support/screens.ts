import type { Game } from "./game";

const LAP = "a1,b1,c1,a2,c2,a3,b3,c3,d4,d1,";

/** Each address, and what to click there to bring up another state or a dialog. */
const SCREENS: [address: string, ...clicks: string[]][] = [
  [
    "/",
    "[value='6x6k4']",
    "[data-opens=levels]",
    "label:has([value=intermediate])",
    "[value=friend]",
    "[value=custom]",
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
  ["/settings"],
  ["/help"],
  ["/stats", "[data-opens=confirm-erase]"],
  ["/play?moves=z9"],
];

/** Shows every screen and dialog in turn, with an update and installation on offer. */
export async function visitEveryScreen(
  game: Game,
  look: (name: string) => Promise<void>,
): Promise<void> {
  const { page } = game;
  await game.open("/help");
  await game.withGames(40);
  for (const [address, ...clicks] of SCREENS) {
    await game.open(address);
    await page.evaluate((isHome) => {
      dispatchEvent(new Event("beforeinstallprompt"));
      document.documentElement.toggleAttribute("data-update", !isHome);
    }, address === "/");
    for (const click of ["", ...clicks]) {
      if (click === "?") {
        await page.keyboard.press(click);
      } else if (click) {
        await page.locator(click).click();
      }
      await page.evaluate(async () => {
        await document.fonts.ready;
        document.getAnimations().forEach((animation) => animation.finish());
      });
      await look(`${address} ${click}`);
    }
  }
}
