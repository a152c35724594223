use noughts_board::Mark;

use crate::room::{Ending, Objection, Presence, Snapshot};

/// What has just happened, as opposed to being found on arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Joined(Mark),
    /// Another player went away, came back or left.
    Presence(Mark, Presence),
    /// Of several moves missed, only the last is news.
    Moved(Mark),
    /// Comes only once the server has confirmed it.
    Ended(Ending),
    DrawOffered(Mark),
    /// By this side, outright or by playing on.
    DrawDeclined(Mark),
    RematchAsked(Mark),
    RoundBegan,
    /// By a tournament's organiser, or resumed.
    Paused(bool),
    /// The player's action was turned down, and no longer shows.
    Objection(Objection),
}

/// The news in a change of what is shown, but for the ending.
pub(super) fn between(old: &Snapshot, new: &Snapshot) -> Vec<News> {
    let mut news = Vec::new();
    let is_same_round = new.room.round == old.room.round;
    let mut plies_seen = old.room.game.moves().len();
    if !is_same_round {
        news.push(News::RoundBegan);
        plies_seen = 0;
    }
    if is_same_round && new.room.turn().is_some() && new.is_paused() != old.is_paused() {
        news.push(News::Paused(new.is_paused()));
    }
    let game = &new.room.game;
    if game.moves().len() > plies_seen {
        news.push(News::Moved(game.mover(game.moves().len() - 1)));
    }
    for side in Mark::BOTH {
        let (was, is) = (old.room.seat(side), new.room.seat(side));
        if is.taken && !was.taken {
            news.push(News::Joined(side));
        } else if new.presence(side) != old.presence(side) && new.you() != Some(side) {
            news.push(News::Presence(side, new.presence(side)));
        }
        if is.offers_draw && !was.offers_draw {
            news.push(News::DrawOffered(side));
        }
        if was.offers_draw && !is.offers_draw && is_same_round && new.room.turn().is_some() {
            news.push(News::DrawDeclined(side.other()));
        }
        if is.wants_rematch && !(was.wants_rematch && is_same_round) {
            news.push(News::RematchAsked(side));
        }
    }
    news
}
