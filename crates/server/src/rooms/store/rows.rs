//! The JSON in the database's rows. It is spelt out here, apart from the messages, so that those
//! can change without a migration. Any change here but a new member with a default needs one.

use noughts_board::{Game, Mark, Rules};
use noughts_online::{
    Attendance, CallOff, Ending, Entrant, Fixture, Head, Membership, Minutes, MoveTime, Name,
    Phase, Played, Regulations, Room, Seat, Timer, text,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Serialize, Deserialize)]
pub struct RoomRow(#[serde(with = "StoredRoom")] pub Room);

#[derive(Serialize, Deserialize)]
pub struct HeadRow(#[serde(with = "StoredHead")] pub Head);

#[derive(Serialize, Deserialize)]
pub struct EntrantRow(#[serde(with = "StoredEntrant")] pub Entrant);

#[derive(Serialize, Deserialize)]
pub struct FixtureRow(#[serde(with = "StoredFixture")] pub Fixture);

#[derive(Serialize, Deserialize)]
pub struct PlayedRow(#[serde(with = "StoredPlayed")] pub Played);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Room")]
struct StoredRoom {
    revision: u32,
    round: u32,
    #[serde(with = "text::game")]
    game: Game,
    clock: Option<MoveTime>,
    #[serde(with = "ending")]
    stopped: Option<Ending>,
    ended_at: Option<u64>,
    earlier_draws: u32,
    #[serde(default)]
    is_between_strangers: bool,
    #[serde(with = "StoredSeat")]
    x: Seat,
    #[serde(with = "StoredSeat")]
    o: Seat,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat")]
struct StoredSeat {
    taken: bool,
    name: Name,
    offers_draw: bool,
    wants_rematch: bool,
    left: bool,
    offered_at: Option<u32>,
    earlier_wins: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Head")]
struct StoredHead {
    #[serde(with = "StoredRegulations")]
    regulations: Regulations,
    #[serde(with = "StoredPhase")]
    phase: Phase,
    elapsed: u64,
    is_open: bool,
    games: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Regulations")]
struct StoredRegulations {
    #[serde(with = "text::rules")]
    rules: Rules,
    clock: Option<MoveTime>,
    minutes: Minutes,
    #[serde(default)]
    nicknames_only: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase", rename_all = "snake_case")]
enum StoredPhase {
    Waiting,
    Running,
    Paused,
    Finished,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Entrant")]
struct StoredEntrant {
    name: Name,
    wins: u32,
    draws: u32,
    losses: u32,
    extra_starts: i32,
    game: u32,
    #[serde(with = "StoredMembership")]
    membership: Membership,
    #[serde(skip)]
    attendance: Attendance,
    #[serde(skip)]
    free_since: Option<u64>,
    #[serde(skip)]
    away_since: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Membership", rename_all = "snake_case")]
enum StoredMembership {
    In,
    Out,
    Cleared,
    Removed,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Fixture")]
struct StoredFixture {
    players: [usize; 2],
    #[serde(with = "StoredRoom")]
    room: Room,
    #[serde(default)]
    began: u64,
    #[serde(default, with = "call_off")]
    call_off: Option<CallOff>,
    #[serde(default)]
    held_deadline: Option<u64>,
    #[serde(skip)]
    moved_at: u64,
    #[serde(skip)]
    timer: Option<Timer>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Played")]
struct StoredPlayed {
    players: [usize; 2],
    began: u64,
    game: String,
    #[serde(with = "ending")]
    stopped: Option<Ending>,
}

/// Makes a module for `#[serde(with)]` that stores each of these values, or none, as its word.
macro_rules! stored_as_words {
    ($module:ident: $type:ty { $($word:literal => $value:expr,)* }) => {
        mod $module {
            use super::*;

            const WORDS: &[(&str, $type)] = &[$(($word, $value)),*];

            pub fn serialize<S: Serializer>(value: &Option<$type>, to: S) -> Result<S::Ok, S::Error> {
                WORDS.iter().find(|it| Some(it.1) == *value).map(|it| it.0).serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<$type>, D::Error> {
                let named = |word: String| WORDS.iter().find(|it| it.0 == word).map(|it| it.1);
                let known = |word| named(word).ok_or(Error::custom("unknown word"));
                Option::deserialize(from)?.map(known).transpose()
            }
        }
    };
}

// The moves say any other.
stored_as_words!(ending: Ending {
    "x_resigned" => Ending::Resigned(Mark::X),
    "o_resigned" => Ending::Resigned(Mark::O),
    "x_ran_out" => Ending::RanOut(Mark::X),
    "o_ran_out" => Ending::RanOut(Mark::O),
    "x_left" => Ending::Left(Mark::X),
    "o_left" => Ending::Left(Mark::O),
    "drawn" => Ending::Drawn,
});

stored_as_words!(call_off: CallOff {
    "x_absent" => CallOff::Absent(Mark::X),
    "o_absent" => CallOff::Absent(Mark::O),
    "x_removed" => CallOff::Removed(Mark::X),
    "o_removed" => CallOff::Removed(Mark::O),
    "x_withdrawn" => CallOff::Withdrawn(Mark::X),
    "o_withdrawn" => CallOff::Withdrawn(Mark::O),
    "ended" => CallOff::Ended,
});
