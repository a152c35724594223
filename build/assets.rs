//! Names assets by their content, compresses them, and lists them for
//! `src/server/assets.rs` to include.

use std::{
    collections::BTreeMap,
    fmt::Write as _,
    fs,
    path::{Path, PathBuf},
};

use noughts_pack::{brotli, gzip};
use sha2::{Digest, Sha256};

use crate::{Result, has_release_assets, minify};

const HASH_LETTERS: usize = 12;

/// Constants, and their files in `public`.
const PLAIN_FILES: &[(&str, &str)] = &[
    ("ICON", "icon.svg"),
    ("FONT_LICENCE", "fonts/OFL.txt"),
    ("TOUCH_ICON", "icons/touch-180.png"),
    ("ICON_192", "icons/icon-192.png"),
    ("ICON_512", "icons/icon-512.png"),
    ("MASKABLE_192", "icons/maskable-192.png"),
    ("MASKABLE_512", "icons/maskable-512.png"),
    ("HOME_SCREENSHOT", "screenshots/home.png"),
    ("GAME_SCREENSHOT", "screenshots/game.png"),
    ("WIDE_SCREENSHOT", "screenshots/wide.png"),
];

/// A change to the offline shell or its worker is a new build too.
const SHELL_SOURCES: &[&str] = &[
    "public/sprite.svg",
    "public/worker/sw.js",
    "src/server/install.rs",
    "src/server/security.rs",
    "src/server/shell.rs",
];

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn read(path: &Path) -> Result<File> {
        let name = path.file_name().ok_or("an asset needs a name")?;
        Ok(File {
            name: name.to_string_lossy().into_owned(),
            bytes: fs::read(path)?,
        })
    }

    #[cfg(feature = "embed")]
    pub fn read_script(path: &Path) -> Result<File> {
        let File { name, bytes } = File::read(path)?;
        let bytes = minify::script(&String::from_utf8(bytes)?)?.into_bytes();
        Ok(File { name, bytes })
    }
}

#[derive(Default)]
pub struct Client {
    pub files: Vec<File>,
    /// The modules that each lazy route needs.
    pub parts: BTreeMap<String, Vec<String>>,
}

pub struct Bundle {
    directory: PathBuf,
    all: Vec<String>,
    offline: Vec<String>,
    /// Of all that an installed copy holds.
    digest: Sha256,
    code: String,
}

impl Bundle {
    pub fn new(directory: &Path) -> Bundle {
        Bundle {
            directory: directory.to_owned(),
            all: Vec::new(),
            offline: Vec::new(),
            digest: Sha256::new(),
            code: String::new(),
        }
    }

    pub fn add_static_files(&mut self) -> Result<()> {
        println!("cargo::rerun-if-changed=style");
        println!("cargo::rerun-if-changed=public");
        for (constant, file) in PLAIN_FILES {
            let File { name, bytes } = File::read(&Path::new("public").join(file))?;
            self.add(constant, &name, &bytes)?;
        }
        let font = self.add(
            "FONT",
            "fredoka.woff2",
            &fs::read("public/fonts/fredoka.woff2")?,
        )?;
        let styles = minify::styles("main.css")?.replace(
            "../public/fonts/fredoka.woff2",
            font.trim_start_matches("/assets/"),
        );
        self.add("STYLES", "noughts.css", styles.as_bytes())?;
        for (constant, name) in [
            ("LEARN_STYLES", "learn.css"),
            ("TOURNAMENT_STYLES", "tournament.css"),
            ("REVIEW_STYLES", "review.css"),
        ] {
            self.add(constant, name, minify::styles(name)?.as_bytes())?;
        }
        self.add(
            "BOOT",
            "boot.js",
            minify::script(&boot_script()?)?.as_bytes(),
        )?;
        for file in SHELL_SOURCES {
            println!("cargo::rerun-if-changed={file}");
            self.digest.update(fs::read(file)?);
        }
        Ok(())
    }

    /// The games' pictures for Home, which every page carries as it does the sprite.
    pub fn add_tiles(&mut self) -> Result<()> {
        let mut tiles = String::new();
        for game in visible_files(Path::new("crates/games"))? {
            let file = game.join("tile.svg");
            if file.is_file() {
                println!("cargo::rerun-if-changed={}", file.display());
                tiles += &fs::read_to_string(file)?;
            }
        }
        self.digest.update(&tiles);
        Ok(writeln!(self.code, "pub const TILES: &str = {tiles:?};")?)
    }

