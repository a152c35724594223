use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use leptos::{html, prelude::*};
use leptos_i18n::td_string;
use noughts_catalogue::{i18n::use_i18n, languages, use_locale};
use noughts_saves::{Coordinates, Motion, Theme, automatic};

use super::frame::Document;
use crate::{
    browser::{page, tasks::on_arrival},
    components::{
        ActionButton, Card, InstallOffer, Keyed, Select, Slider, Switch, WayBackLink, options,
    },
    services::{Preferences, Settings, Support, follow, use_services},
};

#[component]
pub fn SettingsPage() -> impl IntoView {
    let i18n = use_i18n();
    let locale = follow(i18n.get_locale_untracked(), move || i18n.get_locale());
    let drawings =
        Memo::new(move |count: Option<&usize>| locale.with(|_| count.map_or(0, |it| it + 1)));
    view! { <Keyed key=drawings><SettingsCards has_new_language={drawings.get() > 0} /></Keyed> }
}

#[component]
fn SettingsCards(has_new_language: bool) -> impl IntoView {
    let (locale, services) = (use_locale(), use_services());
    let form = Form(services.settings, services.settings.follow());
    let way_back = follow(None, move || services.bookmarks.way_back());
    let can_vibrate = follow(true, page::can_vibrate);
    let pauses = options([
        (0, td_string!(locale, settings.no_pause)),
        (
            Preferences::default().pause,
            td_string!(locale, settings.short_pause),
        ),
        (1200, td_string!(locale, settings.medium_pause)),
        (3000, td_string!(locale, settings.long_pause)),
    ]);
    let (pause, set_pause) = form.number(|it| &mut it.pause);
    let coordinates = vec![
        (None, td_string!(locale, settings.always)),
        (Some(Coordinates::Never), td_string!(locale, settings.never)),
    ];
    view! {
        <Document heading=td_string!(locale, settings.title) class="personal">
            <WayBackLink to=way_back class="button primary way-back" label=td_string!(locale, settings.back) />
            <form class="settings" autocomplete="off" on:submit=|event| event.prevent_default()>
                <Appearance form has_new_language />
                <Card title=td_string!(locale, sound.title)>
                    {form.switch("muted", td_string!(locale, sound.mute_all), |it| &mut it.muted)}
                    {form.slider("music", td_string!(locale, sound.music), 0..=100, |it| &mut it.music)}
                    {form.slider("effects", td_string!(locale, sound.effects), 0..=100, |it| &mut it.effects)}
                    <div hidden=move || !can_vibrate.get()>
                        {form.switch("vibration", td_string!(locale, sound.vibration), |it| &mut it.vibration)}
                    </div>
                </Card>
                <Speech form />
                <Card title=td_string!(locale, settings.play)>
                    <Select name="pause" label=td_string!(locale, settings.pause) options=pauses value=pause on_change=set_pause />
                    {form.select("coordinates", td_string!(locale, settings.coordinates), coordinates, |it| &mut it.coordinates)}
                    {form.switch("warnings", td_string!(locale, settings.warnings), |it| &mut it.warnings)}
                    <p><small>{td_string!(locale, settings.warnings_about)}</small></p>
                    {form.switch("shortcuts", td_string!(locale, settings.shortcuts), |it| &mut it.shortcuts)}
                </Card>
                <Card title=td_string!(locale, install.title)>
                    <InstallOffer />
                    <p class="install-steps">{td_string!(locale, install.steps)}</p>
                    <p class="install-done">{td_string!(locale, install.done)}</p>
                    <p>{td_string!(locale, install.carry_over)}</p>
                </Card>
            </form>
        </Document>
    }
}

#[component]
fn Appearance(form: Form, has_new_language: bool) -> impl IntoView {
    let (locale, language_ref) = (use_locale(), NodeRef::<html::Select>::new());
    // The focus returns to where the change was made.
    on_arrival(move || _ = has_new_language.then(|| language_ref.get_untracked()?.focus().ok()));
    let system = td_string!(locale, settings.system);
    let themes = vec![
        (None, system),
        (Some(Theme::Cream), td_string!(locale, settings.cream)),
        (Some(Theme::Glow), td_string!(locale, settings.glow)),
        (Some(Theme::Contrast), td_string!(locale, settings.contrast)),
    ];
    let languages = languages::all()
        .iter()
        .map(|&it| (Some(it), languages::own_name(it)));
    let languages = choices([(None, system)].into_iter().chain(languages));
    let (value, on_change) = form.choice(|it| &mut it.language);
    let motions = vec![
        (None, system),
        (Some(Motion::Full), td_string!(locale, settings.full_motion)),
        (
            Some(Motion::Reduced),
            td_string!(locale, settings.reduced_motion),
        ),
    ];
    view! {
        <Card title=td_string!(locale, settings.appearance)>
            {form.select("theme", td_string!(locale, settings.theme), themes, |it| &mut it.theme)}
            <Select name="language" label=td_string!(locale, settings.language) options=languages value on_change node_ref=language_ref />
            {form.select("motion", td_string!(locale, settings.motion), motions, |it| &mut it.motion)}
        </Card>
    }
}

