// For the journeys of an app whose service worker is running.

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { Page } from "@playwright/test";
import { makeBuild } from "./builds";
import type { Game } from "./game";
import { startServer, type Server } from "./server";
import { test as base } from "./test";

interface Fixtures {
  /** Each test has a server of its own, to stop. */
  own: Server;
  /** What else can come to answer at its address. Each stops the one before. */
  host: {
    /** Build 0 is the first. */
    deploy(build: number): Promise<void>;
    serve(listener: RequestListener): Promise<void>;
    stop(): Promise<void>;
  };
}

export const test = base.extend<Fixtures>({
  serviceWorkers: "allow",
  own: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ own }, use) => use(own.url),
  host: async ({ own }, use, testInfo) => {
    const { port } = new URL(own.url);
    const worker = await (await fetch(`${own.url}/sw.js`)).text();
    let stop = own.stop;
    await use({
      async deploy(build) {
        const program = testInfo.outputPath(`noughts-${build}`);
        makeBuild(worker, build, program);
        await stop();
        ({ stop } = await startServer(program, port));
      },
      async serve(listener) {
        await stop();
        const server = createServer(listener).listen(Number(port), "127.0.0.1");
        await once(server, "listening");
        stop = async () => server.close().closeAllConnections();
      },
      stop: () => stop(),
    });
    await stop();
  },
});

export async function install(game: Game, address: string): Promise<void> {
  await game.open(address);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

export const cacheOf = async (page: Page): Promise<string> =>
  `noughts-${await page.locator("html").getAttribute("data-build")}`;

/** Or the browser would find there what the worker has lost. */
export async function clearHttpCache(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

export function buildFiles(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => /\/(noughts|client)\./.test(name)),
  );
}
