//! Accepts connections. `axum::serve` would let a client take for ever over its headers.

use std::{net::SocketAddr, pin::pin, time::Duration};

use axum::{Router, extract::ConnectInfo, http::Request, serve::Listener};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::timeout,
};

const MAX_HEAD_BYTES: usize = 64 * 1024;
/// After this a connection gets as long again to finish its response, so one that is never
/// read does not stay for ever. WebSockets are handed over before then.
const LIFETIME: Duration = Duration::from_secs(120);
/// How long responses under way may delay a stop.
const GRACE: Duration = Duration::from_secs(5);

/// Serves until `stop` finishes.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    head_timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    let stopping = watch::Sender::new(());
    let mut stop = pin!(stop);
    loop {
        // axum's `accept` waits out errors, such as having no file descriptors left.
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        let stopping = stopping.subscribe();
        tokio::spawn(converse(
            stream,
            peer,
            router.clone(),
            head_timeout,
            stopping,
        ));
    }
    drop(listener);
    stopping.send_replace(());
    _ = timeout(GRACE, stopping.closed()).await;
}

async fn converse(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    head_timeout: Duration,
    mut stopping: watch::Receiver<()>,
) {
    // Moves are small, and must not wait to be sent together.
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(head_timeout)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFETIME, stopping.changed()) => connection.as_mut().graceful_shutdown(),
    }
    _ = timeout(LIFETIME, connection).await;
}
