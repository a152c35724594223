//! Hints in a game that is mostly beyond proof.

#[path = "../../../games/ultimate/tests/common/endgame.rs"]
mod endgame;

use endgame::Endgame;
use noughts_board::Cell;
use noughts_learn::coach::{Reason, threats};
use noughts_search::Value;

use super::common::hint;

/// O gives the bottom row of boards away.
const WON: &str = "ultimate b8 e6 d7 b3 d8 a6 b9 f9 i8 i6 i9 h9 d9 a9 b7 f3 i7";

#[test]
fn a_hint_in_the_opening_claims_nothing() {
    let hint = hint(&noughts_games::game("ultimate e4 e2").unwrap());
    assert_eq!(
        (hint.reason, hint.value),
        (Reason::Favourite, Value::Unknown)
    );
}

#[test]
fn a_hint_in_an_endgame_claims_what_is_true() {
    for endgame in Endgame::all().filter(|it| it.open <= 20) {
        let hint = hint(&endgame.game());
        assert!(endgame.is_kept_by(hint.cell));
        let claimed = match hint.reason {
            Reason::WinsNow | Reason::WinsIn(_) | Reason::ForcesWin => "win",
            Reason::KeepsDraw => "draw",
            Reason::Blocks if threats(&endgame.game()).cells.contains(hint.cell) => {
                hint.value.name()
            }
            other => panic!("{other:?} in {}", endgame.game()),
        };
        assert_eq!(claimed, endgame.value);
    }
}

#[test]
fn a_threat_counts_only_if_some_move_lets_it_be_played() {
    let mut game = noughts_games::game(WON).unwrap();
    game.undo();
    assert_eq!(hint(&game).reason, Reason::WinsNow);
    game.undo();
    assert_eq!(
        Vec::from_iter(threats(&game).cells),
        ["i7".parse::<Cell>().unwrap()]
    );
    game.undo();
    assert!(threats(&game).cells.is_empty());
}
