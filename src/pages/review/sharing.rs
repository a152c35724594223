use leptos::prelude::*;
use noughts_board::CellSet;
use noughts_play::{Picture, address::ReviewAddress};
use noughts_words::message;

use super::state::ReviewStore;
use crate::{
    browser::{picture, sharing, tasks::Tasks},
    components::{Choice, Icon, Sharing},
};

/// The link, the moves as text, or a picture of the board.
pub fn sharing(state: ReviewStore) -> AnyView {
    let (locale, form, image) = (
        state.locale,
        RwSignal::new("link".to_owned()),
        RwSignal::new(None::<String>),
    );
    let (title, link, moves, picture_name) = (
        message!(locale, share.title),
        message!(locale, share.link),
        message!(locale, play.moves),
        message!(locale, share.picture),
    );
    let address = state.derive(|tour| tour.address());
    let text = move || {
        let address = address.read();
        // With no game, the moves that were tried are all there is.
        let game = (address.game.moves().is_empty()).then(|| state.peek(|tour| tour.board()));
        ReviewAddress::text(game.as_ref().unwrap_or(&address.game))
    };
    let board = state.derive(move |tour| (*form.read() == "picture").then(|| tour.board()));
    Tasks::follow(move || {
        let drawing = board
            .get()
            .map(|game| Picture::of(&game, CellSet::EMPTY).drawing(&picture::token));
        async move {
            if let Some(drawing) = drawing {
                image.set(picture::png(&drawing).await);
            }
        }
    });
    let on_copy = Callback::new(move |words| state.services.announcer.say(words));
    let unless = move |name: &'static str| move || *form.read() != name;
    view! {
        <div class="segments" role="radiogroup" aria-label=title on:change=move |event| form.set(event_target_value(&event))>
            <Choice name="form" value="link" checked=true>{link}</Choice>
            <Choice name="form" value="moves">{moves}</Choice>
            <Choice name="form" value="picture">{picture_name}</Choice>
        </div>
        <div hidden=unless("link")><Sharing label=link text=move || sharing::link(&address.read().to_string()) on_copy /></div>
        <div hidden=unless("moves")><Sharing label=moves text on_copy /></div>
        <div class="sharing" hidden=unless("picture")>
            <img src=image alt=message!(locale, board.label) />
            <a class="button quiet" href=image download="noughts.png">
                <Icon name="download" /> <span>{message!(locale, share.save)}</span>
            </a>
        </div>
    }
    .into_any()
}
