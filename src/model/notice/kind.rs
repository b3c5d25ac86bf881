//! What a notice asks of Discord.

/// Discord limits the rate of each kind by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    NewThread,
    BareThread,
    Post,
    Lookup,
    Edit,
    ThreadUpkeep,
    Role,
    Survey,
}
