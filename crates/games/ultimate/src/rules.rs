//! A move's place in its small board sends the opponent to the board in that place.

use std::sync::Arc;

use noughts_board::{
    Barrier, Cell, CellSet, Line, Mark, Offers, Outcome, Region, Rulebook, Rules, State,
};

use crate::places::{ALL, LINES, Move, Places, has_line, ones};

pub const RULES: Rules = Rules::new(&Ultimate, [9, 9], 3, None);
const CENTRE: u8 = 4;

pub struct Ultimate;

impl Rulebook for Ultimate {
    fn name(&self) -> &'static str {
        "ultimate"
    }

    fn offers(&self) -> Offers {
        Offers {
            sizes: false,
            diagrams: false,
            hints: true,
            lessons: false,
            puzzles: true,
            tree: false,
        }
    }

    fn usual_rules(&self) -> Rules {
        RULES
    }

    fn start(&self, _: Rules) -> Arc<dyn State> {
        Arc::new(Frame {
            playable: ALL,
            ..Frame::default()
        })
    }
}

#[derive(Clone, Default)]
struct Frame {
    marks: [CellSet; 2],
    /// The same, by small board.
    places: [[Places; 9]; 2],
    won: [Places; 2],
    closed: Places,
    playable: Places,
}

impl Frame {
    fn region(&self, board: usize) -> Region {
        let has = |boards: Places| boards >> board & 1 == 1;
        let winner = Mark::BOTH
            .into_iter()
            .find(|&it| has(self.won[it as usize]));
        Region {
            // The small boards stand as the cells of the first one do.
            place: cell(0, board),
            cells: cells(board, ALL),
            outcome: (winner.map(Outcome::Win)).or(has(self.closed).then_some(Outcome::Draw)),
        }
    }

    fn taken(&self, board: usize) -> Places {
        self.places[0][board] | self.places[1][board]
    }
}

impl State for Frame {
    fn marks(&self, side: Mark) -> CellSet {
        self.marks[side as usize]
    }

    fn legal_moves(&self) -> CellSet {
        let empty = |board| cells(board, ALL & !self.taken(board));
        ones(self.playable).fold(CellSet::EMPTY, |all, board| all | empty(board))
    }

    fn outcome(&self) -> Option<Outcome> {
        let winner = Mark::BOTH
            .into_iter()
            .find(|&it| has_line(self.won[it as usize]));
        (winner.map(Outcome::Win)).or((self.closed == ALL).then_some(Outcome::Draw))
    }

    fn after(&self, mover: Mark, cell: Cell) -> Arc<dyn State> {
        let (mut next, side, Move { board, place }) = (self.clone(), mover as usize, cell.into());
        next.marks[side] = self.marks[side].with(cell);
        next.places[side][usize::from(board)] |= 1 << place;
        let is_won = has_line(next.places[side][usize::from(board)]);
        next.won[side] |= Places::from(is_won) << board;
        next.closed |= Places::from(is_won || next.taken(board.into()) == ALL) << board;
        next.playable = match 1 << place & !next.closed {
            0 => ALL & !next.closed,
            sent_to => sent_to,
        };
        Arc::new(next)
    }

    /// A line runs between the centres of won boards, and holds the small lines that won them.
    fn winning_lines(&self, winner: Mark, _last: Cell) -> Vec<Line> {
        let whole = |own: Places| LINES.into_iter().filter(move |line| line & !own == 0);
        let small_lines = |board: usize| {
            let own = self.places[winner as usize][board];
            cells(board, whole(own).fold(0, |all, line| all | line))
        };
        let line = |boards: Places| Line {
            from: cell(boards.trailing_zeros() as usize, CENTRE.into()),
            to: cell(boards.ilog2() as usize, CENTRE.into()),
            cells: ones(boards).flat_map(small_lines).collect(),
        };
        whole(self.won[winner as usize]).map(line).collect()
    }

    fn regions(&self) -> Vec<Region> {
        (0..9).map(|board| self.region(board)).collect()
    }

    fn barrier(&self, cell: Cell) -> Option<Barrier> {
        let own = self.region(Move::from(cell).board.into());
        match own.outcome {
            _ if (self.marks[0] | self.marks[1]).contains(cell) => None,
            Some(_) => Some(Barrier::Closed(own)),
            None => Some(Barrier::SentTo(self.region(ones(self.playable).next()?))),
        }
    }
}

fn cell(board: usize, place: usize) -> Cell {
    let (board, place) = (board as u8, place as u8);
    Move { board, place }.cell()
}

fn cells(board: usize, places: Places) -> CellSet {
    ones(places).map(|place| cell(board, place)).collect()
}
