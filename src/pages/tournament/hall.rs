use leptos::{html::H2, prelude::*};
use noughts_online::Phase;
use noughts_presentation::{phrases, tournament};
use noughts_words::message;

use super::{
    entry::Entry,
    roster::Roster,
    scene::{LaterPiece, OrganisersPiece, Piece, Scene},
};
use crate::{
    browser::page,
    pages::{frame::Page, online::Trouble},
};

/// For a projector, and for a player between games.
#[component]
pub fn Hall(scene: Scene, is_resting: RwSignal<bool>) -> impl IntoView {
    let state = scene.state;
    let (locale, is_organiser) = (state.locale, state.peek(|it| it.place().is_organiser));
    let regulations = state.peek(|it| Some(it.standings()?.regulations))?;
    let is_in = move |is_it: fn(Phase) -> bool| {
        state.derive(move |it| it.standings().is_some_and(|it| is_it(it.phase)))
    };
    let (is_gathering, is_under_way, is_finished) = (
        is_in(|it| it == Phase::Waiting),
        is_in(Phase::is_under_way),
        is_in(|it| it == Phase::Finished),
    );
    let situation = state.derive(move |it| {
        Some(tournament::situation(
            locale,
            it.standings()?,
            it.place(),
            is_resting.get(),
        ))
    });
    // A place changes too often to be told each time, so it goes with other news.
    let own =
        move || state.peek(|it| tournament::own_standing(locale, it.standings()?, it.place()));
    let is_listed = state.derive(|it| {
        it.standings()
            .and_then(|all| all.row_of(it.place()))
            .is_some()
    });
    let news = Memo::new(move |_| {
        (
            0,
            phrases::sentences(&[situation.get(), is_listed.get().then(own).flatten()]),
        )
    });
    // Join, Start, End, Undo and a removed name go once they are pressed.
    let count = state.derive(|it| it.standings().map(|it| it.rows.len()));
    let heading = NodeRef::<H2>::new();
    Effect::new(move |_| {
        _ = (situation.read(), count.get());
        request_animation_frame(move || {
            let heading = heading.try_get_untracked().flatten();
            _ = heading
                .filter(|_| page::focus_is_lost())
                .map(|it| it.focus());
        });
    });
    // Until the end, a projector's room goes to the class.
    let is_bare = move || is_organiser && !is_finished.get();
    let terms = tournament::terms(locale, regulations);
    Some(view! {
        <Page class="hall unstyled" heading=message!(locale, online.tournament) subheading=terms.clone() news>
            <div class="venue" class:organised=is_organiser class:gathering=is_gathering class:running=is_under_way class:finished=is_finished>
                <small class="terms">{terms}</small>
                <Piece view=scene.later(LaterPiece::Strip) when=is_under_way />
                <div class="side">
                    <section class="situation" class:card=move || !is_bare()>
                        <h2 tabindex="-1" class:for-readers=is_bare node_ref=heading>{situation}</h2>
                        <Trouble state stays=true />
                        <Entry state is_resting />
                        <Piece view=scene.later(LaterPiece::Podium) when=is_finished />

                    </section>
                    <Piece view=scene.organisers(OrganisersPiece::Invitation) when=is_gathering />
                    <Piece view=scene.later(LaterPiece::LeadingGames) when=is_under_way />
                </div>
                <Piece view=scene.organisers(OrganisersPiece::StartControls) when=is_gathering />
                <Piece view=scene.organisers(OrganisersPiece::EndControls) when=is_finished />
                <Roster scene />
            </div>
        </Page>
    })
}
