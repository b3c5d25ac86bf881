//! What a picture of a game shows, with its caption and alt text.

use std::time::Duration;

use super::markup::list;
use super::words::{Words, say};
use crate::app::protocol::{Drawing, Picture};
use crate::engine::Level;
use crate::model::{BoardChoice, Ending, Player, StoredGame};
use crate::render::{Caption, Medium, Plates, Scene, Sign, drawable};
use crate::rules::colour::ByColour;
use crate::rules::{Board, Cell, Colour, Game, Move, Square};

/// Up to this many moves are drawn as arrows, and more as rays.
const MOST_ARROWS: usize = 3;
/// The alt text lists up to this many moves.
const MOST_LISTED: usize = 12;
const TIME_FOR_A_MOVE: Duration = Duration::from_millis(1500);
const TIME_FOR_THE_END: Duration = Duration::from_secs(5);

/// Who sits at a board, and which side of it is at the bottom.
#[derive(Clone, Debug)]
pub struct Seating {
    pub bottom: Colour,
    /// A side with no name goes by its colour.
    names: ByColour<Option<String>>,
    levels: ByColour<Option<Level>>,
    medium: Medium,
}

impl Seating {
    pub fn unnamed(bottom: Colour) -> Self {
        Self {
            bottom,
            names: ByColour::default(),
            levels: ByColour::default(),
            medium: Medium::Picture,
        }
    }

    pub fn named(names: ByColour<Option<&str>>, bottom: Colour) -> Self {
        Self {
            names: ByColour::from_fn(|colour| names[colour].and_then(drawable)),
            ..Self::unnamed(bottom)
        }
    }

    pub fn at(game: &StoredGame, bottom: Colour) -> Self {
        Self {
            names: ByColour::from_fn(|colour| drawable_name(game.player(colour))),
            levels: ByColour::from_fn(|colour| game.sides[colour].level()),
            ..Self::unnamed(bottom)
        }
    }

    /// Nobody sits at an analysis board, and it has a frame of its own.
    pub fn for_analysis(words: Words, bottom: Colour) -> Self {
        Self {
            names: ByColour::from_fn(|_| Some(say!(words, "plate-analysis"))),
            medium: Medium::Analysis,
            ..Self::unnamed(bottom)
        }
    }

    pub fn names(&self, words: Words) -> ByColour<String> {
        ByColour::from_fn(|colour| {
            self.names[colour]
                .clone()
                .unwrap_or_else(|| words.colour(colour))
        })
    }
}

/// A name that the font cannot draw gives way to the username.
pub fn drawable_name(player: &Player) -> Option<String> {
    drawable(&player.name()).or_else(|| drawable(player.names().username.as_ref()?))
}

/// A picture whose marks can still be changed.
pub struct Sketch {
    pub scene: Scene,
    pub alt: String,
}

impl Sketch {
    /// Takes off the marks of the legal moves.
    pub fn without_rays(mut self) -> Self {
        self.scene.rays.clear();
        self.scene.framed.clear();
        self
    }

    /// Draws the last `count` moves of `game`, where it would draw only the last turn.
    pub fn with_trail(mut self, game: &Game, count: usize) -> Self {
        self.scene.trail = last_moves(game, count);
        self
    }

    pub fn with_arrows(self, words: Words, moves: &[Move]) -> Self {
        let mut sketch = self.without_rays().listing(words, moves);
        sketch.scene.proposals = moves.to_vec();
        sketch
    }

    /// Shows only these of the legal moves.
    pub fn narrowed_to(self, words: Words, moves: &[Move]) -> Self {
        let mut sketch = if moves.len() <= MOST_ARROWS {
            self.with_arrows(words, moves)
        } else {
            let mut sketch = self.listing(words, moves);
            sketch.scene.rays = moves.to_vec();
            sketch
        };
        let scene = &mut sketch.scene;
        scene.trail.clear();
        scene
            .framed
            .retain(|square| first_squares(moves).contains(square));
        let samurai = moves.first().map(|mv| mv.from);
        scene.chosen = samurai.filter(|&from| moves.iter().all(|mv| mv.from == from));
        sketch
    }

    fn listing(mut self, words: Words, moves: &[Move]) -> Self {
        if moves.len() <= MOST_LISTED {
            self.alt = format!(
                "{} {}",
                self.alt,
                say!(words, "alt-options", moves = list(moves))
            );
        }
        self
    }
}

impl From<Sketch> for Picture {
    fn from(Sketch { scene, alt }: Sketch) -> Self {
        let drawing = Drawing::Board(Box::new(scene));
        Self { drawing, alt }
    }
}

impl Words {
    /// The game as it stands on the board.
    pub fn sketch(self, game: &Game, seating: &Seating) -> Sketch {
        self.draw(game, game.outcome().map(Ending::from), seating)
    }

    /// The game with however it has ended.
    pub fn sketch_of_game(self, game: &StoredGame, bottom: Colour) -> Sketch {
        self.draw(&game.state, game.ending, &Seating::at(game, bottom))
    }

