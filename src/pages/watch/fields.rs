//! Watch's settings. The fields hold their values, and the state follows them.

use leptos::prelude::*;
use noughts_address::{Speed, WatchAddress};
use noughts_catalogue::names;
use noughts_engine::Level;
use noughts_game::Exhibition;
use noughts_rules::Mark;

use super::state::WatchState;
use crate::{
    browser::{effect, form},
    components::{ActionButton, MarkIcon, RulesButton, Select, Slider, Switch},
    html::html,
    reactive::memo,
    text::{locale, t},
};

fn follow_fields(state: WatchState) -> Option<()> {
    let value = |name| form::field_named(name).map(|field| field.value());
    let speed = value("speed")?;
    state.change(WatchAddress {
        x: value("x")?.parse().ok()?,
        o: value("o")?.parse().ok()?,
        temperature: value("temperature")?.parse().ok()?,
        speed: Speed::ALL.into_iter().find(|each| each.name() == speed)?,
        shows_chances: form::field_named("chances")?.checked(),
        ..state.address.get_untracked()
    });
    Some(())
}

#[component]
pub fn Players(state: WatchState) -> AnyView {
    // The fields may have been changed before the client came.
    effect(move || _ = follow_fields(state));
    let score = state.derive(Exhibition::score);
    let turn = state.derive(|exhibition| {
        let is_running = exhibition.outcome().is_none();
        is_running.then(|| exhibition.shown().position().turn())
    });
    let player = move |mark: Mark| {
        let option = |level: Level| {
            (
                level.name().to_owned(),
                names::level(locale(), level).to_owned(),
            )
        };
        let (key, is_x) = (
            if mark == Mark::X { "you" } else { "them" },
            mark == Mark::X,
        );
        let wins = move || {
            score
                .with(|score| if is_x { score.you } else { score.them })
                .to_string()
        };
        let class = move || {
            [
                "player ",
                mark.name(),
                if turn.get() == Some(mark) {
                    " to-move"
                } else {
                    ""
                },
            ]
            .concat()
        };
        html! {
            <div class=class>
                <MarkIcon mark />
                <Select
                    name=mark.name()
                    label=names::marks(locale(), mark)
                    options=Level::ALL.map(option).into()
                    selected=state.address.get_untracked().level(mark).name()
                />
                <p><span class="for-readers">{t!(stats.wins)}</span> " " <b data-score=key>{wins}</b></p>
            </div>
        }
    };
    html! {
        <form class="players" autocomplete="off" on:input=move |_| _ = follow_fields(state)>
            {player(Mark::X)}
            <p><small>{t!(play.draws)}</small> " " <b data-score="draws">{move || score.get().draws.to_string()}</b></p>
            {player(Mark::O)}
        </form>
    }
}

#[component]
pub fn Options(state: WatchState) -> AnyView {
    let speeds = [
        (Speed::Slow, t!(watch.slow)),
        (Speed::Normal, t!(watch.normal)),
        (Speed::Fast, t!(watch.fast)),
    ];
    let speeds = speeds.map(|(speed, words)| (speed.name().to_owned(), words.to_owned()));
    let initial = state.address.get_untracked();
    let temperature = memo(move |_| {
        let tenths = state.address.get().temperature.tenths();
        t!(watch.tenths, whole = tenths / 10, tenth = tenths % 10)
    });
    let on_change = Callback::new(move |rules| {
        state.change(WatchAddress {
            rules,
            ..state.address.get_untracked()
        });
    });
    html! {
        <div class="panel" on:input=move |_| _ = follow_fields(state)>
            <form class="card tuning" autocomplete="off" hidden=move || !state.address.get().heeds_temperature()>
                <Slider
                    name="temperature"
                    label=t!(watch.temperature)
                    range=0..=2
                    step="0.1"
                    initial=initial.temperature.to_string()
                    words=temperature
                />
                <p class="ends"><span>{t!(watch.focused)}</span> " " <span>{t!(watch.wild)}</span></p>
                <p class="about">{t!(watch.temperature_about)}</p>
                <Switch name="chances" label=t!(watch.chances) checked=initial.shows_chances />
            </form>
            <div class="options">
                <RulesButton rules=memo(move |_| state.address.get().rules) on_change />
                <Select name="speed" label=t!(watch.speed) options=speeds.into() selected=initial.speed.name() />
                <ActionButton icon="restart" label=t!(error.new_game) on_press=Callback::new(move |()| state.next_game()) />
            </div>
        </div>
    }
}
