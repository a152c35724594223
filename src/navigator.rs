//! Going from page to page without reloading.

use leptos::{ev, prelude::*};

use crate::{
    browser::{address_bar, effect, tasks::Tasks},
    html::html,
    routes::{Destination, Route},
};

#[derive(Clone, Copy)]
pub struct Navigator {
    destination: RwSignal<Destination>,
    fetching: Tasks,
}

impl Navigator {
    pub fn new(first: Destination) -> Navigator {
        let navigator = Navigator {
            destination: RwSignal::new(first),
            fetching: Tasks::default(),
        };
        effect(move || {
            window_event_listener(ev::click, move |event| {
                let is_page = |path: &str| Route::of(path) != Route::Unknown;
                if let Some(address) = address_bar::followed_link(&event, is_page) {
                    event.prevent_default();
                    navigator.go(address);
                }
            });
            window_event_listener(ev::popstate, move |_| {
                navigator.show(address_bar::current(), |_| {});
            });
        });
        navigator
    }

    pub fn go(self, address: String) {
        self.show(address, address_bar::push);
    }

    /// The old page stays until the new one can be drawn.
    fn show(self, address: String, on_arrival: fn(&str)) {
        self.fetching.cancel_all();
        self.fetching.spawn(async move {
            match Destination::fetch(&address).await {
                Ok(destination) => {
                    on_arrival(&address);
                    self.destination.set(destination);
                }
                // The server may have moved on to another build.
                Err(_) => address_bar::load(&address),
            }
        });
    }

    pub fn outlet(self) -> AnyView {
        let page = move || {
            let destination = self.destination.get();
            untrack(|| destination.draw())
        };
        html! { {page} }
    }
}
