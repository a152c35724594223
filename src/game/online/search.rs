use leptos::prelude::Owner;
use noughts_online::Name;
use noughts_saves::SavedSeek;

use super::state::OnlineState;

/// What a page shows of a search.
#[derive(Clone, PartialEq)]
pub struct Wait {
    pub seek: SavedSeek,
    /// Whoever was found last, if they did not come to the board.
    pub deserter: Option<Name>,
}

/// A wait to play anyone, and its connection.
#[derive(Clone)]
pub(super) struct Search {
    pub wait: Wait,
    pub state: OnlineState,
    pub owner: Owner,
}
