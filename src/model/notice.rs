//! What waits in the outbox. Notices are stored as JSON, so their names are a stored format.

use serde::{Deserialize, Serialize};

use super::{
    Automatic, ChallengeId, ChannelId, ClubNotice, GameId, LeaguePost, MessageId, NoticeId,
    OfferId, Removal, RoleId, SeasonId, ServerId, SteadyTime, StoredGame, UserId, WallTime,
};

/// Something that must be seen. It is worded when it is sent, and dropped if it is moot by then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    /// Start the game's thread from its challenge post.
    OpenThread,
    /// Start a thread for a competition's game, which has no challenge post.
    OpenBareThread,
    /// Say that the game is played in the channel, because its thread could not be had.
    NoThread,
    /// Give a thread the name of a later game that has begun in it.
    RenameThread {
        challenge: ChallengeId,
    },
    Board {
        snapshot: Snapshot,
        pings: Vec<UserId>,
        is_takeback: bool,
    },
    /// The `number`th reminder in the game's `turn`th turn.
    Reminder {
        to: UserId,
        turn: u32,
        number: u8,
    },
    /// See that the board can still be reached. This takes the place of an unwanted reminder.
    #[serde(rename = "checkup")]
    CheckThread,
    VacationEnding {
        to: UserId,
    },
    Offer {
        offer: OfferId,
        to: UserId,
    },
    Gift {
        to: UserId,
        seconds: u64,
    },
    Annulled {
        #[serde(default)]
        pings: Vec<UserId>,
    },
    /// The board by DM, in place of a ping. In a channel, it is the ping.
    Turn {
        to: UserId,
        revision: u32,
    },
    /// A player's daily DM, which also lists the games that have ended `since` the last.
    Digest {
        to: UserId,
        since: WallTime,
    },
    Club {
        notice: ClubNotice,
    },
    /// A moderator has changed the game's result.
    Corrected {
        pings: Vec<UserId>,
    },
    /// The game no longer counts for its competition.
    Dropped,
    /// The game's winner has reached this place on the ladder.
    Climbed {
        place: usize,
    },
    Removed {
        to: UserId,
        why: Removal,
    },
    League {
        season: SeasonId,
        post: LeaguePost,
    },
    /// Make a league's post show how things stand.
    RefreshLeague {
        season: SeasonId,
        post: LeaguePost,
    },
    /// Give the champion's role to the player if they should have it, and otherwise take it away.
    /// `season` is told if that is refused.
    Role {
        season: SeasonId,
        role: RoleId,
        player: UserId,
    },
    /// Take the buttons off an earlier post.
    RemoveControls {
        message: MessageId,
    },
    /// Leave on a game's last post only the buttons that look back, once another game has followed.
    RetireLastPost,
    /// Make the game's newest board show its clock as it is now.
    RefreshBoard,
    /// Make a challenge's post show what became of it.
    RefreshChallenge {
        challenge: ChallengeId,
    },
    /// Make an offer's post show what became of it.
    RefreshOffer {
        offer: OfferId,
    },
    /// This stands for a damaged row, and is never stored.
    #[serde(skip)]
    Unreadable,
}

/// Which notices go first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Somebody has just done something, such as a move.
    Live = 0,
    /// An alarm has gone off, as for a reminder or a timeout.
    Timed = 1,
    /// A board is posted again.
    Repost = 2,
    Tidying = 3,
}

impl Urgency {
    /// Servers take turns within each group, so one server's moves hold up no other's timeouts.
    pub const GROUPS: [&[Self]; 3] = [
        &[Self::Live, Self::Timed],
        &[Self::Repost],
        &[Self::Tidying],
    ];
}

/// What a notice asks of Discord, which limits the rate of each kind by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    NewThread,
    BareThread,
    Post,
    Edit,
    ThreadUpkeep,
    Role,
}

#[deny(
    clippy::wildcard_enum_match_arm,
    reason = "a new notice must be thought about in each"
)]
impl Notice {
    pub fn board(game: &StoredGame, pings: Vec<UserId>, is_takeback: bool) -> Self {
        Self::Board {
            snapshot: Snapshot::of(game),
            pings,
            is_takeback,
        }
    }

