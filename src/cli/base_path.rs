use crate::site::{Site, parse_base};

#[derive(clap::Args)]
pub struct BasePath {
    /// The path under which visitors find the app, such as /noughts/
    #[arg(long, env = "NOUGHTS_BASE_PATH", value_name = "PATH", default_value = "/", value_parser = parse_base)]
    base_path: String,
}

impl BasePath {
    pub fn site(&self, is_static: bool) -> Site {
        Site {
            base: self.base_path.clone(),
            is_static,
        }
    }
}
