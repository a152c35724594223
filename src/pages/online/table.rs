use leptos::prelude::*;
use noughts_catalogue::{names, phrases};
use noughts_protocol::{Client, Deed, Ending, Presence, Snapshot};
use noughts_rules::{Mark, Outcome};

use super::{
    actions::{Actions, afterwards},
    line::Line,
};
use crate::{
    announcer::Announcer,
    browser::effect,
    components::{
        Board, Confetti, MoveList, Page, Picture, ResultModal, RulesCard, Scoreboard, Sides,
        Status, Tally, TopBar, board_keys,
    },
    envelope,
    html::html,
    reactive::memo,
    text::{locale, t},
};

pub fn table(line: Line, you: Option<Mark>) -> AnyView {
    let side = you.unwrap_or(Mark::X);
    let game = memo(move |_| line.shown(|snapshot| snapshot.room.game().clone()));
    let rules = game.read_untracked().rules();
    let picture = memo(move |_| {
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
    let score = memo(move |_| line.shown(|snapshot| snapshot.room.score(side)));
    let turn = memo(move |_| line.shown(|snapshot| snapshot.room.turn()));
    let on_choose = Callback::new(move |cell| line.act(Deed::Move(cell)));
    board_keys(
        picture,
        memo(move |_| line.tell(|words| words.announcement(None))),
        None,
        on_choose,
    );
    follow_title(line, heading.clone());

    let round = memo(move |_| line.shown(|snapshot| snapshot.room.round()));
    let dismissed = RwSignal::new(None);
    let result = memo(move |_| {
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
                <p class="request">{move || rematch_news(line)}</p>
                {afterwards(line, side, "button quiet")}
            </ResultModal>
        })
    };

    html! {
        <Page title=t!(app.title, page = &heading) class="play online" picture docked=memo(move |_| result.get().is_some())>
            <TopBar heading subheading=memo(move |_| names::rules(locale(), rules)) />
            <Scoreboard sides score turn />
            <TableStatus line turn />
            <Board picture on_choose />
            {modal}
            <Actions line side />
            <RulesCard rules watching=you.is_none() />
            <MoveList game />
            {move || line.celebrates.get().then(Confetti)}
        </Page>
    }
}

/// Whatever bears on a rematch. On a phone the result hides the status.
fn rematch_news(line: Line) -> Option<String> {
    let trouble = line.trouble().map(str::to_owned);
    trouble.or_else(|| {
        line.tell(|words| {
            words
                .request()
                .or_else(|| (!everyone_is_here(words.snapshot)).then(|| words.company()))
        })
    })
}

fn everyone_is_here(snapshot: &Snapshot) -> bool {
    Mark::BOTH
        .iter()
        .all(|&side| snapshot.presence(side) == Presence::Connected)
}

/// A player who is in another tab sees there when the game waits for them.
fn follow_title(line: Line, heading: String) {
    let call = memo(move |_| line.tell(|words| words.call()));
    effect(move || {
        let call = call.get().map(|call| ["● ", &call, " · "].concat());
        envelope::set_title(&t!(app.title, page = call.unwrap_or_default() + &heading));
    });
}

#[component]
fn TableStatus(line: Line, turn: Memo<Option<Mark>>) -> AnyView {
    let trouble = memo(move |_| line.trouble());
    let news = memo(move |before: Option<&(usize, String)>| {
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
    let mark = memo(
        move |_| match line.read(Client::result).flatten().map(Ending::outcome) {
            Some(Outcome::Win(winner)) => Some(winner),
            _ => turn.get(),
        },
    );
    let is_well = move || trouble.get().is_none() && line.shown(everyone_is_here);
    html! {
        <Status mark headline=memo(move |_| line.tell(|words| words.headline())) detail=memo(move |_| line.tell(|words| words.detail()))>
            <p class=move || if is_well() { "presence well" } else { "presence" }>
                {move || trouble.get().map_or_else(|| line.tell(|words| words.company()), str::to_owned)}
            </p>
        </Status>
    }
}
