//! Friendly names that nobody typed, such as "Brave Otter".

use crate::{Locale, languages, message, without_isolates};

fn parts(locale: Locale) -> [Vec<&'static str>; 2] {
    let lists = [
        message!(locale, nickname.qualities),
        message!(locale, nickname.animals),
    ];
    lists.map(|list| list.split(' ').collect())
}

fn join(locale: Locale, quality: &str, animal: &str) -> String {
    without_isolates(&message!(locale, nickname.name, quality, animal))
}

/// Any number gives one.
pub fn numbered(locale: Locale, number: u16) -> String {
    let ([qualities, animals], number) = (parts(locale), usize::from(number));
    let animal = animals[number / qualities.len() % animals.len()];
    join(locale, qualities[number % qualities.len()], animal)
}

/// In any language.
pub fn is_nickname(name: &str) -> bool {
    languages::all().iter().any(|&locale| {
        let [qualities, animals] = parts(locale).map(|mut words| {
            words.retain(|word| name.contains(word));
            words
        });
        let is_it = |quality| animals.iter().any(|it| join(locale, quality, it) == name);
        qualities.into_iter().any(is_it)
    })
}
