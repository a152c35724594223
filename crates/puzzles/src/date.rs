use std::{fmt, str::FromStr};

/// A day of the Gregorian calendar, in no time zone, written `2026-11-30`.
/// Arithmetic stops at the years 1 and 9999.
///
/// ```
/// # use noughts_puzzles::Date;
/// let date: Date = "2028-02-10".parse()?;
/// // A calendar's grid: a blank cell for Monday, then 29 days.
/// assert_eq!(date.first_of_month().weekday(), 1);
/// assert_eq!(date.days_of_month().count(), 29);
/// assert_eq!(date.add_months(-2).to_string(), "2027-12-01");
/// # Ok::<(), noughts_puzzles::DateError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// Since 0001-01-01, a Monday.
    days: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("a date is written like 2026-11-30")]
    Malformed,
    #[error("the year must be from 1 to 9999")]
    Year,
    #[error("the month must be from 1 to 12")]
    Month,
    #[error("the day must be from 1 to {most} in that month")]
    Day { most: u8 },
}

const LAST_YEAR: i32 = 9999;

impl Date {
    /// Monday 2026-11-30, the date of the first daily puzzle.
    pub const FIRST_DAILY: Date = Date {
        days: month_start(2026 * 12 + 10) + 29,
    };

    /// The month and the day count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Date, DateError> {
        if !(1..=LAST_YEAR).contains(&year.into()) {
            return Err(DateError::Year);
        }
        if !(1..=12).contains(&month) {
            return Err(DateError::Month);
        }
        let months = i32::from(year) * 12 + i32::from(month) - 1;
        let most = month_length(months) as u8;
        if !(1..=most).contains(&day) {
            return Err(DateError::Day { most });
        }
        let days = month_start(months) + i32::from(day) - 1;
        Ok(Date { days })
    }

    pub fn year(self) -> u16 {
        (self.months() / 12) as u16
    }

    pub fn month(self) -> u8 {
        (self.months() % 12 + 1) as u8
    }

    pub fn day(self) -> u8 {
        (self.days - month_start(self.months()) + 1) as u8
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        (self.days % 7) as u8
    }

    #[must_use]
    pub fn add_days(self, days: i32) -> Date {
        let last = month_start((LAST_YEAR + 1) * 12) - 1;
        let days = self.days.saturating_add(days).clamp(0, last);
        Date { days }
    }

    /// Negative if `other` is later.
    pub fn days_since(self, other: Date) -> i32 {
        self.days - other.days
    }

    /// The first day of the month so many months on.
    #[must_use]
    pub fn add_months(self, months: i32) -> Date {
        let months = self.months().saturating_add(months);
        let days = month_start(months.clamp(12, LAST_YEAR * 12 + 11));
        Date { days }
    }

    #[must_use]
    pub fn first_of_month(self) -> Date {
        self.add_months(0)
    }

    /// Every day of this date's month.
    pub fn days_of_month(self) -> impl Iterator<Item = Date> {
        let months = self.months();
        (month_start(months)..month_start(months + 1)).map(|days| Date { days })
    }

    /// Which daily puzzle is this date's, counting from 1; `None` before the first.
    pub fn daily_number(self) -> Option<u32> {
        let earlier = u32::try_from(self.days_since(Date::FIRST_DAILY));
        earlier.ok().map(|earlier| earlier + 1)
    }

    /// Whole months since January of the year 0.
    fn months(self) -> i32 {
        // No year is longer than 366 days, so this starts at or before the answer.
        let mut months = (self.days / 366 + 1) * 12;
        while month_start(months + 1) <= self.days {
            months += 1;
        }
        months
    }
}

/// The `days` of a month's first day, given the months since January of the year 0.
const fn month_start(months: i32) -> i32 {
    // In years that begin in March, the leap day comes last, and each five months have 153 days.
    const MARCH_TO_JANUARY: i32 = 306;
    let (year, month) = ((months - 2) / 12, (months - 2) % 12);
    let leap_days = year / 4 - year / 100 + year / 400;
    year * 365 + leap_days + (153 * month + 2) / 5 - MARCH_TO_JANUARY
}

fn month_length(months: i32) -> i32 {
    month_start(months + 1) - month_start(months)
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:04}-{:02}-{:02}",
            self.year(),
            self.month(),
            self.day()
        )
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Date, DateError> {
        let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else {
            return Err(DateError::Malformed);
        };
        let number = |digits: &[u8]| {
            digits.iter().try_fold(0, |number, digit| match digit {
                b'0'..=b'9' => Ok(number * 10 + u16::from(digit - b'0')),
                _ => Err(DateError::Malformed),
            })
        };
        let (month, day) = (number(&[m1, m2])? as u8, number(&[d1, d2])? as u8);
        Date::new(number(&[y1, y2, y3, y4])?, month, day)
    }
}
