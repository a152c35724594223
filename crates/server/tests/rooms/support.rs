use std::{net::SocketAddr, path::Path, time::Duration};

use axum::{
    body::{Body, to_bytes},
    http::Request as HttpRequest,
};
use noughts_board::Cell;
use noughts_bots::{Bot, Socket};
use noughts_online::{
    Client, Code, Deed, Name, Objection, Proposal, Refusal, Reply, Request, Secret, Seek, Snapshot,
    Status, Target,
};
use noughts_server::rooms::{Config, Rooms};
use tempfile::TempDir;
use tokio::{net::TcpListener, time::timeout};
use tower::ServiceExt;

/// Only so that a broken test ends.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Site {
    pub rooms: Rooms,
    pub address: SocketAddr,
    _directory: Option<TempDir>,
}

/// A socket that speaks the protocol by hand.
pub struct Guest {
    pub socket: Socket,
    pub snapshot: Snapshot,
}

pub fn mark(cell: &str) -> Deed {
    Deed::Move(cell.parse::<Cell>().unwrap())
}

pub fn new_game() -> Target {
    Target::NewGame(Proposal::default())
}

pub fn hello(who: u8, target: Target) -> String {
    Request::hello(Secret::from_random([who; 16]), target).write()
}

/// Unlike any of [`hello`]'s.
pub fn numbered(number: u16) -> Secret {
    Secret::from_random((u128::from(number) | 1 << 99).to_be_bytes())
}

pub async fn until(bot: &mut Bot, is_done: impl Fn(&Client) -> bool) {
    timeout(PATIENCE, bot.until(is_done)).await.unwrap();
}

/// Passes over heartbeats. `None` once the socket has closed.
pub async fn reply(socket: &mut Socket) -> Option<Reply> {
    loop {
        let text = timeout(PATIENCE, socket.receive()).await.unwrap()?;
        match Reply::read(&text).unwrap() {
            Reply::Heartbeat => {}
            reply => return Some(reply),
        }
    }
}

/// The last word before the socket closes.
pub async fn refusal(socket: &mut Socket) -> Option<Refusal> {
    while let Some(reply) = reply(socket).await {
        if let Reply::Refusal(refusal) = reply {
            return Some(refusal);
        }
    }
    None
}

impl Site {
    pub async fn new(adjust: impl FnOnce(&mut Config)) -> Site {
        let directory = tempfile::tempdir().unwrap();
        let site = Site::at(directory.path(), adjust).await;
        Site {
            _directory: Some(directory),
            ..site
        }
    }

    pub async fn at(directory: &Path, adjust: impl FnOnce(&mut Config)) -> Site {
        let mut config = Config::new(directory.to_owned());
        config.heartbeat = PATIENCE;
        adjust(&mut config);
        let rooms = Rooms::open(config).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let listener = axum::serve::ListenerExt::tap_io(listener, |tcp| _ = tcp.set_nodelay(true));
        let service = rooms
            .router()
            .into_make_service_with_connect_info::<SocketAddr>();
        tokio::spawn(axum::serve(listener, service).into_future());
        Site {
            rooms,
            address,
            _directory: None,
        }
    }

    /// The cause, if it is not well.
    pub async fn fault(&self) -> Option<String> {
        let answer = self
            .rooms
            .health()
            .oneshot(HttpRequest::new(Body::empty()))
            .await
            .unwrap();
        let is_well = answer.status().is_success();
        let cause = to_bytes(answer.into_body(), 1000).await.unwrap();
        (!is_well).then(|| String::from_utf8(cause.into()).unwrap())
    }

    pub async fn enter(&self, who: u8, target: Target) -> Result<Guest, Refusal> {
        self.enter_with(&[], who, target).await
    }

    pub async fn enter_with(
        &self,
        headers: &[(&'static str, &str)],
        who: u8,
        target: Target,
    ) -> Result<Guest, Refusal> {
        let mut socket = Socket::open(self.address, headers).await.unwrap();
        socket.send(hello(who, target)).await;
        match reply(&mut socket).await.unwrap() {
            Reply::Snapshot(snapshot) => Ok(Guest {
                socket,
                snapshot: *snapshot,
            }),
            Reply::Refusal(refusal) => Err(refusal),

            other => panic!("{other:?}"),
        }
    }

    /// Whether a hello is answered with a toll, which is left unpaid.
    pub async fn asks_toll(
        &self,
        headers: &[(&'static str, &str)],
        secret: u16,
        target: Target,
    ) -> bool {
        let mut socket = Socket::open(self.address, headers).await.unwrap();
        socket
            .send(Request::hello(numbered(secret), target).write())
            .await;
        matches!(reply(&mut socket).await, Some(Reply::Toll(_)))
    }

    /// With the browser's client, which pays any toll. It waits for the server's answer.
    pub async fn arrive(&self, target: Target, seed: u64) -> Bot {
        let mut bot = Bot::start(self.address.into(), target, seed).await;
        until(&mut bot, |client| {
            client.status() != Status::Connecting
                && client.place().is_some() == client.standings().is_some()
        })
        .await;
        bot
    }

    pub async fn enter_seeking(&self, who: u8, seek: Seek) -> Socket {
        let mut socket = Socket::open(self.address, &[]).await.unwrap();
        socket.send(hello(who, Target::Anyone(seek))).await;
        assert_eq!(reply(&mut socket).await, Some(Reply::Seeking));
        socket
    }

    pub async fn visit(&self, who: u8, code: Code) -> Result<Guest, Refusal> {
        self.enter(who, Target::Existing(code)).await
    }

    /// A game with X as `who` and O as the next number.
    pub async fn pair(&self, who: u8) -> (Code, Guest, Guest) {
        let mut x = self.enter(who, new_game()).await.unwrap();
        let code = x.snapshot.code;
        let mut o = self.visit(who + 1, code).await.unwrap();
        assert_eq!(o.act(Deed::Join(Name::default())).await, Reply::Done);
        x.until(|seen| seen.room.turn().is_some()).await;
        (code, x, o)
    }
}

impl Guest {
    /// Returns the answer.
    pub async fn act(&mut self, deed: Deed) -> Reply {
        let action = self.snapshot.room.action(deed);
        self.socket.send(Request::Act(action).write()).await;
        loop {
            match reply(&mut self.socket).await.unwrap() {
                Reply::Snapshot(snapshot) => self.snapshot = *snapshot,
                answer => return answer,
            }
        }
    }

    pub async fn is_told(&mut self, deed: Deed, objection: Objection) {
        assert_eq!(self.act(deed).await, Reply::Objection(objection));
    }

    pub async fn until(&mut self, is_done: impl Fn(&Snapshot) -> bool) {
        while !is_done(&self.snapshot) {
            match reply(&mut self.socket).await.unwrap() {
                Reply::Snapshot(snapshot) => self.snapshot = *snapshot,
                other => panic!("{other:?}"),
            }
        }
    }

    pub fn game(&self) -> String {
        self.snapshot.room.game.to_string()
    }
}
