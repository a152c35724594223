use noughts_toll::Toll;

use super::{news::News, pass::Pass, record::Record};
use crate::{messages::Refusal, room::Deed, tournament::Order};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Commands can be run from now on.
    Start,
    /// The socket opened.
    Opened,
    /// The socket closed, or could not be opened.
    Closed,
    Received(String),
    /// The time of the latest [`Command::SetTimer`] has passed.
    Timer,
    /// The page became visible, or the network came back.
    Woke,
    /// The player's choice. It is ignored unless [`super::Client::can`] allows it.
    Did(Deed),
    /// It is sent until it is answered, but is not kept through a reload.
    Ordered(Order),
    Became(Readiness),
    /// The player wants to see the games of this one of a tournament's players.
    Asked(usize),
    /// This coin pays the toll of a [`Command::Pay`].
    Paid(Toll, u64),
    /// The player has been told, on another page, how the game ended.
    Told,
}

/// Whether the game's page is in view, and whether a tournament's player wants to be paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Readiness {
    #[default]
    Away,
    /// They are looking at their latest game.
    AtTheBoard,
    Ready,
}

/// To be run in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Open a socket to [`crate::SOCKET_PATH`]. The next [`SetTimer`](Self::SetTimer) ends the attempt.
    Connect,
    /// Close the socket, if there is one, and report nothing more from it.
    Disconnect,
    Send(String),
    /// Replace the one timer with one of so many milliseconds.
    SetTimer(u32),
    /// Search for its coin. The next [`SetTimer`](Self::SetTimer) may end the search.
    Pay(Toll),
    /// Keep this, to make the next client with after a reload.
    Store(Pass),
    /// The player has left for good: drop the stored pass.
    Forget,
    /// Count a round in the statistics, in place of any with the same id.
    Record(Box<Record>),
    /// Sound it and announce it.
    Report(News),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The first attempt is under way.
    Connecting,
    Live,
    /// The server cannot be reached, and the client keeps trying.
    Reconnecting,
    /// The client keeps trying unless [`Refusal::is_final`].
    Refused(Refusal),
}
