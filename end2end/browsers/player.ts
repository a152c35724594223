import { expect } from "@playwright/test";
import { By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { FREE_CELL } from "../support/game";
import type { Browser, Size } from "./launch";

export const STATUS = "[role=status]";
export const RESULT = "[role=dialog][data-result]";

/** The app as a player meets it, through WebDriver. */
export class Player {
  private readonly driver: WebDriver;

  constructor(
    private readonly browser: Browser,
    readonly origin: string,
  ) {
    this.driver = browser.driver;
  }

  async open(address: string): Promise<void> {
    await this.driver.get(new URL(address, this.origin).href);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
    await this.ready();
  }

  private async ready(): Promise<void> {
    await this.expectCount("html[data-ready]", 1);
    // WebKit's driver cannot read the console. Storage outlasts the page.
    await this.evaluate(() => {
      const note = (text: string): void => {
        sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\n`;
      };
      addEventListener("error", (event) => note(event.message));
      addEventListener("unhandledrejection", (event) =>
        note(`${event.reason}`),
      );
      addEventListener("securitypolicyviolation", (event) =>
        note(`${event.violatedDirective} blocked ${event.blockedURI}`),
      );
    });
  }

  /** What has gone wrong on any page since it was ready. */
  errors(): Promise<string> {
    return this.evaluate(() => sessionStorage.errors ?? "");
  }

  evaluate<T>(
    script: (...words: string[]) => T,
    ...words: string[]
  ): Promise<Awaited<T>> {
    return this.driver.executeScript<Awaited<T>>(script, ...words);
  }

  texts(selector: string): Promise<string[]> {
    return this.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map((found) =>
          found instanceof HTMLTextAreaElement
            ? found.value
            : (found.textContent ?? ""),
        ),
      selector,
    );
  }

  /** The names of the cells that match. */
  cells(selector: string): Promise<string[]> {
    return this.evaluate(
      (selector) =>
        [
          ...document.querySelectorAll<HTMLElement>(`[data-cell]${selector}`),
        ].map((cell) => cell.dataset.cell ?? ""),
      selector,
    );
  }

  async expectCount(selector: string, count: number): Promise<void> {
    await expect.poll(() => this.texts(selector), selector).toHaveLength(count);
  }

  async expectText(selector: string, words: string): Promise<void> {
    await expect
      .poll(async () => (await this.texts(selector)).join(" "), selector)
      .toContain(words);
  }

  /** Waits for a match that is drawn, takes taps, and is not sliding in. */
  private async find(selector: string, name: string = ""): Promise<WebElement> {
    const look = (): Promise<WebElement | null> =>
      this.driver.executeScript(
        (selector: string, name: string) => {
          const isMoving = (element: Element): boolean =>
            document
              .getAnimations()
              .some(
                ({ effect, playState }) =>
                  playState === "running" &&
                  effect instanceof KeyframeEffect &&
                  effect.getComputedTiming().endTime !== Infinity &&
                  effect.target?.contains(element),
              );
          return [...document.querySelectorAll(selector)].find(
            (element) =>
              (!name ||
                name === (element.ariaLabel ?? element.textContent?.trim())) &&
              element.checkVisibility({ visibilityProperty: true }) &&
              getComputedStyle(element).pointerEvents !== "none" &&
              !isMoving(element),
          );
        },
        selector,
        name,
      );
    return this.driver.wait<WebElement>(
      look,
      20_000,
      `${selector} ${name}`,
      50,
    );
  }

  async click(selector: string): Promise<void> {
    await (await this.find(selector)).click();
  }

  /** Presses the button or link of that name. */
  async press(name: string): Promise<void> {
    await (await this.find("button, a", name)).click();
  }

  /** By keyboard, as a click so soon after the last could count as a double tap. */
  async enter(selector: string): Promise<void> {
    await (await this.find(selector)).sendKeys(Key.ENTER);
  }

  async choose(field: string, value: string): Promise<void> {
    const select = await this.find(`select[name=${field}]`);
    await select.findElement(By.css(`[value=${value}]`)).click();
  }

  /** Types wherever the focus is. */
  async type(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  /** Plays each cell as soon as it can be played. */
  async play(cells: string): Promise<void> {
    for (const name of cells.split(" ")) {
      await this.click(`${FREE_CELL}[data-cell=${name}]`);
      await this.expectCount(`[data-cell=${name}][data-mark]`, 1);
    }
  }

  /** Plays the first free cell until the round is over. */
  async playOut(): Promise<void> {
    for (;;) {
      const next = await this.find(`${FREE_CELL}, ${RESULT}`);
      const cell = await next.getDomAttribute("data-cell");
      if (!cell) return;
      await this.play(cell);
    }
  }

  async resize(size: Size): Promise<void> {
    await this.browser.resize(size);
    await expect.poll(() => this.evaluate(() => innerWidth)).toBe(size.width);
  }

  async screenshot(): Promise<Buffer> {
    await this.evaluate(async () => {
      await document.fonts.ready;
      await Promise.all([...document.images].map((image) => image.decode()));
      const ending = document
        .getAnimations()
        .filter(
          ({ effect }) => effect?.getComputedTiming().endTime !== Infinity,
        );
      await Promise.allSettled(ending.map(({ finished }) => finished));
      await new Promise(requestAnimationFrame);
    });
    return Buffer.from(await this.driver.takeScreenshot(), "base64");
  }
}