    /// A board before any game on it, with its number if it has one.
    pub fn sketch_of_board(self, board: &Board, choice: BoardChoice) -> Sketch {
        let start = Game::new(board.clone());
        let mut sketch = self.sketch(&start, &Seating::unnamed(Colour::Red));
        let caption = &mut sketch.scene.caption;
        caption.side = None;
        caption.headline = match choice {
            BoardChoice::Numbered(number) => say!(self, "caption-board", number = number),
            _ => say!(self, "caption-own-board"),
        };
        let mut alt = vec![format!("{}.", caption.headline)];
        alt.extend(self.whereabouts(&start));
        sketch.alt = alt.join(" ");
        sketch.without_rays()
    }

    /// The whole game as a GIF, each move with its announcement, and then the result.
    pub fn animation(self, game: &Game, ending: Option<Ending>, seating: &Seating) -> Drawing {
        let mut then = Game::new(game.board().clone());
        let frame = |then: &Game| {
            let mut scene = self.draw(then, None, seating).without_rays().scene;
            let last = then.moves().last();
            scene.medium = last.map_or(Medium::Picture, |_| Medium::Animation);
            scene.plates.move_number = self.move_number(then.moves().len().max(1));
            scene.caption.side = last.and_then(|mv| then.position().occupant(mv.to));
            scene.caption.cell = None;
            scene.caption.headline = match last {
                Some(&mv) => self.announcement(then.board(), mv),
                None => say!(self, "caption-start"),
            };
            (scene, TIME_FOR_A_MOVE)
        };
        let start = frame(&then);
        let moves = game
            .moves()
            .iter()
            .map_while(|&mv| then.play(mv).ok().map(|()| frame(&then)));
        let end = (self.draw(game, ending, seating).scene, TIME_FOR_THE_END);
        Drawing::Animation(std::iter::once(start).chain(moves).chain([end]).collect())
    }

    /// The same of a stored game, with its alt text.
    pub fn animation_of_game(self, game: &StoredGame, bottom: Colour) -> Picture {
        let moves = game.state.moves().len();
        Picture {
            drawing: self.animation(&game.state, game.ending, &Seating::at(game, bottom)),
            alt: say!(self, "gif-alt", game = game.id.0, moves = moves),
        }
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

    fn move_number(self, number: usize) -> String {
        say!(self, "move-number", number = number)
    }

    fn draw(self, game: &Game, ending: Option<Ending>, seating: &Seating) -> Sketch {
        let position = *game.position();
        let caption = self.caption(game, ending);
        let mut alt = vec![match seating.medium {
            Medium::Analysis => say!(self, "alt-analysis"),
            Medium::Picture | Medium::Animation => say!(self, "alt-board"),
        }];
        alt.extend(self.whereabouts(game));
        alt.extend(self.rights(&position));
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
        let legal = Vec::from_iter(game.legal_moves().iter().filter(|_| ending.is_none()));
        let has_a_symbol_to_cross = position.demand().symbol().is_some();
        // A finished game has the number of its last move, and a running one that of its next.
        let number = game.moves().len() + usize::from(ending.is_none());
        let mut scene = Scene {
            board: game.board().clone(),
            position,
            bottom: seating.bottom,
            trail: last_moves(game, last_turn_length(game)),
            medium: seating.medium,
            proposals: Vec::new(),
            votes: Vec::new(),
            banned: None,
            framed: if has_a_symbol_to_cross {
                first_squares(&legal)
            } else {
                Vec::new()
            },
            rays: legal,
            chosen: None,
            stranded: Vec::new(),
            dead_ends: Vec::new(),
            caption,
            plates: Plates {
                names: seating.names(self),
                levels: seating.levels,
                move_number: self.move_number(number.max(1)),
                anzen: self.cell(Cell::Anzen),
                protected: say!(self, "plate-protected"),
            },
        };
        if let Some(Ending::IkiZumari { .. }) = ending {
            self.mark_the_stuck(game, &mut scene);
        }
        let alt = alt.join(" ");
        Sketch { scene, alt }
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
            Some(Ending::Forfeit { winner }) => {
                say!(self, "caption-forfeit", colour = self.colour(winner))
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

fn first_squares(moves: &[Move]) -> Vec<Square> {
    let mut squares = Vec::from_iter(moves.iter().filter_map(|mv| mv.path()?.next()));
    squares.sort();
    squares.dedup();
    squares
}

/// A turn is the last move, with the landing on ANZEN that earned it.
fn last_turn_length(game: &Game) -> usize {
    1 + usize::from(matches!(game.moves(), [.., before, _] if before.to == Square::ANZEN))
}

fn last_moves(game: &Game, count: usize) -> Vec<(Colour, Move)> {
    let moves = game.movers().zip(game.moves().iter().copied());
    moves
        .skip(game.moves().len().saturating_sub(count))
        .collect()
}
