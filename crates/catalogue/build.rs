//! Turns `locales/*.json` into Rust, so that a wrong key is a compile error.

use std::{env, error::Error, path::Path};

use leptos_i18n_build::{Config, ParseOptions, TranslationsInfos};

fn main() -> Result<(), Box<dyn Error>> {
    let config = Config::new("en")?
        .add_locales(["es", "fr", "de", "pt"])?
        .parse_options(ParseOptions::new().interpolate_display(true));
    let translations = TranslationsInfos::parse(config)?;
    translations.emit_diagnostics();
    translations.rerun_if_locales_changed();
    translations.generate_i18n_module(Path::new(&env::var("OUT_DIR")?).join("i18n"))?;
    Ok(())
}
