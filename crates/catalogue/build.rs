//! Turns `locales/*.json` into Rust, so that a wrong key is a compile error.

use std::{env, error::Error, fs, path::Path};

use leptos_i18n_parser::parse_locales::{
    options::{Config, ParseOptions},
    parse_locales,
};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let config = Config::new("en")?
        .add_locales(["es", "fr", "de", "pt"])?
        .parse_options(ParseOptions::new().interpolate_display(true));
    let locales = parse_locales(None, config)?;
    for error in locales.diag.errors().iter() {
        println!("cargo::error={error}");
    }
    // A key missing from one language is only a warning to the library.
    for warning in locales.diag.warnings().iter() {
        println!("cargo::error={warning}");
    }
    let mut code = leptos_i18n_codegen::gen_code(&locales, None, false, None, false)?.to_string();
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        code = code.replace(
            "l_i18n_crate :: __private :: get_plural_rules",
            "crate::browser_plurals::get_plural_rules",
        );
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("i18n.rs"), code)?;
    Ok(())
}
