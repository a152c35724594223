// The card in which a game is stepped through.

/* exported showGame */

/** @type {{ game: Replay, players: Record<Side, number>, ply: number } | undefined} */
let shown;

/**
 * Opens it at its end.
 * @param {Replay} game
 * @param {number} o
 */
function showGame(game, o) {
  shown = { game, players: { x: game.x, o }, ply: game.steps.length };
  byId("replay").hidden = false;
  byId("replay-title").textContent = `Game ${game.round + 1}`;
  byId("name-x").textContent = league.names[game.x];
  byId("name-o").textContent = league.names[o];
  byId("ending").replaceChildren(...endingOf(game, shown.players));
  showPly(shown.ply);
}

/**
 * @param {Replay} game
 * @param {Record<Side, number>} players
 */
function endingOf({ result, fault, steps }, players) {
  const moves = `${steps.length} ${steps.length === 1 ? "move" : "moves"}`;
  if (result === "draw") return [`Drawn in ${moves}`];
  if (!fault) return [named(players[result]), ` won in ${moves}`];
  const loser = players[moverOf(steps.length)];
  const cause = FAULTS[fault].toLowerCase();
  return [named(loser), ` forfeited at move ${steps.length + 1}: ${cause}`];
}

/**
 * Returns what to announce.
 * @param {number} wanted
 */
function showPly(wanted) {
  if (!shown) return "";
  const { game, players } = shown;
  const plies = game.steps.length;
  const ply = (shown.ply = Math.max(0, Math.min(wanted, plies)));
  const picture = pictureOf(game, ply);
  drawBoard(picture);

  const given = ply <= game.opening ? ", given" : "";
  const move = picture.last ? picture.last + given : "start";
  byId("ply").textContent = `${ply} of ${plies}`;
  byId("last-move").textContent = move;
  for (const id of ["to-first", "to-previous"]) {
    byId(id).setAttribute("aria-disabled", String(ply === 0));
  }
  for (const id of ["to-next", "to-last"]) {
    byId(id).setAttribute("aria-disabled", String(ply === plies));
  }
  const moves = game.steps.map((it) => league.steps[it].cell).join();
  const query = `rules=${league.rules}&moves=${moves}&at=${ply}`;
  byId("review").setAttribute("href", `${league.site}/review?${query}`);

  if (!ply) return "The empty board.";
  const side = moverOf(ply - 1);
  const mover = `${league.names[players[side]]} as ${side.toUpperCase()}`;
  const ending = ply === plies ? ` ${byId("ending").textContent}.` : "";
  return `Move ${ply} of ${plies}: ${mover}, ${move}.${ending}`;
}

/** @type {[id: string, key: string, plies: number][]} */
const STEPS = [
  ["to-first", "Home", -Infinity],
  ["to-previous", "ArrowLeft", -1],
  ["to-next", "ArrowRight", 1],
  ["to-last", "End", Infinity],
];
for (const [id, key, plies] of STEPS) {
  const step = () => announce(showPly((shown?.ply ?? 0) + plies));
  byId(id).addEventListener("click", step);
  byId("replay").addEventListener("keydown", (event) => {
    if (event.key !== key || hasModifier(event)) return;
    event.preventDefault();
    step();
  });
}
byId("review").title = `It needs Noughts to be served at ${league.site}`;
