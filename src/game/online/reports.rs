//! Sounds and notices for what happens in a game.

use leptos::prelude::*;
use noughts_board::Outcome;
use noughts_online::{Event, News, Presence};
use noughts_play::{Ceremony, News as Sound};
use noughts_presentation::phrases;
use noughts_words::message;

use super::connection::Connection;
use crate::game::store::Store;

impl Store<Connection> {
    /// To a player who is on another page. Their turn is told by [`Games`](super::Games).
    fn report_from_afar(self, news: News) {
        let words = self.peek(|it| {
            let words = it.correspondent(self.services.settings.locale.get_untracked())?;
            let parts = match news {
                News::Ended(ending) => [
                    words.title(),
                    words.result(ending),
                    words.result_reason(ending),
                ]
                .map(Some),
                News::RematchAsked(_)
                | News::DrawOffered(_)
                | News::Presence(_, Presence::Left) => [words.tell(news), None, None],
                _ => return None,
            };
            Some(phrases::sentences(&parts))
        });
        let Some(words) = words else { return };
        self.services.announcer.notify(words);
        // A notice in a hidden page is gone before it is seen, so the list keeps the ending.
        if !document().hidden() && matches!(news, News::Ended(_) | News::Presence(..)) {
            self.dispatch(Event::Told);
        }
    }

    /// A page that shows the game says it itself.
    pub(super) fn report_if_missed(self) {
        if self.peek(|it| it.is_missed() && it.viewers == 0) {
            let locale = self.services.settings.locale.get_untracked();
            self.services
                .announcer
                .notify(message!(locale, anyone.missed));
        }
    }

    pub(super) fn report(self, news: News) {
        let (you, sounds) = (self.peek(|it| it.snapshot()?.you()), self.services.sounds);
        match news {
            News::RoundBegan => self.timing.hold(Ceremony::default()),
            _ if self.peek(|it| it.viewers == 0) => self.report_from_afar(news),
            News::Moved(side) => sounds.report(Sound::Moved(side), |_| false),
            News::Ended(ending) => {
                let outcome = ending.outcome();
                sounds.report(Sound::Ended(outcome), |side| Some(side) == you);
                (self.timing).hold(Ceremony::begin(Some(outcome) == you.map(Outcome::Win)));
            }
            News::Joined(side) | News::DrawOffered(side) | News::RematchAsked(side)
                if you == Some(side.other()) =>
            {
                sounds.call();
            }
            News::Paused(false) => sounds.call(),
            _ => {}
        }
    }
}
