use noughts_board::{Rulebook, Rules};

/// Every game. Match on it only to find what a game has outside its folder: its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    #[default]
    Classic,
    Extended,
    Ultimate,
    Gomoku,
    Gravity,
}

impl Variant {
    /// In the order in which they are shown.
    pub const ALL: [Variant; 5] = [
        Variant::Classic,
        Variant::Extended,
        Variant::Ultimate,
        Variant::Gomoku,
        Variant::Gravity,
    ];

    pub fn book(self) -> &'static dyn Rulebook {
        match self {
            Variant::Classic => &noughts_classic::Classic,
            Variant::Extended => &noughts_classic::Extended,
            Variant::Ultimate => &noughts_ultimate::Ultimate,
            Variant::Gomoku => &noughts_gomoku::Gomoku,
            Variant::Gravity => &noughts_gravity::Gravity,
        }
    }

    /// The game under which results against its levels are counted. Games that share an
    /// opponent share a ladder.
    pub fn ladder(self) -> Variant {
        match self {
            Variant::Extended => Variant::Classic,
            own => own,
        }
    }

    pub fn usual_rules(self) -> Rules {
        self.book().usual_rules()
    }

    pub fn of(rules: Rules) -> Variant {
        Variant::named(rules.book().name()).expect("every game is on the list")
    }

    pub fn named(name: &str) -> Option<Variant> {
        let is_named = |it: &Variant| it.name().eq_ignore_ascii_case(name);
        Variant::ALL.into_iter().find(is_named)
    }

    pub fn name(self) -> &'static str {
        self.book().name()
    }
}
