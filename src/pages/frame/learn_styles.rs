//! Learn's pages have a stylesheet of their own, which no other visit downloads.

use leptos::prelude::*;
use leptos_meta::Stylesheet;

use crate::browser::page;

const ID: &str = "learn-styles";

#[derive(Clone, Copy)]
pub struct LearnStylesPath(pub &'static str);

/// Once it is in the head it stays, so that going from page to page does not flash.
pub fn use_learn_styles() {
    if let Some(LearnStylesPath(href)) = use_context().filter(|_| cfg!(feature = "ssr")) {
        // Rendering it is what puts it in the head.
        view! { <Stylesheet id=ID href /> }.to_html();
    }
    Effect::new(|_| page::add_stylesheet(ID, "data-learn-styles"));
}
