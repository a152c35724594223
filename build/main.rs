//! Builds the client and packs it, with every other asset, into the server.

#[cfg(feature = "ssr")]
mod assets;
#[cfg(feature = "embed")]
mod bundles;
#[cfg(feature = "embed")]
mod client;
#[cfg(feature = "embed")]
mod imports;
#[cfg(feature = "ssr")]
mod minify;
#[cfg(feature = "embed")]
mod order;
#[cfg(feature = "embed")]
mod relays;
#[cfg(feature = "embed")]
mod split;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-env-changed=NOUGHTS_RELEASE_ASSETS");
    if let Err(error) = pack() {
        println!("cargo::error={error}");
    }
}

#[cfg(feature = "ssr")]
fn pack() -> Result<()> {
    let out_dir = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    let mut bundle = assets::Bundle::new(&out_dir);
    bundle.add_static_files()?;
    bundle.add_game_files()?;
    bundle.add_tiles()?;

    #[cfg(feature = "embed")]
    let client = client::build(&out_dir)?;
    #[cfg(not(feature = "embed"))]
    let client = assets::Client::default();
    bundle.add_client(&client)?;

    bundle.write()
}

/// The client has nothing to pack.
#[cfg(not(feature = "ssr"))]
fn pack() -> Result<()> {
    Ok(())
}

/// `scripts/test` asks for them in a debug server, which spares it a second build of every library.
#[cfg(feature = "ssr")]
fn has_release_assets() -> bool {
    std::env::var_os("NOUGHTS_RELEASE_ASSETS").is_some()
        || std::env::var("PROFILE").is_ok_and(|profile| profile == "release")
}
