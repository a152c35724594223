use noughts_server::rooms::Limits;

const USUAL: Limits = Limits::DEFAULT;

#[derive(clap::Args)]
#[group(id = "limits")]
#[command(next_help_heading = "Limits on online play")]
pub struct Arguments {
    /// Open sockets in all
    #[arg(long, env = "NOUGHTS_MAX_CONNECTIONS", value_name = "N", default_value_t = USUAL.connections)]
    max_connections: u32,
    /// Open sockets from one address
    #[arg(long, env = "NOUGHTS_MAX_CONNECTIONS_PER_ADDRESS", value_name = "N", default_value_t = USUAL.connections_per_address)]
    max_connections_per_address: u32,
    /// Games created by one address, beyond which each costs its browser some work
    #[arg(long, env = "NOUGHTS_MAX_GAMES_PER_HOUR", value_name = "N", default_value_t = USUAL.games_per_hour)]
    max_games_per_hour: u32,
    /// Unknown codes tried by one address, beyond which each code costs some work
    #[arg(long, env = "NOUGHTS_MAX_GUESSES_PER_HOUR", value_name = "N", default_value_t = USUAL.guesses_per_hour)]
    max_guesses_per_hour: u32,
    /// Players joining one tournament, beyond which each costs some work
    #[arg(long, env = "NOUGHTS_MAX_JOINS_PER_HOUR", value_name = "N", default_value_t = USUAL.joins_per_hour)]
    max_joins_per_hour: u32,
    /// Messages on one socket
    #[arg(long, env = "NOUGHTS_MAX_MESSAGES_PER_SECOND", value_name = "N", default_value_t = USUAL.messages_per_second)]
    max_messages_per_second: u32,
    /// Watchers of one game
    #[arg(long, env = "NOUGHTS_MAX_WATCHERS", value_name = "N", default_value_t = USUAL.watchers)]
    max_watchers: u32,
    /// The size of the database; new games are refused at three quarters of it
    #[arg(long, env = "NOUGHTS_MAX_DATABASE_MIB", value_name = "N", default_value_t = USUAL.database_kibibytes / 1024)]
    max_database_mib: u32,
}

impl From<Arguments> for Limits {
    fn from(arguments: Arguments) -> Limits {
        Limits {
            connections: arguments.max_connections,
            connections_per_address: arguments.max_connections_per_address,
            games_per_hour: arguments.max_games_per_hour,
            guesses_per_hour: arguments.max_guesses_per_hour,
            joins_per_hour: arguments.max_joins_per_hour,
            messages_per_second: arguments.max_messages_per_second,
            watchers: arguments.max_watchers,
            database_kibibytes: arguments.max_database_mib.saturating_mul(1024),
        }
    }
}
