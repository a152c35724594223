use leptos::prelude::*;
use noughts_presentation::phrases;
use noughts_words::message;

use super::{settings::Settings, speaker::Speaker};
use crate::browser::{events, page, slices, tasks::Tasks};

/// A notice stays until the next key or tap, or this long and a little for each letter.
const NOTICE_MILLISECONDS: u32 = 3000;
const MILLISECONDS_PER_LETTER: u32 = 60;

/// What a page has to announce. The number tells apart two events that have the same words.
/// What follows a line break is only for screen readers, and is not spoken.
pub type News = (usize, String);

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
    pub fn new(speaker: Speaker, settings: Settings) -> Announcer {
        let (text, notice) = (RwSignal::<String>::default(), RwSignal::default());

        for name in ["keydown", "pointerdown"] {
            events::on_capture(name, move |_| notice.set(String::new()));
        }
        let announcer = Announcer {
            text,
            notice,
            tasks: Tasks::new(),
            speaker,
        };
        // It may come at any moment.
        events::on("update-ready", move |_| {
            announcer.add(message!(settings.locale.get_untracked(), action.update));
        });
        Effect::watch(
            move || settings.trouble.get(),
            move |trouble, _, _| trouble.map(|words| announcer.notify(words)),
            false,
        );
        events::on("download-failed", move |_| {
            announcer.notify(message!(settings.locale.get_untracked(), error.no_part));
        });
        announcer
    }

    /// Announces a new page's news until it is left. What the last page said is stale.
    pub fn follow(self, news: Signal<News>) {
        let rendered = news.get_untracked().1;
        self.text.set(rendered.clone());
        self.notice.set(String::new());
        Effect::new(move |before: Option<()>| {
            let (_, words) = news.get();
            if before.is_none() && page::is_ready() {
                self.speaker.hush();
            }
            // What was stored may have changed the news since it was rendered.
            if before.is_some() || words != rendered {
                self.say(words);
            } else if !words.is_empty() {
                self.speaker.speak(words);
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

    /// For words that must not take the place of the last ones.
    pub fn add(self, words: &str) {
        self.text
            .write()
            .extend([" ", &phrases::sentence(words.to_owned())]);
        self.speaker.add(words);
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
pub fn LiveRegion(announcer: Announcer) -> impl IntoView {
    let Announcer { text, notice, .. } = announcer;
    view! {
        <p class="for-readers" role="status">{text}</p>
        <p class="notice" aria-hidden="true" hidden=move || notice.read().is_empty()>{notice}</p>
    }
}
