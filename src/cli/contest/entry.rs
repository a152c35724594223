use std::{fmt, str::FromStr};

use noughts_board::{Rules, trim};
use noughts_gomocup::manager;
use noughts_search::Level;

const COMMAND: &str = "cmd:";
const ENGINE: &str = "pbrain:";

/// A player as the command line names it.
#[derive(Clone)]
pub enum Entry {
    Level(Level),
    /// A program that answers lines as `move` does.
    Command(String),
    /// A program that speaks Gomocup's protocol.
    Engine(String),
}

impl Entry {
    pub fn check(&self, rules: Rules) -> Result<(), String> {
        match self {
            Entry::Engine(_) if !manager::carries(rules) => Err(format!(
                "{self} cannot play {rules}: Gomocup's protocol is only for five in a row, as with --rules 15x15k5"
            )),
            _ => Ok(()),
        }
    }
}

impl FromStr for Entry {
    type Err = String;

    fn from_str(text: &str) -> Result<Entry, String> {
        let after = |prefix: &str| {
            let (start, command) = text.trim_start().split_at_checked(prefix.len())?;
            (start.eq_ignore_ascii_case(prefix)).then(|| match trim(command) {
                "" => Err(format!("{prefix} needs a command after it")),
                _ => Ok(command.to_owned()),
            })
        };
        if let Some(command) = after(COMMAND) {
            command.map(Entry::Command)
        } else if let Some(command) = after(ENGINE) {
            command.map(Entry::Engine)
        } else {
            text.parse().map(Entry::Level).map_err(|cause| {
                format!("{cause}; a program is written {COMMAND}COMMAND or {ENGINE}COMMAND")
            })
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entry::Level(level) => write!(f, "{level}"),
            Entry::Command(command) => write!(f, "{COMMAND}{command}"),
            Entry::Engine(command) => write!(f, "{ENGINE}{command}"),
        }
    }
}
