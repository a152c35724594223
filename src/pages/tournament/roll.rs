//! What only the organiser can do to the players.

use leptos::{
    ev::SubmitEvent,
    html::{Dialog, Input},
    prelude::*,
};
use noughts_online::{Name, Order, Phase, Whom};
use noughts_words::message;

use crate::{
    browser::page,
    components::{ActionButton, Icon, Sheet},
    game::online::OnlineState,
};

type Player = (usize, Name);

/// What has been done with the list of players on this screen.
#[derive(Clone, Copy, Default)]
pub struct Roll {
    pub edited: RwSignal<Option<Player>>,
    pub reviewed: RwSignal<Option<Player>>,
    removed: RwSignal<Option<Removal>>,
}

#[derive(Clone, Copy)]
enum Removal {
    Of(usize),
    OfMany,
}

#[component]
pub fn RollSheets(state: OnlineState, roll: Roll) -> impl IntoView {
    let (locale, sheet, field) = (
        state.locale,
        NodeRef::<Dialog>::new(),
        NodeRef::<Input>::new(),
    );
    Effect::new(move |_| {
        let (_, name) = roll.edited.get()?;
        field.get()?.set_value(name.as_str());
        sheet.get()?.show_modal().ok()
    });
    let take = move || {
        sheet.get_untracked()?.close();
        Some(roll.edited.get_untracked()?.0)
    };
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some((player, field)) = take().zip(field.get_untracked()) {
            let name = Name::new(&field.value());
            state.order(Order::Rename { player, name });
        }
    };
    let remove = move || {
        roll.removed.set(
            take()
                .inspect(|&player| state.order(Order::Remove(player)))
                .map(Removal::Of),
        );
    };
    let clear = move |whom, label: &'static str| {
        let on_click = move |_| {
            state.order(Order::Clear(whom));
            roll.removed.set(Some(Removal::OfMany));
            // More lies beneath this sheet, and would hide the result.
            while let Some(sheet) = page::open_sheet() {
                sheet.close();
            }
        };
        view! { <button type="button" class="button quiet danger" on:click=on_click>{label}</button> }
    };
    view! {
        <Sheet id="player" title=message!(locale, arena.player) node_ref=sheet>
            <form class="stack" autocomplete="off" on:submit=rename>
                <label class="text-field">
                    {message!(locale, arena.name)}
                    <input type="text" name="renamed" required maxlength=Name::MAX_LETTERS node_ref=field />
                </label>
                <button type="submit" class="button primary">{message!(locale, arena.rename)}</button>
            </form>
            <p>{message!(locale, arena.remove_about)}</p>
            <ActionButton class="button quiet danger" icon="erase" label=message!(locale, arena.remove) on_press=remove />
        </Sheet>
        <Sheet id="clearing" title=message!(locale, arena.clear)>
            <p>{message!(locale, arena.clear_about)}</p>
            {clear(Whom::Away, message!(locale, arena.clear_away))}
            {clear(Whom::WithoutPoints, message!(locale, arena.clear_pointless))}
        </Sheet>
    }
}

/// It leaves the name out, which may be why they were removed.
#[component]
pub fn UndoRemoval(state: OnlineState, roll: Roll) -> impl IntoView {
    let locale = state.locale;
    let undoable = state.derive(move |it| {
        let standings = it.standings().filter(|it| it.phase != Phase::Finished)?;
        match roll.removed.get()? {
            Removal::Of(player) => (standings.removed.iter().any(|it| it.0 == player)).then(|| {
                (
                    message!(locale, arena.was_removed).to_owned(),
                    Order::Restore(player),
                )
            }),
            Removal::OfMany => (standings.cleared > 0).then(|| {
                (
                    message!(locale, arena.were_removed, number = standings.cleared),
                    Order::UndoClear,
                )
            }),
        }
    });
    let (words, announcer) = (
        Memo::new(move |_| undoable.get().map(|it| it.0)),
        state.services.announcer,
    );
    Effect::new(move |before: Option<bool>| {
        let words = words.get();
        words
            .clone()
            .filter(|_| before == Some(false))
            .inspect(|it| announcer.say(it.clone()));
        words.is_some()
    });
    let undo = move || {
        undoable
            .get_untracked()
            .inspect(|it| state.order(it.1.clone()));
        announcer.say(message!(locale, arena.undone).to_owned());
    };
    view! {
        <Show when=move || words.read().is_some()>
            <div class="undo">
                {words}
                <ActionButton class="button quiet" icon="undo" label=message!(locale, action.undo) on_press=undo />
                <button type="button" class="round-button" aria-label=message!(locale, action.close) on:click=move |_| roll.removed.set(None)>
                    <Icon name="close" />
                </button>
            </div>
        </Show>
    }
}

/// Whoever was removed, and, while the organiser's own game hides the standings, everyone else.
#[component]
pub fn RollLists(state: OnlineState, roll: Roll) -> impl IntoView {
    let locale = state.locale;
    let removed = state.derive(|it| {
        it.standings()
            .map(|it| it.removed.clone())
            .unwrap_or_default()
    });
    let players = state.derive(|it| {
        let is_playing = it.confirmed().is_some_and(|it| it.room.turn().is_some());
        let rows = it
            .standings()
            .filter(|_| is_playing)
            .into_iter()
            .flat_map(|it| &it.rows);
        let mut players: Vec<_> = rows.map(|row| (row.player, row.name.clone())).collect();
        players.sort_by_key(|it| it.0);
        players
    });
    let button = |icon, label: String, on_press: Callback<()>| {
        view! { <button type="button" class="button quiet" on:click=move |_| on_press.run(())><Icon name=icon /> <span>{label}</span></button> }
    };
    let edit = move |player: Player| {
        let label = message!(locale, arena.edit, name = player.1.as_str());
        button(
            "pencil",
            label,
            Callback::new(move |()| roll.edited.set(Some(player.clone()))),
        )
    };
    let restore = move |(player, name): Player| {
        let label = message!(locale, arena.restore, name = name.as_str());
        button(
            "undo",
            label,
            Callback::new(move |()| state.order(Order::Restore(player))),
        )
    };
    let cleared = state.derive(|it| it.standings().map_or(0, |it| it.cleared));
    let restore_many = move || {
        let label = [message!(locale, action.undo), message!(locale, arena.clear)].join(" · ");
        let on_press = Callback::new(move |()| state.order(Order::UndoClear));
        (cleared.get() > 0).then(|| button("undo", label, on_press))
    };
    let key = |(player, name): &Player| (*player, name.as_str().to_owned());
    view! {
        <details hidden=move || players.read().is_empty()>
            <summary>{move || message!(locale, arena.players, count = players.read().len())}</summary>
            <div class="stack"><For each=move || players.get() key children=edit /></div>
        </details>
        <details hidden=move || removed.read().is_empty() && cleared.get() == 0>
            <summary>{message!(locale, arena.removed_players)}</summary>
            <div class="stack">{restore_many} <For each=move || removed.get() key children=restore /></div>
        </details>
    }
}
