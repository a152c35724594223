use noughts_board::{Mark, Outcome};
use noughts_play::{
    Score, Series,
    address::{Matchup, Name, Opponent},
};
use noughts_words::{Locale, message};

use crate::{names, phrases, regions, variants};

/// Puts a series into words, the same for the screen and for the ear.
#[derive(Clone, Copy)]
pub struct Narration<'a> {
    locale: Locale,
    matchup: &'a Matchup,

    pub series: &'a Series,
}

/// The smaller lines under the headline.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Detail {
    /// What has just happened.
    pub news: Option<String>,
    /// Which mark the person to move is about to lose, or where the next move goes.
    pub warning: Option<String>,
}

impl<'a> Narration<'a> {
    pub fn new(locale: Locale, matchup: &'a Matchup, series: &'a Series) -> Narration<'a> {
        Narration {
            locale,
            matchup,
            series,
        }
    }

    pub fn name(self, side: Mark) -> String {
        let locale = self.locale;
        let is_you = side == self.matchup.you;
        match &self.matchup.opponent {
            Opponent::Computer(_) if is_you => message!(locale, side.you).to_owned(),
            Opponent::Computer(level) => {
                variants::opponent(locale, self.matchup.rules, *level).to_owned()
            }
            Opponent::Friend {
                your_name,
                their_name,
            } => names::player(locale, side, |side| {
                let name = if side == self.matchup.you {
                    your_name
                } else {
                    their_name
                };
                name.as_ref().map(Name::as_str)
            }),
        }
    }

    pub fn title(self) -> String {
        match self.matchup.level() {
            Some(_) => message!(self.locale, play.versus, name = self.their_name()),
            None => message!(self.locale, play.friends).to_owned(),
        }
    }

    pub fn headline(self) -> String {
        let locale = self.locale;
        let game = self.series.game();
        let turn = game.position().turn();
        match self.series.round().outcome() {
            // Until the dialog opens, and once it is closed.
            Some(outcome) if self.series.shown_result().is_none() => self.result(outcome),
            Some(Outcome::Draw) => message!(locale, status.draw).to_owned(),
            Some(Outcome::Win(_)) => variants::words(game.rules()).line(locale, game),
            None if self.is_addressed_as_you(turn) => message!(locale, status.your_turn).to_owned(),
            None if self.series.is_computers_turn() => {
                message!(locale, status.thinking, name = self.name(turn))
            }
            None => message!(locale, status.their_turn, name = self.name(turn)),
        }
    }

    pub fn detail(self) -> Detail {
        Detail {
            news: self.news().map(|news| match self.warning() {
                Some(_) => phrases::sentence(news),
                None => news,
            }),
            warning: self.warning(),
        }
    }

    pub fn result(self, outcome: Outcome) -> String {
        let locale = self.locale;
        match outcome {
            Outcome::Draw => message!(locale, result.draw).to_owned(),
            Outcome::Win(side) if self.is_addressed_as_you(side) => {
                message!(locale, result.you_win).to_owned()
            }
            Outcome::Win(side) if self.series.setup().is_person(side) => {
                message!(locale, result.person_wins, name = self.name(side))
            }
            Outcome::Win(side) => message!(locale, result.computer_wins, name = self.name(side)),
        }
    }

    pub fn result_reason(self, outcome: Outcome) -> String {
        let locale = self.locale;
        let game = self.series.game();
        let plies = game.moves().len();
        match outcome {
            Outcome::Win(side) if self.is_addressed_as_you(side) => {
                let name = self.their_name();
                message!(locale, result.you_beat, name, count = plies.div_ceil(2))
            }
            Outcome::Draw if self.series.round().is_called_draw() => {
                message!(locale, result.called).to_owned()
            }
            _ => phrases::how_it_ended(locale, game, outcome),
        }
    }

    /// Whose turn it is, or the result, as a sentence.
    pub fn state(self) -> String {
        let outcome = self.series.round().outcome();
        phrases::sentence(outcome.map_or_else(|| self.headline(), |outcome| self.result(outcome)))
    }

    /// One message with all that changed: the move, what vanished, and the turn or the result.
    pub fn announcement(self) -> String {
        let round = self.series.round();
        let offer = (round.offers_draw() && !self.series.is_computers_turn())
            .then(|| message!(self.locale, status.draw_offered).to_owned());
        let score = self.score().filter(|_| self.series.just_restarted());
        let state = Some(self.state());
        phrases::sentences(&[
            self.new_round(),
            score,
            self.news(),
            state,
            self.warning(),
            offer,
        ])
    }

    /// The scoreboard in words, once there is something on it.
    pub fn score(self) -> Option<String> {
        let (score, your_name) = (self.series.score(), self.name(self.matchup.you));
        (score != Score::default())
            .then(|| phrases::score(self.locale, &your_name, &self.their_name(), score))
    }

    fn new_round(self) -> Option<String> {
        let is_news = self.series.just_restarted() && self.series.abandoned().is_none();
        is_news.then(|| message!(self.locale, online.new_round).to_owned())
    }

    fn news(self) -> Option<String> {
        let locale = self.locale;
        let game = self.series.game();
        if self.series.just_undone() {
            return Some(message!(locale, status.undone).to_owned());
        }
        if self.series.just_restarted() && self.series.abandoned().is_some() {
            return Some(message!(locale, status.restarted).to_owned());
        }
        if self.series.round().is_called_draw() {
            return None;
        }
        if game.moves().is_empty() {
            let challenge = game.rules().starter_wins() && self.is_addressed_as_you(game.first());
            let challenge = challenge.then(|| message!(locale, rules.challenge));
            return (variants::words(game.rules()).tip(locale))
                .or(challenge)
                .map(str::to_owned);
        }
        let mover = game.position().turn().other();
        let name = (!self.is_addressed_as_you(mover)).then(|| self.name(mover));
        phrases::last_move(locale, game, name.as_deref())
    }

    fn warning(self) -> Option<String> {
        let turn = self.series.round().turn()?;
        let game = self.series.game();
        let Some(place) = game.position().vanishing(turn) else {
            return regions::directions(self.locale, game, !self.series.is_computers_turn());
        };
        if self.is_addressed_as_you(turn) {
            Some(message!(self.locale, status.yours_vanishes, place))
        } else {
            (!self.series.is_computers_turn())
                .then(|| message!(self.locale, status.next_vanishes, place))
        }
    }

    fn their_name(self) -> String {
        self.name(self.matchup.you.other())
    }

    /// Between friends, both have names and neither is "you".
    fn is_addressed_as_you(self, side: Mark) -> bool {
        side == self.matchup.you && self.matchup.level().is_some()
    }
}

