/// Only what no browser, proxy or file system would spell another way.
pub fn parse_base(text: &str) -> Result<String, String> {
    if text.contains("://") {
        return Err(
            "give only the path, such as /noughts/, without the scheme and host".to_owned(),
        );
    }
    let segments = text.trim().split('/').filter(|segment| !segment.is_empty());
    let check = |segment: &str| match segment
        .chars()
        .find(|&it| !it.is_ascii_alphanumeric() && !"-_.~".contains(it))
    {
        Some(letter) => Err(format!(
            "{letter:?} cannot be in it: use a to z, digits, and - _ . ~"
        )),
        None if matches!(segment, "." | "..") => Err(format!("{segment:?} cannot be a part of it")),
        None => Ok(format!("/{segment}")),
    };
    segments.map(check).collect()
}

#[test]
fn slashes_are_optional_and_what_a_browser_would_rewrite_is_refused() {
    for typed in ["a/b", "/a/b", "a/b/", " //a//b/ "] {
        assert_eq!(parse_base(typed).as_deref(), Ok("/a/b"));
    }
    assert_eq!(
        ["", "/"].map(parse_base),
        [Ok(String::new()), Ok(String::new())]
    );
    for (typed, cause) in [
        ("https://a.org/b/", "only the path"),
        ("/a/../b", "\"..\""),
        ("/a b", "' '"),
        ("/{a}", "'{'"),
        ("/é", "'é'"),
    ] {
        assert!(parse_base(typed).unwrap_err().contains(cause), "{typed}");
    }
}