#[component]
fn Speech(form: Form) -> impl IntoView {
    let (locale, services, Form(settings, preferences)) = (use_locale(), use_services(), form);
    let support = services.speaker.follow_support();
    let voices = move || {
        let mut voices = vec![(None, td_string!(locale, speech.best_voice).to_owned())];
        if let Support::Voices(all) = support.get() {
            voices.extend(all.into_iter().map(|voice| match voice.is_local {
                true => (Some(voice.name.clone()), voice.name),
                false => (
                    Some(voice.name.clone()),
                    td_string!(locale, speech.online_voice, name = voice.name),
                ),
            }));
        }
        form.select("voice", td_string!(locale, speech.voice), voices, |it| {
            &mut it.voice
        })
    };
    view! {
        <Card title=td_string!(locale, speech.title)>
            <p>{move || support.read().trouble(locale).unwrap_or(td_string!(locale, speech.about))}</p>
            <div class="fields" hidden=move || *support.read() == Support::None>
                <Switch
                    name="speech"
                    label=td_string!(locale, speech.speak)
                    checked=Signal::derive(move || preferences.read().speech)
                    on_change=Callback::new(move |speech| settings.change(|it| it.set_speech(speech)))
                />
                <Keyed key=Memo::new(move |_| support.get())>{voices()}</Keyed>
                {form.slider("rate", td_string!(locale, speech.rate), 50..=300, |it| &mut it.rate)}
                <ActionButton
                    class="button quiet"
                    icon="speech"
                    label=td_string!(locale, speech.sample)
                    enabled=Signal::derive(move || preferences.read().is_speaking())
                    on_press=move || services.announcer.notify(td_string!(locale, app.tagline))
                />
            </div>
        </Card>
    }
}

fn choices<T: Display>(
    all: impl IntoIterator<Item = (Option<T>, impl Display)>,
) -> Vec<[String; 2]> {
    options(
        all.into_iter()
            .map(|(it, words)| (automatic::word(&it), words)),
    )
}

/// Makes fields that show and change one member of the preferences.
#[derive(Clone, Copy)]
struct Form(Settings, Signal<Preferences>);

type Member<T> = fn(&mut Preferences) -> &mut T;

impl Form {
    fn choice<T: Display + FromStr + 'static>(
        self,
        member: Member<Option<T>>,
    ) -> (Signal<String>, Callback<String>) {
        let value = Signal::derive(move || automatic::word(member(&mut self.1.get())));
        let set = move |word: String| self.0.change(|it| *member(it) = automatic::choice(&word));
        (value, Callback::new(set))
    }

    fn number(self, member: Member<u16>) -> (Signal<String>, Callback<String>) {
        let value = Signal::derive(move || member(&mut self.1.get()).to_string());
        let set = move |word: String| {
            _ = word
                .parse()
                .map(|new| self.0.change(|it| *member(it) = new))
        };
        (value, Callback::new(set))
    }

    fn select<T: Display + FromStr + 'static>(
        self,
        name: &'static str,
        label: &'static str,
        all: Vec<(Option<T>, impl Display)>,
        member: Member<Option<T>>,
    ) -> AnyView {
        let (value, on_change) = self.choice(member);
        view! { <Select name label options=choices(all) value on_change /> }.into_any()
    }

    fn switch(
        self,
        name: &'static str,
        label: &'static str,
        member: Member<bool>,
    ) -> impl IntoView {
        let checked = Signal::derive(move || *member(&mut self.1.get()));
        let on_change = Callback::new(move |new| self.0.change(|it| *member(it) = new));
        view! { <Switch name label checked on_change /> }
    }

    fn slider(
        self,
        name: &'static str,
        label: &'static str,
        range: RangeInclusive<u16>,
        member: Member<u16>,
    ) -> impl IntoView {
        let (locale, (value, on_change)) = (use_locale(), self.number(member));
        let words =
            Signal::derive(move || td_string!(locale, settings.per_cent, number = value.get()));
        view! { <Slider name label range value words on_change /> }
    }
}
