//! How a game stands, in words.

use super::markup::{label, list, player, small};
use super::moves::{emoji, symbol_key};
use super::words::{Words, say};
use crate::app::protocol::FrontEnd;
use crate::model::{
    Abort, Automatic, Clock, Ending, GameSummary, Now, Player, Stakes, StoredGame, UserId,
    whole_days,
};
use crate::rules::colour::ByColour;
use crate::rules::{Cell, Colour, Demand, Game, Square, Symbol};

/// A longer chain is told as a bare line of moves.
const MOST_SENTENCES: usize = 4;
/// A post lists at most this many moves, which leaves room for the rest of it.
const LONGEST_LINE: usize = 64;

impl Words {
    pub fn title(self, game: &StoredGame) -> String {
        let [red, black] = Colour::ALL.map(|colour| player(game, colour));
        say!(
            self,
            "game-title",
            game = game.id.0,
            red = red,
            black = black
        )
    }

    pub fn thread_name(self, game: &StoredGame) -> String {
        let [red, black] = Colour::ALL.map(|colour| game.player(colour).name());
        label(&say!(
            self,
            "thread-name",
            game = game.id.0,
            red = red,
            black = black
        ))
    }

    /// Plain text, for a menu.
    pub fn game_label(
        self,
        game: &GameSummary,
        players: ByColour<&Player>,
        viewer: UserId,
    ) -> String {
        let name = |colour: Colour| players[colour].name();
        let Some(mine) = game.colour_of(viewer) else {
            let [red, black] = Colour::ALL.map(name);
            return label(&say!(
                self,
                "label-watched",
                game = game.id.0,
                red = red,
                black = black
            ));
        };
        let state = if !game.is_running {
            say!(self, "state-finished")
        } else if game.waits_for(viewer) {
            say!(self, "state-your-turn")
        } else {
            say!(self, "state-their-turn")
        };
        label(&say!(
            self,
            "label-mine",
            game = game.id.0,
            opponent = name(!mine),
            state = state
        ))
    }

    /// What has just happened, and what must happen now. Without `now`, the clock is left out.
    pub fn situation(self, game: &StoredGame, now: Option<Now>) -> Vec<String> {
        let ended_off_the_board = !game.is_running() && game.state.outcome().is_none();
        let mut lines = if ended_off_the_board {
            Vec::new()
        } else {
            self.last_moves(game)
        };
        if game.is_running() {
            let position = game.state.position();
            lines.extend(self.why_free(&game.state));
            // There the board must stay in view above two moves and a hint.
            let is_cramped = game.is_practice() && self.front_end == FrontEnd::Terminal;
            let player = player(game, position.turn());
            let demanded = position.demand().symbol().map_or(Cell::Blank, Cell::Symbol);
            if game.waits_for_the_computer() {
                let reach = self.reach(position.demand());
                lines.push(say!(self, "thinking", player = player, reach = reach));
            } else {
                let call = match game.is_by_vote() {
                    true => say!(self, "vote-now", player = player),
                    false => say!(self, "your-turn", player = player),
                };
                lines.extend((!is_cramped).then_some(call));
                lines.push(format!(
                    "{} **{}**",
                    emoji(demanded),
                    self.order(position.demand())
                ));
            }
            if let Some(now) = now {
                lines.extend(self.clock(game, now));
                lines.extend(
                    game.is_in_overtime(now.playing)
                        .then(|| say!(self, "overtime")),
                );
                lines.extend(self.absences(game, now));
            }
            let number = game.state.moves().len() + 1;
            let footer = say!(self, "game-and-move", game = game.id.0, number = number);
            lines.extend((!is_cramped).then(|| small(&footer)));
        }
        lines.extend(self.result(game));
        lines.extend(
            game.ending
                .into_iter()
                .flat_map(|_| self.why_stuck(&game.state)),
        );
        lines.extend(self.rating_changes(game));
        if game.ending.is_some_and(Ending::has_result)
            && game.terms.stakes != Stakes::Rated
            && game.computer().is_none()
            && !self.front_end.is_the_table()
        {
            lines.push(say!(self, "result-casual"));
        }
        lines
    }

