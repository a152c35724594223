//! What the pages read of one game or tournament.

use noughts_online::{
    Client, Code, Deed, Dial, Ending, News, Objection, Place, Snapshot, Standings, Status,
};
use noughts_presentation::online::{self, Correspondent};
use noughts_words::{Locale, message};
use send_wrapper::SendWrapper;

use crate::browser::socket::Socket;

/// The protocol's [`Client`], and what the running of its commands has led to.
#[derive(Default)]
pub struct Connection {
    pub client: Option<Client>,
    pub(super) socket: Option<SendWrapper<Socket>>,
    /// What happened last, numbered so that a repeat is news too.
    pub news: (usize, Vec<News>),
    /// A disappointment, which stays on screen until the game moves on.
    pub remark: Option<News>,
    /// How many pages are showing it.
    pub(super) viewers: usize,
    /// Where its seat is kept, once it has one.
    pub(super) code: Option<Code>,
    pub has_left: bool,
    pub is_seat_unsaved: bool,
}

impl Connection {
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.client.as_ref()?.shown()
    }

    pub fn confirmed(&self) -> Option<&Snapshot> {
        self.client.as_ref()?.confirmed()
    }

    pub fn standings(&self) -> Option<&Standings> {
        self.client.as_ref()?.standings()
    }

    pub fn is_tournament(&self) -> bool {
        self.client
            .as_ref()
            .is_some_and(|client| client.place().is_some())
    }

    pub fn place(&self) -> Place {
        self.client
            .as_ref()
            .and_then(Client::place)
            .unwrap_or_default()
    }

    /// The page of whatever has been reached.
    pub fn path(&self) -> Option<String> {
        match self.is_tournament() {
            true => Some(self.standings()?.code.tournament_path()),
            false => Some(self.confirmed()?.code.path()),
        }
    }

    /// One of the client's dials, which go by `clock::steady`.
    pub fn dial(&self, dial: fn(&Client) -> Option<Dial>) -> Option<Dial> {
        self.client.as_ref().and_then(dial)
    }

    /// Whether a tournament's game has been cut short. Nobody has left it, though it looks so.
    pub fn is_called_off(&self) -> bool {
        self.is_tournament() && self.confirmed().is_some_and(|it| it.room.is_closed())
    }

    /// Whether it is a game between strangers that the player did not come to.
    pub fn is_missed(&self) -> bool {
        (self.confirmed()).is_some_and(|it| it.deserter().is_some() && it.deserter() == it.you())
    }

    pub(super) fn is_summons(&self) -> bool {
        self.client.as_ref().is_some_and(Client::is_summoned)
    }

    pub(super) fn note_news(&mut self, news: Vec<News>) {
        let you = self.snapshot().and_then(Snapshot::you);
        // A refusal comes last, and outweighs the rest.
        let remark = news.iter().rev().find_map(|&news| match news {
            News::Joined(_) if you.is_none() => Some(News::Objection(Objection::SeatTaken)),
            News::DrawDeclined(side) if you == Some(side.other()) => Some(news),
            News::Objection(_) => Some(news),
            _ => None,
        });
        if remark.is_some() || news.iter().any(|it| !matches!(it, News::Presence(..))) {
            self.remark = remark;
        }
        self.news = (self.news.0 + 1, news);
    }

    pub fn ending(&self) -> Option<Ending> {
        self.client.as_ref()?.result()
    }

    pub fn status(&self) -> Status {
        self.client
            .as_ref()
            .map_or(Status::Connecting, Client::status)
    }

    pub fn trouble(&self, locale: Locale) -> Option<&'static str> {
        let connecting = Some(message!(locale, online.connecting));
        (self.client.as_ref()).map_or(connecting, |client| online::trouble(locale, client))
    }

    pub fn can(&self, deed: &Deed) -> bool {
        self.client.as_ref().is_some_and(|client| client.can(deed))
    }

    pub fn correspondent(&self, locale: Locale) -> Option<Correspondent<'_>> {
        let (snapshot, ending) = (self.snapshot()?, self.ending());
        Some(Correspondent {
            locale,
            snapshot,
            ending,
        })
    }
}
