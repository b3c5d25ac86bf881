//! Why a request ends early.

use crate::app::protocol::Message;
use crate::model::AccessQuery;
use crate::store::StoreError;

/// In each case, the request's transaction is rolled back.
#[derive(Debug)]
pub enum HandlerError {
    /// The asker can put this right, and is told how in private.
    Refusal(Box<Message>),
    /// Discord must be asked first, and the request then comes again.
    NeedsLookup(AccessQuery),
    Store(StoreError),
}

pub type HandlerResult<T = Message> = Result<T, HandlerError>;

impl From<StoreError> for HandlerError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Message> for HandlerError {
    fn from(message: Message) -> Self {
        Self::Refusal(Box::new(message))
    }
}

impl From<String> for HandlerError {
    fn from(text: String) -> Self {
        Message::from(text).into()
    }
}
