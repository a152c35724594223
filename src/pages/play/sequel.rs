//! What a result leads to. Its code is fetched only when a game against the computer has ended.

use leptos::prelude::*;
use noughts_games::Variant;
use noughts_learn::{address::LessonAddress, lessons::Lesson};
use noughts_presentation::{lessons, phrases, sequel};
use noughts_saves::{Award, GameRecord, Offer, Sequel};
use noughts_words::{message, use_locale};

use super::state::{PlayState, PlayStore};
use crate::{
    browser::{chance, clock, tasks::Tasks},
    components::{Icon, Ladder, LinkButton, MiniBoard},
    site,
};

#[derive(Clone, Default)]
pub struct SequelView {
    pub view: ViewFn,
    /// Whether it brings a gold button of its own.
    pub has_offer: bool,
}

/// The result does not wait for it.
pub fn follow(state: PlayStore) -> RwSignal<SequelView> {
    let (shown, record) = (
        RwSignal::default(),
        state.derive(PlayState::finished_record),
    );
    Tasks::follow(move || {
        let id = record
            .get()
            .filter(|_| state.peek(|it| it.matchup.level().is_some()));
        async move {
            shown.set(SequelView::default());
            if let Some(id) = id {
                let mut games = Vec::new();
                state
                    .services
                    .results
                    .each_game(&mut |it| games.push(it))
                    .await;
                shown.set(present(state, id, games).await.unwrap_or_default());
            }
        }
    });
    shown
}

#[lazy]
fn present(state: PlayStore, id: String, games: Vec<GameRecord>) -> Option<SequelView> {
    let game = games.iter().find(|it| it.id() == id)?;
    let Sequel {
        award,
        offer,
        lesson,
    } = Sequel::of(game, &games, clock::now());
    // Whoever comes back to a result has been told.
    let award = award.filter(|_| state.peek(|it| it.has_seen_end));
    if let Some((heading, deed)) = award.map(|it| sequel::award(state.locale, it)) {
        let words = phrases::sentences(&[Some(heading.to_owned()), Some(deed)]);
        state.services.announcer.add(&words);
    }
    let view = move || {
        (
            award.map(trophy),
            lesson.map(remedy),
            offer.map(|it| onward(state, it)),
        )
    };
    Some(SequelView {
        view: view.into(),
        has_offer: offer.is_some(),
    })
}

fn trophy(award: Award) -> impl IntoView {
    let (heading, deed) = sequel::award(use_locale(), award);
    view! {
        <div class="sequel trophy">
            <Icon name="trophy" />
            <span><small>{heading}</small> " " <b>{deed}</b></span> " "
            {award.rungs.map(|rungs| view! { <Ladder rungs /> })}
        </div>
    }
}

fn remedy(lesson: Lesson) -> impl IntoView {
    let (locale, address) = (use_locale(), LessonAddress::new(lesson, 0).to_string());
    view! {
        <a class="sequel remedy" href=site::url(&address)>
            <MiniBoard game=lesson.steps()[0].game() />
            <span><b>{lessons::invitation(locale, lesson)}</b> " " <small>{message!(locale, sequel.lesson)}</small></span>
            <Icon name="right" />
        </a>
    }
}

/// Home's form remembers the offer that is taken up, through `data-level` and `data-mode`.
fn onward(state: PlayStore, offer: Offer) -> impl IntoView {
    let address = state.peek(PlayState::play_address);
    let (rules, level) = match offer {
        Offer::Harder(level) | Offer::Easier(level) => (address.matchup.rules, level),
        Offer::OtherGame(rules, level) => (rules, level),
    };
    let to = address.against(rules, level, chance::toss()).to_string();
    let label = sequel::offer(state.locale, rules, offer);
    view! { <p class="onward" data-level=level.name() data-mode=Variant::of(rules).name()><LinkButton class="button primary" to icon="play" label /></p> }
}
