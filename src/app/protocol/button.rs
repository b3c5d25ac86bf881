//! What a person can press or pick.

use super::control::Control;
use super::press::Press;

/// A button, or an entry of a menu.
#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub control: Control,
    pub is_flipped: bool,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug)]
pub enum Emphasis {
    Plain,
    Primary,
    Danger,
}

impl Button {
    pub fn new(label: String, control: Control) -> Self {
        Self {
            label,
            control,
            is_flipped: false,
            emphasis: Emphasis::Plain,
        }
    }

    pub fn press(&self) -> Press {
        Press {
            control: self.control.clone(),
            is_flipped: self.is_flipped,
        }
    }

    pub fn primary(mut self) -> Self {
        self.emphasis = Emphasis::Primary;
        self
    }

    pub fn danger(mut self) -> Self {
        self.emphasis = Emphasis::Danger;
        self
    }
}
