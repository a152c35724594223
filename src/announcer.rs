use crate::browser::effect;
use crate::html::html;
use leptos::prelude::*;

/// The text of the one live region, which outlives every page.
#[derive(Clone, Copy, Default)]
pub struct Announcer(RwSignal<String>);

impl Announcer {
    /// Announces a page's news until the page is left. The number tells apart
    /// two events that have the same words.
    pub fn follow(self, news: Memo<(usize, String)>) {
        self.0.set(news.get_untracked().1);
        let mut is_shown = true;
        effect(move || {
            let (_, words) = news.get();
            if !std::mem::take(&mut is_shown) {
                self.say(&words);
            }
        });
    }

    pub fn clear(self) {
        self.0.set(String::new());
    }

    fn say(self, words: &str) {
        self.0.update(|shown| {
            // Screen readers pass over text that has not changed.
            if shown == words {
                shown.push('\u{a0}');
            } else {
                words.clone_into(shown);
            }
        });
    }
}

#[component]
pub fn LiveRegion() -> AnyView {
    let Announcer(text) = expect_context();
    html! { <p class="for-readers" role="status">{move || text.get()}</p> }
}
