use leptos::{ev::Event, prelude::*};
use noughts_catalogue::languages;
use noughts_saves::{SavedSeries, Settings};

use crate::{
    announcer::Announcer,
    browser::{effect, form, page, storage::Shelf},
    components::{ActionButton, Card, Document, Icon, InstallOffer, Select, Slider, Switch},
    html::html,
    preferences::Preferences,
    reactive::memo,
    speaker::Speaker,
    text::t,
};

pub fn settings() -> AnyView {
    let locale = expect_context::<Preferences>().locale();
    let first_drawing = StoredValue::new(true);
    let page = move || {
        locale.track();
        // After a change of language, the focus returns to where it was made.
        let focus = match std::mem::take(&mut *first_drawing.write_value()) {
            true => "h1",
            false => "#select-language",
        };
        html! {
            <Document heading=t!(settings.title) focus personal=true>
                <WayBack />
                <SettingsForm />
            </Document>
        }
    };
    html! { {page} }
}

#[component]
fn WayBack() -> AnyView {
    let address = RwSignal::new(String::new());
    effect(move || {
        address.set(
            Shelf::Tab
                .load()
                .and_then(SavedSeries::way_back)
                .unwrap_or_default(),
        )
    });
    let link = move || {
        let address = Some(address.get()).filter(|address| address.starts_with("/play?"))?;
        Some(
            html! { <a class="button primary way-back" href=address><Icon name="play" /> {t!(settings.back)}</a> },
        )
    };
    html! { {link} }
}

/// Each field is named after the member of [`Settings`] that it shows.
#[component]
fn SettingsForm() -> AnyView {
    let preferences = expect_context::<Preferences>();
    effect(move || show(&preferences.get()));
    let on_input = move |event: Event| {
        preferences.change(|settings| {
            if let Some(changed) = event
                .target()
                .and_then(|field| form::with_field(settings, &field))
            {
                *settings = changed;
            }
        });
    };
    html! {
        <form class="settings" autocomplete="off" on:input=on_input on:submit=|event| event.prevent_default()>
            <Appearance />
            <Sound />
            <Speech />
            <Play />
            <Card title=t!(install.title)>
                <InstallOffer />
                <p class="install-steps">{t!(install.steps)}</p>
                <p class="install-done">{t!(install.done)}</p>
            </Card>
        </form>
    }
}

fn show(settings: &Settings) {
    if let Some(element) = page::find(".settings") {
        _ = form::show(&element, settings);
    }
}

fn options(automatic: &str, others: &[(&str, &str)]) -> Vec<(String, String)> {
    let all = [(Settings::AUTO, automatic)]
        .into_iter()
        .chain(others.iter().copied());
    all.map(|(value, words)| (value.to_owned(), words.to_owned()))
        .collect()
}

fn per_cent(read: fn(Settings) -> u16) -> Memo<String> {
    let preferences = expect_context::<Preferences>();
    memo(move |_| t!(settings.per_cent, number = read(preferences.get())))
}

#[component]
fn Appearance() -> AnyView {
    let system = t!(settings.system);
    let themes = [
        ("cream", t!(settings.cream)),
        ("glow", t!(settings.glow)),
        ("contrast", t!(settings.contrast)),
    ];
    let describe = |&locale| (languages::code(locale), languages::own_name(locale));
    let languages: Vec<_> = languages::all().iter().map(describe).collect();
    let motions = [
        ("full", t!(settings.full_motion)),
        ("reduced", t!(settings.reduced_motion)),
    ];
    html! {
        <Card title=t!(settings.appearance)>
            <Select name="theme" label=t!(settings.theme) options=options(system, &themes) />
            <Select name="language" label=t!(settings.language) options=options(system, &languages) />
            <Select name="motion" label=t!(settings.motion) options=options(system, &motions) />
        </Card>
    }
}

#[component]
fn Sound() -> AnyView {
    let can_vibrate = RwSignal::new(true);
    effect(move || can_vibrate.set(page::can_vibrate()));
    html! {
        <Card title=t!(sound.title)>
            <Switch name="muted" label=t!(sound.mute_all) />
            <Slider name="music" label=t!(sound.music) range=0..=100 words=per_cent(|settings| settings.music) />
            <Slider name="effects" label=t!(sound.effects) range=0..=100 words=per_cent(|settings| settings.effects) />
            <div hidden=move || !can_vibrate.get()><Switch name="vibration" label=t!(sound.vibration) /></div>
        </Card>
    }
}

#[component]
fn Speech() -> AnyView {
    let preferences = expect_context::<Preferences>();
    let speaker = expect_context::<Speaker>();
    let announcer = expect_context::<Announcer>();
    let voices = move || {
        let voices = speaker.voices();
        let mut options = options(t!(speech.best_voice), &[]);
        options.extend(voices.into_iter().map(|voice| match voice.is_local {
            true => (voice.name.clone(), voice.name),
            false => (
                voice.name.clone(),
                t!(speech.online_voice, name = voice.name),
            ),
        }));
        effect(move || show(&preferences.peek()));
        html! { <Select name="voice" label=t!(speech.voice) options /> }
    };
    let audible = memo(move |_| preferences.get().is_speaking());
    html! {
        <Card title=t!(speech.title)>
            <p>{move || speaker.trouble().unwrap_or(t!(speech.about))}</p>
            <div class="fields" hidden=move || !speaker.is_supported()>
                <Switch name="speech" label=t!(speech.speak) />
                {voices}
                <Slider name="rate" label=t!(speech.rate) range=50..=300 words=per_cent(|settings| settings.rate) />
                <ActionButton
                    class="button quiet"
                    icon="speech"
                    label=t!(speech.sample)
                    enabled=audible
                    on_press=Callback::new(move |()| announcer.notify(t!(app.tagline)))
                />
            </div>
        </Card>
    }
}

#[component]
fn Play() -> AnyView {
    let pauses = [
        (0, t!(settings.no_pause)),
        (Settings::default().pause, t!(settings.short_pause)),
        (1200, t!(settings.medium_pause)),
        (3000, t!(settings.long_pause)),
    ];
    let pauses = pauses.map(|(pause, words)| (pause.to_string(), words.to_owned()));
    let coordinates = [
        ("always", t!(settings.always)),
        ("never", t!(settings.never)),
    ];
    html! {
        <Card title=t!(settings.play)>
            <Select name="pause" label=t!(settings.pause) options=pauses.into() />
            <Select name="coordinates" label=t!(settings.coordinates) options=options(t!(settings.where_useful), &coordinates) />
            <Switch name="warnings" label=t!(settings.warnings) />
            <Switch name="shortcuts" label=t!(settings.shortcuts) />
        </Card>
    }
}
