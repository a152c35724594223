use leptos::prelude::*;
use noughts_board::Game;
use noughts_learn::lessons::{Lesson, Step};
use noughts_presentation::lessons;
use noughts_words::{message, use_locale};

use super::frame::{Document, Styles, use_styles};
use crate::{
    components::{Card, Icon, LinkButton, MiniBoard},
    services::use_services,
    site,
};

#[component]
pub fn LearnPage() -> impl IntoView {
    use_styles(Styles::Learn);
    let (locale, done) = (use_locale(), use_services().results.follow_lessons());
    let bookmarks = use_services().bookmarks;
    let address = move |lesson| bookmarks.follow_way_to_lesson(lesson);
    let watch = bookmarks.follow_way_to("/watch".to_owned(), |_| true);
    let progress = move || {
        message!(
            locale,
            learn.progress,
            done = done.read().len(),
            all = Lesson::ALL.len()
        )
    };
    let way_in = move || {
        let next = *Lesson::ALL.iter().find(|it| !done.read().contains(it))?;
        let label = match done.read().is_empty() {
            true => message!(locale, tutor.start),
            false => message!(locale, action.go_on),
        };
        Some(view! { <LinkButton class="button primary" to=address(next) icon="play" label /> })
    };
    let lesson = move |&lesson: &Lesson| {
        view! {
            <Topic to=address(lesson) title=lessons::title(locale, lesson) about=lessons::about(locale, lesson)>
                <MiniBoard game=picture(lesson) />
                <span class="badge win" hidden=move || !done.read().contains(&lesson)>
                    <Icon name="check" /> <span class="for-readers">{message!(locale, tutor.done)}</span>
                </span>
            </Topic>
        }
    };
    let description = Some(message!(locale, learn.about).to_owned());
    view! {
        <Document heading=message!(locale, learn.title) description class="unstyled">
            <Card title=message!(locale, learn.lessons)>
                <p>{progress}</p>
                {way_in}
                <ul class="topics lessons">{Lesson::ALL.iter().map(lesson).collect_view()}</ul>
            </Card>
            <Card title=message!(locale, tutor.computer)>
                <ul class="topics">
                    <Topic to="/review" title=message!(locale, review.board) about=message!(locale, review.board_about)>
                        <Icon name="search" />
                    </Topic>
                    <Topic to="/tree" title=message!(locale, tree.title) about=message!(locale, tree.about)>
                        <Icon name="tree" />
                    </Topic>
                    <Topic to=watch title=message!(locale, watch.title) about=message!(locale, watch.about)>
                        <Icon name="eye" />
                    </Topic>
                </ul>
            </Card>
        </Document>
    }
}

/// A lesson's first position that has marks.
fn picture(lesson: Lesson) -> Game {
    let mut games = lesson.steps().iter().map(Step::game);
    games
        .find(|game| !game.moves().is_empty())
        .unwrap_or_else(noughts_games::default_game)
}

/// Its children are its picture.
#[component]
fn Topic(
    #[prop(into)] to: Signal<String>,
    title: &'static str,
    about: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <li>
            <a href=move || site::url(&to.read())>
                <span class="words"><b>{title}</b> " " <small>{about}</small></span> " "
                <span class="picture">{children()}</span>
            </a>
        </li>
    }
}
