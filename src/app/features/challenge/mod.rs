//! Making, answering and calling off a challenge, or an offer of a rematch.

mod guards;
mod start;

use crate::app::interaction::{Context, HandlerResult, board_option, place};
use crate::app::lifecycle::challenges::TIME_TO_POST;
use crate::app::lifecycle::{self, challenge_post};
use crate::app::protocol::command::Proposal;
use crate::app::protocol::options::Invitee;
use crate::app::protocol::{Message, Reply, Source};
use crate::app::wording::{mention, say, small};
use crate::model::{
    BoardChoice, Challenge, ChallengeId, ChallengeState, ChallengeTerms, Stakes, StoredGame,
};
use crate::rules::{Board, Colour};

pub fn issue(cx: &Context<'_>, proposal: &Proposal) -> HandlerResult<Reply> {
    let server = cx.request.place.server;
    let server = server.ok_or_else(|| say!(cx.words, "challenge-in-a-dm"))?;
    let settings = cx.work().server_settings(server.id)?;
    cx.remember_me_on(server)?;
    let opponent = match &proposal.opponent {
        None => None,
        Some(Invitee::Bot | Invitee::Computer) => {
            return Err(say!(cx.words, "challenge-bot").into());
        }
        Some(Invitee::Outsider(_)) => return Err(say!(cx.words, "challenge-outsider").into()),
        Some(Invitee::Member(player) | Invitee::Excluded(player)) if player.id == cx.me => {
            return Err(say!(cx.words, "challenge-self").into());
        }
        Some(Invitee::Excluded(player)) => {
            return Err(say!(cx.words, "challenge-excluded", player = mention(player)).into());
        }
        Some(Invitee::Member(player)) => {
            cx.tx.save_member(player, server.id)?;
            Some(player.id)
        }
    };
    if proposal.level.is_some() {
        return Err(say!(cx.words, "level-needs-computer").into());
    }
    let clock = proposal.clock.as_deref().map(|text| cx.read_time(text));
    let board = proposal.board.as_deref();
    let board = match board.map_or(Ok(board_option::usual(cx, &settings)), |it| {
        board_option::read(cx, it)
    })? {
        BoardChoice::Fresh => BoardChoice::Numbered(lifecycle::pairing::draw_a_board(cx.work())),
        board => board,
    };
    let terms = ChallengeTerms {
        server: server.id,
        channel: cx.request.place.channel,
        challenger: cx.me,
        language: cx.words.language,
        opponent,
        colour: proposal.colour,
        clock: clock.unwrap_or(Ok(settings.clock))?,
        rated: proposal.rated,
        board,
        rematch_of: None,
        is_pairing: false,
    };
    put_forward(cx, &terms)
}

/// Offers a rematch or, if the opponent has already offered one, takes it up.
pub fn rematch(cx: &Context<'_>, game: &StoredGame) -> HandlerResult<Reply> {
    let colour = cx.my_colour(game)?;
    if game.is_running() || game.venue.channel != cx.request.place.channel {
        return Err(say!(cx.words, "unknown-request").into());
    }
    match cx.tx.rematch_of(game.id)? {
        Some(earlier) if earlier.state == ChallengeState::Accepted => {
            Err(say!(cx.words, "rematch-started").into())
        }
        Some(open) if open.state == ChallengeState::Open => {
            if open.terms.challenger != cx.me {
                start::accept(cx, open)?;
                Ok(Reply::Private(say!(cx.words, "rematch-agreed").into()))
            } else if is_unposted(cx, &open) {
                Ok(Reply::Challenge(
                    open.id,
                    first_post(cx, &open)?.pinging(open.terms.opponent),
                ))
            } else {
                Err(say!(cx.words, "rematch-waiting").into())
            }
        }
        _ => put_forward(cx, &rematch_terms(cx, game, colour)),
    }
}

/// The terms of `game` again, in its channel. The asker has played `colour`, and now has the other.
fn rematch_terms(cx: &Context<'_>, game: &StoredGame, colour: Colour) -> ChallengeTerms {
    ChallengeTerms {
        server: game.server,
        channel: game.venue.channel,
        challenger: cx.me,
        language: cx.words.language,
        opponent: Some(game.player(!colour).id),
        colour: Some(!colour),
        clock: game.clock.control,
        // Any other stakes came of asking for a rated game.
        rated: game.terms.stakes != Stakes::Casual,
        board: game.terms.board,
        rematch_of: Some(game.id),
        is_pairing: false,
    }
}

pub fn accept(cx: &Context<'_>, id: ChallengeId, source: Source) -> HandlerResult<Reply> {
    let challenge = start::accept(cx, for_me(cx, id, source)?)?;
    Ok(Reply::Update(challenge_post::compose(
        cx.work(),
        &challenge,
    )?))
}

pub fn decline(cx: &Context<'_>, id: ChallengeId, source: Source) -> HandlerResult<Reply> {
    let challenge = lifecycle::challenges::close(
        cx.work(),
        for_me_alone(cx, id, source)?,
        ChallengeState::Declined,
    )?;
    Ok(Reply::Update(challenge_post::compose(
        cx.work(),
        &challenge,
    )?))
}

