//! All that is known of one position, and the one set of numbers that comes of it.

use noughts_board::{Cell, CellSet, Game, Outcome};
use noughts_search::{Findings, MoveValue, Value, Variation};

use super::{Line, Task, Worth, sequel::Sequel};

/// No estimate's line is longer.
const LONGEST: usize = 16;

#[derive(Default)]
pub struct Node {
    pub parent: Option<usize>,
    /// The moves whose positions have nodes, with their places.
    pub children: Vec<(Cell, usize)>,
    /// The game's own move from here.
    pub played: Option<Cell>,
    pub legal: CellSet,
    /// The value, if the game is over or the move that led here is proven.
    pub given: Option<Value>,
    pub findings: Option<Findings>,
    pub estimates: Vec<Variation>,
    pub sequels: Vec<Sequel>,
    /// The greatest effort that each task has had.
    pub efforts: [u32; Task::COUNT],
    /// Each move that has a worth, the best first. This and the next are made from the rest.
    pub lines: Vec<Line>,
    pub worth: Option<Worth>,
}

impl Node {
    pub fn new(game: &Game, parent: Option<usize>) -> Node {
        let given = game.outcome().map(|outcome| match outcome {
            Outcome::Draw => Value::Draw,
            Outcome::Win(_) => Value::Loss,
        });
        Node {
            parent,
            legal: game.legal_moves(),
            given,
            ..Node::default()
        }
    }

    pub fn line(&self, cell: Cell) -> Option<&Line> {
        self.lines.iter().find(|line| line.cell() == cell)
    }

    pub fn child(&self, cell: Cell) -> Option<usize> {
        self.children.iter().find(|it| it.0 == cell).map(|it| it.1)
    }

    pub fn is_proven(&self) -> bool {
        self.worth.is_some_and(Worth::is_proven)
    }

    pub fn proven_moves(&self) -> usize {
        self.lines.iter().filter(|it| it.worth.is_proven()).count()
    }

    /// The plies of its own estimates.
    pub fn depth(&self) -> u8 {
        self.estimates.first().map_or(0, |it| it.depth)
    }

    /// Ranks the moves, and values the position by the best.
    pub fn appraise(&self, nodes: &[Node]) -> (Vec<Line>, Option<Worth>) {
        let unproven = |cell| MoveValue {
            cell,
            value: Value::Unknown,
            distance: None,
        };
        let moves = match &self.findings {
            Some(findings) => findings.by_merit(),
            None => self.legal.iter().map(unproven).collect(),
        };
        let (mut lines, mut ranks) = (Vec::new(), Vec::new());
        for found in moves {
            let child = self.child(found.cell).map(|place| &nodes[place]);
            let Some(line) = self
                .proof(found, child)
                .or_else(|| self.estimate(found.cell, child))
            else {
                continue;
            };
            // Within a share, proofs keep the order of their findings, and estimates their search's.
            let order = self
                .estimates
                .iter()
                .position(|it| it.moves[0] == found.cell);
            let order = if line.worth.is_proven() {
                0
            } else {
                1 + order.unwrap_or(self.estimates.len())
            };
            let rank = (100 - line.worth.share, order);
            let place = ranks.partition_point(|it| *it <= rank);
            ranks.insert(place, rank);
            lines.insert(place, line);
        }
        // No move is put above the one that was played, unless it is better.
        if let Some(mut place) = lines.iter().position(|it| Some(it.cell()) == self.played) {
            let worth = lines[place].worth;
            while place > 0 && lines[place - 1].worth == worth && !worth.lacks_length() {
                lines.swap(place - 1, place);
                place -= 1;
            }
        }
        let worth = self.worth_by(&lines);
        (lines, worth)
    }

    fn proof(&self, found: MoveValue, child: Option<&Node>) -> Option<Line> {
        let worth = Worth::proven(found.value, found.winners_moves())
            .or_else(|| Worth::proven(child?.worth?.value.opposite(), None))
            .or_else(|| Worth::proven(self.given.filter(|&it| it == Value::Loss)?, None))?;
        let moves = self
            .sequel(found.cell, worth)
            .map_or_else(|| vec![found.cell], |it| it.moves.clone());
        Some(Line {
            depth: self.depth().max(moves.len() as u8),
            moves,
            worth,
        })
    }

    /// One that was played out before the move's length was proven no longer counts.
    pub fn sequel(&self, cell: Cell, worth: Worth) -> Option<&Sequel> {
        self.sequels
            .iter()
            .find(|it| it.moves[0] == cell && it.worth == worth)
    }

    /// A move is worth what the position after it is worth, if that has been looked at.
    fn estimate(&self, cell: Cell, child: Option<&Node>) -> Option<Line> {
        let (moves, share, depth) = match child.and_then(|it| Some((it, it.worth?))) {
            Some((child, worth)) => {
                let rest = child.lines.iter().take(1).flat_map(|it| &it.moves);
                let moves = [cell].into_iter().chain(rest.copied()).take(LONGEST);
                (
                    moves.collect(),
                    worth.opposite().share,
                    child.depth().saturating_add(1),
                )
            }
            None => {
                let own = self.estimates.iter().find(|it| it.moves[0] == cell)?;
                (
                    own.moves.iter().copied().take(LONGEST).collect(),
                    own.percent,
                    own.depth,
                )
            }
        };
        let most = if self.proven_value() == Some(Value::Draw) {
            50
        } else {
            99
        };
        Some(Line {
            moves,
            worth: Worth::estimate(share.min(most)),
            depth,
        })
    }

    fn proven_value(&self) -> Option<Value> {
        let own = self.findings.as_ref().map(Findings::value);
        own.filter(|&it| it != Value::Unknown).or(self.given)
    }

    fn worth_by(&self, lines: &[Line]) -> Option<Worth> {
        let best = lines.first().map(|it| it.worth);
        let is_whole =
            lines.len() == self.legal.len() && lines.iter().all(|it| it.worth.is_proven());
        let shown = best
            .map(|it| it.value)
            .filter(|&it| it == Value::Win || is_whole);
        match shown.or(self.proven_value()) {
            Some(value) => Worth::proven(value, None),
            // The one move that was looked at says nothing of the others.
            None if self.estimates.is_empty() => None,
            None => Some(Worth::estimate(best?.share)),
        }
    }
}
