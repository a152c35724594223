//! Files in a folder of programs that a program imports, on purpose or by accident.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use crate::{
    Entry,
    launch::{Launch, PYTHON},
};

/// Runs a file as Python would, but looks for modules beside it last instead of first.
const OWN_MODULES_FIRST: &[&str] = &[
    PYTHON,
    "-P",
    "-c",
    "import os, runpy, sys; del sys.argv[0]; sys.path.append(os.path.dirname(sys.argv[0])); \
    runpy.run_path(sys.argv[0], run_name='__main__')",
];

/// Whether a file reads no input, and a neighbour imports it. An import alone would let one
/// student take another out of the league.
pub fn is_module_of_another(path: &Path, neighbours: &[PathBuf]) -> bool {
    let (Some(own), Some(stem)) = (source(path), path.file_stem()) else {
        return false;
    };
    let imports_it = |line: &str| {
        let mut words = line.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
        (line.contains("import") || line.contains("require(")) && words.any(|it| stem == it)
    };
    let others = neighbours.iter().filter(|it| *it != path);
    !["stdin", "input(", "open(0", "Sync(0"]
        .iter()
        .any(|it| own.contains(it))
        && (others.filter_map(|it| source(it))).any(|text| text.lines().any(imports_it))
}

fn source(path: &Path) -> Option<String> {
    match Launch::of_file(path)? {
        Launch::File {
            interpreter: [_, ..],
            ..
        } => fs::read_to_string(path).ok(),
        _ => None,
    }
}

/// Python looks for modules beside a program first. So one student's `random.py` would take the
/// place of Python's own for the whole class.
pub fn spare_pythons_modules(entries: &mut [Entry]) {
    let scripts = entries.iter_mut().filter_map(|entry| match entry {
        Entry::Program(_, Launch::File { interpreter, path }) if *interpreter == [PYTHON] => {
            Some((interpreter, path.parent()?))
        }
        _ => None,
    });
    let scripts = Vec::from_iter(scripts);
    if scripts.is_empty() {
        return;
    }
    let modules = python_modules();
    let has_clash = |folder: &&Path| modules.iter().any(|it| folder.join(it).is_file());
    let folders: HashSet<_> = scripts.iter().map(|it| it.1).collect();
    let clashing: HashSet<_> = folders.into_iter().filter(has_clash).collect();
    for (interpreter, folder) in scripts {
        if clashing.contains(folder) {
            *interpreter = OWN_MODULES_FIRST;
        }
    }
}

/// The files of Python's own modules. There are none if it is too old to know `-P`.
fn python_modules() -> Vec<String> {
    let listing = Command::new(PYTHON)
        .args(["-P", "-c", "import sys; print(*sys.stdlib_module_names)"])
        .stdin(Stdio::null())
        .output();
    let names = listing.map(|it| it.stdout).unwrap_or_default();
    let names = String::from_utf8_lossy(&names);
    names
        .split_whitespace()
        .map(|it| format!("{it}.py"))
        .collect()
}
