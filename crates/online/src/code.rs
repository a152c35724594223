use std::{fmt, str::FromStr};

use crate::text::travels_as_text;

/// No vowels, so no words; and at most one of each set of look-alikes, such as G and 6.
const ALPHABET: &[u8; 20] = b"CDFHJKMNPRTVWX234679";

/// Names a game or a tournament. Anyone who has it may watch, or take the free seat.
///
/// ```
/// # use noughts_online::Code;
/// let code: Code = " cdf 234 ".parse()?;
/// assert_eq!(code.path(), "/g/CDF234");
/// assert_eq!(code.grouped(), "CDF-234");
/// # Ok::<(), noughts_online::CodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code([u8; Code::LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("the code is empty")]
    Empty,
    #[error("no code contains {0:?}")]
    Character(char),
    #[error("a code has {} characters, not {found}", Code::LENGTH)]
    Length { found: usize },
}

impl Code {
    pub const LENGTH: usize = 6;

    pub fn from_random(mut random: u64) -> Code {
        let base = ALPHABET.len() as u64;
        Code(std::array::from_fn(|_| {
            let character = ALPHABET[(random % base) as usize];
            random /= base;
            character
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    /// For showing and reading aloud.
    pub fn grouped(self) -> String {
        let (front, back) = self.as_str().split_at(Code::LENGTH / 2);
        [front, "-", back].concat()
    }

    /// The game's page.
    pub fn path(self) -> String {
        ["/g/", self.as_str()].concat()
    }

    /// A tournament's page.
    pub fn tournament_path(self) -> String {
        ["/t/", self.as_str()].concat()
    }

    /// The same socket as at [`SOCKET_PATH`](crate::SOCKET_PATH). Firefox counts broken sockets by
    /// path, and twenty on one would hold the next back for a minute.
    pub fn socket_path(self) -> String {
        ["/api/rooms/for/", self.as_str(), "/socket"].concat()
    }

    /// As [`qr_path`](Self::qr_path), for a tournament.
    pub fn tournament_qr_path(self, is_https: bool) -> String {
        self.qr_path(is_https) + "/tournament"
    }

    /// A picture of the game's link. A server behind a proxy cannot see the scheme.
    pub fn qr_path(self, is_https: bool) -> String {
        let scheme = if is_https { "https" } else { "http" };
        ["/api/rooms/qr/", scheme, "/", self.as_str()].concat()
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        let mut code = [0; Code::LENGTH];
        let mut found = 0;
        let text: String = text.chars().map(as_ascii).collect();
        for typed in last_segment(&text).chars().filter(|&c| !is_gap(c)) {
            let character = u8::try_from(typed.to_ascii_uppercase())
                .ok()
                .filter(|character| ALPHABET.contains(character))
                .ok_or(CodeError::Character(typed))?;
            if let Some(place) = code.get_mut(found) {
                *place = character;
            }
            found += 1;
        }
        match found {
            0 => Err(CodeError::Empty),
            Code::LENGTH => Ok(Code(code)),
            _ => Err(CodeError::Length { found }),
        }
    }
}

/// What the keyboards of the app's languages type in place of a Latin letter, digit or sign.
fn as_ascii(typed: char) -> char {
    let from = |first: char, ascii: u8| char::from(ascii + (typed as u32 - first as u32) as u8);
    match typed {
        // Full-width forms, and then the digits of Arabic, Persian and Devanagari.
        '！'..='～' => from('！', b'!'),
        '\u{660}'..='\u{669}' => from('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => from('\u{6f0}', b'0'),
        '०'..='९' => from('०', b'0'),
        'ー' | 'ｰ' | '−' => '-',
        '、' | '。' | '\u{60c}' | '।' => '.',
        '「' | '」' | '«' | '»' => '"',
        _ => typed,
    }
}

/// The end of a link's path, or all of a bare code.
fn last_segment(text: &str) -> &str {
    let path = text.split(['?', '#']).next().unwrap_or(text);
    let mut segments = path.rsplit('/');
    segments
        .find(|segment| !segment.chars().all(is_gap))
        .unwrap_or("")
}

/// What typing, autocorrection and copying from a sentence put in and around a code.
fn is_gap(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '-' | '.' | ',' | '"' | '(' | ')' | '<' | '>' | '\u{200b}'..='\u{201f}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
        )
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

travels_as_text!(Code);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_and_pasted_forms_are_one_code() {
        for typed in [
            "CDF234",
            "cdf-234",
            "ＣＤＦ２３４",
            "「ｃｄｆー２３４」。",
            "ＣＤＦ\u{3000}２３４",
            "cdf ٢٣٤",
            "CDF－२३४",
            "\u{2066}CDF-۲۳۴\u{2069}",
            "\u{feff} c d f – 2 3 4\r\n",
            "“CDF-234”.",
            "http://192.168.1.5:3000/g/cdf234/ ",
            "Play me: <https://example.org/g/CDF234?from=a/b#top>",
        ] {
            assert_eq!(typed.parse::<Code>().unwrap().as_str(), "CDF234", "{typed}");
        }
    }

    #[test]
    fn errors_name_the_cause() {
        for (typed, cause) in [
            (" - ", CodeError::Empty),
            ("CDF23", CodeError::Length { found: 5 }),
            ("CDF2344", CodeError::Length { found: 7 }),
            ("CDF23o", CodeError::Character('o')),
            ("CDF23Ń", CodeError::Character('Ń')),
        ] {
            assert_eq!(typed.parse::<Code>(), Err(cause), "{typed}");
        }
    }

    #[test]
    fn drawn_codes_read_back_and_have_no_vowels_or_look_alikes() {
        for random in (0..2000u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15)) {
            let code = Code::from_random(random);
            assert_eq!(code.grouped().parse(), Ok(code));
            assert!(!code.as_str().contains(|c| "AEIOUY01L5S8BZG".contains(c)));
        }
    }
}
