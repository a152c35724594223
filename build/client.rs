//! Compiles this same package again, for the browser.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::Bindgen;

use crate::{
    Result,
    assets::{Client, File},
    has_release_assets, imports, minify,
    order::sort_functions,
    split::split,
};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(out_dir: &Path) -> Result<Client> {
    for input in ["src", "crates", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    // Clippy sets this. It lints the server, which needs no client.
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    if env::var_os("CLIPPY_ARGS").is_some() {
        return Ok(Default::default());
    }
    require_target()?;
    let bound = out_dir.join("client");
    let (main, mut client) = split(&compile(out_dir)?, &bound)?;
    Bindgen::new()
        .input_bytes("noughts", main)
        .web(true)?
        .typescript(false)
        .remove_name_section(has_release_assets())
        .remove_producers_section(true)
        // The parts share the main module's function table.
        .keep_lld_exports(true)
        .generate(&bound)?;
    let mut script = fs::read_to_string(bound.join("noughts.js"))?;
    let mut module = fs::read(bound.join("noughts_bg.wasm"))?;
    if has_release_assets() {
        (script, module) = imports::shorten(script, &module)?;
        module = sort_functions(&module)?;
    }
    let script = minify::script(&script)?.into_bytes();
    for (name, bytes) in [("noughts.js", script), ("noughts.wasm", module)] {
        let name = name.to_owned();
        client.files.push(File { name, bytes });
    }
    client.files.extend(words()?);
    Ok(client)
}

/// Each language's messages, as the words' build script wrote them.
fn words() -> Result<Vec<File>> {
    let entries = fs::read_dir(env::var("DEP_NOUGHTS_WORDS_WORDS")?)?;
    let mut files =
        (entries.map(|entry| File::read(&entry?.path()))).collect::<Result<Vec<_>>>()?;
    files.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(files)
}

fn require_target() -> Result<()> {
    let answer = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    if Path::new(String::from_utf8(answer.stdout)?.trim()).is_dir() {
        Ok(())
    } else {
        Err(format!("the wasm target is missing: run `rustup target add {TARGET}`").into())
    }
}

fn compile(out_dir: &Path) -> Result<PathBuf> {
    let profile = if has_release_assets() {
        "wasm-release"
    } else {
        "wasm-dev"
    };
    // The outer build holds the lock on its own directory. OUT_DIR is
    // TARGET/PROFILE/build/PACKAGE-HASH/out, and the hash changes too often to cache under.
    let target_dir = out_dir.ancestors().nth(4).unwrap_or(out_dir).join("client");

    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args([
            "rustc",
            "--locked",
            "--lib",
            "--crate-type",
            "cdylib",
            "--package",
            "noughts",
        ])
        .args(["--no-default-features", "--features", "hydrate"])
        .args(["--target", TARGET, "--profile", profile, "--target-dir"])
        .arg(&target_dir)
        // Splitting needs to know what refers to what.
        .args(["--", "-Clink-arg=--emit-relocs"])
        .env("CARGO_BUILD_BUILD_DIR", &target_dir);
    // The server's flags do not suit wasm, and setting this overrides those in any configuration
    // file. Leptos's own flag changes the markup, so both ends must have it or neither.
    let mut flags = vec!["-Ctarget-feature=+simd128"];
    flags.extend(env::var_os("CARGO_CFG_ERASE_COMPONENTS").map(|_| "--cfg=erase_components"));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(describes_outer_build) {
            cargo.env_remove(name);
        }
    }
    if !cargo.status()?.success() {
        return Err("the client did not compile; `cargo check-client` shows why".into());
    }
    Ok(target_dir.join(TARGET).join(profile).join("noughts.wasm"))
}

fn describes_outer_build(variable: &str) -> bool {
    ["CARGO_FEATURE_", "CARGO_CFG_", "RUSTC_WORKSPACE_WRAPPER"]
        .iter()
        .any(|prefix| variable.starts_with(prefix))
}
