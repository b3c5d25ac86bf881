//! What the outbox hands to a front end to send, and what the front end reports back.

use std::time::Duration;

use super::reply::{Message, Row};
use super::request::ComputerTurn;
use super::thought::Question;
use crate::model::{
    AccessQuery, AccessReport, ChannelId, MessageId, Post, Queued, RoleId, ServerId, SteadyTime,
    UserId, WallTime,
};

/// A notice, ready to send.
#[derive(Debug)]
pub struct Delivery {
    pub queued: Queued,
    pub action: DeliveryAction,
    /// This is set if an earlier try, before a failure or a restart, may have got through.
    pub doubt: Option<Doubt>,
    /// The channel of the DM that it is for, if that has been opened before.
    pub dm_channel: Option<ChannelId>,
}

/// Where to look for a post that may have landed already.
#[derive(Debug)]
pub struct Doubt {
    /// It cannot be older than this.
    pub since: WallTime,
    /// These messages are other notices' posts, however alike they read.
    pub others: Vec<MessageId>,
}

/// One thing to do at the notice's address.
#[derive(Debug)]
pub enum DeliveryAction {
    OpenThread {
        from: MessageId,
        name: String,
    },
    /// Opens a thread that hangs on no post.
    OpenBareThread {
        name: String,
    },
    RenameThread {
        name: String,
    },
    Post {
        message: Message,
        /// This is the same on every attempt, so that Discord recognises a repeat.
        nonce: String,
    },
    /// Changes the text and the controls, and leaves any picture.
    Edit(MessageId, Message),
    /// Changes the whole post, with its picture.
    Replace(MessageId, Message),
    /// Changes the controls alone.
    SetControls(MessageId, Vec<Row>),
    LookUp(AccessQuery),
    /// Asks whether every member can read the channel.
    Survey,
    /// Has the computer answer the server, before the next board is posted.
    Think(Question),
    /// Gives a role, or takes it away.
    SetRole {
        server: ServerId,
        role: RoleId,
        player: UserId,
        is_given: bool,
    },
}

impl DeliveryAction {
    /// `message`, as the post of the notice `queued`.
    pub fn post(queued: &Queued, message: Message) -> Self {
        // The time keeps a fresh database from repeating the nonces of an old one.
        let nonce = format!("{:x}-{:x}", queued.created_at.0, queued.id.0);
        Self::Post { message, nonce }
    }

    /// What it is, for the log.
    pub fn description(&self) -> &'static str {
        match self {
            Self::OpenThread { .. } | Self::OpenBareThread { .. } => "opening a thread",
            Self::RenameThread { .. } => "renaming a thread",
            Self::Post { .. } => "posting",
            Self::Edit(..) | Self::Replace(..) | Self::SetControls(..) => "editing a post",
            Self::Think(_) => "thinking",
            Self::SetRole { .. } => "changing a role",
            Self::LookUp(_) | Self::Survey => "looking up who can see a channel",
        }
    }
}

/// How a delivery went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Receipt {
    ThreadOpened(ChannelId),
    Posted(Post),
    /// An earlier try had got through after all.
    Found(Post),
    LookedUp(AccessReport),
    Surveyed {
        is_seen_by_all: bool,
    },
    Answered(ComputerTurn),
    Done,
    Failed(Failure),
}

impl Receipt {
    /// The message that the notice has become.
    pub fn post(&self) -> Option<Post> {
        match *self {
            Self::Posted(post) | Self::Found(post) => Some(post),
            Self::ThreadOpened(_)
            | Self::LookedUp(_)
            | Self::Surveyed { .. }
            | Self::Answered(_)
            | Self::Done
            | Self::Failed(_) => None,
        }
    }

    /// Whether it has failed, and would fail again.
    pub fn is_turned_away(&self) -> bool {
        matches!(self, Self::Failed(failure) if !matches!(failure, Failure::Passing | Failure::Limited(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It may work later, and may even have worked.
    Passing,
    /// It did not work, and must not be tried again for this long.
    Limited(Duration),
    /// The bot lacks a permission that it needs.
    Forbidden,
    /// The channel has been deleted.
    ChannelGone,
    /// The message that was to be edited has been deleted.
    MessageGone,
    /// Somebody has said no, as with a lock or closed DMs.
    Refused,
}

impl Failure {
    /// How long until the notice is tried again, unless it is given up.
    pub fn pause_of(self, queued: &Queued) -> Option<Duration> {
        match self {
            Self::Passing => Some(queued.retry_pause()),
            Self::Limited(wait) => Some(wait),
            Self::Forbidden | Self::ChannelGone | Self::MessageGone | Self::Refused => None,
        }
    }

    pub fn is_unreachable(self) -> bool {
        matches!(self, Self::Forbidden | Self::ChannelGone)
    }

    /// Whether the notice, which is a DM, will not arrive in time.
    pub fn ends_the_dm(self, queued: &Queued, now: SteadyTime) -> bool {
        let waited = now.since(queued.created_at);
        self.pause_of(queued)
            .is_none_or(|pause| waited + pause > Queued::LONGEST_WAIT_FOR_A_DM)
    }
}
