//! A part needs up to a hundred small chunks. Apart they compress badly and each costs a request,
//! so it gets them in one file: a wasm module with a custom section for each.

use std::{collections::BTreeMap, fmt::Write};

use wasm_encoder::{CustomSection, Module};

use crate::{Result, assets::File};

/// A chunk of this size is worth a file of its own, which every part that needs it shares.
const LARGE_BYTES: usize = 25_000;

/// The names of each part's modules or files, without their extension.
pub type Parts = BTreeMap<String, Vec<String>>;

/// Returns the files to serve in place of these modules, and lists those in `parts`.
pub fn bundle(modules: Vec<File>, parts: &mut Parts) -> Vec<File> {
    let is_large = |file: &File| file.name.starts_with("chunk") && file.bytes.len() >= LARGE_BYTES;
    let (mut files, small): (Vec<_>, Vec<_>) = modules.into_iter().partition(is_large);
    for (part, names) in parts {
        let mut bundle = Module::new();
        for module in &small {
            if names
                .extract_if(.., |name| format!("{name}.wasm") == module.name)
                .count()
                > 0
            {
                let (name, data) = (module.name.as_str().into(), module.bytes.as_slice().into());
                bundle.section(&CustomSection { name, data });
            }
        }
        names.push(format!("part_{part}"));
        let (name, bytes) = (format!("part_{part}.wasm"), bundle.finish());
        files.push(File { name, bytes });
    }
    files
}

/// The splitter's loader, with a `fetch` that finds each module. A part asks for all of its own at
/// once, so each of the loader's exports need only say first which part it is.
pub fn loader(script: &str, files: &[File], parts: &Parts) -> Result<String> {
    let large: Vec<_> = files
        .iter()
        .map(|it| &it.name)
        .filter(|it| it.starts_with("chunk"))
        .collect();
    let mut loader = format!(
        "let fetch;
        const loading = (part, load) => (...callback) => {{
            fetch = partFetcher(new URL(`./part_${{part}}.wasm`, import.meta.url), {large:?});
            return load(...callback);
        }};
        {}",
        script.replace("export const ", "const ")
    );
    for (number, part) in parts.keys().enumerate() {
        let name = format!("__wasm_split_load_{part}");
        writeln!(
            loader,
            "const part{number} = loading({part:?}, {name}); export {{ part{number} as {name} }};"
        )?;
    }
    Ok(loader)
}
