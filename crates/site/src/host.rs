use std::net::Ipv4Addr;

/// Whether only this device can reach it. Browsers write addresses in their shortest form, and in lower case.
pub fn is_loopback(host: &str) -> bool {
    host.trim_end_matches('.').rsplit('.').next() == Some("localhost")
        || matches!(host, "[::1]" | "[::]")
        || (host.parse()).is_ok_and(|it: Ipv4Addr| it.is_loopback() || it.is_unspecified())
}

#[test]
fn only_this_machines_own_addresses_are_loopback() {
    let own = [
        "localhost",
        "a.localhost.",
        "127.0.0.1",
        "127.1.2.3",
        "0.0.0.0",
        "[::1]",
    ];
    let others = [
        "192.168.1.5",
        "127.example.org",
        "localhost.example.org",
        "[fd00::1]",
    ];
    assert!(own.into_iter().all(is_loopback) && !others.into_iter().any(is_loopback));
}
