//! Cuts the client's lazy routes out of its main module, as cargo-leptos would.

use std::{fs, path::Path};

use walrus::ModuleConfig;
use wasm_split_cli_support::{Options, transform};

use crate::{
    Result,
    assets::{Client, File},
    has_release_assets,
};

/// Returns the main module, and the parts with the script that loads them.
pub fn split(module: &Path, directory: &Path) -> Result<(Vec<u8>, Client)> {
    const LOADER: &str = "parts.js";
    let module = fs::read(module)?;
    let (main, link) = (directory.join("main.wasm"), format!("./{LOADER}"));
    let mut options = Options::new(&module);
    options.output_dir = directory;
    options.main_out_path = &main;
    options.link_name = &link;
    options.main_module = "./noughts.js";
    let mut split = transform(options)?;

    split.split_modules.sort();
    let mut files = vec![File::read(&directory.join(LOADER))?];
    for path in split.split_modules {
        let mut part = File::read(&path)?;
        if has_release_assets() {
            let mut stripping = ModuleConfig::new();
            stripping.generate_name_section(false);
            part.bytes = stripping.parse(&part.bytes)?.emit_wasm();
        }
        files.push(part);
    }
    let parts = split.prefetch_map.into_iter().collect();
    Ok((fs::read(main)?, Client { files, parts }))
}