#[cfg(test)]
mod tests {
    use noughts_play::{Event, address::PlayAddress};

    use super::*;

    #[test]
    fn one_announcement_tells_the_move_and_what_follows() {
        for (query, expected) in [
            ("", "Your turn."),
            ("moves=b2", "You played b2. Smart is thinking…"),
            ("vs=master&moves=b2,c1", "Unbeatable played c1. Your turn."),
            ("moves=a1,a2,b1,b2,c1", "You played c1. You win!"),
            ("moves=a1,a2,b1,b2,c3,c2", "Smart played c2. Smart wins."),
            (
                "moves=a1,b1,c1,b2,a2,c2,b3,a3,c3",
                "You played c3. Good draw!",
            ),
            (
                "rules=5x5&vs=friend&name1=Ana&moves=c3",
                "Ana played c3. Player O’s turn.",
            ),
            (
                "rules=4x4k3e&moves=a1,a2,b1,b2,d3,d4,c1,a4",
                "Smart played a4, and a2 vanished. Your turn. Your b1 vanishes next.",
            ),
            (
                "rules=6x6",
                "Whoever starts can force a win here. Can you find it? Your turn.",
            ),
            ("rules=6x6&vs=friend", "Player X’s turn."),
        ] {
            let PlayAddress { matchup, round } = PlayAddress::parse(query, Mark::X).unwrap();
            let series = &Series::new(matchup.setup(), round);
            let narration = Narration::new(Locale::en, &matchup, series);
            assert_eq!(narration.announcement(), expected);
        }
    }

    #[test]
    fn a_new_round_is_announced_with_the_score() {
        for (query, expected) in [
            (
                "moves=b2,a1",
                "Restarted. Undo brings the game back. Your turn.",
            ),
            (
                "moves=a1,a2,b1,b2,c1",
                "A new round. Score: You 1, Draws 0, Smart 0. Your turn.",
            ),
        ] {
            let PlayAddress { matchup, round } = PlayAddress::parse(query, Mark::X).unwrap();
            let mut series = Series::new(matchup.setup(), round);
            series.handle(Event::Start);
            series.handle(Event::Restart { toss: Mark::X });
            let narration = Narration::new(Locale::en, &matchup, &series);
            assert_eq!(narration.announcement(), expected);
        }
    }
}
