use leptos::prelude::*;

/// The text of the one live region, which outlives every page.
#[derive(Clone, Copy, Default)]
pub struct Announcer(RwSignal<String>);

impl Announcer {
    /// Announces a page's news until the page is left. The number tells apart
    /// two events that have the same words.
    pub fn follow(self, news: Memo<(usize, String)>) {
        self.0.set(news.get_untracked().1);
        Effect::watch(
            move || news.get(),
            move |(_, words), _, _| self.say(words),
            false,
        );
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
pub fn LiveRegion() -> impl IntoView {
    let Announcer(text) = expect_context();
    view! { <p class="for-readers" role="status">{move || text.get()}</p> }
}
