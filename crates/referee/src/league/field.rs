use std::{
    array,
    collections::{BTreeMap, HashSet},
    ffi::OsStr,
    fs, io,
    path::{Path, PathBuf},
};

use noughts_board::plain_words;
use noughts_league::Entrant;
use sha2::{Digest, Sha256};

use super::modules::{is_module_of_another, spare_pythons_modules};
use crate::Entry;

/// Tools leave these in a folder of programs, so nobody need be told of them.
const LITTER: [&str; 5] = [
    "__MACOSX",
    "__pycache__",
    "desktop.ini",
    "node_modules",
    "Thumbs.db",
];

/// A league's players, by name.
pub struct Field {
    entries: BTreeMap<String, Entry>,
    /// What was in a folder, but is no program.
    pub left_out: Vec<String>,
}

impl Field {
    /// Each word is a player, or a folder of programs.
    pub fn gather(words: &[PathBuf]) -> Result<Field, String> {
        let (mut entries, mut left_out) = (Vec::new(), Vec::new());
        for word in words {
            match word.to_string_lossy().parse() {
                Ok(entry) => entries.push(entry),
                Err(_) if word.is_dir() => entries.extend(programs_in(word, &mut left_out)?),
                // Its name may not be Unicode.
                Err(cause) => entries.push(Entry::of_file(word).ok_or(cause)?),
            }
        }
        spare_pythons_modules(&mut entries);
        let entries = names(&entries).into_iter().zip(entries).collect();
        Ok(Field { entries, left_out })
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    pub(super) fn entry(&self, name: &str) -> &Entry {
        &self.entries[name]
    }

    pub fn entrants(&self) -> Vec<Entrant> {
        let entrant = |(name, entry): (&String, &Entry)| Entrant {
            name: name.clone(),
            is_level: matches!(entry, Entry::Level(_)),
            fingerprint: match entry.path() {
                // A file that cannot be read loses its games, and has changed once it can be.
                Some(path) => digest(path).unwrap_or_default(),
                None => entry.to_string(),
            },
        };
        self.entries.iter().map(entrant).collect()
    }
}

fn programs_in(folder: &Path, left_out: &mut Vec<String>) -> Result<Vec<Entry>, String> {
    let unreadable = |error| format!("could not read {}: {error}", folder.display());
    let files = fs::read_dir(folder).and_then(io::Result::<Vec<_>>::from_iter);
    let mut names = Vec::from_iter(files.map_err(unreadable)?.iter().map(|it| it.file_name()));
    names.retain(|it| {
        !it.as_encoded_bytes().starts_with(b".") && !LITTER.iter().any(|litter| it == litter)
    });
    names.sort();
    let paths = Vec::from_iter(names.iter().map(|it| folder.join(it)));
    let mut entries = Vec::new();
    for (name, path) in names.iter().zip(&paths) {
        match Entry::of_file(path).filter(|_| !is_module_of_another(path, &paths)) {
            Some(entry) => entries.push(entry),
            None => left_out.push(on_one_line(name)),
        }
    }
    if !entries.is_empty() {
        return Ok(entries);
    }
    let advice = match paths.iter().any(|it| it.is_dir()) {
        true => format!(
            ". For the programs in its folders, give {}",
            folder.join("*").display()
        ),
        false => String::new(),
    };
    Err(format!(
        "{} has no program in it: that is a .py, a .js or an executable file{advice}",
        folder.display()
    ))
}

/// A file is named by its stem. Where two players would be named alike, it is named by its whole
/// name, then by its folder and stem, and then by its path. Players that are still alike are numbered.
fn names(entries: &[Entry]) -> Vec<String> {
    let choices = |entry: &Entry| {
        let whole = on_one_line(entry.to_string().as_ref());
        let Some(path) = entry.path() else {
            return array::repeat(whole);
        };
        let stem = Path::new(path.file_stem().unwrap_or_default());
        let stem = match stem.extension() {
            Some(it) if it.eq_ignore_ascii_case("json") => stem.with_extension(""),
            _ => stem.to_owned(),
        };
        let name = path.file_name().unwrap_or_default();
        let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
        let [stem, name, folder] = [stem.as_ref(), name, folder].map(on_one_line);
        let in_folder = format!("{folder}/{stem}")
            .trim_start_matches('/')
            .to_owned();
        [stem, name, in_folder, whole]
    };
    let choices = Vec::from_iter(entries.iter().map(choices));
    let mut taken = HashSet::new();
    let name = |own: &[String; 4]| {
        // The same file given twice has the same choices.
        let is_unique = |&rank: &usize| {
            let mut others = choices.iter().filter(|it| *it != own);
            !own[rank].is_empty() && others.all(|it| it[rank] != own[rank])
        };
        let name = &own[(0..3).find(is_unique).unwrap_or(3)];
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = [name.clone()].into_iter().chain(numbered);
        names
            .find(|it| taken.insert(it.clone()))
            .unwrap_or_default()
    };
    choices.iter().map(name).collect()
}

fn on_one_line(name: &OsStr) -> String {
    Vec::from_iter(plain_words(&name.to_string_lossy())).join(" ")
}

/// Of the name too, which says how the file is run and what it is sent.
fn digest(path: &Path) -> io::Result<String> {
    let mut hash = Sha256::new_with_prefix(path.file_name().unwrap_or_default().as_encoded_bytes());
    io::copy(&mut fs::File::open(path)?, &mut hash)?;
    Ok(format!("{:x}", hash.finalize()))
}
