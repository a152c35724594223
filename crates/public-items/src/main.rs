//! Prints the public items in a file of rustdoc's JSON, one a line, in a form that
//! changes only when a caller could tell.

use std::{collections::BTreeSet, env, error::Error};

use public_api::Builder;

/// A line with one of these promises nothing.
const IGNORED: [&str; 5] = [
    // The absence of a trait.
    " !core::",
    // Traits that stable Rust cannot name.
    "::Freeze for ",
    "::StructuralPartialEq for ",
    "::UnsafeUnpin for ",
    // Generated from the messages, and changed by each new one.
    "::I18nKeys",
];

fn main() -> Result<(), Box<dyn Error>> {
    let json = env::args_os().nth(1).ok_or("name a JSON file")?;
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true);
    let lines: Vec<_> = api.build()?.items().map(ToString::to_string).collect();
    let root = lines.first().and_then(|line| line.strip_prefix("pub mod "));
    let own_crate = root.ok_or("the first item is not the crate")?;
    let promises: BTreeSet<_> = lines
        .iter()
        .filter(|line| !IGNORED.iter().any(|text| line.contains(text)))
        .map(|line| shorten_paths(without_private_fields(line), own_crate))
        .collect();
    promises.iter().for_each(|line| println!("{line}"));
    Ok(())
}

/// A caller cannot tell `struct Date(_)` from a struct with private, named fields.
fn without_private_fields(line: &str) -> &str {
    let is_private = |fields: &str| fields.chars().all(|letter| "_, )".contains(letter));
    match line.split_once("(_") {
        Some((head, fields)) if head.starts_with("pub struct ") && is_private(fields) => head,
        _ => line,
    }
}

/// Rustdoc names another crate's type by the module that defines it, which is often private.
fn shorten_paths(line: &str, own_crate: &str) -> String {
    let is_outside_path = |letter: char| !letter.is_alphanumeric() && !"_:".contains(letter);
    let shorten = |path: &str| match path.split_once("::") {
        Some((first, mut rest)) if ![own_crate, "alloc", "core", "std"].contains(&first) => {
            while rest.starts_with(char::is_lowercase)
                && let Some((_, inner)) = rest.split_once("::")
            {
                rest = inner;
            }
            format!("{first}::{rest}")
        }
        _ => path.to_owned(),
    };
    line.split_inclusive(is_outside_path).map(shorten).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_modules_of_other_libraries_are_dropped() {
        assert_eq!(
            shorten_paths(
                "pub fn own::a::b(&rules::c::d::Cell) -> core::fmt::Result",
                "own"
            ),
            "pub fn own::a::b(&rules::Cell) -> core::fmt::Result"
        );
    }

    #[test]
    fn fields_are_dropped_only_if_all_are_private() {
        assert_eq!(without_private_fields("pub struct A(_, _)"), "pub struct A");
        for line in ["pub struct A(_, pub u8)", "pub struct A(pub u8, _)"] {
            assert_eq!(without_private_fields(line), line);
        }
    }
}
