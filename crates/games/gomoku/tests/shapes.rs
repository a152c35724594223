//! What the opponent's board keeps up to date is what the rules would say afresh.

use std::sync::Arc;

use noughts_board::CellSet;
use noughts_gomoku::{
    WEIGHTS,
    parts::{Board, Engine, Force, cell, point},
};

use super::common::{after, scrappy_positions};

#[test]
fn fives_and_open_fours_are_where_the_rules_find_them_and_undoing_restores_all() {
    let engine = Arc::new(Engine::new(WEIGHTS).unwrap());
    for game in scrappy_positions(12) {
        let (mut board, position) = (Board::new(&engine, &game), game.position());
        let score = board.evaluate();
        for tried in game.legal_moves().iter().step_by(37) {
            board.play(point(tried));
            assert_eq!(
                board.evaluate(),
                Board::new(&engine, &after(&game, tried)).evaluate()
            );
            board.pass();
            board.undo_to(game.moves().len());
        }
        assert_eq!(board.evaluate(), score, "{game}");

        let having = |side, force| -> CellSet {
            let points = board.empty.iter();
            points
                .filter(|&it| board.shape(it, side).has(force))
                .filter_map(cell)
                .collect()
        };
        let (own, other) = (board.now.turn, board.now.turn ^ 1);
        assert_eq!(having(own, Force::Five), position.winning_moves(), "{game}");
        assert_eq!(
            having(other, Force::Five),
            position.threats().cells,
            "{game}"
        );
        if (having(own, Force::Five) | having(other, Force::Five)).is_empty() {
            assert_eq!(having(own, Force::OpenFour), position.forks(), "{game}");
        }
    }
}
