//! What a mark would make on an empty cell: a *pattern* in each of the four directions, and from
//! those together a *shape*.

use super::points::REACH;

/// Patterns, from the weakest. Each is named for what a further mark would make of it: an open
/// three can become an open four, and a closed three only a four. A wide one has more ways to.
pub const DEAD: u16 = 0;
pub const CLOSED_ONE: u16 = 1;
pub const OPEN_ONE: u16 = 2;
pub const CLOSED_TWO: u16 = 3;
pub const OPEN_TWO: u16 = 4;
pub const WIDE_TWO: u16 = 5;
pub const WIDEST_TWO: u16 = 6;
pub const CLOSED_THREE: u16 = 7;
pub const OPEN_THREE: u16 = 8;
pub const WIDE_THREE: u16 = 9;
pub const FOUR: u16 = 10;
pub const OPEN_FOUR: u16 = 11;
pub const FIVE: u16 = 12;
pub const PATTERNS: usize = FIVE as usize + 1;

/// A *line* is the eight cells round one in a direction, as digits in base 3: empty, own or shut.
const DIGITS: [u16; 2 * REACH] = [1, 3, 9, 27, 81, 243, 729, 2187];
const OWN: u16 = 1;
const SHUT: u16 = 2;
const LINES: usize = 3 * 2187;

/// How many shapes there are, and how many of the first have nothing better than an open one.
pub const SHAPES: usize = 860;
pub const PLAIN_SHAPES: usize = 15;

/// The most that a shape threatens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u16)]
pub enum Force {
    Quiet,
    ClosedThree,
    Three,
    TwoThrees,
    /// A four with nothing else that is worth as much as an open two.
    BareFour,
    Four,
    FourAndThree,
    /// Or two fours: either way, two cells that make five.
    OpenFour,
    Five,
}

pub const FORCES: usize = Force::Five as usize + 1;

/// A shape's number, with its force in the top four bits so that shapes compare by force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u16);

impl Shape {
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 & 1023)
    }

    #[inline(always)]
    pub fn force(self) -> usize {
        usize::from(self.0 >> 12)
    }

    /// 1 in the byte that counts its force, or 0 if it has none.
    #[inline(always)]
    pub fn tally(self) -> u64 {
        const TALLIES: [u64; 16] = {
            let (mut tallies, mut force) = ([0; 16], 1);
            while force < FORCES {
                tallies[force] = 1 << (8 * (force - 1));
                force += 1;
            }
            tallies
        };
        TALLIES[self.force()]
    }

    #[inline(always)]
    pub fn has(self, force: Force) -> bool {
        self.0 >= (force as u16) << 12
    }
}

pub struct Patterns {
    /// Both sides' patterns, by the eight cells round an empty one as [`Lines`](super::lines::Lines) has them.
    of_cells: Box<[u8; 1 << 16]>,
    /// By the four patterns, four bits each.
    shapes: Box<[Shape; 1 << 16]>,
}

impl Patterns {
    pub fn new() -> Patterns {
        let mut of_line = vec![0; LINES];
        // A further mark makes a line's number higher, so those are known first.
        for line in (0..LINES).rev() {
            of_line[line] = pattern(line as u16, &of_line) as u8;
        }
        // What four cells add to each side's line, if they are its first four.
        let halves = Vec::from_iter((0..256).map(|cells: usize| {
            [1, 2].map(|own| {
                let digit = |at: usize| match cells >> (2 * at) & 3 {
                    0 => 0,
                    cell if cell == own => OWN * DIGITS[at],
                    _ => SHUT * DIGITS[at],
                };
                usize::from((0..REACH).map(digit).sum::<u16>())
            })
        }));
        let of_cells = Vec::from_iter((0..1 << 16).map(|cells: usize| {
            let line = |side: usize| {
                halves[cells % 256][side] + usize::from(DIGITS[REACH]) * halves[cells / 256][side]
            };
            of_line[line(0)] | of_line[line(1)] << 4
        }));
        let mut shapes = vec![Shape::default(); 1 << 16];
        for (four, number) in makings().zip(0..) {
            shapes[packed(four)] = Shape((force(four) as u16) << 12 | number);
        }
        for four in sorted_fours() {
            let shape = shapes[packed(telling(four))];
            orders(four).for_each(|order| shapes[packed(order)] = shape);
        }
        Patterns {
            of_cells: of_cells.try_into().expect("it was made so long"),
            shapes: shapes.try_into().expect("it was made so long"),
        }
    }

