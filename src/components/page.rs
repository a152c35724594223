use leptos::prelude::*;
use leptos_meta::Title;

use super::{Icon, Logo};
use crate::browser::effect;
use crate::html::{afresh, html};
use crate::{
    announcer::Announcer,
    browser::{page, theme},
    text::t,
};

/// What every page has: a title, and the focus when a link has led to it.
#[component]
pub fn Page(title: String, class: &'static str, children: Children) -> AnyView {
    expect_context::<Announcer>().clear();
    effect(|| {
        if page::is_ready() {
            page::focus("h1");
        }
    });
    let title = view! { <Title text=title /> }.into_any();
    // The router would patch one page into the next.
    afresh(html! { {title} <main class=class>{children()}</main> })
}

/// With a `heading`, it also leads home.
#[component]
pub fn TopBar(
    #[prop(optional)] heading: Option<String>,
    #[prop(optional)] subheading: String,
) -> AnyView {
    let start = heading.map(|heading| {
        html! {
            <a class="round-button" href="/" aria-label=t!(action.home)>
                <Icon name="home" />
            </a>
            <Logo />
            <h1 tabindex="-1"><b>{heading}</b> " " <small>{subheading}</small></h1>
        }
    });
    html! {
        <header class="top-bar">
            {start}
            <div class="tools">
                <button type="button" class="round-button" aria-label=t!(action.switch_theme) on:click=|_| theme::switch()>
                    <Icon name="theme" />
                </button>
            </div>
        </header>
    }
}
