import { expect, type WebSocketRoute } from "@playwright/test";
import type { Game } from "./game";

/** Creates a game and returns its link. */
export async function create(host: Game, name: string = ""): Promise<string> {
  await host.open("/online");
  await host.button("Invite a friend").click();
  await host.page.getByLabel("Your name").fill(name);
  await host.button("Create game").click();
  return host.page.getByRole("textbox", { name: "Link" }).inputValue();
}

export async function join(guest: Game, name: string = ""): Promise<void> {
  await guest.page.getByLabel("Your name").fill(name);
  await guest.button("Join").click();
  await expect(guest.cell("a1")).toBeVisible();
}

/** Ana is X and starts; Bo is O. */
export async function meet(ana: Game, bo: Game): Promise<string> {
  const link = await create(ana, "Ana");
  await bo.open(link);
  await join(bo, "Bo");
  return link;
}

export async function resign(player: Game): Promise<void> {
  await player.button("Resign").click();
  await player.button("Yes, resign").click();
}

/** The toolbar has the same button, until the result covers it. */
export async function rematch(player: Game): Promise<void> {
  await player.result.getByRole("button", { name: "Rematch" }).click();
}

export async function alternate(
  first: Game,
  second: Game,
  cells: string,
): Promise<void> {
  for (const [ply, cell] of cells.split(" ").entries()) {
    await [first, second][ply % 2].play(cell);
  }
}

/** A connection that a test can spoil. */
export class Wire {
  /** Which way messages are lost without a trace. */
  loses: "up" | "down" | undefined;
  /** The version of the protocol that the app seems to speak. */
  version: number | undefined;
  private isCut: boolean = false;
  private ends: WebSocketRoute[] = [];

  static async of(game: Game): Promise<Wire> {
    const wire = new Wire();
    await game.page.routeWebSocket(/socket$/, (page) => wire.carry(page));
    return wire;
  }

  private async carry(page: WebSocketRoute): Promise<void> {
    if (this.isCut) return page.close();
    const server = page.connectToServer();
    this.ends = [page, server];
    page.onMessage((message) => {
      const text = message
        .toString()
        .replace(/(?<="version":)\d+/, (own) => `${this.version ?? own}`);
      if (this.loses !== "up") server.send(text);
    });
    server.onMessage((text) => this.loses === "down" || page.send(text));
  }

  async cut(): Promise<void> {
    this.isCut = true;
    await Promise.all(this.ends.map((end) => end.close()));
  }

  /** The open socket hears nothing more, and no other can be opened. */
  goSilent(): void {
    this.loses = "down";
    this.isCut = true;
  }

  mend(): void {
    this.isCut = false;
    this.loses = undefined;
  }
}

/** Creates a tournament as the address says, and returns its link. */
export async function organise(
  host: Game,
  query: string = "clock=60",
): Promise<string> {
  await host.open(`/online?${query}`);
  await host.button("Run a tournament").click();
  await host.button("Create tournament").click();
  return host.page.getByRole("textbox", { name: "Link" }).inputValue();
}

export async function enrol(
  player: Game,
  link: string,
  name: string,
): Promise<void> {
  await player.open(link);
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Join").click();
  await expect(player.page.locator("tr[aria-current]")).toBeVisible();
}
