//! The programs and the exchange on the students' page, taken from the page itself.

use std::fs;

use serde_json::{Value, json};

use crate::process::{finish, noughts};

const PAGE: &str = include_str!("../docs/playing/first-program.md");

/// Each block of code in a language, with the text before it.
fn blocks(language: &str) -> Vec<(&'static str, &'static str)> {
    let parts = Vec::from_iter(PAGE.split("```"));
    let blocks = parts.as_chunks().0.iter().filter_map(|&[before, block]| {
        Some((before, block.strip_prefix(language)?.strip_prefix('\n')?))
    });
    blocks.collect()
}

#[test]
fn each_program_plays_whole_games_under_the_name_that_it_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let programs = [blocks("python"), blocks("js")].concat();
    assert_eq!(programs.len(), 3);
    for ((before, code), rules) in programs.into_iter().zip(["ultimate", "3x3", "gravity"]) {
        let name = before.rsplit('`').nth(1).unwrap();
        assert!(!name.starts_with("first") || code.lines().count() == 5);
        fs::write(folder.path().join(name), code).unwrap();
        let mut command = noughts(&format!(
            "match --json --games 4 --seconds 120 --rules {rules} {name} novice"
        ));
        command.current_dir(&folder).env_remove("PYTHONUNBUFFERED");
        let (_, output, errors) = finish(&mut command, b"");
        let found: Value = output.parse().expect(&errors);
        assert_eq!(
            (&found["games"], &found["forfeits"]),
            (&json!(4), &json!([]))
        );
    }
}

#[test]
fn the_exchange_is_what_a_program_is_sent() {
    let exchange = blocks("text")[0].1;
    // Each takes the moves of its side in turn, and O tells what it hears and says.
    let x = "cmd:for cell in b2 c1; do read line; echo $cell; done";
    let o = r#"json:for cell in a1 a3; do read line; printf '> %s\n< %s\n' "$line" $cell >&2; echo $cell; done; read line"#;
    let (_, _, errors) = finish(noughts("match --games 1 --seconds 120").args([x, o]), b"");
    assert_eq!(errors, exchange);
}

#[test]
fn a_program_saved_under_a_plainer_name_is_told_what_its_name_needs() {
    let folder = tempfile::tempdir().unwrap();
    for (name, language) in [("first.py", "python"), ("first.js", "js")] {
        fs::write(folder.path().join(name), blocks(language)[0].1).unwrap();
        let mut command = noughts(&format!("match --games 1 --seconds 120 {name} novice"));
        let output = finish(command.current_dir(&folder), b"").1;
        assert!(output.contains("needs .json. in its"), "{output}");
    }
}
