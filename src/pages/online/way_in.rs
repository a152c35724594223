use leptos::prelude::*;
use noughts_online::{Status, Target};

use crate::{
    browser::tasks::Tasks,
    game::online::{OnlineState, seats},
};

/// A connection that leads to the page of whatever it reaches.
pub fn use_way_in() -> (OnlineState, Callback<Target>) {
    let (state, tasks) = (OnlineState::open(), Tasks::new());
    let path = state.derive(|it| it.path());
    Effect::new(move |_| path.get().map(|path| state.services.address_bar.go(&path)));
    (
        state,
        Callback::new(move |target| tasks.spawn(connect(state, target))),
    )
}

/// The protocol is fetched only now.
#[lazy]
fn connect(state: OnlineState, target: Target) {
    // A second tap must not create a second game.
    let is_free = state.peek(|it| it.client.is_none() || matches!(it.status(), Status::Refused(_)));
    match target {
        Target::Existing(code) => state.connect(seats::pass_for(state.services.saves, code)),
        _ if is_free => state.connect(seats::new_pass(target)),
        _ => {}
    }
}
