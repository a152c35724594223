//! What the pages of a game and of a tournament do with the code in their address.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use noughts_online::{Code, Refusal, Status};
use noughts_presentation::online;
use noughts_words::{Locale, message, use_locale};

use super::fields::Trouble;
use crate::{
    browser::{events, tasks::on_arrival},
    components::{Keyed, LinkButton},
    game::online::{Games, OnlineState},
    pages::frame::{Document, ErrorPage},
};

/// The server looks the code up before rendering, for the status and the words of a link's preview.
#[derive(Clone)]
pub struct Lookup(pub Result<String, Refusal>);

/// `path` is the page's own for a code. If that names the other kind, it leads there instead.
pub fn with_connection(
    path: fn(Code) -> String,
    page: impl Fn(OnlineState, Code) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (locale, found) = (use_locale(), use_context::<Lookup>().map(|it| it.0));
    let code = match use_params_map()
        .read_untracked()
        .get("code")
        .unwrap_or_default()
        .parse()
    {
        Ok(code) => code,
        Err(error) => return no_game(locale, online::bad_code(locale, error)),
    };
    if SharedValue::new_str(|| matches!(found, Some(Err(Refusal::UnknownCode)))).into_inner() {
        let state = OnlineState::open();
        on_arrival(move || state.mark_missing(code));
        return no_game(locale, message!(locale, online.unknown).to_owned());
    }
    let games = expect_context::<Games>();
    let state = games.visit(code);
    on_arrival(move || {
        state.services.bookmarks.show(path(code), None);
        state.attend(code);
        games.start();
    });
    let reached = state.derive(|it| it.path());
    Effect::new(move |_| {
        reached
            .get()
            .filter(|it| *it != path(code))
            .map(|other| state.services.address_bar.redirect(&other, None))
    });
    // `Some(false)` once the code is known to be wrong.
    let is_there = state.derive(move |it| match it.status() {
        Status::Refused(Refusal::UnknownCode) => Some(false),
        _ => (reached.get() == Some(path(code))).then_some(true),
    });
    let description = found.and_then(Result::ok);
    let content = move || {
        match is_there.get_untracked() {
        Some(true) => page(state, code),
        Some(false) => no_game(locale, message!(locale, online.unknown).to_owned()),
        None => view! {
            <Document heading=message!(locale, online.title) description=description.clone() class="narrow">
                <div class="card">
                    <Trouble state /> <LinkButton to="/play" icon="robot" label=message!(locale, online.instead) />
                </div>
            </Document>
        }
        .into_any(),
    }
    };
    view! { <Keyed key=is_there>{content()}</Keyed> }.into_any()
}

/// It counts as hidden until the browser has been asked.
pub fn use_is_in_view() -> ReadSignal<bool> {
    let (is_in_view, set) = signal(false);
    Effect::new(move |_| set.set(!document().hidden()));
    events::on("visibilitychange", move |_| set.set(!document().hidden()));
    is_in_view
}

pub fn no_game(locale: Locale, cause: String) -> AnyView {
    let way_on = ("/online", message!(locale, online.title));
    view! { <ErrorPage status=404 heading=message!(locale, online.no_game) cause way_on /> }
        .into_any()
}
