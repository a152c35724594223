// The forfeits, player by player. One broken program can have thousands, so a few are listed
// at first, and the rest when they are asked for or printed.

const LISTED_AT_FIRST = 3;
const LISTED_AT_A_TIME = 50;
const LONGEST_SENT = 200;

/** @param {Forfeit} forfeit */
function forfeitItem(forfeit) {
  const { player, opponent, round } = forfeit;
  const summary = make(
    "summary",
    "",
    make("b", "", named(player)),
    make("span", "against", `Game ${round + 1} against `, named(opponent)),
    make("span", "kind", FAULTS[forfeit.kind]),
    make(
      "span",
      "cause",
      `At move ${forfeit.move} it ${league.texts[forfeit.cause]}`,
    ),
  );
  const facts = make("dl", "");
  for (const [label, text] of Object.entries({
    // A long question would hide the rest, and Repeat has it too.
    Sent:
      league.texts[forfeit.sent].length > LONGEST_SENT ? null : forfeit.sent,
    Answered: forfeit.answer,
    Errors: forfeit.stderr,
    Advice: forfeit.advice,
    Repeat: forfeit.repeat,
  })) {
    if (text === null || !league.texts[text]) continue;
    const value = make("dd", label.toLowerCase(), league.texts[text]);
    facts.append(make("dt", "", label), value);
  }
  const replay = make("button", "link", "Replay");
  const game = `game ${round + 1} of ${league.names[player]} against ${league.names[opponent]}`;
  replay.setAttribute("aria-label", `Replay ${game}`);
  replay.addEventListener("click", () => goToGame(player, opponent, round));
  return make("li", "", make("details", "", summary, facts), replay);
}

/**
 * The first of each kind comes first, so that no fault hides behind another.
 * @param {Forfeit[]} forfeits
 */
function variedFirst(forfeits) {
  const kinds = new Set(forfeits.map((it) => it.kind));
  const firsts = [...kinds].flatMap(
    (kind) => forfeits.find((it) => it.kind === kind) ?? [],
  );
  return [...new Set([...firsts, ...forfeits])];
}

/**
 * @param {number} player
 * @param {Forfeit[]} forfeits
 */
function listForfeits(player, forfeits) {
  const [list, more] = [make("ul", ""), make("button", "link more")];
  list.id = `forfeits-${player}`;
  /** @param {number} count */
  const listUpTo = (count) => {
    while (list.children.length > count) list.lastChild?.remove();
    for (const forfeit of forfeits.slice(list.children.length, count)) {
      list.append(forfeitItem(forfeit));
    }
    const left = forfeits.length - list.children.length;
    more.hidden = left === 0;
    more.replaceChildren(`${left} more by `, named(player));
  };
  more.addEventListener("click", () => {
    const listed = list.children.length;
    listUpTo(listed + LISTED_AT_A_TIME);
    list.children[listed].querySelector("summary")?.focus();
  });
  addEventListener("beforeprint", () => {
    const listed = list.children.length;
    listUpTo(Infinity);
    const closed = list.querySelectorAll("details:not([open])");
    closed.forEach((it) => it.setAttribute("open", ""));
    const restore = () => {
      closed.forEach((it) => it.removeAttribute("open"));
      listUpTo(listed);
    };
    addEventListener("afterprint", restore, { once: true });
  });
  listUpTo(LISTED_AT_FIRST);
  byId("forfeits").append(list, more);
  byId("forfeits").hidden = false;
}

{
  /** @type {Forfeit[]} */
  const forfeits = dataOf("forfeit-list");
  for (const player of league.ranking) {
    const own = forfeits.filter((it) => it.player === player);
    if (own.length) listForfeits(player, variedFirst(own));
  }
  // On a phone, it would be several screens long.
  const isWide = matchMedia("(width >= 50em)").matches;
  byId("forfeits").querySelector("details")?.toggleAttribute("open", isWide);
}
