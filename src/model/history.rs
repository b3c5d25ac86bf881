//! The run of events that a database has kept. A restore, or a new database, begins another.

/// It begins every posted control. Another history gives its games the same numbers, so its controls
/// must mean nothing here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(pub String);

impl History {
    /// This much of a control's 100 characters is taken.
    pub const LONGEST: usize = 6;

    pub fn mark(&self, control: &str) -> String {
        format!("{}{control}", self.0)
    }

    /// There is none if the control was marked in another history.
    pub fn unmark<'a>(&self, marked: &'a str) -> Option<&'a str> {
        marked.strip_prefix(&self.0)
    }
}
