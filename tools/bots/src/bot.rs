use std::{
    collections::VecDeque,
    future::pending,
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use noughts_online::{
    Client, Code, Command, Deed, Event, Name, News, Order, Pass, Readiness, Record, Secret, Target,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use tokio::time::{Instant, sleep_until};

use crate::Socket;

/// Where the server is, if it is up. A restarted one takes a fresh port, because another
/// program may have taken the old one.
#[derive(Clone, Default)]
pub struct Address(Arc<Mutex<Option<SocketAddr>>>);

impl Address {
    pub fn set(&self, address: Option<SocketAddr>) {
        *self.0.lock().unwrap() = address;
    }

    fn get(&self) -> Option<SocketAddr> {
        *self.0.lock().unwrap()
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Address {
        Address(Arc::new(Mutex::new(Some(address))))
    }
}

/// Runs a client's commands over a real socket.
pub struct Bot {
    pub client: Client,
    pub records: Vec<Record>,
    pub news: Vec<News>,
    server: Address,
    socket: Option<Socket>,
    timer: Option<Instant>,
}

impl Bot {
    /// The seed gives the secret, so each bot on a server needs its own.
    pub async fn start(server: Address, target: Target, seed: u64) -> Bot {
        let secret = Secret::from_random(Pcg64::seed_from_u64(seed).random());
        Bot::resume(server, Pass::new(secret, target), seed).await
    }

    pub async fn resume(server: Address, pass: Pass, seed: u64) -> Bot {
        let mut bot = Bot {
            client: Client::new(pass, seed),
            records: Vec::new(),
            news: Vec::new(),
            server,
            socket: None,
            timer: None,
        };
        bot.handle(Event::Start).await;
        bot
    }

    /// Creates a game or a tournament, and waits for its code.
    pub async fn host(server: Address, target: Target, seed: u64) -> (Bot, Code) {
        let mut bot = Bot::start(server, target, seed).await;
        let code =
            |it: &Client| (it.standings().map(|it| it.code)).or(it.shown().map(|it| it.code));
        bot.until(|client| code(client).is_some()).await;
        let code = code(&bot.client).expect("just awaited");
        (bot, code)
    }

    /// Joins a tournament, and waits for the answer.
    pub async fn enrol(server: Address, code: Code, name: &str, seed: u64) -> Bot {
        let mut bot = Bot::start(server, Target::Existing(code), seed).await;
        bot.until(|client| client.standings().is_some()).await;
        bot.order(Order::Join(Name::new(name))).await;
        bot
    }

    pub async fn act(&mut self, deed: Deed) {
        self.handle(Event::Did(deed)).await;
    }

    /// Waits for the answer.
    pub async fn order(&mut self, order: Order) {
        self.handle(Event::Ordered(order)).await;
        self.until(|client| !client.is_sending()).await;
    }

    pub async fn set_readiness(&mut self, readiness: Readiness) {
        self.handle(Event::Became(readiness)).await;
    }

    pub async fn until(&mut self, is_done: impl Fn(&Client) -> bool) {
        while !is_done(&self.client) {
            let event = self.next_event().await;
            self.handle(event).await;
        }
    }

    /// Safe to cancel.
    pub async fn next_event(&mut self) -> Event {
        let Bot { socket, timer, .. } = self;
        let message = async {
            match socket {
                Some(socket) => socket.receive().await,
                None => pending().await,
            }
        };
        tokio::select! {
            biased;
            message = message => message.map_or(Event::Closed, Event::Received),
            () = sleep_until(timer.unwrap_or_else(Instant::now)), if timer.is_some() => {
                *timer = None;
                Event::Timer
            }
        }
    }

    pub async fn handle(&mut self, event: Event) {
        let mut commands = VecDeque::from(self.client.handle(event));
        while let Some(command) = commands.pop_front() {
            match command {
                Command::Connect => {
                    let event = self.connect().await;
                    commands.extend(self.client.handle(event));
                }
                Command::Disconnect => self.socket = None,
                Command::Send(text) => {
                    if let Some(socket) = &mut self.socket {
                        socket.send(text).await;
                    }
                }
                Command::SetTimer(milliseconds) => {
                    let wait = Duration::from_millis(milliseconds.into());
                    self.timer = Some(Instant::now() + wait);
                }
                Command::Pay(toll) => {
                    let coin = toll.search(0..u64::MAX).expect("some coin pays");
                    commands.extend(self.client.handle(Event::Paid(toll, coin)));
                }
                Command::Record(record) => self.records.push(*record),
                Command::Report(news) => self.news.push(news),
                Command::Store(_) | Command::Forget => {}
            }
        }
    }

    async fn connect(&mut self) -> Event {
        self.socket = match self.server.get() {
            Some(server) => Socket::open(server, &[]).await.ok(),
            None => None,
        };
        match self.socket {
            Some(_) => Event::Opened,
            None => Event::Closed,
        }
    }
}
