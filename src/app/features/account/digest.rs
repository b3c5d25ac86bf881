//! The one DM a day that lists the games which wait for a player.

use crate::app::lifecycle::{Work, digests};
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{ServerNames, Words, mention, names_if_several, say, small};
use crate::model::{GameSummary, OfferKind, UserId, WallTime};
use crate::rules::Colour;
use crate::store::StoreResult;

/// A line with its link can take 290 of a message's 2,000 characters.
const MOST_LINES: usize = 6;
/// Games that wait leave room for this many results.
const ROOM_FOR_RESULTS: usize = 2;
/// Of the games that have ended since the last digest, no more than this many are read.
const MOST_COUNTED: u32 = 200;

struct Digest<'a> {
    work: Work<'a>,
    words: Words,
    player: UserId,
    names: Option<&'a ServerNames>,
}

/// There is none if no game or offer waits, and no game has ended `since` the last.
pub fn post(
    work: Work<'_>,
    player: UserId,
    since: WallTime,
    names: &ServerNames,
) -> StoreResult<Option<Message>> {
    let (settings, discord_language) = work.tx.settings(player)?;
    let words = Words::of(settings.language.or(discord_language));
    let mut open = digests::waiting_games(work, player)?;
    let waiting = open.len();
    for game in work.tx.running_summaries_of(player, None)? {
        if !game.waits_for(player) && !offers_to(work, &game, player)?.is_empty() {
            open.push(game);
        }
    }
    let ended = work.tx.summaries_ended_since(player, since, MOST_COUNTED)?;
    if open.is_empty() && ended.is_empty() {
        return Ok(None);
    }

    let names = names_if_several(names, open.iter().chain(&ended));
    let digest = Digest {
        work,
        words,
        player,
        names,
    };
    let room = open
        .len()
        .min(MOST_LINES - ended.len().min(ROOM_FOR_RESULTS));
    let mut lines = vec![say!(words, "digest-title", games = waiting)];
    lines.extend(digest.lines(&open, room, Digest::what_waits)?);
    lines.extend(digest.lines(&ended, MOST_LINES - room, Digest::result)?);
    lines.push(small(&say!(words, "digest-footer")));
    let button = match waiting {
        0 => Button::new(say!(words, "button-my-games"), Control::Games(0)),
        _ => Button::new(say!(words, "button-next-game"), Control::NextGame).primary(),
    };
    Ok(Some(
        Message::from_lines(lines).with_buttons((!open.is_empty()).then_some(button)),
    ))
}

fn offers_to(work: Work<'_>, game: &GameSummary, player: UserId) -> StoreResult<Vec<OfferKind>> {
    let offers = work.tx.open_offers(game.id)?.into_iter();
    let to_them = offers.filter(|offer| game.user(offer.by) != player);
    Ok(to_them.map(|offer| offer.kind).collect())
}

impl Digest<'_> {
    fn lines(
        &self,
        games: &[GameSummary],
        room: usize,
        state: fn(&Self, &GameSummary) -> StoreResult<String>,
    ) -> StoreResult<Vec<String>> {
        let words = self.words;
        let mut lines = Vec::new();
        for game in games.iter().take(room) {
            let opponent = game.user(!self.own_colour(game));
            lines.push(say!(
                words,
                "game-against",
                game = words.listed_game(game, self.names),
                opponent = mention(&self.work.tx.known_player(opponent, game.server)?),
                state = state(self, game)?
            ));
        }
        if games.len() > room {
            lines.push(say!(words, "digest-more", games = games.len() - room));
        }
        Ok(lines)
    }

    fn own_colour(&self, game: &GameSummary) -> Colour {
        game.colour_of(self.player).unwrap_or(Colour::Red)
    }

    fn what_waits(&self, game: &GameSummary) -> StoreResult<String> {
        let Self {
            work,
            words,
            player,
            ..
        } = *self;
        let clock = game
            .waits_for(player)
            .then(|| words.short_clock(game, None, work.now));
        let offers = offers_to(work, game, player)?
            .into_iter()
            .map(|kind| match kind {
                OfferKind::Draw => say!(words, "digest-draw-offered"),
                OfferKind::Takeback => say!(words, "digest-takeback-asked"),
            });
        Ok(Vec::from_iter(clock.into_iter().chain(offers)).join(" · "))
    }

    fn result(&self, summary: &GameSummary) -> StoreResult<String> {
        let (words, own) = (self.words, self.own_colour(summary));
        let game = self.work.tx.game_to_post(summary.id)?;
        let outcome = match game.ending.and_then(|ending| ending.winner()) {
            _ if !summary.can_count => return Ok(say!(words, "digest-no-result")),
            Some(winner) if winner == own => say!(words, "digest-won"),
            Some(_) => say!(words, "digest-lost"),
            None => say!(words, "digest-drawn"),
        };
        Ok(match game.rating_changes {
            Some(changes) => format!("{outcome} ({:+})", changes[own].shown()),
            None => outcome,
        })
    }
}
