use std::{
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
};

use tokio::{net::TcpListener, runtime::Runtime};

use super::Result;
use crate::server;

#[derive(clap::Args)]
#[group(id = "serve")]
pub struct Arguments {
    /// Where to listen; port 0 picks a free one
    #[arg(long, env = "NOUGHTS_ADDR", value_name = "HOST:PORT", default_value = "127.0.0.1:3000", value_parser = host_and_port)]
    addr: String,
    /// The server's data directory; games on one device store nothing there
    #[arg(long, env = "NOUGHTS_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

fn host_and_port(text: &str) -> std::result::Result<String, &'static str> {
    let text = text
        .trim()
        .trim_start_matches("http://")
        .trim_end_matches('/');
    match text.rsplit_once(':') {
        None | Some(("", _)) => Err("expected HOST:PORT, such as 127.0.0.1:3000"),
        Some((_, port)) if port.parse::<u16>().is_err() => {
            Err("the port must be a number from 0 to 65535")
        }
        Some(_) => Ok(text.to_owned()),
    }
}

pub fn run(Arguments { addr, .. }: Arguments) -> Result<ExitCode> {
    Runtime::new()?.block_on(async {
        let listener = TcpListener::bind(&addr)
            .await
            .map_err(|error| cannot_listen(&addr, &error))?;
        // A closed standard output is no reason to stop serving.
        _ = writeln!(io::stdout(), "http://{}", reachable(listener.local_addr()?));
        axum::serve(listener, server::router()).await?;
        Ok(ExitCode::SUCCESS)
    })
}

fn cannot_listen(addr: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => {
            "the port is already in use; choose another with --addr, or port 0 for any free one"
        }
        ErrorKind::AddrNotAvailable => "this machine does not have that address",
        ErrorKind::PermissionDenied => {
            "permission denied; ports below 1024 usually need privileges"
        }
        _ => &error.to_string(),
    };
    format!("cannot listen on {addr}: {cause}")
}

/// Browsers refuse 0.0.0.0, which only means every interface.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    address
}
