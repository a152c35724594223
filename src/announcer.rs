use leptos::prelude::*;

use crate::{
    browser::{effect, page, slices, tasks::Tasks},
    html::html,
    speaker::Speaker,
};

/// A notice stays until the next key or tap, or this long and a little for each letter.
const NOTICE_MILLISECONDS: u32 = 3000;
const MILLISECONDS_PER_LETTER: u32 = 60;

/// Tells the player things: through the one live region, which outlives every
/// page, and aloud.
#[derive(Clone, Copy)]
pub struct Announcer {
    text: RwSignal<String>,
    notice: RwSignal<String>,
    tasks: Tasks,
    speaker: Speaker,
}

impl Announcer {
    pub fn new(speaker: Speaker) -> Announcer {
        let notice = RwSignal::default();
        effect(move || {
            for event in ["keydown", "pointerdown"] {
                page::listen_first(event, move |_| notice.set(String::new()));
            }
        });
        Announcer {
            text: RwSignal::default(),
            notice,
            tasks: Tasks::default(),
            speaker,
        }
    }

    /// Announces a page's news until the page is left. The number tells apart
    /// two events that have the same words.
    pub fn follow(self, news: Memo<(usize, String)>) {
        let mut shown = Some(news.get_untracked().1);
        self.text.set(shown.clone().unwrap_or_default());
        effect(move || {
            let (_, words) = news.get();
            // What was stored may have changed the news since it was first shown.
            if shown.take().is_some_and(|shown| shown == words) {
                self.speaker.speak(words);
            } else {
                self.say(words);
            }
        });
    }

    /// For words that are nowhere else on screen.
    pub fn notify(self, words: impl Into<String>) {
        let words = words.into();
        self.say(words.clone());
        let stay = NOTICE_MILLISECONDS + MILLISECONDS_PER_LETTER * words.len() as u32;
        self.notice.set(words);
        self.tasks.spawn(async move {
            slices::sleep(stay).await;
            self.notice.set(String::new());
        });
    }

    /// What the last page said is stale on the next.
    pub fn clear(self) {
        self.text.set(String::new());
        self.notice.set(String::new());
        effect(move || {
            if page::is_ready() {
                self.speaker.hush();
            }
        });
    }

    /// For words that the page shows.
    pub fn say(self, words: String) {
        self.tasks.cancel_all();
        self.notice.set(String::new());
        self.text.update(|shown| {
            // Screen readers pass over text that has not changed.
            if *shown == words {
                shown.push('\u{a0}');
            } else {
                shown.clone_from(&words);
            }
        });
        self.speaker.speak(words);
    }
}

#[component]
pub fn LiveRegion() -> AnyView {
    let Announcer { text, notice, .. } = expect_context();
    html! {
        <p class="for-readers" role="status">{move || text.get()}</p>
        <p class="notice" aria-hidden="true" hidden=move || notice.read().is_empty()>{move || notice.get()}</p>
    }
}