    pub fn result(self, game: &StoredGame) -> Option<String> {
        let sides = |winner: Colour| (player(game, winner), player(game, !winner));
        let (red, black) = sides(Colour::Red);
        let result = match game.ending? {
            Ending::IkiZumari { winner } => {
                let (winner, loser) = sides(winner);
                let reach = self.reach(game.state.position().demand());
                say!(
                    self,
                    "result-iki-zumari",
                    winner = winner,
                    loser = loser,
                    reach = reach
                )
            }
            Ending::Resignation { winner } => {
                let (winner, loser) = sides(winner);
                say!(self, "result-resignation", winner = winner, loser = loser)
            }
            Ending::Repetition => say!(self, "result-repetition", red = red, black = black),
            Ending::MoveCap => say!(
                self,
                "result-move-cap",
                red = red,
                black = black,
                moves = Game::MOVE_CAP
            ),
            Ending::Timeout { winner } => {
                let (winner, loser) = sides(winner);
                say!(self, "result-timeout", winner = winner, loser = loser)
            }
            Ending::Forfeit { winner } if game.clock.out_of_reach_since.is_some() => {
                let (winner, loser) = sides(winner);
                let time = self.span(Clock::LONGEST_OUT_OF_REACH);
                say!(
                    self,
                    "result-out-of-reach",
                    winner = winner,
                    loser = loser,
                    time = time
                )
            }
            Ending::Forfeit { winner } => {
                let (winner, loser) = sides(winner);
                say!(self, "result-forfeit", winner = winner, loser = loser)
            }
            Ending::Agreement => say!(self, "result-agreement", red = red, black = black),
            Ending::Ruling {
                winner: Some(winner),
            } => {
                let (winner, loser) = sides(winner);
                say!(self, "result-ruled-win", winner = winner, loser = loser)
            }
            Ending::Ruling { winner: None } => {
                say!(self, "result-ruled-draw", red = red, black = black)
            }
            Ending::Aborted(why) => {
                let why = match why {
                    Abort::By(colour) => say!(self, "aborted-by", player = player(game, colour)),
                    Abort::NobodyMoved => say!(self, "aborted-unplayed"),
                    Abort::Idle => {
                        say!(self, "aborted-idle", days = whole_days(Clock::LONGEST_IDLE))
                    }
                    Abort::Moderator => say!(self, "aborted-by-moderator"),
                };
                say!(self, "result-aborted", why = why, red = red, black = black)
            }
        };
        Some(if game.is_annulled {
            say!(self, "result-annulled", result = result)
        } else if game.is_damaged {
            say!(self, "result-damaged", result = result)
        } else {
            result
        })
    }

    /// All that the picture shows, as sentences for a screen reader.
    pub fn board_as_text(self, game: &StoredGame) -> Vec<String> {
        let board = game.state.board();
        let position = game.state.position();
        let mut lines = self.whereabouts(&game.state).to_vec();
        if game.is_running() {
            lines.extend(self.rights(position));
            let samurai = position.samurai(position.turn());
            lines.extend(samurai.filter_map(|from| self.destinations(&game.state, from)));
        }
        let mut squares: Vec<Square> = Square::all().collect();
        squares.sort_by_key(|square| square.file());
        for cell in Symbol::ALL.map(Cell::Symbol) {
            let squares = list(squares.iter().filter(|&&square| board.cell(square) == cell));
            lines.push(say!(
                self,
                "text-symbol",
                symbol = symbol_key(cell),
                squares = squares
            ));
        }
        lines.push(say!(self, "text-rest"));
        lines
    }

    fn last_moves(self, game: &StoredGame) -> Vec<String> {
        let total = game.state.moves().len();
        let chain = game.chain as usize;
        let is_long = chain > MOST_SENTENCES;
        let line = is_long.then(|| {
            let moves = self.line(&game.state, total.saturating_sub(chain.min(LONGEST_LINE)));
            let cut = if chain > LONGEST_LINE { "… " } else { "" };
            say!(
                self,
                "played-chain",
                count = chain,
                moves = format!("{cut}{moves}")
            )
        });
        let told = total.saturating_sub(if is_long { 1 } else { chain });
        let given_up = |from: usize, to: usize| {
            let [before, after] = [from, to].map(|played| game.state.position_after(played));
            let lines = game
                .is_running()
                .then(|| self.rights_given_up(before, after));
            lines.unwrap_or_default()
        };
        // A vote is told even before a long chain.
        let vote = matches!(game.automatic.first(), Some(Automatic::Voted { .. }) if is_long)
            .then(|| self.move_as_a_sentence(game, total.saturating_sub(chain)));
        let mut lines = Vec::from_iter(vote.flatten().into_iter().chain(line));
        lines.extend(given_up(total.saturating_sub(chain), told));
        for index in told..total {
            lines.extend(self.move_as_a_sentence(game, index));
            lines.extend(given_up(index, index + 1));
        }
        lines
    }

    fn move_as_a_sentence(self, game: &StoredGame, index: usize) -> Option<String> {
        let moves = game.state.moves();
        let (mover, &mv) = game.state.movers().zip(moves).nth(index)?;
        let player = player(game, mover);
        let played = self.played(game.state.board(), mv);
        // The last of the reasons belongs to the last move.
        Some(
            match game.automatic.iter().rev().nth(moves.len() - 1 - index) {
                None | Some(Automatic::Answer) => {
                    say!(self, "played", player = player, played = played)
                }
                Some(Automatic::Planned) => {
                    say!(self, "played-planned", player = player, played = played)
                }
                Some(Automatic::Forced) => {
                    say!(self, "played-forced", player = player, played = played)
                }
                Some(&Automatic::Voted { votes, voters }) => {
                    say!(
                        self,
                        "played-voted",
                        player = player,
                        played = played,
                        votes = votes,
                        voters = voters
                    )
                }
            },
        )
    }

    pub fn why_free(self, game: &Game) -> Option<String> {
        let position = game.position();
        let colour = self.colour(position.turn());
        (position.demand() == Demand::Free).then(|| match game.moves().last() {
            None => say!(self, "free-opening"),
            Some(mv) if mv.to == Square::ANZEN => say!(self, "free-anzen", colour = colour),
            Some(_) => say!(self, "free-protected", colour = colour),
        })
    }
}
