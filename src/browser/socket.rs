use leptos::prelude::{location, window};
use noughts_online::{Event, PROBE_PATH};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{AbortSignal, MessageEvent, RequestCache, RequestInit, Response, WebSocket};

use crate::site;

/// A probe that hangs must not keep one of the few connections that a browser makes to a host.
const PROBE_MILLISECONDS: u32 = 5000;

/// Dropping it closes it, and nothing more is heard from it.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(MessageEvent)>,
}

pub fn is_secure() -> bool {
    location().protocol().is_ok_and(|it| it == "https:")
}

/// Whether it is the server that answers, and not a proxy in its absence.
async fn is_server_up() -> bool {
    let request = RequestInit::new();
    request.set_cache(RequestCache::NoStore);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(PROBE_MILLISECONDS)));
    let answer = window()
        .fetch_with_str_and_init(&site::url(PROBE_PATH), &request)
        .await;
    answer.is_ok_and(|it| it.unchecked_into::<Response>().status() == 204)
}

impl Socket {
    /// Firefox delays every socket to an address by up to a minute after some have failed there,
    /// so none is tried until the server answers a plain request.
    pub async fn open(path: &str, report: impl Fn(Event) + 'static) -> Option<Socket> {
        is_server_up().await.then_some(())?;
        let scheme = if is_secure() { "wss://" } else { "ws://" };
        let host = location().host().ok()?;
        let socket = WebSocket::new(&[scheme, &host, &site::url(path)].concat()).ok()?;
        let _listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            report(match event.type_().as_str() {
                "open" => Event::Opened,
                "close" => Event::Closed,
                _ => Event::Received(event.data().as_string().unwrap_or_default()),
            });
        });
        listen(&socket, Some(_listener.as_ref().unchecked_ref()));
        Some(Socket { socket, _listener })
    }

    /// What is lost here is sent again by the client.
    pub fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.socket, None);
        _ = self.socket.close();
    }
}

fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}
