//! Turns `locales/*.json` into Rust, so that a wrong key is a compile error.

mod volumes;

use std::{env, error::Error, fs, path::PathBuf};

use leptos_i18n_build::{Config, ParseOptions, TranslationsInfos};

/// The first is the original.
const LANGUAGES: &[&str] = &["en", "es", "fr", "de", "pt"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let config = Config::new(LANGUAGES[0])?
        .add_locales(LANGUAGES[1..].iter().copied())?
        .parse_options(ParseOptions::new().interpolate_display(true));
    let translations = TranslationsInfos::parse(config)?;
    translations.emit_diagnostics();
    translations.rerun_if_locales_changed();
    translations.generate_i18n_module(out.join("i18n"))?;

    let words = out.join("words");
    fs::write(out.join("numbers.rs"), volumes::write(LANGUAGES, &words)?)?;
    println!("cargo::metadata=words={}", words.display());
    Ok(())
}
