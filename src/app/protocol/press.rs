//! What a button or menu entry sends: its control, and which way up it has the board.

use std::fmt;
use std::str::FromStr;

use super::control::Control;
use super::fields::UnknownControl;

const FLIPPED: &str = "~";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Press {
    pub control: Control,
    /// Whether the board is the other way up from the presser's usual view.
    pub is_flipped: bool,
}

impl From<Control> for Press {
    fn from(control: Control) -> Self {
        Self {
            control,
            is_flipped: false,
        }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_flipped { FLIPPED } else { "" };
        write!(f, "{mark}{}", self.control)
    }
}

impl FromStr for Press {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, UnknownControl> {
        let Some(plain) = text.strip_prefix(FLIPPED) else {
            return text.parse::<Control>().map(Self::from);
        };
        let control = plain.parse().ok().filter(Control::keeps_the_view);
        Ok(Self {
            control: control.ok_or(UnknownControl)?,
            is_flipped: true,
        })
    }
}
