//! ANZEN and protection in words: who still has them, and what gives them up.

use super::words::{Words, say};
use crate::rules::{Colour, Game, Position};

struct Rights {
    anzen: bool,
    protection: bool,
}

impl Rights {
    fn lost_by(colour: Colour, before: &Position, after: &Position) -> Self {
        Self {
            anzen: after.has_used_anzen(colour) && !before.has_used_anzen(colour),
            protection: before.is_protected(colour) && !after.is_protected(colour),
        }
    }
}

impl Words {
    /// A sentence for each side: whether it may still land on ANZEN, and whether it is protected.
    pub fn rights(self, position: &Position) -> [String; 2] {
        Colour::ALL.map(|colour| {
            let anzen = match position.has_used_anzen(colour) {
                true => say!(self, "right-anzen-spent"),
                false => say!(self, "right-anzen"),
            };
            let protection = match position.is_protected(colour) {
                true => say!(self, "right-protection"),
                false => say!(self, "right-protection-gone"),
            };
            say!(
                self,
                "rights",
                colour = self.colour(colour),
                anzen = anzen,
                protection = protection
            )
        })
    }

    /// A warning for each right that the last move of `after` would give up.
    pub fn costs(self, before: &Game, after: &Game) -> Vec<String> {
        let lost = Rights::lost_by(
            before.position().turn(),
            before.position(),
            after.position(),
        );
        let warnings = [
            lost.anzen.then(|| say!(self, "spends-anzen")),
            lost.protection.then(|| say!(self, "spends-protection")),
        ];
        warnings
            .into_iter()
            .flatten()
            .filter(|_| after.outcome().is_none())
            .collect()
    }

    /// A sentence for each right that either side has given up between the two positions.
    pub(super) fn rights_given_up(self, before: &Position, after: &Position) -> Vec<String> {
        let mut lines = Vec::new();
        for colour in Colour::ALL {
            let name = self.colour(colour);
            let lost = Rights::lost_by(colour, before, after);
            lines.extend(
                lost.anzen
                    .then(|| say!(self, "spent-anzen", colour = &name)),
            );
            lines.extend(
                lost.protection
                    .then(|| say!(self, "spent-protection", colour = &name)),
            );
        }
        lines
    }
}
