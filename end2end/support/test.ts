import { test as base, expect, type BrowserContext } from "@playwright/test";
import { startFileServer } from "./files";
import { Game } from "./game";
import { startServer, type Server } from "./server";

interface Fixtures {
  game: Game;
  /** Console messages that the test causes on purpose. Any other fails it. */
  expectedNoise: RegExp | undefined;
  noise: string[];
  /** The milliseconds that the page sees between one tap and the next. */
  tapGap: number;
  /** Opens another person's browser. */
  visitor: () => Promise<Game>;
}

function listenForNoise(context: BrowserContext, noise: string[]): void {
  context.on("weberror", (error) => noise.push(error.error().message));
  context.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) {
      noise.push(message.text());
    }
  });
  context.on("request", (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) {
      noise.push(`third-party request: ${request.url()}`);
    }
  });
}

/** Runs in the page. Playwright taps faster than anyone, which would count as double taps. */
function spaceTaps(gap: number): void {
  let now = 0;
  const stamp = (tap: Event): void => {
    Object.defineProperty(tap, "timeStamp", { value: (now += gap) });
  };
  addEventListener("click", (tap) => tap.detail && stamp(tap), true);
}

export const test = base.extend<
  Fixtures,
  { server: Server; exportedTo: string }
>({
  exportedTo: ["", { option: true, scope: "worker" }],
  server: [
    async ({ exportedTo }, use) => {
      const files = exportedTo ? await startFileServer() : undefined;
      await files?.publish(exportedTo);
      const server = files ?? (await startServer());
      await use({ ...server, url: server.url + exportedTo });
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  game: ({ page }, use) => use(new Game(page)),
  expectedNoise: [undefined, { option: true }],
  tapGap: [1000, { option: true }],
  context: async ({ context, tapGap }, use) => {
    await context.addInitScript(spaceTaps, tapGap);
    await use(context);
  },
  visitor: async ({ browser, noise, tapGap }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await context.addInitScript(spaceTaps, tapGap);
      listenForNoise(context, noise);
      return new Game(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  noise: [
    async ({ context, expectedNoise }, use) => {
      const noise: string[] = [];
      listenForNoise(context, noise);
      await use(noise);
      const isExpected = (text: string): boolean =>
        text === "Service Worker registration blocked by Playwright" ||
        !!expectedNoise?.test(text);
      expect(noise.filter((text) => !isExpected(text))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
