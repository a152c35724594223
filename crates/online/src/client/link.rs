//! Keeping a socket open, and getting each action across it.

use noughts_toll::Toll;

use super::{Client, Command, News, REMEMBERED_ACTIONS, Status};
use crate::{
    dial::Dial,
    messages::{HEARTBEAT_MILLISECONDS, Refusal, Reply, Request},
    room::Snapshot,
};

/// How long an attempt to connect may take.
const CONNECT_MILLISECONDS: u32 = 10_000;
/// How long a message that needs an answer may go without one.
const ANSWER_MILLISECONDS: u32 = 5000;
/// The server waits as long. Each coin is as likely as the last, so starting again loses nothing.
const TOLL_MILLISECONDS: u32 = HEARTBEAT_MILLISECONDS * 5 / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// Not started, or there is no use in going on.
    Stopped,
    BackingOff,
    Opening,
    /// The hello is sent, and the first snapshot has not come.
    Greeting,
    Idle,
    /// The oldest pending action is sent. One goes at a time, so answers need no ids.
    Acting,
    /// The same for an order.
    Ordering,
}

impl Link {
    fn is_open(self) -> bool {
        self == Link::Greeting || self.is_greeted()
    }

    pub(super) fn is_greeted(self) -> bool {
        matches!(self, Link::Idle | Link::Acting | Link::Ordering)
    }
}

impl Client {
    pub(super) fn start(&mut self) {
        if self.link == Link::Stopped {
            self.connect();
        }
    }

    pub(super) fn stop(&mut self) {
        self.link = Link::Stopped;
        self.commands.push(Command::Disconnect);
    }

    fn connect(&mut self) {
        self.link = Link::Opening;
        self.set_timer(CONNECT_MILLISECONDS);
        self.commands.push(Command::Connect);
    }

    pub(super) fn greet(&mut self) {
        if self.link == Link::Opening {
            self.link = Link::Greeting;
            self.toll = None;
            self.tournament.forget_socket();
            self.send(&Request::hello(
                self.pass.secret.clone(),
                self.pass.target.clone(),
            ));
        }
    }

    pub(super) fn lose_link(&mut self) {
        if !matches!(self.link, Link::Stopped | Link::BackingOff) {
            self.back_off(Status::Reconnecting);
        }
    }

    pub(super) fn time_out(&mut self) {
        match self.link {
            Link::BackingOff => self.connect(),
            _ => self.lose_link(),
        }
    }

    /// A socket that died while the page slept still looks open, so it is asked.
    pub(super) fn wake(&mut self) {
        match self.link {
            Link::BackingOff => self.connect(),
            Link::Idle => {
                self.send(&Request::Sync);
                self.await_answer();
            }
            _ => {}
        }
    }

    fn back_off(&mut self, status: Status) {
        self.stop();
        self.status = status;
        self.clocks.stop();
        if !matches!(status, Status::Refused(refusal) if refusal.is_final()) {
            self.link = Link::BackingOff;
            let wait = self.backoff.next_wait(self.heartbeat());
            self.set_timer(wait);
        }
    }

    pub(super) fn receive(&mut self, text: &str) {
        if !self.link.is_open() {
            return;
        }
        match Reply::read(text) {
            Some(Reply::Snapshot(snapshot)) => self.receive_snapshot(*snapshot),
            Some(Reply::Place(place)) => self.receive_place(place),
            Some(Reply::Standings(standings)) => self.receive_standings(standings),
            Some(Reply::Time { left, is_running }) => {
                self.clocks.tournament = Some(Dial::new(left, is_running, self.clocks.now));
            }
            Some(Reply::Games { player, games }) => self.tournament.games = Some((player, games)),
            Some(Reply::Seeking) if self.link == Link::Greeting => self.finish_greeting(),
            Some(Reply::Seeking) => {}
            Some(Reply::Toll(toll)) => {
                self.toll = Some(toll);
                self.set_timer(TOLL_MILLISECONDS);
                self.commands.push(Command::Pay(toll));
            }
            Some(Reply::Done) => self.settle(None),
            Some(Reply::Objection(objection)) => self.settle(Some(News::Objection(objection))),
            Some(Reply::Denial(denial)) => {
                self.tournament.denial = Some(denial);
                self.settle(None);
            }
            Some(Reply::Heartbeat) => self.send(&Request::Alive),
            Some(Reply::Refusal(refusal)) => self.back_off(Status::Refused(refusal)),
            None => self.lose_link(),
        }
        self.tell_readiness();
        self.tell_wish();
        self.send_pending();
        if self.link == Link::Idle {
            self.status = Status::Live;
            self.backoff.reset();
            self.set_timer(self.longest_silence());
        }
    }

    pub(super) fn pay(&mut self, toll: Toll, coin: u64) {
        if self.link.is_open() && self.toll.take_if(|it| *it == toll).is_some() {
            self.send(&Request::Pay(coin));
            self.await_answer();
        }
    }

    fn receive_snapshot(&mut self, snapshot: Snapshot) {
        // In a tournament, each round is a game with revisions of its own.
        let age = |it: &Snapshot| (it.room.round, it.room.revision);
        if self.link == Link::Greeting {
            // A socket's first is believed even if older: a backup may have been restored.
            self.finish_greeting();
        } else if Some(age(&snapshot)) < self.confirmed().map(age) {
            return;
        }
        self.confirm(snapshot);
    }

    pub(super) fn finish_greeting(&mut self) {
        self.link = Link::Idle;
        // A server that could not write is not well until it has written.
        if self.status != Status::Refused(Refusal::Unavailable) {
            self.status = Status::Live;
        }
    }

    fn settle(&mut self, objection: Option<News>) {
        match self.link {
            Link::Acting => {
                self.settled.insert(0, self.pass.pending.remove(0));
                self.settled.truncate(REMEMBERED_ACTIONS);
                self.store();
                self.show();
                self.report(objection);
            }
            Link::Ordering => _ = self.tournament.orders.remove(0),
            _ => return,
        }
        self.link = Link::Idle;
    }

    pub(super) fn send_pending(&mut self) {
        let (link, message) = match (
            self.link,
            self.pass.pending.first(),
            self.tournament.orders.first(),
        ) {
            (Link::Idle, Some(action), _) => (Link::Acting, Request::Act(action.clone())),
            (Link::Idle, None, Some(order)) => (Link::Ordering, Request::Order(order.clone())),
            _ => return,
        };
        self.link = link;
        self.send(&message);
        self.await_answer();
    }

    pub(super) fn send(&mut self, request: &Request) {
        self.commands.push(Command::Send(request.write()));
    }

    fn heartbeat(&self) -> u32 {
        (self.confirmed().and_then(Snapshot::quick_heartbeat)).unwrap_or(HEARTBEAT_MILLISECONDS)
    }

    /// By then two heartbeats have been missed.
    fn longest_silence(&self) -> u32 {
        self.heartbeat() * 5 / 2
    }

    fn await_answer(&mut self) {
        self.set_timer(ANSWER_MILLISECONDS.min(self.longest_silence()));
    }

    fn set_timer(&mut self, milliseconds: u32) {
        self.commands.push(Command::SetTimer(milliseconds));
    }
}
