// Choosing a pair in the cross-table, and one of its games. The address follows the choice.

/* exported goToGame */

const WORDS = { win: "won", draw: "drawn", loss: "lost" };

/** @type {{ own: number, other: number, games: Replay[] } | undefined} */
let pair;

/**
 * @param {number} own
 * @param {number} other
 */
function cellOf(own, other) {
  return document.querySelector(`[data-own="${own}"][data-other="${other}"]`);
}

/**
 * Makes a button the chosen one of its group, and the one that Tab stops at.
 * @param {string} group
 * @param {Element} button
 */
function choose(group, button) {
  const earlier = "[aria-current], [tabindex='0']";
  for (const it of byId(group).querySelectorAll(earlier)) {
    it.removeAttribute("aria-current");
    it.setAttribute("tabindex", "-1");
  }
  button.setAttribute("aria-current", "true");
  button.setAttribute("tabindex", "0");
}

/**
 * Returns false if the two have played no game.
 * @param {number} own
 * @param {number} other
 */
function showPair(own, other) {
  const cell = cellOf(own, other);
  if (!cell) return false;
  /** @type {Replay[]} */
  const games = dataOf(`games-${Math.min(own, other)}-${Math.max(own, other)}`);
  pair = { own, other, games };
  choose("cross-table", cell);
  byId("pair").hidden = false;
  byId("pair-title").replaceChildren(
    named(own),
    ` ${cell.textContent}, `,
    named(other),
    ` ${cellOf(other, own)?.textContent}`,
  );
  byId("pair-games").replaceChildren();
  for (const game of games) byId("pair-games").append(gameButton(game, own));
  return true;
}

/**
 * @param {Replay} game
 * @param {number} own
 */
function gameButton({ round, x, result, fault }, own) {
  const side = x === own ? "x" : "o";
  const decided = result === side ? "win" : "loss";
  const fate = result === "draw" ? result : decided;
  const letter = fate[0].toUpperCase();
  const button = make("button", classes(fate, !!fault && "forfeited"), letter);
  const how = `${WORDS[fate]} as ${side.toUpperCase()}${fault ? ", by forfeit" : ""}`;
  button.title = `Game ${round + 1}: ${how}`;
  button.setAttribute("aria-label", button.title);
  button.tabIndex = -1;
  button.addEventListener("click", () => enterGame(round));
  return button;
}

/**
 * Shows the pair's first game if it has not played that one.
 * @param {number} round
 */
function showRound(round) {
  if (!pair) return "";
  const { own, other, games } = pair;
  const index = Math.max(
    0,
    games.findIndex((it) => it.round === round),
  );
  choose("pair-games", byId("pair-games").children[index]);
  showGame(games[index], games[index].x === own ? other : own);
  return `#game-${own}-${other}-${games[index].round + 1}`;
}

/** @param {number} round */
function chooseGame(round) {
  history.replaceState(null, "", showRound(round));
  const parts = ["pair-title", "replay-title", "ending"];
  announce(parts.map((it) => `${byId(it).textContent}.`).join(" "));
}

/**
 * Chooses it, so that the arrow keys go on to step through it.
 * @param {number} round
 */
function enterGame(round) {
  chooseGame(round);
  byId("replay-title").focus({ preventScroll: true });
  byId("replay").scrollIntoView({ block: "nearest" });
}

/**
 * From elsewhere on the page, to which Back returns.
 * @param {number} own
 * @param {number} other
 * @param {number} round
 */
function goToGame(own, other, round) {
  history.pushState(null, "");
  showPair(own, other);
  enterGame(round);
}

/** Returns false if the address names no game. */
function followAddress() {
  const [, ...numbers] = /^#game-(\d+)-(\d+)-(\d+)$/.exec(location.hash) ?? [];
  const [own, other, number] = numbers.map(Number);
  return showPair(own, other) && Boolean(showRound(number - 1));
}

/** @param {EventTarget | null} cell */
function showPairOf(cell) {
  if (!(cell instanceof HTMLButtonElement)) return false;
  return showPair(Number(cell.dataset.own), Number(cell.dataset.other));
}

byId("cross-table").addEventListener("click", (event) => {
  if (!showPairOf(event.target)) return;
  chooseGame(0);
  // The keyboard's focus must stay in view.
  if (event.detail) byId("pair").scrollIntoView({ block: "nearest" });
});
rove(byId("cross-table"));
rove(byId("pair-games"));
addEventListener("hashchange", followAddress);
if (!followAddress() && showPairOf(document.querySelector("[data-own]"))) {
  showRound(0);
}
