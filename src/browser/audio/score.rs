//! Every note that is played.

/// A multiple of the note's frequency, its loudness, and the share of the note's
/// length for which it rings.
pub type Partial = (f32, f32, f32);

pub struct Timbre {
    pub partials: &'static [Partial],
    /// In seconds.
    pub attack: f32,
}

/// A music box: high partials die first, and the last is a little out of tune.
static BELL: Timbre = Timbre {
    partials: &[
        (1.0, 1.0, 1.0),
        (2.0, 0.32, 0.6),
        (3.0, 0.12, 0.35),
        (4.2, 0.05, 0.2),
    ],
    attack: 0.006,
};
/// Its octave carries it on speakers too small for the root.
static HUM: Timbre = Timbre {
    partials: &[(1.0, 1.0, 1.0), (2.0, 0.3, 0.9)],
    attack: 0.6,
};
static WOOD: Timbre = Timbre {
    partials: &[(1.0, 1.0, 1.0), (4.0, 0.18, 0.25)],
    attack: 0.004,
};

#[derive(Clone, Copy)]
pub struct Note {
    pub timbre: &'static Timbre,
    pub hertz: f32,
    /// In seconds, like `length`.
    pub start: f32,
    pub length: f32,
    pub loudness: f32,
}

const fn note(timbre: &'static Timbre, hertz: f32, start: f32, length: f32, loudness: f32) -> Note {
    Note {
        timbre,
        hertz,
        start,
        length,
        loudness,
    }
}

const F2: f32 = 87.31;
const G2: f32 = 98.0;
const A2: f32 = 110.0;
const C3: f32 = 130.81;
const C4: f32 = 261.63;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;

// All in the music's pentatonic scale, so that none clashes with it.
pub static CROSS: &[Note] = &[
    note(&WOOD, E5, 0.0, 0.18, 0.2),
    note(&WOOD, A5, 0.055, 0.3, 0.2),
];
pub static NOUGHT: &[Note] = &[note(&WOOD, G4, 0.0, 0.45, 0.3)];
pub static BUTTON: &[Note] = &[note(&WOOD, C6, 0.0, 0.07, 0.09)];
pub static TICK: &[Note] = &[note(&WOOD, D5, 0.0, 0.12, 0.22)];
pub static CALL: &[Note] = &[
    note(&BELL, G5, 0.0, 0.5, 0.15),
    note(&BELL, E5, 0.16, 0.9, 0.15),
];
pub static WIN: &[Note] = &[
    note(&BELL, C5, 0.2, 0.8, 0.17),
    note(&BELL, E5, 0.31, 0.8, 0.17),
    note(&BELL, G5, 0.42, 0.9, 0.17),
    note(&BELL, C6, 0.56, 1.8, 0.2),
];
pub static ROUND_END: &[Note] = &[
    note(&BELL, G4, 0.25, 0.9, 0.17),
    note(&BELL, E4, 0.45, 0.9, 0.17),
    note(&BELL, C4, 0.65, 1.6, 0.2),
];

pub const LOOP_SECONDS: f32 = 12.0;
/// The longest that a note rings on past the end of the loop.
pub const TAIL_SECONDS: f32 = 4.0;

const REST: f32 = 0.0;
/// Four bars at 80 beats a minute: a root, and eight quavers over it.
const BARS: [(f32, [f32; 8]); 4] = [
    (C3, [E5, REST, G5, E5, D5, REST, C5, REST]),
    (A2, [A4, REST, C5, D5, E5, REST, REST, REST]),
    (F2, [A5, REST, G5, E5, C5, REST, A4, C5]),
    (G2, [D5, REST, E5, D5, G4, REST, REST, D5]),
];

pub fn music() -> Vec<Note> {
    let bar_seconds = LOOP_SECONDS / BARS.len() as f32;
    let mut notes = Vec::new();
    for (bar, (root, melody)) in BARS.into_iter().enumerate() {
        let start = bar as f32 * bar_seconds;
        for (hertz, loudness) in [(root, 0.07), (root * 1.5, 0.045)] {
            notes.push(note(
                &HUM,
                hertz,
                start,
                bar_seconds + TAIL_SECONDS - 0.1,
                loudness,
            ));
        }
        for (quaver, hertz) in melody.into_iter().enumerate() {
            let on_beat = quaver % 2 == 0;
            let start = start + quaver as f32 * bar_seconds / 8.0;
            if hertz != REST {
                notes.push(note(
                    &BELL,
                    hertz,
                    start,
                    3.2,
                    if on_beat { 0.1 } else { 0.07 },
                ));
            }
        }
    }
    notes
}
