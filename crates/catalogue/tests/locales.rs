//! To leptos_i18n a missing message is only a warning, and English takes its place.

use std::{collections::BTreeSet, fs};

use noughts_catalogue::languages;
use serde_json::Value;

fn messages(code: &str) -> Value {
    let text = fs::read_to_string(format!("locales/{code}.json")).unwrap();
    text.parse().unwrap()
}

fn arguments(message: &str) -> BTreeSet<&str> {
    let names = message.split("{{").skip(1);
    names
        .map(|rest| rest.split("}}").next().unwrap().trim())
        .collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages("en");
    let files = fs::read_dir("locales").unwrap().flatten();
    let files = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
    assert_eq!(languages::all().len(), files.count());
    for code in languages::all().iter().copied().map(languages::code) {
        let translated = messages(code);
        for (group, keys) in english.as_object().unwrap() {
            for (key, original) in keys.as_object().unwrap() {
                let message = translated[group][key].as_str().unwrap_or("");
                assert!(!message.trim().is_empty(), "{code}: {group}.{key}");
                assert_eq!(
                    arguments(message),
                    arguments(original.as_str().unwrap()),
                    "{code}: {group}.{key}"
                );
            }
        }
    }
}
