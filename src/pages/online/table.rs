use leptos::prelude::*;
use noughts_address::ReviewAddress;
use noughts_catalogue::{names, phrases};
use noughts_protocol::{Client, Deed, Ending, Presence, Snapshot};
use noughts_rules::{Mark, Outcome};

use super::line::Line;
use crate::{
    announcer::Announcer,
    browser::effect,
    components::{
        ActionButton, Board, Confetti, LinkButton, MoveList, Page, Picture, ResultModal, RulesCard,
        Scoreboard, Sheet, SheetButton, Sides, Status, Tally, TopBar, board_keys, focus_board,
    },
    envelope,
    html::{each, html},
    text::{locale, t},
};

pub fn table(line: Line, you: Option<Mark>) -> AnyView {
    let side = you.unwrap_or(Mark::X);
    let game = Memo::new(move |_| line.shown(|snapshot| snapshot.room.game().clone()));
    let rules = game.read_untracked().rules();
    let picture = Memo::new(move |_| {
        Picture::of(
            &game.read(),
            line.read(Client::playable).unwrap_or_default(),
        )
    });
    let heading = line.tell(|words| words.title());
    let sides = Sides {
        you: side,
        your_name: line.tell(|words| words.name(side)),
        their_name: line.tell(|words| words.name(side.other())),
    };
    let score = Memo::new(move |_| line.shown(|snapshot| snapshot.room.score(side)));
    let turn = Memo::new(move |_| line.shown(|snapshot| snapshot.room.turn()));
    let on_choose = Callback::new(move |cell| line.act(Deed::Move(cell)));
    board_keys(
        picture,
        Memo::new(move |_| line.tell(|words| words.announcement(None))),
        None,
        on_choose,
    );
    follow_title(line, heading.clone());

    let round = Memo::new(move |_| line.shown(|snapshot| snapshot.room.round()));
    let dismissed = RwSignal::new(None);
    let result = Memo::new(move |_| {
        let is_due = !line.holds_result.get() && dismissed.get() != Some(round.get());
        line.read(Client::result).flatten().filter(|_| is_due)
    });
    let on_close = Callback::new(move |()| dismissed.set(Some(round.get_untracked())));
    let tally = sides.clone();
    let modal = move || {
        let (ending, sides) = (result.get()?, tally.clone());
        let (title, reason) =
            untrack(|| line.tell(|words| (words.result(ending), words.result_reason(ending))));
        Some(html! {
            <ResultModal outcome=ending.outcome() title reason on_close>
                <Tally sides score />
                <p class="request">{move || line.trouble().map(str::to_owned).or_else(|| line.tell(|words| words.request().or_else(|| words.snapshot.room.is_closed().then(|| words.company()))))}</p>
                {afterwards(line, side, "button quiet")}
            </ResultModal>
        })
    };

    html! {
        <Page title=t!(app.title, page = &heading) class="play online" picture docked=Memo::new(move |_| result.get().is_some())>
            <TopBar heading subheading=Memo::new(move |_| names::rules(locale(), rules)) />
            <Scoreboard sides score turn />
            <TableStatus line turn />
            <Board picture on_choose />
            {modal}
            <Actions line side />
            <RulesCard rules />
            <MoveList game />
            {move || line.celebrates.get().then(Confetti)}
            <Sheet id="leaving" title=t!(online.leave_question)>
                <p>{t!(online.leave_about)}</p>
                <div class="button-row">
                    <button type="button" class="button quiet" data-closes="">{t!(online.stay)}</button>
                    <button type="button" class="button quiet danger" data-closes="" on:click=move |_| line.act(Deed::Leave)>
                        {t!(online.leave_for_good)}
                    </button>
                </div>
            </Sheet>
        </Page>
    }
}

/// A player who is in another tab sees there when it is their turn.
fn follow_title(line: Line, heading: String) {
    let is_your_turn = Memo::new(move |_| line.shown(Snapshot::is_your_turn));
    effect(move || {
        let call = is_your_turn
            .get()
            .then(|| ["● ", t!(status.your_turn), " · "].concat());
        envelope::set_title(&t!(app.title, page = call.unwrap_or_default() + &heading));
    });
}

#[component]
fn TableStatus(line: Line, turn: Memo<Option<Mark>>) -> AnyView {
    let trouble = Memo::new(move |_| line.trouble());
    let news = Memo::new(move |before: Option<&(usize, String)>| {
        let ((number, news), trouble) = (line.news.get(), trouble.get());
        // Without news, this is the first look or a return of the connection.
        let is_fresh = before.is_some_and(|(last, _)| *last != number);
        let words = untrack(|| match (trouble, is_fresh) {
            (Some(_), false) => None,
            _ => Some(line.tell(|words| words.announcement(is_fresh.then_some(&news)))),
        });
        (
            number,
            phrases::sentences(&[
                words.filter(|words| !words.is_empty()),
                trouble.map(str::to_owned),
            ]),
        )
    });
    expect_context::<Announcer>().follow(news);
    let mark = Memo::new(
        move |_| match line.read(Client::result).flatten().map(Ending::outcome) {
            Some(Outcome::Win(winner)) => Some(winner),
            _ => turn.get(),
        },
    );
    let is_well = move || {
        let all_here = |snapshot: &Snapshot| {
            Mark::BOTH
                .iter()
                .all(|&side| snapshot.presence(side) == Presence::Connected)
        };
        trouble.get().is_none() && line.shown(all_here)
    };
    html! {
        <Status mark headline=Memo::new(move |_| line.tell(|words| words.headline())) detail=Memo::new(move |_| line.tell(|words| words.detail()))>
            <p class=move || if is_well() { "presence well" } else { "presence" }>
                {move || trouble.get().map_or_else(|| line.tell(|words| words.company()), str::to_owned)}
            </p>
        </Status>
    }
}

fn deed_button(
    line: Line,
    deed: Deed,
    class: &'static str,
    icon: &'static str,
    label: &'static str,
) -> AnyView {
    let asked = deed.clone();
    let enabled = Memo::new(move |_| line.can(&asked));
    let on_press = Callback::new(move |()| {
        // These buttons give way to others.
        if !matches!(deed, Deed::Rematch | Deed::OfferDraw) {
            focus_board();
        }
        line.act(deed.clone());
    });
    html! { <ActionButton class icon label enabled on_press /> }
}

fn leave_button(class: &'static str) -> AnyView {
    html! { <SheetButton class opens="leaving" icon="leave" label=t!(online.leave) /> }
}

/// The ways on from a finished round.
fn afterwards(line: Line, side: Mark, class: &'static str) -> AnyView {
    let (game, is_seated) =
        untrack(|| line.shown(|snapshot| (snapshot.room.game().clone(), snapshot.you().is_some())));
    html! {
        {is_seated.then(|| deed_button(line, Deed::Rematch, "button primary", "restart", t!(online.rematch)))}
        <LinkButton class to=ReviewAddress::new(game, side).to_string() icon="search" label=t!(review.title) />
        {is_seated.then(|| leave_button(class))}
    }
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
fn Actions(line: Line, side: Mark) -> AnyView {
    let choices = Memo::new(move |_| {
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
    let buttons = move || match choices.get() {
        Choices::None => each([]),
        Choices::Afterwards => afterwards(line, side, "button"),
        Choices::Leave => leave_button("button"),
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
            {is_alone.then(|| leave_button("button"))}
        },
    };
    html! { <div class="actions">{buttons}</div> }
}
