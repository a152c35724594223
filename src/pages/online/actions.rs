//! The buttons of an online game. Each is offered only while it can be used.

use leptos::prelude::*;
use noughts_address::ReviewAddress;
use noughts_protocol::{Client, Deed, Presence};
use noughts_rules::Mark;

use super::line::Line;
use crate::{
    components::{ActionButton, LinkButton, Sheet, SheetButton, rescue_focus},
    html::{each, html},
    reactive::memo,
    text::t,
};

const FOCUSED_BUTTON: &str = ":is(.actions, .result) :focus";

fn deed_button(
    line: Line,
    deed: Deed,
    class: &'static str,
    icon: &'static str,
    label: &'static str,
) -> AnyView {
    let asked = deed.clone();
    let enabled = memo(move |_| line.can(&asked));
    let on_press = Callback::new(move |()| line.act(deed.clone()));
    html! { <ActionButton class icon label enabled on_press /> }
}

/// It asks first, unless the game is already closed.
fn leave_button(line: Line, class: &'static str, is_closed: bool) -> AnyView {
    match is_closed {
        true => deed_button(line, Deed::Leave, class, "leave", t!(online.leave)),
        false => {
            html! { <SheetButton class opens="leaving" icon="leave" label=t!(online.leave) /> }
        }
    }
}

/// The ways on from a finished round.
pub fn afterwards(line: Line, side: Mark, class: &'static str) -> AnyView {
    let (game, is_seated) =
        untrack(|| line.shown(|snapshot| (snapshot.room.game().clone(), snapshot.you().is_some())));
    let review = ReviewAddress::new(game, side).to_string();
    let is_closed = memo(move |_| line.shown(|snapshot| snapshot.room.is_closed()));
    let buttons = move || {
        let is_closed = is_closed.get();
        rescue_focus(FOCUSED_BUTTON);
        html! {
            {(is_seated && !is_closed).then(|| deed_button(line, Deed::Rematch, "button primary", "restart", t!(online.rematch)))}
            <LinkButton class to=review.clone() icon="search" label=t!(review.title) />
            {is_seated.then(|| leave_button(line, class, is_closed))}
        }
    };
    html! { {buttons} }
}

#[derive(Clone, Copy, PartialEq)]
enum Choices {
    None,
    Afterwards,
    AnswerOffer,
    Leave,
    Play { can_call_draw: bool, is_alone: bool },
}

#[component]
pub fn Actions(line: Line, side: Mark) -> AnyView {
    let choices = memo(move |_| {
        let (is_seated, is_closed, them) = line.shown(|snapshot| {
            (
                snapshot.you().is_some(),
                snapshot.room.is_closed(),
                Some(snapshot.presence(side.other())),
            )
        });
        match line.read(Client::result).flatten() {
            Some(_) => Choices::Afterwards,
            None if !is_seated => Choices::None,
            None if is_closed => Choices::Leave,
            None if line.can(&Deed::AcceptDraw) => Choices::AnswerOffer,
            None => Choices::Play {
                can_call_draw: line.can(&Deed::CallDraw),
                is_alone: them != Some(Presence::Connected),
            },
        }
    });
    let button = move |deed, icon, label| deed_button(line, deed, "button", icon, label);
    let buttons = move |choices| match choices {
        Choices::None => each([]),
        Choices::Afterwards => afterwards(line, side, "button"),
        Choices::Leave => leave_button(line, "button", true),
        Choices::AnswerOffer => each([
            button(Deed::DeclineDraw, "close", t!(online.decline)),
            button(Deed::AcceptDraw, "equal", t!(online.accept)),
        ]),
        Choices::Play {
            can_call_draw,
            is_alone,
        } => html! {
            {match can_call_draw {
                true => button(Deed::CallDraw, "equal", t!(action.call_draw)),
                false => button(Deed::OfferDraw, "equal", t!(online.offer)),
            }}
            {button(Deed::Resign, "flag", t!(online.resign))}
            {is_alone.then(|| leave_button(line, "button", false))}
        },
    };
    let buttons = move || {
        rescue_focus(FOCUSED_BUTTON);
        buttons(choices.get())
    };
    html! {
        <div class="actions">{buttons}</div>
        <Sheet id="leaving" title=t!(online.leave_question)>
            <p>{t!(online.leave_about)}</p>
            <div class="button-row">
                <button type="button" class="button quiet" data-closes="">{t!(online.stay)}</button>
                <button type="button" class="button quiet danger" data-closes="" on:click=move |_| line.act(Deed::Leave)>
                    {t!(online.leave_for_good)}
                </button>
            </div>
        </Sheet>
    }
}
