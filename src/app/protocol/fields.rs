//! Reads the fields of a control's text.

use std::str::{FromStr, Split};

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownControl;

pub fn field<T: FromStr>(fields: &mut Split<'_, char>) -> Result<T, UnknownControl> {
    let text = fields.next().ok_or(UnknownControl)?;
    text.parse().map_err(|_| UnknownControl)
}
