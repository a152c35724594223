//! CSV that a spreadsheet opens as it was meant.

/// Without this mark, Excel takes the file for Latin-1.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Put whatever people wrote through [`as_text`] first. `None` unless each row has a cell for
/// each heading.
pub fn to_csv(
    separator: u8,
    headings: &[&str],
    rows: impl Iterator<Item = impl Iterator<Item = String>>,
) -> Option<String> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(headings).ok()?;
    for row in rows {
        writer.write_record(row).ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}

/// A spreadsheet would run a formula, or turn a number into another. If it splits cells at the
/// other separator, a formula could begin there too.
pub fn as_text(name: &str) -> String {
    let guard =
        |(index, part): (usize, &str)| match part.trim_start_matches([' ', '"']).chars().next() {
            Some('=' | '+' | '-' | '@' | '＝' | '＋' | '－' | '＠') => format!("'{part}"),
            Some('0'..='9') if index == 0 => format!("'{part}"),
            _ => part.to_owned(),
        };
    let parts = name.split_inclusive([';', ',']);
    parts.enumerate().map(guard).collect()
}

#[test]
fn only_what_a_spreadsheet_would_evaluate_is_marked_as_text() {
    let names = [
        "Zoë, 2", "=1+1", "-Ana", "@Bo", "007", "a;=B1", "a,=B1", "\"+1",
    ];
    let written = [
        "Zoë, 2", "'=1+1", "'-Ana", "'@Bo", "'007", "a;'=B1", "a,'=B1", "'\"+1",
    ];
    assert_eq!(names.map(as_text), written);
}