    pub fn kind(&self) -> NoticeKind {
        match self {
            Self::OpenThread => NoticeKind::NewThread,
            Self::OpenBareThread => NoticeKind::BareThread,
            Self::NoThread
            | Self::Board { .. }
            | Self::Reminder { .. }
            | Self::VacationEnding { .. }
            | Self::Offer { .. }
            | Self::Gift { .. }
            | Self::Annulled { .. }
            | Self::Turn { .. }
            | Self::Digest { .. }
            | Self::Corrected { .. }
            | Self::Dropped
            | Self::Climbed { .. }
            | Self::Removed { .. }
            | Self::League { .. }
            | Self::Unreadable => NoticeKind::Post,
            Self::Club { notice } => match notice {
                ClubNotice::Welcome
                | ClubNotice::Panel
                | ClubNotice::Waiting { .. }
                | ClubNotice::Result { .. }
                | ClubNotice::Week { .. } => NoticeKind::Post,
                ClubNotice::RefreshPanel | ClubNotice::RetirePanel { .. } => NoticeKind::Edit,
            },
            Self::RemoveControls { .. }
            | Self::RetireLastPost
            | Self::RefreshBoard
            | Self::RefreshChallenge { .. }
            | Self::RefreshLeague { .. }
            | Self::RefreshOffer { .. } => NoticeKind::Edit,
            Self::Role { .. } => NoticeKind::Role,
            Self::RenameThread { .. } | Self::CheckThread => NoticeKind::ThreadUpkeep,
        }
    }

    /// Tidying waits for every new post, which also reopens an archived thread for it.
    pub fn is_tidying(&self) -> bool {
        matches!(
            self.kind(),
            NoticeKind::Edit | NoticeKind::ThreadUpkeep | NoticeKind::Role
        )
    }

    /// What can still be said once `user` has been deleted.
    pub fn without(mut self, user: UserId) -> Option<Self> {
        if let Self::Board { pings, .. } | Self::Annulled { pings } | Self::Corrected { pings } =
            &mut self
        {
            pings.retain(|&pinged| pinged != user);
        }
        (!self.people().contains(&user)).then_some(self)
    }

    /// Whom it is meant to reach, and so pings. A gift of time disturbs nobody.
    pub fn recipients(&self) -> &[UserId] {
        if matches!(self, Self::Gift { .. } | Self::Role { .. }) {
            return &[];
        }
        self.people()
    }

    /// Everybody whose id it holds.
    fn people(&self) -> &[UserId] {
        match self {
            Self::Board { pings, .. } | Self::Annulled { pings } | Self::Corrected { pings } => {
                pings
            }
            Self::Reminder { to, .. }
            | Self::VacationEnding { to }
            | Self::Offer { to, .. }
            | Self::Turn { to, .. }
            | Self::Digest { to, .. }
            | Self::Removed { to, .. }
            | Self::Role { player: to, .. }
            | Self::Gift { to, .. } => std::slice::from_ref(to),
            Self::OpenThread
            | Self::OpenBareThread
            | Self::Dropped
            | Self::Climbed { .. }
            | Self::League { .. }
            | Self::RefreshLeague { .. }
            | Self::NoThread
            | Self::RenameThread { .. }
            | Self::CheckThread
            | Self::Club { .. }
            | Self::RemoveControls { .. }
            | Self::RetireLastPost
            | Self::RefreshBoard
            | Self::RefreshChallenge { .. }
            | Self::RefreshOffer { .. }
            | Self::Unreadable => &[],
        }
    }
}

/// The position that a post shows, which the game may have left by the time it is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    moves: String,
    pub revision: u32,
    #[serde(default)]
    chain: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    automatic: Vec<Automatic>,
}

impl Snapshot {
    pub fn of(game: &StoredGame) -> Self {
        let moves: Vec<String> = game.state.moves().iter().map(|mv| mv.to_string()).collect();
        Self {
            moves: moves.join(" "),
            revision: game.revision,
            chain: game.chain,
            automatic: game.automatic.clone(),
        }
    }

    /// `game` as it was then, but for its clock. `None` if the moves are not a game on its board.
    pub fn restore(&self, game: StoredGame) -> Option<StoredGame> {
        let moves: Result<Vec<_>, _> = self.moves.split_whitespace().map(str::parse).collect();
        Some(StoredGame {
            state: game.replayed(moves.ok()?)?,
            revision: self.revision,
            chain: self.chain,
            automatic: self.automatic.clone(),
            ending: game.ending.filter(|_| self.revision == game.revision),
            rating_changes: game
                .rating_changes
                .filter(|_| self.revision == game.revision),
            ..game
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Channel(ChannelId),
    Dm(UserId),
}

/// A notice in the outbox.
#[derive(Clone, Debug)]
pub struct Queued {
    pub id: NoticeId,
    /// A notice that belongs to a server or to a person has none.
    pub game: Option<GameId>,
    pub server: ServerId,
    pub address: Address,
    pub notice: Notice,
    /// Whether it has already been turned away from a channel to a DM, or the reverse.
    pub is_fallback: bool,
    pub created_at: SteadyTime,
    /// How many times sending it has failed.
    pub attempts: u32,
}

impl Queued {
    /// Whether this must not be sent while `other` is on its way. A post never waits for tidying.
    pub fn must_wait_for(&self, other: &Self) -> bool {
        let is_related =
            self.address == other.address || (self.game.is_some() && self.game == other.game);
        is_related && (self.notice.is_tidying() || !other.notice.is_tidying())
    }
}
