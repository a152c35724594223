use std::{
    io,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{Request, State, WebSocketUpgrade},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use noughts_online::{Code, MAX_REQUEST_BYTES, PROBE_PATH, Refusal, SOCKET_PATH};

use crate::rooms::{
    Config,
    game_thread::{Found, GameThreadHandle},
    limit_log::LimitLog,
    qr,
    request::{Network, is_same_origin, untrusted_proxy},
    socket,
    sockets::Sockets,
    token_bucket::TokenBucket,
};

/// Online play. Requests must carry `ConnectInfo<SocketAddr>`, or all count as one address.
#[derive(Clone)]
pub struct Rooms {
    config: Arc<Config>,

    games: GameThreadHandle,
    sockets: Sockets,
    limit_log: LimitLog,
    proxy_warnings: Arc<Mutex<TokenBucket>>,
}

impl Rooms {
    /// Fails only if a thread cannot be started. A database that cannot be opened is
    /// logged, reported to players, and tried again when they ask.
    pub fn open(config: Config) -> io::Result<Rooms> {
        Ok(Rooms {
            games: GameThreadHandle::start(&config)?,

            sockets: Sockets::new(config.limits),
            config: Arc::new(config),
            limit_log: LimitLog::default(),
            proxy_warnings: Arc::new(Mutex::new(TokenBucket::new(
                1,
                Duration::from_secs(3600),
                Instant::now(),
            ))),
        })
    }

    pub fn router(&self) -> Router {
        Router::new()
            .route(SOCKET_PATH, get(upgrade))
            .route("/api/rooms/for/{code}/socket", get(upgrade))
            .route(PROBE_PATH, get(StatusCode::NO_CONTENT))
            .route(
                qr::ROUTE,
                get(async |path, request, base| qr::picture(path, request, base, Code::path)),
            )
            .route(
                qr::TOURNAMENT_ROUTE,
                get(async |path, request, base| {
                    qr::picture(path, request, base, Code::tournament_path)
                }),
            )
            .with_state(self.clone())
    }

    /// For a page's status and its link preview. It seats nobody, and an unknown code
    /// counts as a guess.
    pub async fn find(&self, request: &Parts, code: Code) -> Result<Found, Refusal> {
        let found = self.games.look_up(self.network(request), code).await;
        found.inspect_err(|&refusal| self.limit_log.note_refusal(refusal))
    }

    /// Answers 200 while games can be saved, and otherwise 503 with the cause.
    pub fn health(&self) -> MethodRouter {
        let games = self.games.clone();
        get(async move || match games.check_health().await {
            Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
            Err(cause) => (
                StatusCode::SERVICE_UNAVAILABLE,
                format!("online play is unavailable: {cause}\n"),
            ),
        })
    }

    /// A layer for every request, so that a host who tries any page is told.
    pub async fn notice_proxy(State(rooms): State<Rooms>, request: Request) -> Request {
        if let Some(proxy) = untrusted_proxy(&request, &rooms.config.trusted_proxies)
            && rooms
                .proxy_warnings
                .lock()
                .is_ok_and(|mut it| it.take(Instant::now()))
        {
            tracing::warn!(%proxy, "a proxy is not trusted, so all its visitors share one address's limits; name it with --trust-proxy");
        }
        request
    }

    /// Commits what has been received, sends players away to reconnect, and closes the database.
    pub async fn shut_down(&self) {
        self.games.stop().await;
    }

    fn network(&self, request: &Parts) -> Network {
        Network::of_request(request, &self.config.trusted_proxies)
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
    let permit = rooms.sockets.admit(network);
    upgrade
        .max_message_size(MAX_REQUEST_BYTES)
        .max_frame_size(MAX_REQUEST_BYTES)
        // The defaults would take 128 KiB for each socket.
        .read_buffer_size(MAX_REQUEST_BYTES)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| {
            socket::serve(
                socket,
                permit,
                network,
                &rooms.games,
                &rooms.config,
                &rooms.limit_log,
            )
            .await;
        })
}
