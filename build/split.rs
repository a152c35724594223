//! Cuts the client into its main module and the parts named in `src/routes.rs`.

use std::{collections::BTreeMap, fs, path::Path};

use wasm_split_cli_support::{Options, transform};

use crate::{Result, assets::File};

pub struct Split {
    pub main: Vec<u8>,
    /// The parts' modules, and the script that loads them.
    pub files: Vec<File>,
    /// The modules that each part needs. Code that several parts share has its own.
    pub parts: BTreeMap<String, Vec<String>>,
}

pub fn split(module: &Path, directory: &Path) -> Result<Split> {
    const LOADER: &str = "parts.js";
    let module = fs::read(module)?;
    let (main, link) = (directory.join("main.wasm"), format!("./{LOADER}"));
    let mut options = Options::new(&module);
    options.output_dir = directory;
    options.main_out_path = &main;
    options.link_name = &link;
    options.main_module = "./noughts.js";
    let split = transform(options)?;

    let mut paths = split.split_modules;
    paths.sort();
    paths.push(directory.join(LOADER));
    let with_extension =
        |stems: Vec<String>| stems.into_iter().map(|stem| stem + ".wasm").collect();
    Ok(Split {
        main: fs::read(main)?,
        files: paths
            .iter()
            .map(|path| File::read(path))
            .collect::<Result<_>>()?,
        parts: (split.prefetch_map.into_iter())
            .map(|(part, stems)| (part, with_extension(stems)))
            .collect(),
    })
}
