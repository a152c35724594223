//! What the lobby, an invitation and a tournament share.

use leptos::{html::Input, prelude::*};
use noughts_online::{Name, Status};
use noughts_words::{message, nicknames, use_locale};

use crate::{
    components::Icon,
    game::online::OnlineState,
    services::{Services, use_services},
};

fn nickname(services: Services) -> String {
    let settings = services.settings;
    nicknames::numbered(settings.locale.get_untracked(), settings.nickname())
}

/// The name that was typed last time, or else the player's nickname.
pub fn usual_name(services: Services) -> String {
    let nickname = nickname(services);
    Some(services.settings.peek().online_name)
        .filter(|it| !it.is_empty())
        .unwrap_or(nickname)
}

#[component]
pub fn NameField(
    node_ref: NodeRef<Input>,
    #[prop(optional)] required: bool,
    #[prop(optional, into)] nicknames_only: Signal<bool>,
) -> impl IntoView {
    let (locale, services) = (use_locale(), use_services());
    Effect::new(move |_| {
        let field = node_ref.get()?;
        match nicknames_only.get() {
            true => field.set_value(&nickname(services)),
            false if field.value().is_empty() => field.set_value(&usual_name(services)),
            false => {}
        }
        Some(())
    });
    let another = move |_| {
        services.settings.change(|it| it.nickname = None);
        let name = nickname(services);
        node_ref
            .get_untracked()
            .inspect(|field| field.set_value(&name));
        services.announcer.say(name);
    };
    let (label, select) = (message!(locale, nickname.another), move |_| {
        _ = node_ref.get_untracked().map(|it| it.select())
    });
    view! {
        <div class="name-field">
            <label class="text-field">
                {message!(locale, home.first_name)}
                <input
                    type="text"
                    name="player"
                    autocomplete="nickname"
                    maxlength=Name::MAX_LETTERS
                    required=required
                    readonly=nicknames_only
                    node_ref=node_ref
                    on:focus=select
                />
            </label>
            <button type="button" class="round-button" aria-label=label title=label on:click=another><Icon name="restart" /></button>
        </div>
        <small hidden=move || !nicknames_only.get()>{message!(locale, arena.nickname_needed)}</small>
    }
}

/// It is remembered for next time, unless the player had no choice.
pub fn given_name(services: Services, field: NodeRef<Input>) -> Name {
    let Some(field) = field.get_untracked() else {
        return Name::default();
    };
    let name = Name::new(&field.value());
    if !field.read_only() {
        let typed = Some(name.as_str()).filter(|&it| it != nickname(services));
        (services.settings).change(|it| it.online_name = typed.unwrap_or_default().to_owned());
    }
    name
}

/// Shows and says what is wrong with the connection, on a page with no board.
#[component]
pub fn Trouble(
    state: OnlineState,
    /// Whether the page outlasts the trouble, and so has to say that it is over.
    #[prop(optional)]
    stays: bool,
) -> impl IntoView {
    let words = state.derive(move |it| it.trouble(state.locale));
    Effect::new(move |was_told: Option<bool>| {
        let trouble = words
            .get()
            .filter(|_| state.peek(|it| it.status() != Status::Connecting));
        let recovery =
            (stays && was_told == Some(true)).then(|| message!(state.locale, online.reconnected));
        if let Some(words) = trouble.or(recovery) {
            state.services.announcer.say(words.to_owned());
        }
        trouble.is_some()
    });
    view! {
        <p class="warning" hidden=move || words.get().is_none()>{words}</p>
        <p class="warning" hidden=state.derive(|it| !it.is_seat_unsaved)>{message!(state.locale, online.seat_unsaved)}</p>
    }
}
