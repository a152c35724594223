//! Cuts the client's lazy routes out of its main module, as cargo-leptos would.

use std::{fs, path::Path};

use walrus::{Module, ModuleConfig, passes::gc};
use wasm_split_cli_support::{Options, transform};

use crate::{
    Result,
    assets::{Client, File},
    bundles, has_release_assets,
    order::sort_functions,
    relays,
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
    let mut modules = Vec::new();
    for path in split.split_modules {
        let mut module = File::read(&path)?;
        if has_release_assets() {
            module.bytes = shrink(&module.bytes)?;
        }
        modules.push(module);
    }
    let mut parts = split.prefetch_map.into_iter().collect();
    let mut files = bundles::bundle(modules, &mut parts);
    let loader = directory.join(LOADER);
    fs::write(
        &loader,
        bundles::loader(&fs::read_to_string(&loader)?, &files, &parts)?,
    )?;
    files.push(File::read_script(&loader)?);
    Ok((fs::read(main)?, Client { files, parts }))
}

/// Drops names and whatever is unused, as wasm-bindgen does for the main module.
fn shrink(part: &[u8]) -> Result<Vec<u8>> {
    let mut module = parse(part)?;
    relays::bypass(&mut module);
    gc::run(&mut module);
    sort_functions(&module.emit_wasm())
}

/// A module that will be written without its names, or any note on how it was made.
pub fn parse(bytes: &[u8]) -> Result<Module> {
    let mut config = ModuleConfig::new();
    config
        .generate_name_section(false)
        .generate_producers_section(false);
    let mut module = config.parse(bytes)?;
    module.customs.remove_raw("target_features");
    Ok(module)
}
