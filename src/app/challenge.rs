//! From a challenge, or an offer of a rematch, to the start of a game.

use super::context::{Answer, Context, server_words};
use super::control::Control;
use super::outbox;
use super::reply::{Button, Message, Reply};
use super::request::{ChannelKind, Invitee, Permission, Place, Source};
use super::wording::{Words, mention, say, small};
use crate::model::{Challenge, ChallengeId, ChallengeState, Match, Notice, Terms};
use crate::rules::Colour;
use crate::rules::colour::ByColour;
use crate::store::{NewGame, StoreError, Tx};

pub fn issue(
    cx: &Context<'_>,
    opponent: Option<&Invitee>,
    colour: Option<Colour>,
) -> Answer<Reply> {
    let server = cx.server()?;
    let opponent = match opponent {
        None => None,
        Some(Invitee::Bot) => return Err(say!(cx.words, "challenge-bot").into()),
        Some(Invitee::Outsider) => return Err(say!(cx.words, "challenge-outsider").into()),
        Some(Invitee::Member(player)) if player.id == cx.me => {
            return Err(say!(cx.words, "challenge-self").into());
        }
        Some(Invitee::Member(player)) => {
            cx.tx.save_player(player)?;
            Some(player.id)
        }
    };
    cx.tx.save_server(server.id, server.language)?;
    cx.tx.save_player(&cx.request.user)?;
    let terms = Terms {
        server: server.id,
        channel: cx.request.place.channel,
        challenger: cx.me,
        opponent,
        colour,
        rematch_of: None,
    };
    offer(cx, &terms)
}

/// Offers a rematch or, if the opponent has already offered one, takes it up.
pub fn rematch(cx: &Context<'_>, game: &Match) -> Answer<Reply> {
    let colour = cx.seat(game)?;
    if game.is_running() || game.channel != cx.request.place.channel {
        return Err(say!(cx.words, "unknown-request").into());
    }
    match cx.tx.rematch_of(game.id)? {
        Some(earlier) if earlier.state == ChallengeState::Accepted => {
            Err(say!(cx.words, "rematch-started").into())
        }
        Some(open) if open.state == ChallengeState::Open => {
            if open.terms.challenger == cx.me {
                return Err(say!(cx.words, "rematch-waiting").into());
            }
            let started = start(cx, open)?;
            outbox::refresh_challenge(cx.tx, &started, cx.now)?;
            Ok(Reply::Private(say!(cx.words, "rematch-agreed").into()))
        }
        _ => offer(
            cx,
            &Terms {
                server: game.server,
                channel: game.channel,
                challenger: cx.me,
                opponent: Some(game.players[!colour].id),
                colour: Some(!colour),
                rematch_of: Some(game.id),
            },
        ),
    }
}

pub fn accept(cx: &Context<'_>, id: ChallengeId, source: Source) -> Answer<Reply> {
    let challenge = open_challenge(cx, id, source)?;
    check_invited(cx, &challenge.terms)?;
    let game = start(cx, challenge)?;
    let words = server_words(cx.tx, game.server)?;
    Ok(Reply::Update(started_post(words, &game)))
}

pub fn decline(cx: &Context<'_>, id: ChallengeId, source: Source) -> Answer<Reply> {
    let challenge = open_challenge(cx, id, source)?;
    check_invited(cx, &challenge.terms)?;
    if challenge.terms.opponent.is_none() {
        return Err(say!(cx.words, "unknown-request").into());
    }
    close(cx, challenge, ChallengeState::Declined)
}

pub fn withdraw(cx: &Context<'_>, id: ChallengeId, source: Source) -> Answer<Reply> {
    let challenge = open_challenge(cx, id, source)?;
    if challenge.terms.challenger != cx.me {
        let challenger = mention(challenge.terms.challenger);
        return Err(say!(cx.words, "withdraw-not-yours", challenger = challenger).into());
    }
    close(cx, challenge, ChallengeState::Withdrawn)
}

/// The challenge's post as it should read now.
pub fn post(tx: &Tx<'_>, challenge: &Challenge) -> Result<Message, StoreError> {
    let terms = &challenge.terms;
    let words = server_words(tx, terms.server)?;
    if let Some(game) = tx.game_from(challenge.id)? {
        return Ok(started_post(words, &game));
    }
    let challenger = mention(terms.challenger);
    Ok(match (challenge.state, terms.opponent) {
        (ChallengeState::Open, _) => open_post(words, challenge),
        (ChallengeState::Declined, Some(opponent)) => {
            let opponent = mention(opponent);
            say!(
                words,
                "challenge-declined",
                challenger = challenger,
                opponent = opponent
            )
            .into()
        }
        _ => say!(words, "challenge-withdrawn", challenger = challenger).into(),
    })
}

fn offer(cx: &Context<'_>, terms: &Terms) -> Answer<Reply> {
    check_permissions(cx)?;
    let challenge = cx.tx.add_challenge(terms, cx.now)?;
    let mut message = post(cx.tx, &challenge)?;
    let missing = missing_for_a_thread(&cx.request.place);
    if terms.rematch_of.is_none() && !missing.is_empty() {
        let words = server_words(cx.tx, terms.server)?;
        let note = say!(
            words,
            "no-thread",
            permissions = words.permissions(&missing)
        );
        message.text = format!("{}\n{}", message.text, small(&note));
    }
    Ok(Reply::Offer(challenge.id, message))
}

