use noughts_board::{CellSet, Line, Threats};

/// Every five in a row that holds only these marks and just so many of the empty cells. It gives
/// those empty cells, and the whole lines.
pub fn gaps(marks: CellSet, empty: CellSet, count: u32) -> Threats {
    let mut found = Threats::default();
    for (right, down) in Line::DIRECTIONS {
        // Each bit says whether one of the five is empty.
        for holes in (0..32u8).filter(|it| it.count_ones() == count) {
            let kind = |place: u8| {
                if holes >> place & 1 == 1 {
                    empty
                } else {
                    marks
                }
            };
            let mut ends = (1..5).fold(kind(0), |run, place| run.nudged(right, down) & kind(place));
            for _ in 0..5 * u8::from(!ends.is_empty()) {
                found.lines = found.lines | ends;
                ends = ends.nudged(-right, -down);
            }
        }
    }
    found.cells = found.lines & empty;
    found
}
