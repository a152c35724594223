mod scene;
mod state;

use leptos::{either::Either, html::Button, prelude::*};
use leptos_router::hooks::use_params_map;
use noughts_learn::{
    address::LessonAddress,
    lessons::{Lesson, LessonRun, Phase},
};
use noughts_presentation::{board, lessons, lessons::Tutor, phrases};
use noughts_words::message;

use self::state::LessonStore;
use super::{
    frame::{LiveBoard, Page, Styles, on_shortcut, use_is_unsaved, use_styles, with_address},
    not_found::NotFoundPage,
};
use crate::{
    components::{
        ActionButton, BoardFocus, Confetti, Icon, Key, Keyed, LinkButton, PlaceButton, ResultModal,
    },
    services::Support,
};

#[component]
pub fn LessonPage() -> impl IntoView {
    let name = use_params_map().read_untracked().get("lesson");
    let Some(lesson) = name.as_deref().and_then(Lesson::named) else {
        return view! { <NotFoundPage /> }.into_any();
    };
    with_address(
        |query| LessonAddress::parse(lesson, query),
        |address| view! { <Classroom address /> },
    )
}

#[component]
fn Classroom(address: LessonAddress) -> impl IntoView {
    use_styles(Styles::Learn);
    let (state, focus, lesson) = (
        LessonStore::open(address),
        BoardFocus::new(),
        address.lesson,
    );
    let (locale, ceremony, steps) = (state.locale, state.timing.ceremony, lesson.steps().len());
    let (picture, notes) = (
        state.derive(scene::picture),
        state.derive(move |it| scene::notes(locale, it)),
    );
    let (index, phase) = (
        state.derive(LessonRun::index),
        state.derive(LessonRun::phase),
    );
    let headline = state.derive(move |it| Tutor::new(locale, it).headline());
    let words = state.derive(move |it| Tutor::new(locale, it).words());
    let status = Signal::derive(move || {
        phrases::sentences(&[Some(headline.get().to_owned()), Some(words.get())])
    });
    let news = state.derive(move |it| {
        let mut news = Tutor::new(locale, it).announcement();
        if it.is_untouched() {
            news.extend(["\n", &board::read(locale, &picture.read())]);
            scene::pointed_out(locale, it).inspect(|words| news.extend([" ", words]));
        }
        (it.index(), news)
    });
    let subheading =
        Memo::new(move |_| message!(locale, tutor.step, number = index.get() + 1, of = steps));
    let dot = move |step| {
        let is_done = move || step < index.get() + usize::from(phase.get() == Phase::Passed);
        view! { <i class:done=is_done class:current=move || step == index.get()></i> }
    };
    let docked = state.derive(move |it| it.is_finished() && ceremony.get().shows_result());
    let next_key = Key::Other("N", message!(locale, tutor.next_key));
    view! {
        <Page
            class="play lesson unstyled"
            heading=lessons::title(locale, lesson)
            description=Some(lessons::about(locale, lesson).to_owned())
            keys=[&Key::PLAYING[..], &[Key::Hint, next_key]].concat()
            subheading picture docked news
        >
            <p class="dots" aria-hidden="true">{(0..steps).map(dot).collect_view()}</p>
            <div class="status"><h2 class="headline">{headline}</h2> <p>{words}</p></div>
            <LiveBoard picture status notes focus on_choose=Callback::new(move |cell| state.play(cell)) />
            <Show when=move || docked.get()><Finish state focus /></Show>
            <Actions state focus words />
            <Confetti when=Memo::new(move |_| ceremony.get().shows_confetti()) />
        </Page>
    }
}

#[component]
fn Actions(state: LessonStore, focus: BoardFocus, words: Memo<String>) -> impl IntoView {
    let (locale, services) = (state.locale, state.services);
    let support = services.speaker.follow_support();
    let listen = move || {
        services.settings.change(|it| it.set_speech(true));
        match support.read_untracked().trouble(locale) {
            Some(trouble) => services
                .announcer
                .notify(format!("{trouble} {}", words.get_untracked())),
            None => services.announcer.say(words.get_untracked()),
        }
    };
    let can_move = state.derive(|it| it.phase() == Phase::ToPlay);
    let hint = move || _ = can_move.get_untracked().then(|| state.ask_for_hint());
    let next = move || {
        state.change(LessonRun::next);
        can_move.get_untracked().then(|| focus.focus());
    };
    on_shortcut(move |key| match key {
        't' => hint(),
        'n' => next(),
        _ => {}
    });
    // Each step has a button of its own, so that a double tap cannot pass over one.
    let way_on = state.derive(|it| (it.index(), it.can_go_on(), it.is_finished()));
    let is_on_paper = state.peek(|it| it.game().rules().is_on_paper());
    let first = way_on.get_untracked();
    let button = move || {
        match way_on.get_untracked() {
        (_, _, true) => Either::Right(view! { <Onward state /> }.into_any()),
        moment @ (_, true, _) => {
            let button = NodeRef::<Button>::new();
            Effect::new(move |_| button.get().filter(|_| moment != first).map(|it| it.focus()));
            Either::Left(view! {
                <button type="button" class="button primary" node_ref=button on:click=move |_| next()>
                    <Icon name="play" /> <span>{message!(locale, tutor.next)}</span>
                </button>
            })
        }
        _ => Either::Right(view! { <ActionButton icon="bulb" label=message!(locale, action.hint) enabled=can_move on_press=hint /> }.into_any()),
    }
    };
    view! {
        <div class="actions">
            <LinkButton class="button" to="/learn" icon="book" label=message!(locale, learn.lessons) />
            <Show when=move || *support.read() != Support::None>
                <ActionButton icon="speech" label=message!(locale, tutor.listen) on_press=listen />
            </Show>
            <Keyed key=way_on>{button()}</Keyed>
            <Show when=move || is_on_paper && !way_on.get().1 && !way_on.get().2><PlaceButton focus /></Show>
        </div>
    }
}

#[component]
fn Finish(state: LessonStore, focus: BoardFocus) -> impl IntoView {
    let (locale, lesson) = (state.locale, state.peek(LessonRun::lesson));
    let (title, reason) = (
        message!(locale, tutor.finished).to_owned(),
        lessons::about(locale, lesson).to_owned(),
    );
    view! {
        <ResultModal title reason is_unsaved=use_is_unsaved() board=focus on_close=state.timing.on_close()>
            <Onward state />
            <LinkButton to="/learn" icon="book" label=message!(locale, learn.lessons) />
        </ResultModal>
    }
}

/// To the next lesson, or from the last to a game.
#[component]
fn Onward(state: LessonStore) -> impl IntoView {
    let (to, label) = match state.peek(LessonRun::lesson).next() {
        Some(next) => (
            state.services.bookmarks.follow_way_to_lesson(next),
            message!(state.locale, tutor.next_lesson),
        ),
        None => (
            format!(
                "/play?rules={}&vs=adaptive",
                state.peek(|run| run.game().rules())
            )
            .into(),
            message!(state.locale, action.play),
        ),
    };
    view! { <LinkButton class="button primary" to icon="play" label /> }
}
