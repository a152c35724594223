use leptos::prelude::*;
use noughts_online::Code;

use super::roll::Roll;
use crate::game::online::OnlineState;

/// What every piece of the page is given.
#[derive(Clone, Copy)]
pub struct Scene {
    pub state: OnlineState,
    pub code: Code,
    /// The tournament's.
    pub seconds: Memo<Option<u32>>,
    pub roll: Roll,
    /// The number of the game that is on screen.
    pub shown: RwSignal<Option<u32>>,
    /// Each is `None` until its visitor needs it, so that a pupil can join without them.
    pub organisers: ReadSignal<Option<Draw<OrganisersPiece>>>,
    pub later: ReadSignal<Option<Draw<LaterPiece>>>,
}

pub type Draw<Which> = fn(Scene, Which) -> AnyView;

#[derive(Clone, Copy)]
pub enum OrganisersPiece {
    Invitation,
    StartControls,
    StripControls,
    GameControls,
    EndControls,
    Undo,
    Sheets,
}

/// For after the start.
#[derive(Clone, Copy)]
pub enum LaterPiece {
    Strip,
    LeadingGames,
    Podium,
    GamesSheet,
}

impl Scene {
    pub fn organisers(self, piece: OrganisersPiece) -> ViewFn {
        ViewFn::from(move || {
            self.organisers
                .get()
                .map_or(().into_any(), |draw| untrack(|| draw(self, piece)))
        })
    }

    pub fn later(self, piece: LaterPiece) -> ViewFn {
        ViewFn::from(move || {
            self.later
                .get()
                .map_or(().into_any(), |draw| untrack(|| draw(self, piece)))
        })
    }
}

/// It appears once it has been fetched, and shows `when` that is so.
#[component]
pub fn Piece(
    view: ViewFn,
    #[prop(into, default = true.into())] when: Signal<bool>,
) -> impl IntoView {
    move || when.get().then(|| view.run())
}
