import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type { Game } from "./game";
import { binary } from "./server";

interface Puzzle {
  rules: string;
  winIn: number;
  moves: string[];
}

const PUZZLES: Puzzle[] = ["classic", "ultimate", "gomoku", "gravity"]
  .flatMap((game) =>
    readFileSync(
      `../crates/games/${game}/assets/${game}-puzzles.txt`,
      "utf8",
    ).split("\n"),
  )
  .map((line) => line.split(" "))
  .filter((words) => words.length > 2)
  .map(([rules, winIn, ...moves]) => ({ rules, winIn: Number(winIn), moves }));

function cellsOf(game: Game, selector: string): Promise<string[]> {
  return game.page
    .locator(`[data-cell]${selector}`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell ?? ""));
}

/** Finds the puzzle on the board in the puzzle file. */
async function identify(game: Game): Promise<Puzzle> {
  await expect(game.status).toContainText(/^X to play and win/);
  const [all, marked, [last]] = await Promise.all(
    ["", "[data-mark]", ".last"].map((selector) => cellsOf(game, selector)),
  );
  const corner = all[all.length - 1];
  const size = `${corner.charCodeAt(0) - 96}x${corner[1]}`;
  const puzzle = PUZZLES.find(
    ({ rules, moves }) =>
      rules.startsWith(game.parameter("rules") ?? size) &&
      moves.at(-1) === last &&
      moves.slice(-marked.length).sort().join() === [...marked].sort().join(),
  );
  if (!puzzle) throw new Error(`no puzzle has the marks ${marked}`);
  return { ...puzzle, moves: [...puzzle.moves] };
}

function ask(command: string, { rules, moves }: Puzzle): string {
  const options = { encoding: "utf8" } as const;
  return execFileSync(binary, [command, rules, ...moves], options).trim();
}

/** Plays Master's moves. `wait` lets the computer's pause go by. */
export async function solve(
  game: Game,
  wait: () => Promise<void> = async (): Promise<void> => {},
): Promise<void> {
  const puzzle = await identify(game);
  for (let left = puzzle.winIn - 1; ; left--) {
    puzzle.moves.push(ask("move", puzzle));
    await game.play(puzzle.moves[puzzle.moves.length - 1]);
    if (left === 0) return;
    await wait();
    await expect(game.status).toContainText(`Good move!`);
    puzzle.moves.push(...(await cellsOf(game, ".last")));
  }
}

/** For a win in 1: the winning cell, and a legal one that is wrong. */
export async function rightAndWrong(game: Game): Promise<[string, string]> {
  const right = ask("move", await identify(game));
  const legal = await cellsOf(game, "[data-legal]");
  const free = legal.length ? legal : await cellsOf(game, ":not([data-mark])");
  return [right, free.filter((cell) => cell !== right)[0]];
}

/** Plays a move that does not win at all, and returns it. */
export async function blunder(game: Game): Promise<string> {
  const { values } = JSON.parse(ask("solve", await identify(game)));
  const cell = Object.keys(values).find((cell) => values[cell] !== "win");
  if (!cell) throw new Error("every move wins");
  await game.play(cell);
  return cell;
}
