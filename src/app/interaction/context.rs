//! What every handler works with, and the checks that many of them share.

use std::str::FromStr;
use std::sync::Arc;

use super::error::HandlerResult;
use crate::app::lifecycle::reach::Look;
use crate::app::lifecycle::{self, Work};
use crate::app::protocol::{
    Action, Button, Control, Installation, Message, Request, Server, Task, TaskKind,
};
use crate::app::wording::{Seating, ServerNames, Words, mention, say};
use crate::model::{
    BadTime, ChannelId, Club, GameId, GameRevision, GameSummary, LastActivity, Now, PlayerSettings,
    PracticeRecord, RatedPositions, Season, SeasonId, ServerId, StoredGame, UserId,
};
use crate::rules::{Announcement, Board, Colour, Game};
use crate::store::{Exporter, Progress, StoreResult, Tx};

/// What handlers use that outlives a request.
#[derive(Clone)]
pub struct Resources {
    /// The board that the host has chosen, which takes the place of the standard one.
    pub hosts_board: Option<Board>,
    pub exporter: Exporter,
    /// Discord tells these on every connection, so they are not stored.
    pub server_names: Arc<ServerNames>,
}

pub struct Context<'a> {
    pub tx: &'a Tx<'a>,
    pub now: Now,
    pub request: &'a Request,
    pub resources: &'a Resources,
    pub me: UserId,
    pub settings: PlayerSettings,
    /// These words are in the asker's language.
    pub words: Words,
    /// Whether the control that was pressed has the board the other way up.
    pub is_flipped: bool,
    pub club: Option<Club>,
    work: Work<'a>,
}

impl<'a> Context<'a> {
    pub fn new(
        work: Work<'a>,
        request: &'a Request,
        resources: &'a Resources,
    ) -> StoreResult<Self> {
        let me = request.user.id;
        let (settings, _) = work.tx.settings(me)?;
        let club = match request.place.server {
            Some(server) => work.tx.club(server.id)?,
            None => None,
        };
        Ok(Self {
            tx: work.tx,
            now: work.now,
            request,
            resources,
            me,
            settings,
            words: work.words(settings.language.or(request.language)),
            is_flipped: matches!(&request.action, Action::Press(press, _) if press.is_flipped),
            club,
            work,
        })
    }

