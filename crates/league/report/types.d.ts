// What src/report/data.rs puts in the page. A player is a place in `names`.

type Side = "x" | "o";
type Outcome = Side | "draw";
type Fault = "illegal" | "not_a_move" | "crashed" | "late" | "not_started";

interface League {
  rules: string;
  site: string;
  columns: number;
  rows: number;
  paper: boolean;
  regions: Region[];
  names: string[];
  /** The players, best first. */
  ranking: number[];
  steps: Step[];
  /** What the forfeits refer to. */
  texts: string[];
}

interface Region {
  place: string;
  /** Its top left and bottom right cells. */
  corners: [string, string];
}

/** What a move changes on the board. */
interface Step {
  cell: string;
  /** The mover's mark that goes with its next move. */
  fading: string | null;
  /** The outcome of the cell's region, if the move closed it. */
  closes: Outcome | null;
  /** The place of the region in which it must be answered. */
  confines: string | null;
}

interface Replay {
  /** Which of its pair's games it is, from 0. */
  round: number;
  x: number;
  result: Outcome;
  /** So many moves were given. */
  opening: number;
  /** Places in the league's `steps`. */
  steps: number[];
  /** The two ends of each winning line. */
  lines: [string, string][];
  winning: string[];
  /** Set if it was forfeited. */
  fault: Fault | null;
}

interface Forfeit {
  player: number;
  opponent: number;
  round: number;
  move: number;
  kind: Fault;
  /** This and the rest are places in the league's `texts`. */
  cause: number;
  sent: number;
  answer: number | null;
  stderr: number;
  repeat: number;
  advice: number | null;
}

/** A board at one moment of a game. */
interface Picture {
  marks: Map<string, Side>;
  fading: Set<string>;
  closed: Map<Region, Outcome>;
  inPlay: Region[];
  last: string | undefined;
  lines: [string, string][];
  winning: string[];
}
