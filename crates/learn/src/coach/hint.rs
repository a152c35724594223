use noughts_board::{Cell, CellSet, Game};
use noughts_search::{Findings, Value};

use crate::coach::tactics;

/// Why a move is the one to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It completes a line.
    WinsNow,
    /// It leaves two winning cells, and so wins in 2.
    Forks,
    /// The opponent threatens to win there.
    Blocks,
    /// It makes a four that can be completed in two places.
    MakesOpenFour,
    BlocksFour,
    StopsOpenThree,
    MakesFour,
    MakesOpenThree,
    /// It forces a win in exactly so many of the mover's moves, this one included.
    WinsIn(u8),
    /// It forces a win, but how soon is not proven.
    ForcesWin,
    /// Another move would let the opponent fork, and this one does not.
    StopsFork,
    /// The position is drawn, and stays so.
    KeepsDraw,
    /// The position is lost, and no move holds out longer.
    LongestDefence,
    /// The position is lost. This is the longest defence found, but a longer one is not ruled out.
    Lost,
    /// Nothing is proven: it is only the engine's favourite.
    Favourite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The cells of the lines that the reason is about; none if it is about no line.
    pub lines: CellSet,
    /// The position's value for the side to move, which the move keeps.
    pub value: Value,
}

impl Hint {
    /// Gives the plainest true reason for a move that keeps `value`.
    pub(crate) fn explain(game: &Game, cell: Cell, value: Value, findings: &Findings) -> Hint {
        let (completed, threats) = (tactics::completed(game, cell), tactics::threats(game));
        let (made, spoilt) = tactics::shapes_changed(game, cell);
        let (reason, lines) = match value {
            _ if !completed.is_empty() => (Reason::WinsNow, completed),
            // The one move that does not lose at once, however the game stands.
            _ if spoilt.is_some_and(|it| it.is_four()) && threats.cells.len() == 1 => {
                (Reason::BlocksFour, threats.lines)
            }
            Value::Loss if findings.lasts_longest(cell) => (Reason::LongestDefence, threats.lines),
            Value::Loss => (Reason::Lost, threats.lines),
            _ if tactics::is_fork(game, cell) => {
                let reason = match made {
                    Some(four) if four.gaps.len() > 1 => Reason::MakesOpenFour,
                    _ => Reason::Forks,
                };
                (reason, tactics::threatened_by(game, cell))
            }
            _ if threats.cells.contains(cell) => (Reason::Blocks, threats.lines),
            Value::Win => {
                let moves = findings.of(cell).winners_moves();
                let reason = moves.map_or(Reason::ForcesWin, Reason::WinsIn);
                (reason, tactics::threatened_by(game, cell))
            }
            _ if let Some(three) = spoilt => (Reason::StopsOpenThree, three.marks.with(cell)),
            _ if let Some(shape) = made => match shape.is_four() {
                true => (Reason::MakesFour, shape.marks),
                false => (Reason::MakesOpenThree, shape.marks),
            },
            Value::Draw | Value::Unknown => match tactics::fork_stopped_by(game, cell) {
                Some(lines) => (Reason::StopsFork, lines),
                None if value == Value::Draw => (Reason::KeepsDraw, CellSet::EMPTY),
                None => (Reason::Favourite, CellSet::EMPTY),
            },
        };
        Hint {
            cell,
            reason,
            lines,
            value,
        }
    }
}

#[test]
fn on_paper_a_move_is_explained_by_the_shape_that_it_makes_or_spoils() {
    use Reason::*;
    for (moves, cell, value, reason) in [
        ("g8 f8 h8 a1 i8 a3 j8", "k8", Value::Unknown, BlocksFour),
        ("g8 a1 h8 a3 i8", "j8", Value::Unknown, StopsOpenThree),
        ("g8 a1 h8 a3", "j8", Value::Unknown, MakesOpenThree),
        ("g8 f8 h8 a1 i8 a3", "j8", Value::Unknown, MakesFour),
        ("g8 a1 h8 a3 i8 a5", "j8", Value::Win, MakesOpenFour),
        ("g8 a1 h8 a3 i6 a5 i7 o1", "i8", Value::Win, ForcesWin),
        ("h8", "h9", Value::Unknown, Favourite),
    ] {
        let game = noughts_games::game(&format!("gomoku {moves}")).unwrap();
        let inquiry = noughts_search::Inquiry::new(&game, &*noughts_games::opponent(game.rules()));
        let hint = Hint::explain(&game, cell.parse().unwrap(), value, &inquiry.findings());
        assert_eq!(hint.reason, reason, "{moves}");
    }
}
