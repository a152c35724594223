//! Some pages have a stylesheet of their own, which no other visit downloads.
//! They take the class `unstyled`, and stay blank until it comes.

use leptos::prelude::*;
use leptos_meta::Stylesheet;

use crate::browser::{asset, page};

#[derive(Clone, Copy)]
pub enum Styles {
    Learn,
    Tournament,
    Review,
}

/// The server's, in the order of [`Styles`].
#[derive(Clone)]
pub struct StylePaths(pub [String; 3]);

/// Once it is in the head it stays, so that going from page to page does not flash.
pub fn use_styles(styles: Styles) {
    let id = ["learn-styles", "tournament-styles", "review-styles"][styles as usize];
    if let Some(StylePaths(paths)) = use_context().filter(|_| cfg!(feature = "ssr")) {
        // Rendering it is what puts it in the head.
        view! { <Stylesheet id href=paths[styles as usize].clone() /> }.to_html();
    }
    Effect::new(move |_| page::add_stylesheet(id, &asset(&["data-", id].concat())));
}
