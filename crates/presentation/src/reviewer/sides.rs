//! Who played each side, and how well.

use noughts_board::{Mark, Outcome};
use noughts_play::address::Players;
use noughts_words::message;

use super::Reviewer;
use crate::{names, variants};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: String,
    /// These are missing until the game is judged, and for a side that had no move that mattered.
    pub accuracy: Option<String>,
    pub slips: Option<String>,
}

impl Reviewer<'_> {
    pub fn side(self, side: Mark) -> Side {
        let (locale, review, you) = (self.locale, self.review(), self.tour.you);
        let name = match &self.tour.players {
            Players::Computer(_) if side == you => message!(locale, side.you).to_owned(),
            Players::Computer(level) => {
                variants::opponent(locale, review.game().rules(), *level).to_owned()
            }
            Players::Friends(given) | Players::Online(given) => {
                names::player(locale, side, |side| {
                    Some(given[usize::from(side != you)].as_ref()?.as_str())
                })
            }
            Players::Unknown => names::player(locale, side, |_| None),
        };
        let accuracy = review.accuracy(side);
        Side {
            name,
            accuracy: accuracy.map(|it| message!(locale, review.accuracy, share = self.share(it))),
            slips: accuracy
                .map(|_| message!(locale, review.slips, number = review.slips(side).len())),
        }
    }

    /// X's points and O's, if the game is over.
    pub fn score(self) -> &'static str {
        match self.review().game().outcome() {
            None => "",
            Some(Outcome::Draw) => "½ – ½",
            Some(Outcome::Win(Mark::X)) => "1 – 0",
            Some(Outcome::Win(Mark::O)) => "0 – 1",
        }
    }
}
