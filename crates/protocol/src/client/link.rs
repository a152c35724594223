//! Keeping a socket open, and getting each action across it.

use super::{Client, Command, News, Status};
use crate::{HEARTBEAT_MILLISECONDS, Hello, Refusal, Reply, Request, Snapshot, VERSION};

/// How long an attempt to connect may take.
const CONNECT_MILLISECONDS: u32 = 10_000;
/// How long a message that needs an answer may go without one.
const ANSWER_MILLISECONDS: u32 = 5000;
/// Two heartbeats have been missed.
const SILENCE_MILLISECONDS: u32 = HEARTBEAT_MILLISECONDS * 5 / 2;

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
}

impl Link {
    fn is_open(self) -> bool {
        matches!(self, Link::Greeting | Link::Idle | Link::Acting)
    }
}

impl Client {
    pub(super) fn start(&mut self) {
        if self.link == Link::Stopped {
            // A creator's secret holds a seat as soon as the server hears it.
            if self.pass.code().is_none() {
                self.store();
            }
            self.connect();
        }
    }

    pub(super) fn stop(&mut self) {
        self.link = Link::Stopped;
        self.commands.push(Command::Disconnect);
    }

    fn connect(&mut self) {
        self.link = Link::Opening;
        self.commands.push(Command::Connect);
        self.set_timer(CONNECT_MILLISECONDS);
    }

    pub(super) fn greet(&mut self) {
        if self.link == Link::Opening {
            self.link = Link::Greeting;
            self.send(&Request::Hello(Hello {
                version: VERSION,
                secret: self.pass.secret.clone(),
                target: self.pass.target.clone(),
            }));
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
                self.set_timer(ANSWER_MILLISECONDS);
            }
            _ => {}
        }
    }

    fn back_off(&mut self, status: Status) {
        self.stop();
        self.status = status;
        if !matches!(status, Status::Refused(refusal) if refusal.is_final()) {
            self.link = Link::BackingOff;
            let wait = self.backoff.next_wait();
            self.set_timer(wait);
        }
    }

    pub(super) fn receive(&mut self, text: &str) {
        if !self.link.is_open() {
            return;
        }
        match Reply::read(text) {
            Some(Reply::Welcome(1..=VERSION)) => {}
            Some(Reply::Welcome(_)) => self.back_off(Status::Refused(Refusal::AppOutdated)),
            Some(Reply::Snapshot(snapshot)) => self.receive_snapshot(*snapshot),
            Some(Reply::Done) => self.settle(None),
            Some(Reply::Objection(objection)) => self.settle(Some(News::Objection(objection))),
            Some(Reply::Heartbeat) => self.send(&Request::Alive),
            Some(Reply::Refusal(refusal)) => self.back_off(Status::Refused(refusal)),
            None => self.lose_link(),
        }
        self.send_pending();
        if self.link == Link::Idle {
            self.status = Status::Live;
            self.backoff.reset();
            self.set_timer(SILENCE_MILLISECONDS);
        }
    }

    fn receive_snapshot(&mut self, snapshot: Snapshot) {
        let known = self.confirmed().map(|known| known.room.revision());
        if self.link == Link::Greeting {
            // A socket's first is believed even if older: a backup may have been restored.
            self.link = Link::Idle;
            // A server that could not write is not well until it has written.
            if self.status != Status::Refused(Refusal::Unavailable) {
                self.status = Status::Live;
            }
        } else if Some(snapshot.room.revision()) < known {
            return;
        }
        self.confirm(snapshot);
    }

    fn settle(&mut self, objection: Option<News>) {
        if self.link == Link::Acting {
            self.link = Link::Idle;
            self.pass.pending.remove(0);
            self.store();
            self.show();
            self.report(objection);
        }
    }

    pub(super) fn send_pending(&mut self) {
        if let (Link::Idle, Some(action)) = (self.link, self.pass.pending.first()) {
            self.link = Link::Acting;
            self.send(&Request::Act(action.clone()));
            self.set_timer(ANSWER_MILLISECONDS);
        }
    }

    fn send(&mut self, request: &Request) {
        self.commands.push(Command::Send(request.write()));
    }

    fn set_timer(&mut self, milliseconds: u32) {
        self.commands.push(Command::SetTimer(milliseconds));
    }
}
