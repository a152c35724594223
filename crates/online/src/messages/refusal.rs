use serde::{Deserialize, Serialize};

/// Why the server will not go on. It closes the socket after saying so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// There never was such a game, or it has expired.
    UnknownCode,
    AppOutdated,
    ServerOutdated,
    /// The database cannot be opened or written.
    Unavailable,
    TooManyGames,
    TooManyGuesses,
    TooManyJoins,
    TooManyWatchers,
    TooManyConnections,
    TooManyMessages,
    /// A message was too long, unreadable or out of order.
    Malformed,
}

impl Refusal {
    /// Whether asking again would get the same answer.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Refusal::UnknownCode | Refusal::AppOutdated | Refusal::Malformed
        )
    }
}
