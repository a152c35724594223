use leptos::prelude::AnyView;

use crate::html::{each, html};

/// A row of labelled figures.
pub fn counters(class: &'static str, counters: &[(&'static str, String)]) -> AnyView {
    let counter = |(label, figure): &(&str, String)| html! { <li><small>{*label}</small> " " <b>{figure.as_str()}</b></li> };
    html! { <ul class=["counters ", class].concat()>{each(counters.iter().map(counter))}</ul> }
}
