// What differs between scripts and countries, beyond the words.
import type { Locator } from "@playwright/test";
import { expect, test } from "../support/test";

/** How far from the left each of these pieces of an element's text is drawn. */
function leftEdges(element: Locator, pieces: string[]): Promise<number[]> {
  return element.evaluate(
    (root, pieces) =>
      pieces.map((piece) => {
        const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode());) {
          const start = text.textContent!.indexOf(piece);
          if (start >= 0) {
            const range = new Range();
            range.setStart(text, start);
            range.setEnd(text, start + piece.length);
            return range.getBoundingClientRect().left;
          }
        }
        throw new Error(`nothing says ${piece}`);
      }),
    pieces,
  );
}

async function expectLeftToRight(
  element: Locator,
  ...pieces: string[]
): Promise<void> {
  await expect(element).toContainText(pieces[0]);
  const edges = await leftEdges(element, pieces);
  expect(edges, pieces.join()).toEqual([...edges].sort((a, b) => a - b));
}

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG", timezoneId: "UTC" });

  test("time and sizes run to the right, words to the left, and weeks from Saturday", async ({
    game,
    page,
  }) => {
    await page.clock.install({ time: "2026-12-28T12:00Z" });
    await game.open("/review?rules=5x4&moves=a1,b1,c1,a2,b2,c2,e4&at=6");
    await expectLeftToRight(page.locator("h1 small"), "7", "6");
    await game.withGames(1);
    await game.open("/stats");
    await expectLeftToRight(page.locator(".chart > p:last-child"), "15", "28");
    await game.open("/play?rules=5x4&vs=friend");
    await expectLeftToRight(page.getByText("5×4").first(), "5", "4");
    await game.open("/daily");
    await page.locator("[data-opens=days]").click();
    // The first of December 2026 is a Tuesday.
    await expect(page.locator(".days > span:empty")).toHaveCount(3);
  });
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja" });

  test("a table's headings keep to one line", async ({ game, page }) => {
    await game.open("/help");
    await game.withGames(9);
    await game.open("/stats");
    const lines = await page.locator("thead th").evaluateAll((heads) =>
      heads.map((head) => {
        const range = new Range();
        range.selectNodeContents(head);
        return range.getClientRects().length;
      }),
    );
    expect(lines).toEqual(Array(8).fill(1));
  });
});
