//! A crate of its own so that it is optimised. Brotli's encoder is generic, and would otherwise
//! be compiled into the build script, which is not.

use std::io::{self, Write};

use flate2::{Compression, write::GzEncoder};

pub fn brotli(mut bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    let strongest = brotli::enc::BrotliEncoderParams::default();
    brotli::BrotliCompress(&mut bytes, &mut packed, &strongest)?;
    Ok(packed)
}

pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
