use leptos::prelude::*;
use noughts_words::{message, use_locale};

use crate::{browser::socket, site};

/// The QR code of an invitation, which repeats the address in use. If no other device can reach
/// that, it says so.
#[component]
pub fn QrCode(
    /// Gives the picture's address, for HTTPS or not.
    path: impl Fn(bool) -> String + 'static,
) -> impl IntoView {
    let (locale, here) = (use_locale(), location());
    let warning = site::is_loopback(&here.hostname().unwrap_or_default()).then(|| {
        let port = here.port().ok().filter(|it| !it.is_empty());

        let option = format!("--addr 0.0.0.0:{}", port.as_deref().unwrap_or("3000"));
        view! { <small class="warning">{message!(locale, online.only_here, option)}</small> }
    });
    view! {
        <img src=site::url(&path(socket::is_secure())) alt=message!(locale, online.qr) width="176" height="176" />
        {warning}
    }
}
