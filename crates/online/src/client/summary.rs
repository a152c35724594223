use noughts_board::Outcome;
use noughts_play::Score;

use crate::{
    room::Snapshot,
    tournament::{Phase, Place, Standings},
};

/// How a game stood when the server last told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub awaits: Awaits,
    pub score: Score,
    pub is_tournament: bool,
    /// By the opponent.
    pub is_draw_offered: bool,
    /// How it ended, until the player has been told.
    pub untold: Option<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    Drawn,
    Lost,
    /// The opponent has left, or the player's part in a tournament is over.
    Closed,
}

/// In the order in which games are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awaits {
    YourMove,
    /// The opponent has asked for a rematch.
    YourRematch,
    TheirMove,
    /// A tournament's start, or its next game.
    Pairing,
    Friend,
    TheirRematch,
    /// The round is over, and nobody has asked for another.
    AnyRematch,
    /// A tournament is over. Its standings can be read, and it may be run again.
    Results,
    Nothing,
}

impl Awaits {
    fn is_over(self) -> bool {
        matches!(self, Awaits::Results | Awaits::Nothing)
    }
}

impl Summary {
    /// `None` for a watcher.
    pub(super) fn of_game(snapshot: &Snapshot) -> Option<Summary> {
        let (side, room) = (snapshot.you()?, &snapshot.room);
        let awaits = match room.turn() {
            _ if room.is_closed() => Awaits::Nothing,
            Some(turn) if turn == side => Awaits::YourMove,
            Some(_) => Awaits::TheirMove,
            None if room.free_seat().is_some() => Awaits::Friend,
            None if room.seat(side).wants_rematch => Awaits::TheirRematch,
            None if room.seat(side.other()).wants_rematch => Awaits::YourRematch,
            None => Awaits::AnyRematch,
        };

        Some(Summary {
            awaits,
            score: room.score(side),
            is_tournament: false,
            is_draw_offered: room.seat(side.other()).offers_draw,
            untold: match room.outcome() {
                Some(Outcome::Win(winner)) if winner == side => Some(Finish::Won),
                Some(Outcome::Win(_)) => Some(Finish::Lost),
                Some(Outcome::Draw) => Some(Finish::Drawn),
                None => room.is_closed().then_some(Finish::Closed),
            },
        })
    }

    pub(super) fn of_tournament(
        standings: &Standings,
        place: Place,
        game: Option<&Snapshot>,
    ) -> Summary {
        let has_part = place.is_organiser || place.is_in();
        let row = standings.row_of(place);
        let game = game.filter(|it| !it.is_paused()).and_then(Summary::of_game);
        let awaits = match game.map(|it| it.awaits) {
            Some(turn @ (Awaits::YourMove | Awaits::TheirMove)) => turn,
            _ if has_part && standings.phase != Phase::Finished => Awaits::Pairing,
            _ if has_part => Awaits::Results,
            _ => Awaits::Nothing,
        };
        let score = row.map_or(Score::default(), |row| Score {
            you: row.wins,
            draws: row.draws,
            them: row.losses,
        });
        Summary {
            awaits,
            score,
            is_tournament: true,
            is_draw_offered: game.is_some_and(|it| it.is_draw_offered),
            untold: awaits.is_over().then_some(Finish::Closed),
        }
    }

    /// Keeps its ending only if that is new since the old summary, or was untold there.
    pub(super) fn since(self, old: Option<Summary>) -> Summary {
        let untold = old.zip(self.untold).and_then(|(old, finish)| {
            let has_closed = self.awaits.is_over() && !old.awaits.is_over();
            match self.score == old.score {
                true => old.untold.or(has_closed.then_some(Finish::Closed)),
                false => Some(finish),
            }
        });
        Summary { untold, ..self }
    }

    pub(super) fn told(self) -> Summary {
        Summary {
            untold: None,
            ..self
        }
    }
}
