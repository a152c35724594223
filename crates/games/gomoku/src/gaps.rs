//! Finds patterns of marks and gaps along every line of the board at once.

use noughts_board::{Cell, CellSet, Line, Mark, Position, Shape, Threats};

/// The longest pattern: an open three, with its gap and both its ends.
const LONGEST: usize = 6;
const ENDS: u8 = 0b10_0001;

/// The marks and the empty cells, moved along one direction by each number of steps.
struct Trails([[CellSet; 2]; LONGEST]);

impl Trails {
    fn new(marks: CellSet, empty: CellSet, (right, down): (i8, i8)) -> Trails {
        let mut trails = [[marks, empty]; LONGEST];
        for steps in 1..LONGEST {
            trails[steps] = trails[steps - 1].map(|cells| cells.nudged(right, down));
        }
        Trails(trails)
    }

    /// The last cells of the runs that match. Each bit of `holes` says whether a cell is empty.
    fn ends(&self, length: usize, holes: u8) -> CellSet {
        let kind = |back: usize| self.0[back][usize::from(holes >> back & 1)];
        (1..length).fold(kind(0), |ends, back| ends & kind(back))
    }
}

/// Every five in a row that holds only these marks and just so many of the empty cells. It gives
/// those empty cells, and the whole lines.
pub fn gaps(marks: CellSet, empty: CellSet, count: u32) -> Threats {
    let mut lines = CellSet::EMPTY;
    for direction @ (right, down) in Line::DIRECTIONS {
        let trails = Trails::new(marks, empty, direction);
        let patterns = (0..32u8).filter(|holes| holes.count_ones() == count);
        let mut ends = patterns.fold(CellSet::EMPTY, |all, holes| all | trails.ends(5, holes));
        for _ in 0..5 * u8::from(!ends.is_empty()) {
            lines = lines | ends;
            ends = ends.nudged(-right, -down);
        }
    }
    let cells = lines & empty;
    Threats { cells, lines }
}

/// The fours, and then the open threes that are not part of one.
pub fn shapes(position: &Position) -> Vec<Shape> {
    let mut found: Vec<Shape> = Vec::new();
    let fours = (5, &[1, 2, 4, 8, 16][..]);
    let threes = (LONGEST, &[ENDS | 2, ENDS | 4, ENDS | 8, ENDS | 16][..]);
    for (length, patterns) in [fours, threes] {
        for side in Mark::BOTH {
            let own = position.marks(side);
            for run in runs(own, position.empty_cells(), length, patterns) {
                let (marks, gaps) = (run & own, run - own);
                match found.iter_mut().find(|it| (marks - it.marks).is_empty()) {
                    Some(same) if same.marks == marks => same.gaps = same.gaps | gaps,
                    Some(_) => {}
                    None => found.push(Shape { side, marks, gaps }),
                }
            }
        }
    }
    found
}

/// The cells of each run that matches one of the patterns.
fn runs(marks: CellSet, empty: CellSet, length: usize, patterns: &[u8]) -> Vec<CellSet> {
    let mut runs = Vec::new();
    for direction @ (right, down) in Line::DIRECTIONS {
        let trails = Trails::new(marks, empty, direction);
        let run = |end: Cell| {
            let cell = |back: i8| end.offset(-back * right, -back * down);
            (0..length as i8).filter_map(cell).collect::<CellSet>()
        };
        for &holes in patterns {
            runs.extend(trails.ends(length, holes).iter().map(run));
        }
    }
    runs
}
