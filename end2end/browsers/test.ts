import { test as base, expect } from "@playwright/test";
import { startServer, type Server } from "../support/server";
import { launch, type Browser, type Engine } from "./launch";
import { Player } from "./player";
import { startProxy } from "./proxy";

interface Fixtures {
  /** Reaches the server under a name that browsers do not trust, as on a home network. */
  isInsecure: boolean;
  server: Server;
  /** Opens another person's browser. */
  visitor: () => Promise<Player>;
  player: Player;
}

/** Playwright only runs these tests. It cannot drive the browsers that people install. */
export const test = base.extend<Fixtures>({
  isInsecure: [false, { option: true }],
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  visitor: async ({ server, isInsecure }, use, { project }) => {
    const proxy = isInsecure ? await startProxy(server.url) : undefined;
    const origin = proxy ? "http://noughts.test:3000" : server.url;
    const visits: [Browser, Player][] = [];
    await use(async () => {
      const browser = await launch(project.name as Engine, proxy?.address);
      const player = new Player(browser, origin);
      visits.push([browser, player]);
      return player;
    });
    for (const [, player] of visits) {
      expect.soft(await player.errors().catch(String)).toBe("");
    }
    await Promise.all(visits.map(([browser]) => browser.quit()));
    proxy?.stop();
  },
  player: async ({ visitor }, use) => use(await visitor()),
});

export { expect };
