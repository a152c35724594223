use std::path::PathBuf;

use super::Result;

#[derive(clap::Args)]
pub struct DataDirectory {
    /// Where online games are kept [default: "noughts" in the user's data directory]
    #[arg(long, env = "NOUGHTS_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataDirectory {
    pub fn path(self) -> Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("noughts"));
        let cause = "this user has no data directory; name one with --data";
        // SQLite would take a relative path that starts with `file:` for a URI.
        Ok(std::path::absolute(self.data.or_else(usual).ok_or(cause)?)?)
    }
}
