//! The pieces of the page that are fetched only for those who need them.

use leptos::prelude::*;
use noughts_presentation::tournament;
use noughts_words::message;

use super::{
    controls::{EndControls, OrganiserSheets, PlayControls, StartControls},
    games::GamesSheet,
    invitation::{Invitation, LateInvitation},
    leading::LeadingGames,
    podium::Podium,
    roll::UndoRemoval,
    scene::{Draw, LaterPiece, OrganisersPiece, Piece, Scene},
    score::{OwnRank, PointsBoard},
    strip::Strip,
};
use crate::{
    components::UpdateOffer,
    pages::online::{GameView, TournamentParts},
};

#[lazy]
pub fn organisers_pieces() -> Draw<OrganisersPiece> {
    |Scene {
         state, code, roll, ..
     },
     piece| {
        match piece {
        OrganisersPiece::Invitation => view! { <section class="card invitation"><Invitation state code /></section> }.into_any(),
        OrganisersPiece::StartControls => view! { <StartControls state /> }.into_any(),
        OrganisersPiece::StripControls => view! {
            <div class="button-row"><PlayControls state class="button quiet" /></div> <LateInvitation state code />
        }
        .into_any(),
        OrganisersPiece::GameControls => view! { <PlayControls state class="button" /> }.into_any(),
        OrganisersPiece::EndControls => view! { <EndControls state code /> }.into_any(),
        OrganisersPiece::Undo => view! { <UndoRemoval state roll /> }.into_any(),
        OrganisersPiece::Sheets => view! { <OrganiserSheets state code roll /> }.into_any(),
    }
    }
}

#[lazy]
pub fn later_pieces() -> Draw<LaterPiece> {
    |scene @ Scene {
         state,
         seconds,
         roll,
         ..
     },
     piece| {
        match piece {
        LaterPiece::Strip => view! { <Strip state seconds><Piece view=scene.organisers(OrganisersPiece::StripControls) /></Strip> }.into_any(),
        LaterPiece::LeadingGames => view! { <LeadingGames state seconds /> }.into_any(),
        LaterPiece::Podium => view! { <Podium state /> <UpdateOffer /> }.into_any(),
        LaterPiece::GamesSheet => view! { <GamesSheet state roll /> }.into_any(),
    }
    }
}

#[lazy]
pub fn game_page() -> fn(Scene) -> AnyView {
    |scene @ Scene {
         state,
         seconds,
         shown,
         ..
     }| {
        let time = move || seconds.get().map(tournament::time).unwrap_or_default();
        let subheading =
            Memo::new(move |_| [message!(state.locale, online.tournament), &time()].join(" · "));
        let tournament = TournamentParts {
            scoreboard: ViewFn::from(move || view! { <PointsBoard state /> }),
            tally: ViewFn::from(move || view! { <OwnRank state /> }),
            controls: ViewFn::from(
                move || view! { <Piece view=scene.organisers(OrganisersPiece::GameControls) /> },
            ),
            on_standings: Callback::new(move |()| shown.set(None)),
        };
        let you = state.peek(|it| it.snapshot()?.you());
        view! { <GameView state you subheading tournament /> }.into_any()
    }
}
