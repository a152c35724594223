import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { exportedTo } from "./site";

export const SAMPLE_EXPORT = "../crates/saves/tests/fixtures/export-1.json";

/** A cell that can be played now. The grid is disabled while it is nobody's turn here. */
export const FREE_CELL =
  "[role=grid]:not([aria-disabled]) [data-cell]:not([aria-disabled])";

/** The app as a player meets it. */
export class Game {
  readonly status: Locator;
  readonly result: Locator;
  readonly marks: Locator;

  constructor(readonly page: Page) {
    this.status = page.getByRole("status");
    this.result = page.locator("[role=dialog][data-result]");
    this.marks = page.locator("[data-cell][data-mark]");
  }

  async open(address: string): Promise<void> {
    // Relative, as the site may be under a path.
    await this.page.goto(address.replace(/^\//, "./"));
    await this.ready();
  }

  /** Opens a page on which time passes only through `page.clock.runFor`. */
  async openPaused(address: string): Promise<void> {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
    await this.open(address);
    // Fetching the classic opponent takes real time, which that clock would run past.
    await this.page.evaluate(async () => {
      const link = "link[href$='/parts.js']";
      const parts = await import(
        document.querySelector<HTMLLinkElement>(link)!.href
      );
      // It ends by calling back into the client, and is given nothing to call.
      await parts.__wasm_split_load_classic(0, 0).catch(() => {});
    });
  }

  /** Opens a position as if it had been played here from the first move, so that it is clean. */
  async openOwn(address: string): Promise<void> {
    await this.open(address);
    const adopt = (): boolean => {
      const { search } = location;
      const [key, text] =
        Object.entries(localStorage).find(
          ([key, text]) =>
            key.startsWith("noughts.bookmark.") &&
            text.includes(`${search}"`) &&
            text.includes('"shared":true'),
        ) ?? [];
      if (key)
        localStorage[key] = text.replace('"shared":true', '"shared":false');
      return !!key;
    };
    await expect
      .poll(() => this.page.evaluate(adopt), { intervals: [20] })
      .toBe(true);
    await this.reload();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.page.locator("html[data-ready]")).toBeAttached();
  }

  /** Holds the wasm back until the returned function is called. */
  async delayClient(): Promise<() => void> {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await this.page.route("**/*.wasm", async (route) => {
      await released;
      await route.continue();
    });
    return release;
  }

  /** Stores settings before the first page loads, and leaves later changes alone. */
  async withSettings(settings: Record<string, unknown>): Promise<void> {
    await this.page.addInitScript(
      (text) => {
        localStorage.setItem(
          "noughts.settings",
          localStorage.getItem("noughts.settings") ?? text,
        );
      },
      JSON.stringify({ version: 1, ...settings }),
    );
  }

  /** Tells the page that it has gone out of view, or come back. */
  async setHidden(value: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  }

  /** Stores so many games, made by repeating those of the sample export. */
  async withGames(count: number): Promise<void> {
    const { games } = JSON.parse(readFileSync(SAMPLE_EXPORT, "utf8"));
    await this.page.evaluate(
      ({ games, count }) => {
        for (let index = 0; index < count; index++) {
          const id = `made-${index}`;
          const game = {
            version: 1,
            ...games[index % games.length],
            id,
            at: Date.now() - index * 3_600_000,
          };
          localStorage.setItem(`noughts.game.${id}`, JSON.stringify(game));
        }
      },
      { games, count },
    );
  }

  async expectTotals(
    wins: number,
    draws: number,
    losses: number,
  ): Promise<void> {
    const numbers = this.page.locator(".counters").first().locator("b");
    await expect(numbers).toHaveText([wins, draws, losses].map(String));
  }

  cell(name: string): Locator {
    return this.page.locator(`[data-cell=${name}]`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string): Locator {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** Checks a radio button: one of Home's games, sizes or opponents. */
  async choose(name: string): Promise<void> {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** A file server ends the path of a page that it loads with a slash. */
  async expectAddress(address: string): Promise<void> {
    const base = exportedTo();
    const shown = ({ pathname, search }: URL): string =>
      (base ? pathname.replace(/\/$/, "") : pathname) + search;
    await expect
      .poll(() => shown(new URL(this.page.url())))
      .toBe(base.slice(0, -1) + address);
  }

  parameter(name: string): string | null {
    return new URL(this.page.url()).searchParams.get(name);
  }

  /** Plays each cell as soon as it can be played. */
  async play(cells: string): Promise<void> {
    for (const name of cells.split(" ")) {
      await this.cell(name).click();
      await expect(this.cell(name)).toHaveAttribute("data-mark");
    }
  }

  /** Plays the first free cell until the round is over. */
  async playOut(): Promise<void> {
    // Where marks fall, every cell of a column can be pressed, but only one is the move.

    const free = this.page
      .locator(
        `${FREE_CELL}:is([data-legal], [role=grid]:not(:has([data-legal])) *)`,
      )
      .first();
    for (;;) {
      await expect(free.or(this.result)).toBeVisible();
      if (await this.result.isVisible()) {
        return;
      }
      await this.play((await free.getAttribute("data-cell")) ?? "");
    }
  }

  async expectScore(you: number, draws: number, them: number): Promise<void> {
    const numbers = this.page.locator("[data-score]");
    await expect(numbers).toHaveText([you, draws, them].map(String));
  }
}
