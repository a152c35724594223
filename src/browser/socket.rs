//! The page's one WebSocket.

use std::cell::RefCell;

use leptos::prelude::window;
use noughts_protocol::{Event, SOCKET_PATH};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MessageEvent, WebSocket};

thread_local! {
    static OPEN: RefCell<Option<Socket>> = const { RefCell::new(None) };
}

struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(MessageEvent)>,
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

pub fn is_secure() -> bool {
    window()
        .location()
        .protocol()
        .is_ok_and(|protocol| protocol == "https:")
}

/// Replaces any earlier socket. If this one cannot even be made, the client's timer finds out.
pub fn open(report: impl Fn(Event) + 'static) {
    let scheme = if is_secure() { "wss://" } else { "ws://" };
    let host = window().location().host().unwrap_or_default();
    let socket = WebSocket::new(&[scheme, &host, SOCKET_PATH].concat()).ok();
    OPEN.set(socket.map(|socket| {
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            report(match event.type_().as_str() {
                "open" => Event::Opened,
                "close" => Event::Closed,
                _ => Event::Received(event.data().as_string().unwrap_or_default()),
            });
        });
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Socket {
            socket,
            _listener: listener,
        }
    }));
}

/// What is lost here is sent again by the client.
pub fn send(text: &str) {
    OPEN.with_borrow(|open| {
        if let Some(Socket { socket, .. }) = open {
            _ = socket.send_with_str(text);
        }
    });
}

/// Nothing more is heard from it.
pub fn close() {
    OPEN.take();
}
