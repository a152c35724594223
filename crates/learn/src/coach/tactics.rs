//! Threats and forks in a game, which unlike a position can run out of plies.

use noughts_board::{Cell, CellSet, Game, Position, Shape, Threats};

/// Where the opponent of the side to move threatens to win. In an extended game
/// that can be the cell of the mover's vanishing mark, which cannot be blocked.
pub fn threats(game: &Game) -> Threats {
    position_with_plies_left(game, 2).map_or_else(Threats::default, Position::threats)
}

/// The lines that a move completes.
pub fn completed(game: &Game, cell: Cell) -> CellSet {
    let mut after = game.clone();
    let lines = after.play(cell).map(|()| after.winning_lines());
    let lines = lines.iter().flatten();
    lines.fold(CellSet::EMPTY, |all, line| all | line.cells)
}

/// Whether the side to move can win at once.
pub fn can_win(game: &Game) -> bool {
    game.outcome().is_none() && !game.position().winning_moves().is_empty()
}

/// Whether a move leaves two winning cells, and the opponent no win of its own.
pub fn is_fork(game: &Game, cell: Cell) -> bool {
    position_with_plies_left(game, 3).is_some_and(|position| position.forks().contains(cell))
}

/// The lines that a move threatens to complete.
pub fn threatened_by(game: &Game, cell: Cell) -> CellSet {
    let next = position_with_plies_left(game, 3).and_then(|it| it.after(cell).ok());
    next.map_or(CellSet::EMPTY, |next| next.threats().lines)
}

/// The lines of a fork that another move would allow, if this one allows none.
pub fn fork_stopped_by(game: &Game, cell: Cell) -> Option<CellSet> {
    // On paper there are too many moves to try, and a fork that matters is an open three.
    let position = position_with_plies_left(game, 4).filter(|it| !it.rules().is_on_paper())?;
    if !position.after(cell).ok()?.forks().is_empty() {
        return None;
    }
    let mut stopped = None;
    for other in game.legal_moves() {
        let careless = position.after(other).ok()?;
        for fork in careless.forks() {
            let lines = careless.after(fork).ok()?.threats().lines;
            // A fork that the move itself stands in is the easiest to see.
            if lines.contains(cell) {
                return Some(lines);
            }
            stopped = stopped.or(Some(lines));
        }
    }
    stopped
}

/// The opponent's four, or else its open three unless the side to move can fork first.
pub fn menace(game: &Game) -> Option<Shape> {
    let position = game.position();
    let theirs = (position.shapes().into_iter()).find(|it| it.side != position.turn());
    theirs.filter(|it| it.is_four() || position.forks().is_empty())
}

/// The strongest shape that a move makes, and the strongest of the opponent's that it spoils.
pub fn shapes_changed(game: &Game, cell: Cell) -> (Option<Shape>, Option<Shape>) {
    let position = game.position();
    let after = (position.after(cell).map(|it| it.shapes())).unwrap_or_default();
    let is_spoilt = |shape: &Shape| {
        shape.side != position.turn() && after.iter().all(|it| it.marks != shape.marks)
    };
    let made = after.iter().find(|it| it.marks.contains(cell)).copied();
    (made, position.shapes().into_iter().find(is_spoilt))
}

/// `None` unless the rules let the game go on for so many more plies.
fn position_with_plies_left(game: &Game, plies: usize) -> Option<&Position> {
    let has_time = game.moves().len() + plies <= Game::MAX_PLIES;
    (has_time && game.outcome().is_none()).then(|| game.position())
}
