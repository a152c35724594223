//! Two clients and a room, joined by wires that a test can cut.

use std::collections::VecDeque;

use noughts_board::Mark;
use noughts_online::{
    Client, Code, Command, Deed, Event, HEARTBEAT_MILLISECONDS, MoveTime, Name, News, Pass,
    Proposal, Record, Reply, Request, Role, Room, Secret, Snapshot, Target, Timer,
};

/// What a page keeps around a client.
pub struct Page {
    pub client: Client,
    pub stored: Option<Pass>,
    pub records: Vec<Record>,
    pub news: Vec<News>,
    /// When its timer is up.
    pub wakes_at: Option<u64>,
    /// Whether its socket has died, with neither end told.
    pub is_silent: bool,
    is_opening: bool,
    /// Whether the server is sending to it.
    is_present: bool,
    up: VecDeque<String>,
    down: VecDeque<Reply>,
}

/// X has created the game, and O has joined it.
pub struct World {
    pub room: Room,
    pub now: u64,
    timer: Option<Timer>,
    beat_at: u64,
    pages: [Page; 2],
}

pub fn mark(cell: &str) -> Deed {
    Deed::Move(cell.parse().unwrap())
}

impl World {
    pub fn new() -> World {
        let mut world = World::unjoined();
        world.act(Mark::O, Deed::Join(Name::new("Bo")));
        world
    }

    /// Neither player has the board in view yet.
    pub fn timed(clock: MoveTime) -> World {
        let mut world = World::unjoined();
        world.room.clock = Some(clock);
        world.act(Mark::O, Deed::Join(Name::new("Bo")));
        world
    }

    /// Lets time pass on both ends, in the server's ticks.
    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 100 {
            self.now += 100;
            let now = self.now;
            if let Some(timer) = self.timer.filter(|it| it.has_run_out(now)) {
                self.room.run_out(timer, 5);
                self.broadcast();
            }
            let quick = Mark::BOTH.map(|side| self.snapshot(side).quick_heartbeat());
            let heartbeat = quick
                .into_iter()
                .flatten()
                .min()
                .unwrap_or(HEARTBEAT_MILLISECONDS);
            let beats = now >= self.beat_at + u64::from(heartbeat);
            if beats {
                self.beat_at = now;
            }
            for side in Mark::BOTH {
                let page = self.page(side);
                if beats && page.is_present {
                    page.down.push_back(Reply::Heartbeat);
                }
                if page.wakes_at.take_if(|at| *at <= now).is_some() {
                    self.tell(side, Event::Timer);
                }
            }
            self.flush();
        }
    }

    /// The server stops and starts again.
    pub fn restart(&mut self) {
        for side in Mark::BOTH {
            self.tell(side, Event::Closed);
        }
        self.timer = None;
    }

    /// O has only opened the link.
    pub fn unjoined() -> World {
        let targets = [
            Target::NewGame(Proposal::default()),
            Target::Existing(Code::from_random(1)),
        ];
        let mut world = World {
            room: Room::new(&Proposal::default()),
            now: 0,
            timer: None,
            beat_at: 0,
            pages: targets.map(|target| Page {
                client: Client::new(Pass::new(Secret::from_random([1; 16]), target), 1),
                stored: None,
                records: Vec::new(),
                news: Vec::new(),
                wakes_at: None,
                is_silent: false,
                is_opening: false,
                is_present: false,
                up: VecDeque::new(),
                down: VecDeque::new(),
            }),
        };
        for side in Mark::BOTH {
            world.tell(side, Event::Start);
        }
        world.flush();
        world
    }

    pub fn page(&mut self, side: Mark) -> &mut Page {
        &mut self.pages[side as usize]
    }

    pub fn tell(&mut self, side: Mark, event: Event) {
        let now = self.now;
        self.page(side).client.set_time(now);
        for command in self.page(side).client.handle(event) {
            let page = self.page(side);
            match command {
                Command::Connect => page.is_opening = true,
                Command::Disconnect => self.cut(side),
                Command::Send(_) if page.is_silent => {}
                Command::Send(text) => page.up.push_back(text),
                Command::SetTimer(wait) => page.wakes_at = Some(now + u64::from(wait)),
                Command::Store(pass) => page.stored = Some(pass),
                Command::Pay(_) => panic!("no toll was asked"),
                Command::Forget => page.stored = None,
                Command::Record(record) => page.records.push(*record),
                Command::Report(news) => page.news.push(news),
            }
        }
    }

    /// Does a deed, and delivers everything.
    pub fn act(&mut self, side: Mark, deed: Deed) {
        self.tell(side, Event::Did(deed));
        self.flush();
    }

    pub fn reload(&mut self, side: Mark) {
        self.cut(side);
        let page = self.page(side);
        page.client = Client::new(page.stored.clone().unwrap(), 2);
        self.tell(side, Event::Start);
    }

    pub fn flush(&mut self) {
        while Mark::BOTH
            .iter()
            .any(|&side| self.deliver_up(side) || self.deliver_down(side))
        {}
    }

    /// Says whether there was anything to deliver.
    pub fn deliver_up(&mut self, side: Mark) -> bool {
        let Some(text) = self.page(side).up.pop_front() else {
            return false;
        };
        match Request::read(&text).unwrap() {
            Request::Hello { .. } => {
                self.page(side).is_present = true;

                self.broadcast();
            }
            Request::Act(action) => {
                let verdict = self.room.apply(self.seat(side), &action, 5);
                self.broadcast();
                let answer = verdict.map_or_else(Reply::Objection, |_| Reply::Done);
                self.page(side).down.push_back(answer);
            }
            Request::Look(round) => {
                if let Some(timer) = &mut self.timer {
                    timer.look_at(side, round, self.now);
                }
                self.broadcast();
            }
            Request::Sync => self.broadcast(),
            Request::Alive => {}
            other => panic!("friends have no use for {other:?}"),
        }
        true
    }

    pub fn deliver_down(&mut self, side: Mark) -> bool {
        let page = self.page(side);
        if page.is_silent {
            page.down.clear();
        }
        let event = if std::mem::take(&mut page.is_opening) {
            Some(Event::Opened)
        } else {
            page.down
                .pop_front()
                .map(|reply| Event::Received(reply.write()))
        };
        event.map(|event| self.tell(side, event)).is_some()
    }

    /// Loses whatever is on the wire.
    fn cut(&mut self, side: Mark) {
        let page = self.page(side);
        (page.is_opening, page.is_present, page.is_silent) = (false, false, false);
        page.up.clear();
        page.down.clear();
        self.broadcast();
    }

    fn seat(&self, side: Mark) -> Option<Mark> {
        self.room.seat(side).taken.then_some(side)
    }

    fn snapshot(&self, side: Mark) -> Snapshot {
        Snapshot {
            code: Code::from_random(1),
            role: Role::of(self.seat(side)),
            room: self.room.clone(),
            time_left: self.timer.and_then(|it| it.left(self.now)),
            awaited: self.timer.map(Timer::awaited).unwrap_or_default(),
            x_connected: self.pages[0].is_present,
            o_connected: self.pages[1].is_present,
            watchers: 0,
            billing: None,
        }
    }

    fn broadcast(&mut self) {
        self.timer = Timer::follow(self.timer, &self.room, self.now);
        for side in Mark::BOTH {
            let snapshot = self.snapshot(side);
            if self.page(side).is_present {
                self.page(side)
                    .down
                    .push_back(Reply::Snapshot(Box::new(snapshot)));
            }
        }
    }
}