fn open_challenge(cx: &Context<'_>, id: ChallengeId, source: Source) -> Answer<Challenge> {
    let is_here = |found: &Challenge| found.terms.channel == cx.request.place.channel;
    let (Some(challenge), Source::Public(message)) = (cx.tx.challenge(id)?.filter(is_here), source)
    else {
        return Err(say!(cx.words, "unknown-request").into());
    };
    match challenge.state {
        ChallengeState::Open => Ok(Challenge {
            message: Some(message),
            ..challenge
        }),
        ChallengeState::Accepted => Err(say!(cx.words, "challenge-taken").into()),
        ChallengeState::Declined | ChallengeState::Withdrawn => {
            Err(say!(cx.words, "challenge-closed").into())
        }
    }
}

fn check_invited(cx: &Context<'_>, terms: &Terms) -> Answer<()> {
    match terms.opponent {
        _ if terms.challenger == cx.me => Err(say!(cx.words, "challenge-own").into()),
        Some(opponent) if opponent != cx.me => Err(say!(
            cx.words,
            "challenge-not-yours",
            opponent = mention(opponent)
        )
        .into()),
        _ => Ok(()),
    }
}

fn check_permissions(cx: &Context<'_>) -> Answer<()> {
    let place = &cx.request.place;
    let send = match place.kind {
        ChannelKind::Thread => Permission::SendInThreads,
        ChannelKind::Text | ChannelKind::Threadless => Permission::SendMessages,
    };
    let missing = place.missing_of(&[Permission::ViewChannel, send, Permission::AttachFiles]);
    if missing.is_empty() {
        return Ok(());
    }
    let permissions = cx.words.permissions(&missing);
    Err(say!(cx.words, "missing-permissions", permissions = permissions).into())
}

fn missing_for_a_thread(place: &Place) -> Vec<Permission> {
    match place.kind {
        ChannelKind::Text => {
            place.missing_of(&[Permission::CreateThreads, Permission::SendInThreads])
        }
        ChannelKind::Thread | ChannelKind::Threadless => Vec::new(),
    }
}

fn close(cx: &Context<'_>, challenge: Challenge, state: ChallengeState) -> Answer<Reply> {
    let challenge = Challenge { state, ..challenge };
    cx.tx.close_challenge(&challenge, cx.now)?;
    Ok(Reply::Update(post(cx.tx, &challenge)?))
}

/// Starts the game, with the asker as the one who accepts.
fn start(cx: &Context<'_>, mut challenge: Challenge) -> Answer<Match> {
    check_permissions(cx)?;
    challenge.state = ChallengeState::Accepted;
    cx.tx.close_challenge(&challenge, cx.now)?;
    cx.tx.save_player(&cx.request.user)?;

    let (terms, place) = (challenge.terms, &cx.request.place);
    let by_lot = || Colour::ALL[usize::from(cx.toss_coin())];
    let mut players = ByColour::from([cx.me; 2]);
    players[terms.colour.unwrap_or_else(by_lot)] = terms.challenger;
    let previous = terms
        .rematch_of
        .map(|id| cx.tx.known_game(id))
        .transpose()?;
    let new = NewGame {
        server: terms.server,
        challenge: challenge.id,
        board: previous.as_ref().map_or(cx.board, |old| old.game.board()),
        players,
        origin: previous.as_ref().map_or(terms.channel, |old| old.origin),
        channel: terms.channel,
    };
    let game = cx.tx.add_game(&new, cx.now)?;

    let can_have_thread = place.kind == ChannelKind::Text && missing_for_a_thread(place).is_empty();
    match (previous, challenge.message) {
        (Some(previous), _) => outbox::remove_controls(cx.tx, &previous, cx.now)?,
        (None, Some(from)) if can_have_thread => {
            (cx.tx).enqueue(game.id, None, &Notice::OpenThread { from }, cx.now)?;
        }
        (None, _) => {}
    }
    outbox::post_board(cx.tx, &game, Some(game.to_move()), cx.now)?;
    Ok(game)
}

fn open_post(words: Words, challenge: &Challenge) -> Message {
    let (id, terms) = (challenge.id, &challenge.terms);
    let challenger = mention(terms.challenger);
    let invitation = match (terms.opponent.map(mention), terms.rematch_of) {
        (None, _) => say!(words, "challenge-anyone", challenger = &challenger),
        (Some(opponent), None) => {
            say!(
                words,
                "challenge-named",
                challenger = &challenger,
                opponent = opponent
            )
        }
        (Some(opponent), Some(_)) => {
            say!(
                words,
                "challenge-rematch",
                challenger = &challenger,
                opponent = opponent
            )
        }
    };
    let colours = match terms.colour {
        None => say!(words, "challenge-by-lot"),
        Some(Colour::Red) => say!(words, "challenge-as-red", challenger = challenger),
        Some(Colour::Black) => say!(words, "challenge-as-black", challenger = challenger),
    };
    let decline = Button::new(say!(words, "button-decline"), Control::Decline(id));
    let buttons = [
        Some(Button::new(say!(words, "button-accept"), Control::Accept(id)).primary()),
        terms.opponent.map(|_| decline),
        Some(Button::new(
            say!(words, "button-withdraw"),
            Control::Withdraw(id),
        )),
    ];
    Message::from_lines([invitation, colours])
        .with_buttons(buttons.into_iter().flatten())
        .pinging(terms.opponent)
}

fn started_post(words: Words, game: &Match) -> Message {
    Message::from_lines(std::iter::once(words.title(game)).chain(words.result(game)))
}
