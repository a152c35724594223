//! What there is one of for the whole app.

mod announcer;
mod bookmarks;
mod follow;
mod results;
mod saves;
mod settings;
mod sounds;
mod speaker;

use leptos::prelude::*;

use self::{announcer::Announcer, results::Results, sounds::Sounds, speaker::Speaker};
pub use self::{
    announcer::{LiveRegion, News},
    bookmarks::{Bookmarks, Found},
    follow::{follow, use_today},
    results::{StorageFull, Stored},
    saves::{Saves, on_change_elsewhere},
    settings::{Preferences, Settings},
    speaker::Support,
};
use crate::browser::address_bar::AddressBar;

#[derive(Clone, Copy)]
pub struct Services {
    pub address_bar: AddressBar,
    pub announcer: Announcer,
    pub bookmarks: Bookmarks,
    /// Where to go, while an online game that is not showing waits for the player's move.
    pub call: RwSignal<Option<String>>,
    pub results: Results,
    pub saves: Saves,
    /// Notified when an online game's seat has changed, or the page that shows it.
    pub seat_changes: Trigger,
    pub settings: Settings,
    pub sounds: Sounds,
    pub speaker: Speaker,
    /// While others wait at a board that is not showing: its address, and words for that.
    pub summons: RwSignal<Option<(String, String)>>,
    /// Whether the player has put that away.
    pub is_summons_declined: RwSignal<bool>,
}

impl Services {
    pub fn new() -> Services {
        let (saves, address_bar) = (Saves::default(), AddressBar::new());
        let settings = Settings::new(saves);
        let sounds = Sounds::new(settings);
        let speaker = Speaker::new(settings, sounds);
        Services {
            address_bar,
            announcer: Announcer::new(speaker, settings),
            bookmarks: Bookmarks::new(saves, address_bar),
            call: RwSignal::default(),
            results: Results::new(saves),
            saves,
            seat_changes: Trigger::new(),
            settings,
            sounds,
            speaker,
            summons: RwSignal::default(),
            is_summons_declined: RwSignal::default(),
        }
    }
}

#[track_caller]
pub fn use_services() -> Services {
    expect_context()
}
