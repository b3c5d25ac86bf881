//! What a picture of a game shows, with its caption and alt text.

use std::time::Duration;

use super::markup::list;
use super::words::{Words, say};
use crate::app::protocol::{Drawing, Picture};
use crate::model::{Ending, StoredGame};
use crate::render::{Caption, Medium, Scene, Sign, animate};
use crate::rules::{Cell, Colour, Game, Move, Square};

/// More arrows than this hide the board.
const MOST_ARROWS: usize = 12;
const TIME_FOR_A_MOVE: Duration = Duration::from_millis(1500);
const TIME_FOR_THE_END: Duration = Duration::from_secs(5);

impl Words {
    /// The game as it stands, with `bottom`'s home rank at the bottom.
    pub fn picture(self, game: &Game, bottom: Colour) -> Picture {
        picture(self.scene(game, bottom))
    }

    pub fn picture_of_game(self, game: &StoredGame, bottom: Colour) -> Picture {
        picture(self.draw(&game.state, game.ending, bottom))
    }

    /// The parts of [`Self::picture`]: what it shows, and its alt text.
    pub fn scene(self, game: &Game, bottom: Colour) -> (Scene, String) {
        self.draw(game, game.outcome().map(Ending::from), bottom)
    }

    /// A picture of the moves that there are to choose from.
    pub fn picture_of_options(self, game: &Game, options: &[Move], bottom: Colour) -> Picture {
        let (mut scene, mut alt) = self.scene(game, bottom);
        scene.trail.clear();
        scene.dots = options.iter().map(|mv| mv.to).collect();
        if options.len() <= MOST_ARROWS {
            scene.proposals = options.to_vec();
            alt = format!("{alt} {}", say!(self, "alt-options", moves = list(options)));
        }
        if let [only] = *options {
            scene.caption.headline = self.played(game.board(), only);
            scene.caption.cell = Some(game.board().cell(only.to));
        }
        picture((scene, alt))
    }

    /// The whole game as a GIF, each move with its announcement.
    pub fn animation(self, game: &Game, ending: Option<Ending>, bottom: Colour) -> Vec<u8> {
        let mut then = Game::new(game.board().clone());
        let frame = |then: &Game| {
            let mut scene = self.draw(then, None, bottom).0;
            scene.dots.clear();
            let last = then.moves().last();
            scene.medium = last.map_or(Medium::Picture, |_| Medium::Animation);
            scene.caption.side = last.and_then(|mv| then.position().occupant(mv.to));
            scene.caption.cell = None;
            scene.caption.headline = match last {
                Some(&mv) => say!(
                    self,
                    "caption-move",
                    number = then.moves().len(),
                    announcement = self.announcement(then.board(), mv)
                ),
                None => say!(self, "caption-start"),
            };
            (scene, TIME_FOR_A_MOVE)
        };
        let start = frame(&then);
        let moves = game
            .moves()
            .iter()
            .map_while(|&mv| then.play(mv).ok().map(|()| frame(&then)));
        let end = (self.draw(game, ending, bottom).0, TIME_FOR_THE_END);
        animate(std::iter::once(start).chain(moves).chain([end]))
    }

    /// The name of each kind of square.
    pub fn key(self) -> Vec<(Sign, String)> {
        let named = Cell::ALL.into_iter().filter(|&cell| cell != Cell::Blank);
        named
            .map(|cell| (Sign::Cell(cell), self.cell(cell)))
            .collect()
    }

    /// A sentence for each side's samurai.
    pub(super) fn whereabouts(self, game: &Game) -> [String; 2] {
        Colour::ALL.map(|colour| {
            let squares = list(game.position().samurai(colour));
            say!(
                self,
                "text-samurai",
                colour = self.colour(colour),
                squares = squares
            )
        })
    }

    fn draw(self, game: &Game, ending: Option<Ending>, bottom: Colour) -> (Scene, String) {
        let position = *game.position();
        let caption = self.caption(game, ending);
        let mut alt = vec![say!(self, "alt-board")];
        alt.extend(self.whereabouts(game));
        if let Some(&mv) = game.moves().last() {
            alt.push(say!(
                self,
                "alt-last-move",
                played = self.played(game.board(), mv)
            ));
        }
        alt.push(match ending {
            Some(_) => format!("{}.", caption.headline),
            None => {
                let colour = self.colour(position.turn());
                say!(
                    self,
                    "alt-to-move",
                    colour = colour,
                    reach = &caption.headline
                )
            }
        });
        let legal = game.legal_moves().iter().filter(|_| ending.is_none());
        let mut scene = Scene {
            board: game.board().clone(),
            position,
            bottom,
            trail: last_turn(game).to_vec(),
            medium: Medium::Picture,
            proposals: Vec::new(),
            dots: legal.map(|mv| mv.to).collect(),
            framed: Vec::new(),
            stranded: Vec::new(),
            dead_ends: Vec::new(),
            caption,
        };
        if let Some(Ending::IkiZumari { .. }) = ending {
            self.mark_the_stuck(game, &mut scene);
        }
        (scene, alt.join(" "))
    }

    fn caption(self, game: &Game, ending: Option<Ending>) -> Caption {
        let position = game.position();
        let headline = match ending {
            None => self.reach(position.demand()),
            Some(Ending::IkiZumari { winner }) => {
                say!(self, "caption-iki-zumari", colour = self.colour(winner))
            }
            Some(Ending::Resignation { winner }) => {
                say!(self, "caption-resignation", colour = self.colour(winner))
            }
            Some(Ending::Timeout { winner }) => {
                say!(self, "caption-timeout", colour = self.colour(winner))
            }
            Some(Ending::Ruling {
                winner: Some(winner),
            }) => say!(self, "caption-win", colour = self.colour(winner)),
            Some(Ending::Aborted(_)) => say!(self, "caption-aborted"),
            Some(
                Ending::Repetition | Ending::MoveCap | Ending::Agreement | Ending::Ruling { .. },
            ) => say!(self, "caption-draw"),
        };
        let demanded = position.demand().symbol().filter(|_| ending.is_none());
        Caption {
            side: ending.map_or(Some(position.turn()), Ending::winner),
            headline,
            cell: demanded.map(Cell::Symbol),
            key: self.key(),
        }
    }
}

pub fn picture((scene, alt): (Scene, String)) -> Picture {
    let drawing = Drawing::Board(Box::new(scene));
    Picture { drawing, alt }
}

/// The last move, with the landing on ANZEN that earned it.
fn last_turn(game: &Game) -> &[Move] {
    match game.moves() {
        all @ [.., before, _] if before.to == Square::ANZEN => &all[all.len() - 2..],
        all => &all[all.len().saturating_sub(1)..],
    }
}