    pub fn work(&self) -> Work<'a> {
        self.work
    }

    /// The place and time of this request.
    pub fn activity(&self) -> LastActivity {
        LastActivity {
            channel: self.request.place.channel,
            at: self.now.wall,
        }
    }

    /// The side at the bottom of the asker's pictures. `own` is their colour, if they have one.
    pub fn bottom(&self, own: Option<Colour>) -> Colour {
        let usual = self.settings.view.bottom(own);
        if self.is_flipped { !usual } else { usual }
    }

    pub fn bottom_of(&self, game: &StoredGame) -> Colour {
        let servers = game.computer().map(|(computer, _)| !computer);
        self.bottom(game.colour_of(self.me).or(servers))
    }

    pub fn seating_at(&self, game: &StoredGame) -> Seating {
        Seating::at(game, self.bottom_of(game))
    }

    pub fn task(&self, kind: TaskKind) -> Task {
        Task {
            user: self.me,
            language: self.words.language,
            front_end: self.work.front_end,
            kind,
        }
    }

    /// A number below `count`.
    pub fn draw_lot(&self, count: usize) -> usize {
        self.work.draw_lot(count)
    }

    pub fn remember_me(&self) -> StoreResult {
        self.tx.save_player(&self.request.user)?;
        self.tx
            .save_settings(self.me, self.settings, self.request.language)
    }

    /// Stores the server too, and the asker's nickname on it.
    pub fn remember_me_on(&self, server: Server) -> HandlerResult<()> {
        self.check_installation()?;
        let settings = self.work().server_settings(server.id)?;
        self.tx.save_server(server.id, settings, server.language)?;
        self.tx.save_member(&self.request.user, server.id)?;
        Ok(self.remember_me()?)
    }

    /// A banned player starts and joins nothing.
    pub fn check_not_banned(&self, server: ServerId) -> HandlerResult<()> {
        let Some(ban) = self.tx.ban(server, self.me)? else {
            return Ok(());
        };
        let reason = self.words.ban_reason(&ban);
        let lines = std::iter::once(say!(self.words, "you-are-banned")).chain(reason);
        Err(Message::from_lines(lines).into())
    }

    pub fn rated_positions(&self, board: &Board) -> StoreResult<RatedPositions> {
        lifecycle::fair_play::rated_positions(self.work, self.me, board)
    }

    /// Refuses to show the engine's opinion of `game`, if that would help in a running rated one.
    pub fn check_fair_play(&self, game: &Game) -> HandlerResult<()> {
        match self.rated_positions(game.board())?.within(game) {
            Some(rated) => Err(say!(self.words, "fair-play-review", game = rated.0).into()),
            None => Ok(()),
        }
    }

    /// The same for a finished game. Practice gets no opinion at all on the board of a rated game.
    pub fn check_may_review(&self, game: &StoredGame) -> HandlerResult<()> {
        let board = game.state.board();
        match lifecycle::fair_play::rated_game_on(self.work, self.me, board)? {
            Some(rated) if game.is_practice() => {
                Err(say!(self.words, "fair-play-board", game = rated.0).into())
            }
            _ => self.check_fair_play(&game.state),
        }
    }

    /// The words of what the asker has posted in public here.
    pub fn public_words(&self) -> HandlerResult<Words> {
        Ok(self
            .work
            .public_words(self.server()?.id, self.words.language)?)
    }

    /// Whether the asker has done well enough in practice, and has yet to play anybody here.
    pub fn should_try_a_person(&self, record: &PracticeRecord) -> StoreResult<bool> {
        match self.server_id().filter(|_| !self.is_at_the_table()) {
            Some(server) if record.is_ready_for_people() => {
                Ok(!self.tx.has_played_on(server, self.me)?)
            }
            _ => Ok(false),
        }
    }

    pub fn is_at_the_table(&self) -> bool {
        self.work.front_end.is_the_table()
    }

    /// There is nobody to share with in a DM or at the terminal.
    pub fn share_button(&self, control: Control) -> Option<Button> {
        let has_an_audience = self.request.place.server.is_some() && !self.is_at_the_table();
        has_an_audience.then(|| Button::new(say!(self.words, "button-share"), control))
    }

    /// A server that lacks the bot's user can show no game, and nothing is stored for it.
    pub fn check_installation(&self) -> HandlerResult<()> {
        match &self.request.place.installation {
            Installation::WithBot => Ok(()),
            Installation::CommandsOnly { invite_link } => {
                Err(say!(self.words, "no-bot-user", link = invite_link).into())
            }
        }
    }

    /// Stands for a stored player in a message, as they are called on `server`.
    pub fn mention(&self, user: UserId, server: ServerId) -> StoreResult<String> {
        Ok(mention(&self.tx.known_player(user, server)?))
    }

    /// The asker is being shown `game`. That must work even while nothing can be saved.
    pub fn note_look(&self, game: &mut StoredGame, look: Look) -> StoreResult {
        if self.tx.is_read_only || game.is_practice() {
            return Ok(());
        }
        if game.waits_for(self.me) {
            lifecycle::reach::note_look(self.work(), game, look)?;
        }
        // Somebody can use the game's channel, so a board that was turned away may get in now.
        if game.venue.channel == self.request.place.channel && game.current_post().is_none() {
            self.work().repost_board(game)?;
        }
        Ok(())
    }

    pub fn read_announcement(&self, text: &str) -> HandlerResult<Announcement> {
        text.parse()
            .map_err(|why| self.words.unreadable(&why).into())
    }

    /// Reads a clock, or a length of time.
    pub fn read_time<T: FromStr<Err = BadTime>>(&self, text: &str) -> HandlerResult<T> {
        text.parse().map_err(|why| self.words.bad_time(why).into())
    }

    /// There is no server in a DM.
    pub fn server_id(&self) -> Option<ServerId> {
        self.request.place.server.map(|server| server.id)
    }

    pub fn server(&self) -> HandlerResult<Server> {
        self.request
            .place
            .server
            .ok_or_else(|| say!(self.words, "needs-server").into())
    }

    /// Players see their games all over the server and in a DM. Others see a game only where it
    /// began or is played, since that channel may be private, unless it is the club's.
    /// Practice is seen by its player alone, anywhere, and the server's own game by all its members.
    pub fn can_see(&self, game: &GameSummary) -> bool {
        if game.is_practice() {
            return game.has_player(self.me);
        } else if game.is_by_vote() {
            return self.server_id() == Some(game.server);
        }
        self.server_id().is_none_or(|server| server == game.server)
            && (self.can_anybody_watch(game.id, [game.began_in, game.channel])
                || game.has_player(self.me))
    }

    /// Whether everybody here may watch a game that began and is played in these channels.
    pub fn can_anybody_watch(&self, game: GameId, channels: [ChannelId; 2]) -> bool {
        channels.into_iter().any(|channel| {
            channel == self.request.place.channel
                || self.club.is_some_and(|club| club.shows(game, channel))
        })
    }

    /// The games that everybody here may watch: up to `limit` of this channel's, and of the club's.
    pub fn watchable_games(&self, progress: Progress, limit: u32) -> StoreResult<Vec<GameSummary>> {
        let here = self.request.place.channel;
        let mut games = self.tx.summaries_in(here, progress, limit)?;
        if let Some(club) = self.club.filter(|club| club.channel != here) {
            let theirs = self
                .tx
                .summaries_in(club.channel, progress, limit)?
                .into_iter();
            games.extend(theirs.filter(|game| club.shows(game.id, club.channel)));
        }
        Ok(games)
    }

    pub fn can_play_together(&self) -> StoreResult<bool> {
        match self.club {
            Some(club) => Ok(self.work.server_settings(club.server)?.plays_together),
            None => Ok(false),
        }
    }

    pub fn club_channel(&self) -> Option<ChannelId> {
        self.club.map(|club| club.channel)
    }

    pub fn visible_game(&self, id: GameId) -> HandlerResult<StoredGame> {
        if !self.tx.summary(id)?.is_some_and(|game| self.can_see(&game)) {
            return Err(say!(self.words, "no-such-game").into());
        }
        Ok(self.tx.known_game(id)?)
    }

    /// A season of this server's league.
    pub fn season(&self, id: SeasonId) -> HandlerResult<Season> {
        let is_here = |season: &Season| self.server_id() == Some(season.terms.server);
        let season = self.tx.season(id)?.filter(is_here);
        Ok(season.ok_or_else(|| say!(self.words, "unknown-request"))?)
    }

    /// The asker's colour in a game that they play in.
    pub fn my_colour(&self, game: &StoredGame) -> HandlerResult<Colour> {
        game.colour_of(self.me).ok_or_else(|| {
            let [red, black] = Colour::ALL.map(|colour| mention(game.player(colour)));
            say!(self.words, "not-a-player", red = red, black = black).into()
        })
    }

    /// The asker's colour in a game that they play in and that is not over.
    pub fn my_colour_if_running(&self, game: &StoredGame) -> HandlerResult<Colour> {
        let colour = self.my_colour(game)?;
        if let Some(result) = self.words.result(game) {
            return Err(say!(self.words, "game-over", game = game.id.0, result = result).into());
        }
        // A game outlives its deadline while Discord is asked whether its player could have moved.
        if game
            .deadline()
            .is_some_and(|deadline| deadline <= self.now.playing)
        {
            return Err(say!(self.words, "time-is-up", game = game.id.0).into());
        }
        Ok(colour)
    }

    pub fn check_my_turn(&self, game: &StoredGame) -> HandlerResult<()> {
        self.my_colour_if_running(game)?;
        if !game.waits_for(self.me) {
            let player = mention(game.player(game.mover()));
            return Err(say!(self.words, "not-your-turn", player = player).into());
        }
        Ok(())
    }

    /// The game of a control, if the asker plays in it and the position is still the control's.
    pub fn unchanged(&self, revision: GameRevision) -> HandlerResult<StoredGame> {
        let game = self.visible_game(revision.game)?;
        self.my_colour_if_running(&game)?;
        if game.current_revision() != revision {
            let play = game
                .waits_for(self.me)
                .then(|| self.words.move_button(&game));
            return Err(Message::from(say!(self.words, "old-button"))
                .with_buttons(play)
                .into());
        }
        Ok(game)
    }

    /// The game of a control, if its position is still the control's and the asker is to move.
    pub fn my_turn(&self, revision: GameRevision) -> HandlerResult<StoredGame> {
        let game = self.unchanged(revision)?;
        self.check_my_turn(&game)?;
        Ok(game)
    }
}