/// In public, a block reads as an ordinary decline.
pub fn block(cx: &Context<'_>, id: ChallengeId, source: Source) -> HandlerResult {
    let challenge = for_me_alone(cx, id, source)?;
    let challenger = challenge.terms.challenger;
    lifecycle::challenges::close(cx.work(), challenge, ChallengeState::Declined)?;
    lifecycle::challenges::block(cx.work(), cx.me, challenger)?;
    let player = cx.mention(challenger, challenge.terms.server)?;
    Ok(say!(cx.words, "blocked", player = player).into())
}

pub fn withdraw(cx: &Context<'_>, id: ChallengeId, source: Source) -> HandlerResult<Reply> {
    let challenge = still_open(cx, id, source)?;
    if challenge.terms.challenger != cx.me {
        let challenger = cx.mention(challenge.terms.challenger, challenge.terms.server)?;
        return Err(say!(cx.words, "withdraw-not-yours", challenger = challenger).into());
    }
    if challenge.terms.is_pairing {
        cx.tx.remove_seeks(cx.me, Some(challenge.terms.server))?;
    }
    let challenge = lifecycle::challenges::close(cx.work(), challenge, ChallengeState::Withdrawn)?;
    Ok(Reply::Update(match source {
        Source::Public(_) => challenge_post::compose(cx.work(), &challenge)?,
        Source::Private => Message::from(say!(cx.words, "you-withdrew")),
    }))
}

fn put_forward(cx: &Context<'_>, terms: &ChallengeTerms) -> HandlerResult<Reply> {
    place::check_games_channel(cx, cx.work().server_settings(terms.server)?.games_channel)?;
    place::check_permissions(cx)?;
    let open = cx.tx.open_challenges_by(cx.me, Some(terms.server))?;
    guards::check_challenge(cx, terms, &open)?;
    let challenge = lifecycle::challenges::open(cx.work(), terms)?;
    let mut message = first_post(cx, &challenge)?;
    let missing = place::missing_for_a_thread(&cx.request.place);
    if terms.rematch_of.is_none() && !missing.is_empty() {
        let words = cx.work().public_words(terms.server, terms.language)?;
        let note = say!(
            words,
            "no-thread",
            permissions = words.permissions(&missing)
        );
        message.text = format!("{}\n{}", message.text, small(&note));
    }
    // Somebody who has not answered one challenge is not pinged for the next.
    let has_pinged =
        |earlier: &Challenge| earlier.terms.opponent == terms.opponent && !is_unposted(cx, earlier);
    let ping = terms.opponent.filter(|_| !open.iter().any(has_pinged));
    Ok(Reply::Challenge(challenge.id, message.pinging(ping)))
}

/// The post as it first appears. Nobody should have to accept a board that they have not seen.
fn first_post(cx: &Context<'_>, challenge: &Challenge) -> HandlerResult {
    let message = challenge_post::compose(cx.work(), challenge)?;
    let terms = &challenge.terms;
    let board = start::board_of(cx, terms)?;
    if board == Board::standard() {
        return Ok(message);
    }
    let words = cx.work().public_words(terms.server, terms.language)?;
    Ok(message.with_picture(words.sketch_of_board(&board, terms.board)))
}

fn is_unposted(cx: &Context<'_>, challenge: &Challenge) -> bool {
    challenge.message.is_none() && cx.now.wall.distance_to(challenge.created_at) > TIME_TO_POST
}

fn still_open(cx: &Context<'_>, id: ChallengeId, source: Source) -> HandlerResult<Challenge> {
    let challenge = cx.tx.challenge(id)?.and_then(|found| match source {
        // Once a backup is restored, a post from the lost days can bear a newer challenge's number.
        Source::Public(message)
            if found.terms.channel == cx.request.place.channel
                && found.message.is_none_or(|own| own == message) =>
        {
            Some(Challenge {
                message: Some(message),
                ..found
            })
        }
        // The lesson ends with a button of its own for the challenge that it was opened from.
        Source::Private
            if found.terms.challenger == cx.me
                || found.terms.channel == cx.request.place.channel =>
        {
            Some(found)
        }
        _ => None,
    });
    let challenge = challenge.ok_or_else(|| say!(cx.words, "unknown-request"))?;
    let ChallengeTerms {
        server, challenger, ..
    } = challenge.terms;
    match challenge.state {
        ChallengeState::Open => Ok(challenge),
        ChallengeState::Accepted => Err(say!(cx.words, "challenge-taken").into()),
        _ if cx.tx.has_left(server, challenger)? => Err(say!(
            cx.words,
            "player-has-left",
            player = cx.mention(challenger, server)?
        )
        .into()),
        _ => Err(say!(cx.words, "challenge-closed").into()),
    }
}

/// An open challenge that the asker may accept.
fn for_me(cx: &Context<'_>, id: ChallengeId, source: Source) -> HandlerResult<Challenge> {
    let challenge = still_open(cx, id, source)?;
    match challenge.terms.opponent {
        _ if challenge.terms.challenger == cx.me => Err(say!(cx.words, "challenge-own").into()),
        Some(opponent) if opponent != cx.me => Err(say!(
            cx.words,
            "challenge-not-yours",
            opponent = cx.mention(opponent, challenge.terms.server)?
        )
        .into()),
        _ => Ok(challenge),
    }
}

/// An open challenge that names the asker.
fn for_me_alone(cx: &Context<'_>, id: ChallengeId, source: Source) -> HandlerResult<Challenge> {
    let challenge =
        Some(for_me(cx, id, source)?).filter(|challenge| challenge.terms.opponent.is_some());
    Ok(challenge.ok_or_else(|| say!(cx.words, "unknown-request"))?)
}
