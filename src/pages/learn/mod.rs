use leptos::prelude::*;
use leptos_i18n::td_string;
use noughts_address::LessonAddress;
use noughts_catalogue::{lessons, use_locale};
use noughts_lessons::Lesson;

use super::frame::{Document, use_learn_styles};
use crate::{
    components::{Card, Icon, LinkButton, MiniBoard},
    services::use_services,
};

#[component]
pub fn LearnPage() -> impl IntoView {
    use_learn_styles();
    let (locale, done) = (use_locale(), use_services().results.follow_lessons());
    let address = |lesson| LessonAddress::new(lesson, 0).to_string();
    let progress = move || {
        td_string!(
            locale,
            learn.progress,
            done = done.read().len(),
            all = Lesson::ALL.len()
        )
    };
    let way_in = move || {
        let next = *Lesson::ALL.iter().find(|it| !done.read().contains(it))?;
        let label = match done.read().is_empty() {
            true => td_string!(locale, learn.start),
            false => td_string!(locale, action.go_on),
        };
        Some(view! { <LinkButton class="button primary" to=address(next) icon="play" label /> })
    };
    let lesson = move |&lesson: &Lesson| {
        view! {
            <Topic to=address(lesson) title=lessons::title(locale, lesson) about=lessons::about(locale, lesson)>
                <MiniBoard game=lesson.steps()[0].game() />
                <span class="badge win" hidden=move || !done.read().contains(&lesson)>
                    <Icon name="check" /> <span class="for-readers">{td_string!(locale, learn.done)}</span>
                </span>
            </Topic>
        }
    };
    let description = Some(td_string!(locale, learn.about).to_owned());
    view! {
        <Document heading=td_string!(locale, learn.title) description class="learning">
            <Card title=td_string!(locale, learn.lessons)>
                <p>{progress}</p>
                {way_in}
                <ul class="topics lessons">{Lesson::ALL.iter().map(lesson).collect_view()}</ul>
            </Card>
            <Card title=td_string!(locale, learn.computer)>
                <ul class="topics">
                    <Topic to="/tree" title=td_string!(locale, tree.title) about=td_string!(locale, tree.about)>
                        <Icon name="tree" />
                    </Topic>
                    <Topic to="/watch" title=td_string!(locale, watch.title) about=td_string!(locale, watch.about)>
                        <Icon name="eye" />
                    </Topic>
                </ul>
            </Card>
        </Document>
    }
}

/// Its children are its picture.
#[component]
fn Topic(
    #[prop(into)] to: String,
    title: &'static str,
    about: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <li>
            <a href=to>
                <span class="words"><b>{title}</b> " " <small>{about}</small></span> " "
                <span class="picture">{children()}</span>
            </a>
        </li>
    }
}
