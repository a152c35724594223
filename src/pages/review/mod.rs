mod cells;
mod controls;
mod deferred;
mod graph;
mod lines;
mod moves;
mod opening;
mod panel;
mod sharing;
mod sheets;
mod state;
mod tools;

use leptos::{either::Either, prelude::*};
use noughts_board::CellSet;
use noughts_learn::coach::{Mode, Tour};
use noughts_play::{Picture, address::ReviewAddress};
use noughts_presentation::{Finding, lessons, names, reviewer};
use noughts_words::message;

use self::{
    controls::Controls,
    panel::Panel,
    sheets::Sheets,
    state::{Phase, ReviewStore},
};
use super::frame::{LiveBoard, Page, Styles, use_styles, with_address};
use crate::components::{BoardFocus, Icon, Key, LinkButton};

#[component]
pub fn ReviewPage() -> impl IntoView {
    with_address(ReviewAddress::parse, |address| view! { <Review address /> })
}

#[component]
fn Review(address: ReviewAddress) -> impl IntoView {
    use_styles(Styles::Review);
    let has_game = !address.game.moves().is_empty();
    let (state, focus) = (ReviewStore::open(address), BoardFocus::new());
    let (locale, heading) = (state.locale, message!(state.locale, review.title));
    let (phase, game) = (state.derive(Phase::of), state.derive(Tour::board));
    let lit = state.derive(|tour| match tour.mode() {
        Mode::Retry(retry) if !retry.is_over() => retry.lit,
        _ => CellSet::EMPTY,
    });
    let picture = Memo::new(move |_| {
        let game = game.read();
        let playable = if phase.get() == Phase::Answered {
            CellSet::EMPTY
        } else {
            game.legal_moves()
        };
        Picture {
            lit: lit.get(),
            ..Picture::of(&game, playable)
        }
    });
    let rules = state.tell(|it| names::rules(it.locale, it.review().game().rules()));
    let subheading = state.tell(move |it| {
        if has_game {
            it.whereabouts()
        } else {
            rules.get()
        }
    });
    let title = state.tell(move |it| {
        let mut parts = vec![heading.to_owned(), rules.get()];
        parts.extend(has_game.then(|| reviewer::state(locale, it.review().game())));
        message!(locale, app.title, page = parts.join(" · "))
    });
    let description = Some(state.tell(|it| it.description()).get_untracked());
    let (status, notes) = (state.tell(|it| it.announcement()), state.tell(cells::notes));
    let gist = state.tell(|it| (it.tour.steps(), it.news().0));
    let news = Memo::new(move |_| {
        let steps = gist.read().0;
        (
            steps,
            state.peek(|tour| reviewer::Reviewer::new(locale, tour).news().1),
        )
    });
    let keys = [&Key::PLAYING[..], &[Key::Steps]].concat();
    view! {
        <Page title description class="review unstyled" heading subheading picture news keys>
            <small class="rules-name" hidden=!has_game>{rules}</small>
            <Headline state phase />
            <LiveBoard picture status notes focus on_choose=Callback::new(move |cell| state.play(cell)) />
            <Panel state phase />
            <Controls state phase focus />
            <Sheets state />
        </Page>
    }
}

#[component]
fn Headline(state: ReviewStore, phase: Memo<Phase>) -> impl IntoView {
    let finding = state.tell(|it| it.finding());
    // It leads to the move that it blames, unless the board is there.
    let leads = state.tell(move |it| finding.read().ply != Some(it.review().ply()));
    let words = move || match finding.get() {
        Finding {
            headline,
            detail,
            ply: None,
        } => Either::Left(view! { <h2 class="headline">{headline}</h2> <p>{detail}</p> }),
        // The detail is part of the button, which makes that tall enough for a finger.
        Finding {
            headline,
            detail,
            ply: Some(ply),
        } => Either::Right(view! {
            <h2 class="headline">
                <button
                    type="button"
                    class=move || if leads.get() { "leads" } else { "" }
                    aria-label=headline.clone()
                    aria-describedby="advice"
                    on:click=move |_| state.go_to(ply)
                >
                    <span><Icon name="down-triangle" /> <span>{headline.clone()}</span> <Icon name="right" /></span>
                    <small id="advice">{detail}</small>
                </button>
            </h2>
        }),
    };
    let lesson =
        state.derive(move |tour| (phase.get() == Phase::Following).then(|| tour.lesson())?);
    let lesson_link = move || {
        let lesson = lesson.get()?;
        let (to, label) = (
            state.services.bookmarks.follow_way_to_lesson(lesson),
            lessons::invitation(state.locale, lesson),
        );
        Some(view! { <LinkButton class="button lesson-link" to icon="book" label /> })
    };
    view! {
        <div class="status" data-phase=move || phase.get().name()>
            <div>{words}</div>
            {lesson_link}
        </div>
    }
    .into_any()
}
