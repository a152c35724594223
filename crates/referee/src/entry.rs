use std::{fmt, path::Path, str::FromStr};

use noughts_board::{Rules, trim};
use noughts_gomocup::manager;
use noughts_search::Level;

use crate::launch::Launch;

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub enum Entry {
    Level(Level),
    Program(Protocol, Launch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// It answers lines as `move` does.
    Notation,
    /// It is sent the board and the legal moves too.
    Json,
    Gomocup,
}

impl Protocol {
    const ALL: [Protocol; 3] = [Protocol::Notation, Protocol::Json, Protocol::Gomocup];

    fn prefix(self) -> &'static str {
        match self {
            Protocol::Notation => "cmd:",
            Protocol::Json => "json:",
            Protocol::Gomocup => "pbrain:",
        }
    }
}

impl Entry {
    /// `None` if the file is not meant as a program.
    pub(crate) fn of_file(path: &Path) -> Option<Entry> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        // A browser calls a second download `ada.json (1).py`.
        let protocol =
            match name.contains(".json.") || name.contains(".json (") || name.contains(".json(") {
                true => Protocol::Json,
                false => Protocol::Notation,
            };
        Some(Entry::Program(protocol, Launch::of_file(path)?))
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Entry::Program(_, Launch::File { path, .. }) => Some(path),
            _ => None,
        }
    }

    pub fn check(&self, rules: Rules) -> Result<(), String> {
        match self {
            Entry::Program(Protocol::Gomocup, _) if !manager::carries(rules) => Err(format!(
                "{self} cannot play {rules}: Gomocup's protocol is only for five in a row, as with --rules 15x15k5"
            )),
            _ => Ok(()),
        }
    }
}

impl FromStr for Entry {
    type Err = String;

    fn from_str(text: &str) -> Result<Entry, String> {
        let command = |protocol: Protocol| {
            let prefix = protocol.prefix();
            let (start, command) = text.trim_start().split_at_checked(prefix.len())?;
            (start.eq_ignore_ascii_case(prefix)).then(|| match trim(command) {
                "" => Err(format!("{prefix} needs a command after it")),
                _ => Ok(Entry::Program(protocol, Launch::Shell(command.to_owned()))),
            })
        };
        if let Some(entry) = Protocol::ALL.into_iter().find_map(command) {
            return entry;
        }
        let path = Path::new(text);
        text.parse().map(Entry::Level).or_else(|cause| {
            Entry::of_file(path).ok_or_else(|| match path.try_exists() {
                Ok(true) => format!("{text} is no program: that is a .py, a .js or an executable file"),
                _ if text.contains(['.', '/', '\\']) && !text.contains(' ') => {
                    format!("there is no file or folder {text}")
                }
                _ => format!(
                    "{cause}; a program is a file, or is written cmd:COMMAND, json:COMMAND or pbrain:COMMAND"
                ),
            })
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entry::Level(level) => write!(f, "{level}"),
            Entry::Program(_, Launch::File { path, .. }) => write!(f, "{}", path.display()),
            Entry::Program(protocol, command) => write!(f, "{}{command}", protocol.prefix()),
        }
    }
}
