import { test as base, expect } from "@playwright/test";
import { Game } from "./game";
import { startServer, type Server } from "./server";

interface Fixtures {
  game: Game;
  /** Console messages that the test causes on purpose. Any other fails it. */
  expectedNoise: RegExp | undefined;
  quietConsole: void;
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  game: ({ page }, use) => use(new Game(page)),
  expectedNoise: [undefined, { option: true }],
  quietConsole: [
    async ({ context, expectedNoise }, use) => {
      const noise: string[] = [];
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
      await use();
      const isExpected = (text: string): boolean =>
        text === "Service Worker registration blocked by Playwright" ||
        !!expectedNoise?.test(text);
      expect(noise.filter((text) => !isExpected(text))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
