//! Proofs in any game that trust nothing but its rules.

use noughts_board::{Cell, Game, Position};
use noughts_learn::puzzles::{Answer, Puzzle};
use noughts_search::Progress;

/// Whether the side to move wins within so many moves, by trying every move of both sides.
pub fn can_win(position: &Position, moves: u8) -> bool {
    let mut cells = position.legal_moves().iter();
    moves > 0
        && (!position.winning_moves().is_empty()
            || moves > 1 && cells.any(|it| wins(position, it, moves)))
}

/// The same, of one move.
pub fn wins(position: &Position, cell: Cell, moves: u8) -> bool {
    let next = position.after(cell).unwrap();
    let is_lost = |reply| can_win(&next.after(reply).unwrap(), moves - 1);
    match next.outcome() {
        None => next.legal_moves().iter().all(is_lost),
        Some(_) => position.winning_moves().contains(cell),
    }
}

/// For a board too large for that. The engine suggests X's later moves, but every defence is tried.
pub fn wins_with_help(game: &mut Game, cell: Cell, moves: u8) -> bool {
    if game.position().winning_moves().contains(cell) || moves == 1 {
        return game.position().winning_moves().contains(cell);
    }
    game.play(cell).unwrap();
    // Against a four, any reply but a block or a win loses at once.
    let urgent = game.position().threats().cells | game.position().winning_moves();
    let replies = if urgent.is_empty() {
        game.legal_moves()
    } else {
        urgent
    };
    let holds = !replies.is_empty()
        && replies.iter().all(|reply| {
            game.play(reply).unwrap();
            let next = suggestion(game, moves - 1);
            let holds = next.is_some_and(|it| wins_with_help(game, it, moves - 1));
            game.undo();
            holds
        });
    game.undo();
    holds
}

fn suggestion(game: &Game, moves: u8) -> Option<Cell> {
    let position = game.position();
    let plain = position.winning_moves().iter().next();
    plain
        .or_else(|| position.forks().iter().next())
        .or_else(|| {
            let mut answer = Answer::new(Puzzle::new(game.clone(), moves)?);
            let opponent = noughts_games::opponent(game.rules());
            while answer.step(u32::MAX, &*opponent) == Progress::Working {}
            answer.attempt().moves().first().copied()
        })
}
