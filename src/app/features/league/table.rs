//! A division's table, as text and as a picture.

use super::names::Names;
use crate::app::lifecycle::Work;
use crate::app::lifecycle::league::ending::kept_promotions;
use crate::app::protocol::{Drawing, Picture};
use crate::app::wording::{LONGEST_ALT, Words, clipped, drawable_name, say, small};
use crate::model::{Mark, Season, SeasonStage, Table, TableRow, UserId};
use crate::render::{Crosstable, CrosstableMark, CrosstableRow, Movement, drawable};
use crate::store::StoreResult;

pub struct TableView<'a> {
    words: Words,
    season: &'a Season,
    pub table: Table,
    /// These two are empty until the season has ended.
    champions: Vec<UserId>,
    going_up: Vec<UserId>,
}

impl<'a> TableView<'a> {
    pub fn new(
        work: Work<'_>,
        words: Words,
        season: &'a Season,
        division: u32,
    ) -> StoreResult<Self> {
        let mut view = Self {
            words,
            season,
            table: work.tx.table(season.id, division)?,
            champions: Vec::new(),
            going_up: Vec::new(),
        };
        if season.stage != SeasonStage::Finished {
            return Ok(view);
        }
        if division == 1 {
            view.champions = view.table.winners();
        }
        view.going_up = kept_promotions(work, season)?.concat();
        Ok(view)
    }

    /// Everybody who began the season in this division.
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        let listed = self.table.rows.iter().map(|row| &row.entrant);
        listed
            .chain(&self.table.struck)
            .map(|entrant| entrant.player)
    }

    pub fn lines(&self, names: &Names) -> Vec<String> {
        let words = self.words;
        let title = words.season_title(self.season);
        let mut lines = vec![format!("**{title}** · {}", self.subtitle())];
        for row in &self.table.rows {
            let cell = |marks: Vec<Mark>| match &marks[..] {
                [] => "■".repeat(self.games_a_pair()),
                marks => marks.iter().map(|mark| mark.sign()).collect(),
            };
            let cells = Vec::from_iter(self.marks(row).into_iter().map(cell)).join(" ");
            let movement = match self.movement(row) {
                Movement::Stays => String::new(),
                Movement::Champion => " 🏆".to_owned(),
                Movement::Up => " ⬆️".to_owned(),
                Movement::Withdrawn => format!(" · {}", say!(words, "crosstable-withdrawn")),
            };
            let name = names.mention(row.entrant.player);
            lines.push(format!(
                "`{cells}` **{}.** {name} · {}{movement}",
                row.place,
                self.figures(row)
            ));
        }
        let struck = Vec::from_iter(self.table.struck.iter().map(|entrant| entrant.player));
        if !struck.is_empty() {
            lines.push(small(&say!(
                words,
                "crosstable-struck",
                players = names.list(&struck)
            )));
        }
        lines.push(small(&format!(
            "{} {}",
            say!(words, "crosstable-order"),
            say!(words, "crosstable-key")
        )));
        lines
    }

    pub fn picture(&self, names: &Names) -> Picture {
        let words = self.words;
        let name = self.season.terms.name.as_deref().and_then(drawable);
        let mut alt = vec![format!(
            "{}. {}.",
            words.season_label(self.season),
            self.subtitle()
        )];
        let mut rows = Vec::new();
        for row in &self.table.rows {
            let player = names.player(row.entrant.player);
            alt.push(format!("{}. {}, {}.", row.place, player.name(), row.points));
            rows.push(CrosstableRow {
                place: row.place,
                name: drawable_name(player).unwrap_or_else(|| "…".to_owned()),
                marks: self.marks(row).into_iter().map(drawn).collect(),
                points: row.points.to_string(),
                tie_break: row.sonneborn_berger.to_string(),
                movement: self.movement(row),
            });
        }
        let crosstable = Crosstable {
            title: words.season_called(self.season, name),
            subtitle: self.subtitle(),
            points_head: say!(words, "crosstable-points"),
            tie_break_head: say!(words, "crosstable-tie-break"),
            key: say!(words, "crosstable-key"),
            rows,
        };
        Picture {
            drawing: Drawing::Crosstable(crosstable),
            alt: clipped(&alt.join("\n"), LONGEST_ALT),
        }
    }

    fn subtitle(&self) -> String {
        let words = self.words;
        let (played, games) = self.table.progress();
        let state = match self.season.stage {
            SeasonStage::Finished => say!(words, "crosstable-final"),
            SeasonStage::Cancelled => say!(words, "crosstable-cancelled"),
            _ => say!(words, "crosstable-progress", played = played, games = games),
        };
        format!(
            "{} · {state}",
            say!(words, "division", number = self.table.division)
        )
    }

    fn figures(&self, row: &TableRow) -> String {
        let tie_break = say!(self.words, "crosstable-tie-break");
        format!("**{}** · {tie_break} {}", row.points, row.sonneborn_berger)
    }

    fn marks(&self, row: &TableRow) -> Vec<Vec<Mark>> {
        let against = |other: &TableRow| self.table.marks(&row.entrant, &other.entrant).collect();
        self.table.rows.iter().map(against).collect()
    }

    fn games_a_pair(&self) -> usize {
        let cells = self
            .table
            .rows
            .iter()
            .take(1)
            .flat_map(|row| self.marks(row));
        cells.map(|marks| marks.len()).fold(1, usize::max)
    }

    fn movement(&self, row: &TableRow) -> Movement {
        let player = &row.entrant.player;
        if row.entrant.withdrawal.is_some() {
            Movement::Withdrawn
        } else if self.champions.contains(player) {
            Movement::Champion
        } else if self.going_up.contains(player) {
            Movement::Up
        } else {
            Movement::Stays
        }
    }
}

fn drawn(marks: Vec<Mark>) -> Vec<CrosstableMark> {
    let draw = |mark: Mark| CrosstableMark {
        sign: mark.sign(),
        half_points: (!matches!(mark, Mark::Running | Mark::Void)).then(|| mark.half_points()),
    };
    marks.into_iter().map(draw).collect()
}
