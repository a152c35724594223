// Draws a moment of a game. What the rules decide comes with each step.

/* exported pictureOf, drawBoard */

/** In the units of the drawing. */
const CELL = 100;
const REGION_GAP = 26;
const LETTERS = "abcdefghijklmno";

/**
 * Its column and row, from 0.
 * @param {string} cell
 */
function placeOf(cell) {
  return [LETTERS.indexOf(cell[0]), Number(cell.slice(1)) - 1];
}

/** @param {string} cell */
function regionOf(cell) {
  return league.regions.find(({ corners }) => {
    const [from, to] = corners.map(placeOf);
    return placeOf(cell).every(
      (it, axis) => from[axis] <= it && it <= to[axis],
    );
  });
}

/**
 * Its top left in the drawing.
 * @param {string} cell
 */
function cornerOf(cell) {
  const gaps = placeOf(regionOf(cell)?.place ?? "a1");
  return placeOf(cell).map((it, axis) => it * CELL + gaps[axis] * REGION_GAP);
}

/** @param {number} ply */
function moverOf(ply) {
  return ply % 2 ? "o" : "x";
}

/**
 * @param {Replay} game
 * @param {number} plies
 * @returns {Picture}
 */
function pictureOf(game, plies) {
  const steps = game.steps.slice(0, plies).map((it) => league.steps[it]);
  const isOver = plies === game.steps.length && !game.fault;
  const [marks, closed] = [new Map(), new Map()];
  steps.forEach(({ cell, closes }, ply) => {
    marks.delete(steps[ply - 2]?.fading);
    marks.set(cell, moverOf(ply));
    if (closes) closed.set(regionOf(cell), closes);
  });
  const confines = steps.at(-1)?.confines;
  const isInPlay = (/** @type {Region} */ region) =>
    confines ? region.place === confines : !closed.has(region);
  const fading = steps.slice(-2).flatMap((it) => it.fading ?? []);
  return {
    marks,
    closed,
    last: steps.at(-1)?.cell,
    fading: new Set(isOver ? [] : fading),
    inPlay: isOver ? [] : league.regions.filter(isInPlay),
    lines: isOver ? game.lines : [],
    winning: isOver ? game.winning : [],
  };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS(byId("board").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.textContent = text;
  return element;
}

/**
 * The attributes of a box over two corner cells and all between them.
 * @param {[string, string]} corners
 * @param {number} inset
 */
function boxOver(corners, inset) {
  const [[x, y], [right, bottom]] = corners.map(cornerOf);
  return {
    x: x + inset,
    y: y + inset,
    width: right - x + CELL - 2 * inset,
    height: bottom - y + CELL - 2 * inset,
  };
}

/** @param {(string | false | undefined)[]} names */
function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {Picture} picture */
function drawBoard(picture) {
  const { marks, closed, inPlay, winning } = picture;
  const cells = Array.from(
    { length: league.columns * league.rows },
    (_, it) =>
      LETTERS[it % league.columns] + (Math.floor(it / league.columns) + 1),
  );
  const { width, height } = boxOver(["a1", cells[cells.length - 1]], 0);
  // The names of the columns and rows are as large on any board.
  const margin = Math.max(width, height) * 0.075;
  const rim = margin * 0.45;
  const [under, over] = /** @type {Element[][]} */ ([[], []]);

  for (const region of league.regions) {
    const outcome = closed.get(region);
    const look = classes(
      "region",
      outcome,
      inPlay.includes(region) && "in-play",
      winning.some((it) => regionOf(it) === region) && "winning",
    );
    under.push(
      shape("rect", { class: look, rx: 22, ...boxOver(region.corners, -6) }),
    );
    if (outcome && outcome !== "draw") {
      const box = boxOver(region.corners, 0);
      over.push(
        shape("use", { class: `mark ${look}`, href: `#${outcome}`, ...box }),
      );
    }
  }

  for (const cell of cells) {
    const [side, region] = [marks.get(cell), regionOf(cell)];
    const isClosed = region && closed.has(region);
    const look = classes(
      side,
      isClosed && "closed",
      region && !inPlay.includes(region) && "barred",
      cell === picture.last && "latest",
      picture.fading.has(cell) && "fading",
      !region && winning.includes(cell) && "winning",
    );
    const tile = boxOver([cell, cell], league.paper ? 2 : 4);
    under.push(
      shape("rect", {
        class: `tile ${look}`,
        rx: league.paper ? 6 : 18,
        ...tile,
      }),
    );
    if (side) {
      const box = boxOver([cell, cell], 8);
      const mark = {
        class: `mark ${look}`,
        href: `#${side}`,
        "data-cell": cell,
      };
      (isClosed ? under : over).push(shape("use", { ...mark, ...box }));
    }
    const [x, y] = cornerOf(cell);
    if (!y)
      under.push(
        shape("text", { x: x + CELL / 2, y: -margin * 0.55 }, cell[0]),
      );
    if (!x)
      under.push(
        shape("text", { x: -margin * 0.55, y: y + CELL / 2 }, cell.slice(1)),
      );
  }

  for (const ends of picture.lines) {
    const points = ends.flatMap(cornerOf).map((it) => it + CELL / 2);
    const thickness = Math.min(rim * 0.8, CELL / 4);
    under.push(
      shape("polyline", { points: points.join(), "stroke-width": thickness }),
    );
  }

  const board = byId("board");
  const frame = [-margin, -margin, width + margin + rim, height + margin + rim];
  board.setAttribute("viewBox", frame.join(" "));
  board.setAttribute("font-size", String(margin * 0.52));
  board.setAttribute("aria-label", describeBoard(picture));
  board.classList.toggle("paper", league.paper);
  board.replaceChildren(...under, ...over);
}

/** @param {Picture} picture */
function describeBoard({ marks, closed, inPlay, fading }) {
  const span = (/** @type {Region} */ it) => it.corners.join(" to ");
  const sides = ["x", "o"].map((side) => {
    const cells = [...marks.keys()].filter((it) => marks.get(it) === side);
    return `${side.toUpperCase()}: ${cells.join(", ") || "no marks"}.`;
  });
  const regions = [...closed].map(([region, outcome]) => {
    const fate = outcome === "draw" ? "full" : `${outcome.toUpperCase()}’s`;
    return `${span(region)} is ${fate}.`;
  });
  const next = inPlay.length === 1 ? [`Play is in ${span(inPlay[0])}.`] : [];
  const going = fading.size
    ? [`Next to vanish: ${[...fading].join(", ")}.`]
    : [];
  return ["The board.", ...sides, ...regions, ...next, ...going].join(" ");
}