    /// Whatever lies in a game's `assets`, such as its weights.
    pub fn add_game_files(&mut self) -> Result<()> {
        let mut constants = Vec::new();
        for game in visible_files(Path::new("crates/games"))? {
            let folder = game.join("assets");
            if !folder.is_dir() {
                continue;
            }
            println!("cargo::rerun-if-changed={}", folder.display());
            for file in visible_files(&folder)? {
                let (File { name, bytes }, number) = (File::read(&file)?, constants.len());
                self.add(&format!("GAME_FILE_{number}"), &name, &bytes)?;
                constants.push(format!("&GAME_FILE_{number}"));
            }
        }
        let list = constants.join(", ");
        Ok(writeln!(
            self.code,
            "pub static GAME_FILES: &[&Asset] = &[{list}];"
        )?)
    }

    /// The client's files refer to each other by name, so their directory carries the hash.
    pub fn add_client(&mut self, Client { files, parts }: &Client) -> Result<()> {
        let whole: Vec<u8> = files.iter().flat_map(|file| file.bytes.clone()).collect();
        let directory = format!("/assets/client.{}", hash(&whole));
        for (number, File { name, bytes }) in files.iter().enumerate() {
            let path = format!("{directory}/{name}");
            self.add_at(&path, &format!("CLIENT_{number}"), name, bytes)?;
        }
        let parts: String = (parts.iter())
            .map(|(part, files)| format!("({part:?}, &{files:?}),"))
            .collect();
        writeln!(
            self.code,
            "pub const CLIENT_DIRECTORY: &str = {directory:?};"
        )?;
        writeln!(
            self.code,
            "pub const PARTS: &[(&str, &[&str])] = &[{parts}];"
        )?;
        Ok(())
    }

    /// Returns the path at which the asset is served.
    fn add(&mut self, constant: &str, name: &str, bytes: &[u8]) -> Result<String> {
        let path = format!(
            "/assets/{}",
            name.replace('.', &format!(".{}.", hash(bytes)))
        );
        self.add_at(&path, constant, name, bytes)?;
        Ok(path)
    }

    fn add_at(&mut self, path: &str, constant: &str, name: &str, bytes: &[u8]) -> Result<()> {
        let (_, extension) = name.rsplit_once('.').ok_or("an asset needs an extension")?;
        let media_type = media_type(extension)?;
        let plain = self.include(name, bytes)?;
        let (brotli, gzip) = if matches!(extension, "png" | "woff2") || !has_release_assets() {
            ("None".to_owned(), "None".to_owned())
        } else {
            (
                format!(
                    "Some({})",
                    self.include(&format!("{name}.br"), &brotli(bytes)?)?
                ),
                format!(
                    "Some({})",
                    self.include(&format!("{name}.gz"), &gzip(bytes)?)?
                ),
            )
        };
        writeln!(
            self.code,
            "pub static {constant}: Asset = Asset {{ path: {path:?}, media_type: {media_type:?}, \
             plain: {plain}, brotli: {brotli}, gzip: {gzip} }};"
        )?;
        self.all.push(constant.to_owned());
        // The browser itself fetches the pictures, when it installs the app.
        if extension != "png" {
            self.offline.push(constant.to_owned());
        }
        self.digest.update(bytes);
        Ok(())
    }

    fn include(&self, name: &str, bytes: &[u8]) -> Result<String> {
        let file = self.directory.join(name);
        fs::write(&file, bytes)?;
        Ok(format!("include_bytes!({file:?})"))
    }

    pub fn write(mut self) -> Result<()> {
        for (name, constants) in [("ALL", self.all), ("OFFLINE", self.offline)] {
            writeln!(
                self.code,
                "pub static {name}: &[&Asset] = &[&{}];",
                constants.join(", &")
            )?;
        }
        let id = format!("{:x}", self.digest.finalize());
        writeln!(
            self.code,
            "pub const BUILD_ID: &str = {:?};",
            &id[..HASH_LETTERS]
        )?;
        Ok(fs::write(self.directory.join("assets.rs"), self.code)?)
    }
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..HASH_LETTERS].to_owned()
}

fn media_type(extension: &str) -> Result<&'static str> {
    Ok(match extension {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "png" => "image/png",
        "safetensors" => "application/octet-stream",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "woff2" => "font/woff2",
        _ => return Err(format!("no media type is known for .{extension}").into()),
    })
}

/// In order. File managers and editors leave hidden files of their own about.
fn visible_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    files.retain(|file| {
        !(file.file_name().unwrap_or_default().as_encoded_bytes()).starts_with(b".")
    });
    files.sort();
    Ok(files)
}

/// The scripts of `public/boot`, each in a scope of its own.
fn boot_script() -> Result<String> {
    let mut files = visible_files(Path::new("public/boot"))?;
    files.retain(|file| file.extension().is_some_and(|it| it == "js"));
    let mut script = String::from("\"use strict\";");
    for file in files {
        write!(script, "{{\n{}}}", fs::read_to_string(file)?)?;
    }
    Ok(script)
}