    /// Both sides' patterns on the middle of a word's first nine cells.
    #[inline(always)]
    pub fn of_window(&self, cells: u64) -> u8 {
        let patterns = self.of_cells[(cells & 0xff | cells >> 2 & 0xff00) as usize];
        patterns & u8::from(cells & 0x300 == 0).wrapping_neg()
    }

    /// Both sides' shapes, from their patterns in each direction.
    #[inline(always)]
    pub fn shapes(&self, patterns: u32) -> [Shape; 2] {
        [patterns & 0x0f0f_0f0f, patterns >> 4 & 0x0f0f_0f0f]
            .map(|it| self.shapes[usize::from((it | it >> 12) as u16)])
    }
}

/// The patterns that make each shape, in the order of the shapes' numbers.
pub fn makings() -> impl Iterator<Item = [u16; 4]> {
    sorted_fours().filter(|&four| telling(four) == four)
}

/// Beside a four the weakest pattern makes no shape of its own, and beside a five none does.
fn telling([a, b, c, d]: [u16; 4]) -> [u16; 4] {
    match a {
        FIVE => [FIVE, DEAD, DEAD, DEAD],
        FOUR.. => [a, b, c, DEAD],
        _ => [a, b, c, d],
    }
}

fn pattern(line: u16, known: &[u8]) -> u16 {
    let digit = |at: &usize| line / DIGITS[*at] % 3;
    // The cells on both sides of the middle, out to the first that is not of a kind.
    let span = |is_kind: fn(u16) -> bool| {
        let left = (0..REACH).rev().take_while(move |at| is_kind(digit(at)));
        left.chain((REACH..2 * REACH).take_while(move |at| is_kind(digit(at))))
    };
    if span(|it| it == OWN).count() >= 4 {
        return FIVE;
    }
    let mut ways = [0; PATTERNS];
    for at in span(|it| it != SHUT).filter(|at| digit(at) == 0) {
        ways[usize::from(known[usize::from(line + DIGITS[at])])] += 1;
    }
    let to = |from: u16, to: u16| ways[from.into()..=to.into()].iter().sum::<u32>();
    let steps = [
        (to(FIVE, FIVE) > 1, OPEN_FOUR),
        (to(FIVE, FIVE) > 0, FOUR),
        (to(OPEN_FOUR, OPEN_FOUR) > 1, WIDE_THREE),
        (to(OPEN_FOUR, OPEN_FOUR) > 0, OPEN_THREE),
        (to(FOUR, FOUR) > 0, CLOSED_THREE),
        (to(OPEN_THREE, WIDE_THREE) > 3, WIDEST_TWO),
        (to(OPEN_THREE, WIDE_THREE) > 2, WIDE_TWO),
        (to(OPEN_THREE, WIDE_THREE) > 0, OPEN_TWO),
        (to(CLOSED_THREE, CLOSED_THREE) > 0, CLOSED_TWO),
        (to(OPEN_TWO, WIDEST_TWO) > 0, OPEN_ONE),
        (to(CLOSED_TWO, CLOSED_TWO) > 0, CLOSED_ONE),
    ];
    steps.iter().find(|it| it.0).map_or(DEAD, |it| it.1)
}

/// The patterns are in order, the strongest first.
fn force(patterns: [u16; 4]) -> Force {
    match patterns {
        [FIVE, ..] => Force::Five,
        [OPEN_FOUR, ..] | [FOUR, FOUR, ..] => Force::OpenFour,
        [FOUR, OPEN_THREE..=FIVE, ..] => Force::FourAndThree,
        [FOUR, OPEN_TWO..=FIVE, ..] => Force::Four,
        [FOUR, ..] => Force::BareFour,
        [_, OPEN_THREE..=FIVE, ..] => Force::TwoThrees,
        [OPEN_THREE..=FIVE, ..] => Force::Three,
        [CLOSED_THREE, ..] => Force::ClosedThree,
        _ => Force::Quiet,
    }
}

fn sorted_fours() -> impl Iterator<Item = [u16; 4]> {
    (0..=FIVE).flat_map(|a| {
        (0..=a).flat_map(move |b| (0..=b).flat_map(move |c| (0..=c).map(move |d| [a, b, c, d])))
    })
}

/// All 24.
fn orders(four: [u16; 4]) -> impl Iterator<Item = [u16; 4]> {
    (0..24).map(move |number| {
        let mut order = four;
        order.swap(3, number % 4);
        order.swap(2, number / 4 % 3);
        order.swap(1, number / 12);
        order
    })
}

fn packed([a, b, c, d]: [u16; 4]) -> usize {
    usize::from(a << 12 | b << 8 | c << 4 | d)
}
