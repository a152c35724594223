/// The Latin letter, digit or sign that a key stands for, in lower case. A key of another
/// script, or a digit's key that needs Shift, counts as what an American keyboard has there.
pub fn latin_key(key: &str, code: &str) -> Option<char> {
    let place = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    let place = place.or(code.strip_prefix("Digit"));
    let key: char = match key.parse() {
        Ok('?' | '؟') => '?',
        Ok(key) if char::is_ascii_alphanumeric(&key) => key,
        _ => place.unwrap_or(key).parse().ok()?,
    };
    Some(key.to_ascii_lowercase())
}

#[test]
fn keys_work_in_any_layout() {
    for (key, code, expected) in [
        ("B", "KeyB", Some('b')),
        ("a", "KeyQ", Some('a')),
        ("и", "KeyB", Some('b')),
        ("لا", "KeyB", Some('b')),
        ("٢", "Digit2", Some('2')),
        ("é", "Digit2", Some('2')),
        ("?", "Digit7", Some('?')),
        ("؟", "Slash", Some('?')),
        ("Enter", "Enter", None),
    ] {
        assert_eq!(latin_key(key, code), expected, "{key}");
    }
}
