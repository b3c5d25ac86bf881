//! What a sign-up says, in its post and to whoever asks.

use super::names::Names;
use crate::app::interaction::{Context, HandlerResult};
use crate::app::lifecycle::Work;
use crate::app::protocol::{Button, Control, Message};
use crate::app::wording::{Words, channel_link, post_url, say, small};
use crate::model::{BoardChoice, ChannelState, LeaguePost, Post, Season, Stakes, UserId};
use crate::store::StoreResult;

/// The rest of a longer list are only counted.
const MOST_NAMED: usize = 40;

/// `own_lines` are about the reader, if there is only one.
pub fn text(
    work: Work<'_>,
    words: Words,
    season: &Season,
    own_lines: &[String],
) -> StoreResult<Message> {
    let entries = work.tx.entries(season.id)?;
    let named = &entries[..entries.len().min(MOST_NAMED)];
    let terms = words.terms(Stakes::Rated, season.terms.clock, BoardChoice::Standard);
    let mut names = Names::of(work, season.terms.server, named.iter().copied())?;
    Ok(names.fit(|names| {
        let mut lines = vec![
            say!(words, "sign-up-title", season = words.season_title(season)),
            say!(words, "sign-up-about"),
            words.start_of(season, work.now),
            terms.clone(),
            entrants(words, names, named, entries.len()),
        ];
        lines.extend(
            season
                .previous
                .map(|_| small(&say!(words, "sign-up-carried-over"))),
        );
        lines.extend_from_slice(own_lines);
        Message::from_lines(lines)
    }))
}

fn entrants(words: Words, names: &Names, named: &[UserId], count: usize) -> String {
    let mut players = names.list(named);
    if count > named.len() {
        players = say!(
            words,
            "sign-up-and-more",
            players = players,
            more = count - named.len()
        );
    }
    say!(words, "sign-up-entrants", count = count, players = players)
}

/// Its games are played there, so joining there shows that the player can see them.
pub fn where_to_join(cx: &Context<'_>, season: &Season) -> HandlerResult<String> {
    let channel = season.terms.channel;
    if cx.tx.channel_state(channel)? == ChannelState::Gone {
        return Ok(say!(cx.words, "channel-gone"));
    }
    let link = match cx.tx.league_post(season.id, LeaguePost::SignUp)?.message {
        Some(message) => post_url(season.terms.server, Post { channel, message }),
        None => channel_link(channel),
    };
    Ok(say!(cx.words, "league-join-there", link = link))
}

pub fn join_button(words: Words, season: &Season) -> Button {
    Button::new(say!(words, "button-enter"), Control::JoinLeague(season.id)).primary()
}

pub fn leave_button(words: Words, season: &Season) -> Button {
    Button::new(say!(words, "button-leave"), Control::LeaveLeague(season.id))
}
