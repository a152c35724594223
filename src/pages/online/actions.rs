//! The buttons of an online game. Each is offered only while it can be used.

use leptos::prelude::*;
use noughts_board::Mark;
use noughts_online::{Client, Deed, Dial, Tournament};
use noughts_play::address::{Name, Players, ReviewAddress};
use noughts_words::message;

use super::move_clock::count_down;
use crate::{
    components::{ActionButton, BoardFocus, Confirmation, Keyed, LinkButton, SheetButton},
    game::online::{Connection, Games, OnlineState},
};

#[derive(Clone, Copy, PartialEq)]
enum Control {
    OfferDraw,
    CallDraw,
    DeclineDraw,
    AcceptDraw,
    Resign,
    Rematch,
    Review,
    Leave,
    /// There is nothing left to lose, so it does not ask.
    LeaveClosed,
    /// Leaves a stranger, to look for another.
    Next,
    Standings,
}

impl Control {
    fn offered(connection: &Connection, is_abandoned: bool) -> Vec<Control> {
        use Control::*;
        let Some(snapshot) = connection.snapshot() else {
            return Vec::new();
        };
        let (is_seated, is_closed) = (snapshot.you().is_some(), snapshot.room.is_closed());
        let is_stranger = snapshot.room.is_between_strangers;
        let draw = if connection.can(&Deed::CallDraw) {
            CallDraw
        } else {
            OfferDraw
        };
        let is_too_soon = connection.is_tournament()
            && Tournament::forbids(&snapshot.room, &Deed::OfferDraw).is_some();
        // A stranger who does not come is replaced without asking.
        let is_abandoned =
            is_abandoned && !snapshot.room.is_first_meeting() && connection.can(&Deed::Leave);
        match connection.ending() {
            _ if connection.is_tournament() && snapshot.room.turn().is_none() => vec![Standings],
            Some(_) if !is_seated => vec![Review],
            Some(_) if is_stranger && is_closed => vec![Next, Review, LeaveClosed],
            Some(_) if is_stranger => vec![Rematch, Next, Review, Leave],
            Some(_) if is_closed => vec![Review, LeaveClosed],
            Some(_) => vec![Rematch, Review, Leave],
            None if !is_seated => Vec::new(),
            None if is_closed => vec![LeaveClosed],
            None if connection.can(&Deed::AcceptDraw) => vec![AcceptDraw, DeclineDraw],
            None => {
                let draw = (draw == CallDraw || !is_too_soon).then_some(draw);
                [draw, Some(Resign), is_abandoned.then_some(Leave)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
        }
    }
}

#[component]
pub fn Actions(
    state: OnlineState,
    side: Mark,
    focus: BoardFocus,
    class: &'static str,
    on_standings: Callback<()>,
) -> impl IntoView {
    let (patience, games) = (
        count_down(state, Client::patience),
        expect_context::<Games>(),
    );
    let (locale, actions) = (
        state.locale,
        state.derive(move |it| Control::offered(it, patience.get() == Some(0))),
    );
    let deed = move |deed: Deed, class, icon, label| {
        let asked = deed.clone();
        let enabled = state.derive(move |it| it.can(&asked));
        view! { <ActionButton class icon label enabled on_press=move || state.act(deed.clone()) /> }
            .into_any()
    };

    let button = move |action| {
        match action {
        Control::OfferDraw => deed(
            Deed::OfferDraw,
            class,
            "equal",
            message!(locale, online.offer),
        ),
        Control::CallDraw => deed(
            Deed::CallDraw,
            class,
            "equal",
            message!(locale, action.call_draw),
        ),
        Control::DeclineDraw => deed(
            Deed::DeclineDraw,
            class,
            "close",
            message!(locale, online.decline),
        ),
        Control::AcceptDraw => deed(
            Deed::AcceptDraw,
            class,
            "equal",
            message!(locale, online.accept),
        ),
        Control::Resign => {
            let (label, enabled) = (message!(locale, online.resign), state.derive(|it| it.can(&Deed::Resign)));
            view! { <SheetButton class opens="resigning" icon="flag" label enabled /> }.into_any()
        }
        Control::Rematch => deed(
            Deed::Rematch,
            "button primary",
            "restart",
            message!(locale, online.rematch),
        ),
        Control::Leave => view! { <SheetButton class opens="leaving" icon="leave" label=message!(locale, online.leave) /> }.into_any(),
        Control::LeaveClosed => deed(Deed::Leave, class, "leave", message!(locale, online.leave)),
        Control::Next => {
            let on_press = move || {
                games.seek_again(state);
                state.act(Deed::Leave);
            };
            view! { <ActionButton class icon="globe" label=message!(locale, anyone.next) on_press /> }.into_any()
        }
        Control::Standings => {
            let label = message!(locale, online.standings);
            view! { <ActionButton class="button primary" icon="trophy" label on_press=on_standings /> }.into_any()
        }
        Control::Review => {
            let address = |it: &Connection| {
                let room = &it.snapshot()?.room;
                let names = [side, side.other()].map(|it| Name::given(room.seat(it).name.as_str()));
                Some(ReviewAddress {
                    players: Players::Online(names),
                    ..ReviewAddress::new(room.game.clone(), side)
                })
            };
            let to = state
                .peek(address)
                .map_or("/review".to_owned(), |it| it.to_string());
            view! { <LinkButton class to icon="search" label=message!(locale, review.title) /> }
                .into_any()
        }
    }
    };
    let buttons = move || {
        focus.rescue();
        actions.get().into_iter().map(button).collect_view()
    };
    view! { <Keyed key=actions>{buttons()}</Keyed> }
}

#[component]
pub fn Confirmations(state: OnlineState) -> impl IntoView {
    let locale = state.locale;
    view! {
        <Confirmation
            id="leaving"
            question=message!(locale, online.leave_question)
            no=message!(locale, online.stay)
            yes=message!(locale, online.leave_for_good)
            on_confirm=move || state.act(Deed::Leave)
            applies=state.derive(|it| !it.dial(Client::move_clock).is_some_and(Dial::is_running))
        >
            <p>{message!(locale, online.leave_about)}</p>
        </Confirmation>
        <Confirmation
            id="resigning"
            question=message!(locale, online.resign_question)
            no=message!(locale, online.keep_playing)
            yes=message!(locale, online.resign_now)
            on_confirm=move || state.act(Deed::Resign)
            applies=state.derive(|it| it.can(&Deed::Resign))
        >
            <p>{message!(locale, online.resign_about)}</p>
        </Confirmation>
    }
}
