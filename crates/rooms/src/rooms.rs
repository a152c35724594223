use std::{io, sync::Arc};

use axum::{
    Router,
    extract::{State, WebSocketUpgrade},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
    routing::get,
};
use noughts_protocol::{Code, MAX_REQUEST_BYTES, Refusal, Room, SOCKET_PATH};

use crate::{
    Config, TrustedProxy,
    game_thread::GameThreadHandle,
    qr,
    request::{Network, is_same_origin},
    socket,
    socket_counter::SocketCounter,
};

/// Online play. Requests must carry `ConnectInfo<SocketAddr>`, or all count as one address.
#[derive(Clone)]
pub struct Rooms {
    config: Arc<Config>,
    proxies: Arc<[TrustedProxy]>,
    games: GameThreadHandle,
    sockets: SocketCounter,
}

impl Rooms {
    /// Fails only if a thread cannot be started. A database that cannot be opened is
    /// logged, reported to players, and tried again when they ask.
    pub fn open(config: Config) -> io::Result<Rooms> {
        Ok(Rooms {
            games: GameThreadHandle::start(&config)?,
            proxies: config
                .trusted_proxies
                .iter()
                .map(|&address| address.into())
                .collect(),
            config: Arc::new(config),
            sockets: SocketCounter::default(),
        })
    }

    /// Believes these proxies as well as those in the [`Config`].
    #[must_use]
    pub fn trusting(mut self, proxies: &[TrustedProxy]) -> Rooms {
        self.proxies = [&self.proxies, proxies].concat().into();
        self
    }

    pub fn router(&self) -> Router {
        Router::new()
            .route(SOCKET_PATH, get(upgrade))
            .route(qr::ROUTE, get(qr::picture))
            .with_state(self.clone())
    }

    /// For a page's status and its link preview. It seats nobody, and an unknown code
    /// counts as a guess.
    pub async fn look_up(&self, request: &Parts, code: Code) -> Result<Room, Refusal> {
        self.games.look_up(self.network(request), code).await
    }

    /// Commits what has been received, sends players away to reconnect, and closes the database.
    pub async fn shut_down(&self) {
        self.games.stop().await;
    }

    fn network(&self, request: &Parts) -> Network {
        Network::of_request(request, &self.proxies)
    }
}

async fn upgrade(
    State(rooms): State<Rooms>,
    request: Parts,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_same_origin(&request.headers) {
        let cause = "the Origin header does not match Host; a proxy must pass Host on unchanged\n";
        return (StatusCode::FORBIDDEN, cause).into_response();
    }
    let network = rooms.network(&request);
    // Scripts cannot read the status of a failed upgrade, so a refusal goes by socket too.
    let permit = rooms.sockets.admit(network, &rooms.config.limits);
    upgrade
        .max_message_size(MAX_REQUEST_BYTES)
        .max_frame_size(MAX_REQUEST_BYTES)
        // The defaults would take 128 KiB for each socket.
        .read_buffer_size(MAX_REQUEST_BYTES)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| {
            socket::serve(socket, permit, network, &rooms.games, &rooms.config).await;
        })
}
