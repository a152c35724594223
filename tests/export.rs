//! `noughts export`, and what it does to a directory. The journeys play the result.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use tempfile::tempdir;
use walkdir::WalkDir;

use crate::process::NOUGHTS;

/// Its standard error, if it fails.
fn finish(command: &mut Command) -> Result<(), String> {
    let output = command.output().unwrap();
    output
        .status
        .success()
        .then_some(())
        .ok_or(String::from_utf8(output.stderr).unwrap())
}

fn export(directory: &Path, base: &str) -> Result<(), String> {
    finish(
        Command::new(NOUGHTS)
            .arg("export")
            .arg(directory)
            .args(["--base-path", base]),
    )
}

fn contents(directory: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = WalkDir::new(directory).into_iter().map(Result::unwrap);
    entries
        .map(|it| {
            (
                it.path().strip_prefix(directory).unwrap().to_owned(),
                fs::read(it.path()).ok(),
            )
        })
        .collect()
}

#[test]
fn every_offline_page_is_a_file_whose_links_stay_under_the_base() {
    let parent = tempdir().unwrap();
    let site = parent.path().join("new/site");
    export(&site, "games/noughts").unwrap();
    for page in [
        "index.html",
        "404.html",
        "play/index.html",
        "learn/stop-fork/index.html",
    ] {
        let html = fs::read_to_string(site.join(page)).unwrap();
        assert!(
            html.contains("http-equiv=\"Content-Security-Policy\""),
            "{page}"
        );
        let values = (html.split("=\"").skip(1))
            .filter_map(|rest| rest.split('"').next())
            .filter(|value| value.starts_with('/'));
        // One attribute is a list.
        for link in values.flat_map(str::split_whitespace) {
            let inside = link
                .strip_prefix("/games/noughts")
                .unwrap_or_else(|| panic!("{page}: {link}"));
            let inside = inside.split_once('#').map_or(inside, |(page, _)| page);
            // Without the client built in, its files are missing.
            let is_client = inside.contains("/client.") && !cfg!(feature = "embed");
            assert!(
                is_client || site.join(inside.trim_start_matches('/')).exists(),
                "{page}: {link}"
            );
        }
    }
    assert!(
        fs::read_to_string(site.join("index.html"))
            .unwrap()
            .contains("action=\"/games/noughts/start/\"")
    );
    assert!(!site.join("online").exists());
}

#[test]
fn an_earlier_export_is_replaced_whole() {
    let (used, fresh) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(
        used.path().join("noughts-export.json"),
        include_str!("fixtures/export-list-1.json"),
    )
    .unwrap();
    fs::create_dir_all(used.path().join("assets/client.0")).unwrap();
    for file in ["index.html", "assets/client.0/noughts.js"] {
        fs::write(used.path().join(file), "old").unwrap();
    }
    export(used.path(), "/old/").unwrap();
    finish(
        Command::new(NOUGHTS)
            .args(["export", "."])
            .current_dir(used.path()),
    )
    .unwrap();
    export(fresh.path(), "/").unwrap();
    assert!(contents(used.path()) == contents(fresh.path()));
}

#[test]
fn a_directory_with_anything_else_is_refused_untouched() {
    for (has_export, stranger) in [
        (false, "index.html"),
        (true, "CNAME"),
        (true, "assets/mine.png"),
        (true, ".git/HEAD"),
    ] {
        let site = tempdir().unwrap();
        has_export.then(|| export(site.path(), "/").unwrap());
        fs::create_dir_all(site.path().join(stranger).parent().unwrap()).unwrap();
        fs::write(site.path().join(stranger), "mine").unwrap();
        let before = contents(site.path());
        let error = export(site.path(), "/other/").unwrap_err();
        assert!(
            error.contains(stranger.trim_end_matches("/HEAD")),
            "{error}"
        );
        assert!(contents(site.path()) == before);
        assert!(
            export(&site.path().join(stranger), "/")
                .unwrap_err()
                .contains("it is a file")
        );
    }
}

#[test]
fn a_file_managers_litter_blocks_no_update() {
    let site = tempdir().unwrap();
    let list = include_str!("fixtures/export-list-1.json");
    fs::write(site.path().join("noughts-export.json"), list).unwrap();
    fs::create_dir_all(site.path().join("assets/client.0")).unwrap();
    for file in [".DS_Store", "assets/client.0/Thumbs.db", "._index.html"] {
        fs::write(site.path().join(file), "litter").unwrap();
    }
    export(site.path(), "/").unwrap();
    assert!(site.path().join(".DS_Store").exists());
    assert!(!site.path().join("assets/client.0").exists());
}

#[test]
fn exports_to_one_directory_take_turns() {
    let bases = ["/a/", "/b/", "/c/", "/d/"];
    let alone = bases.map(|base| {
        let site = tempdir().unwrap();
        export(site.path(), base).unwrap();
        contents(site.path())
    });
    let site = tempdir().unwrap();
    let site = site.path();
    for _ in 0..3 {
        thread::scope(|scope| {
            for base in bases {
                scope.spawn(move || export(site, base).unwrap());
            }
        });
        assert!(alone.contains(&contents(site)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_export_leaves_the_earlier_one() {
    let site = tempdir().unwrap();
    export(site.path(), "/").unwrap();
    let before = contents(site.path());
    let script = r#"ulimit -f 64; exec "$0" export "$1" --base-path other"#;
    let error = finish(
        Command::new("sh")
            .args(["-c", script, NOUGHTS])
            .arg(site.path()),
    )
    .unwrap_err();
    assert!(error.contains("too large"), "{error}");
    assert!(contents(site.path()) == before);
}
