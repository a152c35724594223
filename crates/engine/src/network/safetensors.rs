//! Reads named `F16` tensors from a safetensors file:
//!
//! ```text
//! header's length (u64, little-endian) | header (JSON) | data
//! {"policy":{"dtype":"F16","shape":[1,32],"data_offsets":[0,64]},…}
//! ```
//!
//! It looks members up by name and checks what it uses, as a whole JSON parser
//! would outweigh the rest of the network's code.

use super::{Vector, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("the weights are not a safetensors file")]
    NotSafetensors,
    #[error("the tensor \"{0}\" is missing, or has the wrong type or shape")]
    Tensor(&'static str),
    #[error("the tensor \"{0}\" is cut short, or holds a number that is not finite")]
    Data(&'static str),
}

pub struct File<'a> {
    header: &'a [u8],
    data: &'a [u8],
}

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<File<'a>, BadWeights> {
        let split = || {
            let (length, rest) = bytes.split_first_chunk()?;
            rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)
        };
        match split() {
            Some((header @ [b'{', ..], data)) => Ok(File { header, data }),
            _ => Err(BadWeights::NotSafetensors),
        }
    }

    /// The rows of a tensor whose last dimension is [`WIDTH`].
    pub fn tensor(&self, name: &'static str, shape: &[usize]) -> Result<Vec<Vector>, BadWeights> {
        let (start, end) = self.offsets(name, shape).ok_or(BadWeights::Tensor(name))?;
        let count: usize = shape.iter().product();
        let bytes = self.data.get(start..end);
        let bytes = bytes.filter(|bytes| bytes.len() == 2 * count);
        let (halves, _) = bytes.ok_or(BadWeights::Data(name))?.as_chunks();
        let mut rows = vec![[0.0; WIDTH]; count / WIDTH];
        for (value, &half) in rows.as_flattened_mut().iter_mut().zip(halves) {
            *value = widen(u16::from_le_bytes(half)).ok_or(BadWeights::Data(name))?;
        }
        Ok(rows)
    }

    fn offsets(&self, name: &str, shape: &[usize]) -> Option<(usize, usize)> {
        let entry = member(self.header, name, b'}')?;
        // Only the type can be this word.
        member(entry, "F16", b',')?;
        let offsets = numbers(member(entry, "data_offsets", b']')?)?;
        match offsets[..] {
            [start, end] if numbers(member(entry, "shape", b']')?)? == shape => Some((start, end)),
            _ => None,
        }
    }
}

/// What follows the quoted name, up to the closing byte.
fn member<'a>(json: &'a [u8], name: &str, closing: u8) -> Option<&'a [u8]> {
    let is_name =
        |window: &[u8]| matches!(window, [b'"', word @ .., b'"'] if word == name.as_bytes());
    let length = name.len() + 2;
    let rest = json.get(json.windows(length).position(is_name)? + length..)?;
    rest.split(|&byte| byte == closing).next()
}

/// The whole numbers in a list; `None` if one overflows.
fn numbers(list: &[u8]) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for digits in list.split(|byte| !byte.is_ascii_digit()) {
        let append =
            |number: usize, digit: &u8| number.checked_mul(10)?.checked_add((digit - b'0').into());
        if !digits.is_empty() {
            numbers.push(digits.iter().try_fold(0, append)?);
        }
    }
    Some(numbers)
}

/// A half-precision number, if it is finite: 1 bit of sign, 5 of exponent, 10 of fraction.
fn widen(half: u16) -> Option<f32> {
    const EXPONENT: u32 = 0x7c00;
    /// 2¹¹², the difference between the two formats' exponent biases.
    const REBIAS: f32 = f32::from_bits((127 + 112) << 23);
    let half = u32::from(half);
    let moved = f32::from_bits((half & 0x8000) << 16 | (half & 0x7fff) << 13);
    (half & EXPONENT != EXPONENT).then_some(moved * REBIAS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_widen_exactly() {
        assert_eq!(widen(0x3c00), Some(1.0));
        assert_eq!(widen(0xc100), Some(-2.5));
        assert_eq!(widen(0x7bff), Some(65504.0));
        assert_eq!(widen(0x0001), Some(1.0 / 16_777_216.0));
        assert_eq!((widen(0x7c00), widen(0xfe00)), (None, None));
    }
}
