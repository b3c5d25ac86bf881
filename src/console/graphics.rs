//! Real pictures, on a terminal that can show them.

use std::env;

use base64::prelude::{BASE64_STANDARD, Engine};

/// kitty takes a picture in pieces of up to 4,096 characters, which hold this many bytes.
const BYTES_A_PIECE: usize = 3072;

#[derive(Clone, Copy)]
pub enum Graphics {
    Kitty,
    Iterm,
}

impl Graphics {
    /// It goes by the terminal's name. Asking the terminal would hang on one that does not answer.
    pub fn of_this_terminal() -> Option<Self> {
        let setting = |name| env::var(name).unwrap_or_default();
        let term = setting("TERM");
        let is_iterm =
            |name| ["iTerm.app", "iTerm2", "WezTerm", "mintty"].contains(&&*setting(name));
        // These keep the variables of the terminal around them, but pass no pictures on to it.
        if term.starts_with("screen") || ["TMUX", "ZELLIJ"].iter().any(|it| !setting(it).is_empty())
        {
            None
        } else if term == "xterm-kitty" || term == "xterm-ghostty" {
            Some(Self::Kitty)
        } else {
            (is_iterm("TERM_PROGRAM") || is_iterm("LC_TERMINAL")).then_some(Self::Iterm)
        }
    }

    /// What to print, to show a PNG in an area of so many columns and rows.
    pub fn show(self, png: &[u8], (columns, rows): (u32, u32)) -> String {
        match self {
            Self::Kitty => kitty_sequences(png, columns, rows),
            Self::Iterm => {
                let (size, data) = (png.len(), BASE64_STANDARD.encode(png));
                format!("\x1b]1337;File=size={size};height={rows};inline=1:{data}\x07")
            }
        }
    }
}

fn kitty_sequences(png: &[u8], columns: u32, rows: u32) -> String {
    // These keys ask for a PNG to be shown, and for no answer, which would land in the next line
    // that is typed. Only the first piece has them.
    let mut keys = format!("a=T,f=100,c={columns},r={rows},q=2,");
    let mut pieces = png.chunks(BYTES_A_PIECE).peekable();
    let mut sequences = String::new();
    while let Some(piece) = pieces.next() {
        let more = u8::from(pieces.peek().is_some());
        let data = BASE64_STANDARD.encode(piece);
        sequences += &format!("\x1b_G{keys}m={more};{data}\x1b\\");
        keys.clear();
    }
    sequences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_terminal_gets_its_own_sequence() {
        assert_eq!(
            Graphics::Iterm.show(b"png", (40, 20)),
            "\x1b]1337;File=size=3;height=20;inline=1:cG5n\x07"
        );
        let whole_piece = "A".repeat(4096);
        assert_eq!(
            Graphics::Kitty.show(&[0; BYTES_A_PIECE + 3], (40, 20)),
            format!("\x1b_Ga=T,f=100,c=40,r=20,q=2,m=1;{whole_piece}\x1b\\\x1b_Gm=0;AAAA\x1b\\")
        );
    }
}
