//! Tells the ledger what has begun and ended, and holds what is stored and posted against it.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::ledger::{Division, Pairing, PlayedSeason, Seat};
use super::simulation::{SERVER, Simulation};
use crate::model::{
    DAY, GameId, GameNotice, GamePost, LeagueNotice, LeaguePost, News, Notice, NoticeId,
    PersonNotice, Removal, Season, SeasonId, SeasonStage, UserId,
};
use crate::tests::support::name_of;

/// After eight weeks, each side of a game has at most a week on its clock and 30 days of vacation.
const LONGEST_SEASON: Duration = DAY.saturating_mul(8 * 7 + 2 * (7 + 30));

impl Simulation {
    pub fn check(&mut self) {
        let last_boards = self.note_deliveries();
        self.note_games(&last_boards);
        self.note_a_start();
        self.check_seasons(self.ledger.seasons.len().saturating_sub(2));
        assert_eq!(self.read(|tx| tx.ladder(SERVER)).0, self.ledger.ladder);
        if self.trouble.is_some() {
            return;
        }
        assert!(
            self.seen.boards == self.boards_owed,
            "a board is lost or doubled"
        );
        assert_eq!(self.seen.withdrawals_told, self.ledger.withdrawals_told);
        assert_eq!(self.seen.idlers_told, self.ledger.idlers);
        assert_eq!(self.seen.ladder_timeouts, self.ledger.ladder_timeouts);
    }

    /// Gives the newest board of each game that has had one in this step.
    fn note_deliveries(&mut self) -> BTreeMap<GameId, NoticeId> {
        let delivered = self.script.world.delivered[self.seen.deliveries..].to_vec();
        self.seen.deliveries += delivered.len();
        let mut last_boards = BTreeMap::new();
        for queued in delivered {
            match queued.notice {
                Notice::Game(game, GameNotice::Post(GamePost::Board { .. })) => {
                    *self.seen.boards.entry(game).or_default() += 1;
                    last_boards.insert(game, queued.id);
                }
                Notice::League(season, LeagueNotice::Post { post }) => {
                    let message = self.read(|tx| tx.league_post(season, post)).message;
                    let posts = self.seen.league_posts.entry(described(season, post));
                    posts.or_default().extend(message);
                    if matches!(post, LeaguePost::Overtime { .. }) {
                        self.count("overtime");
                    }
                }
                Notice::Person(_, PersonNotice::Removed { why }) => self.note_removal(why),
                Notice::Game(
                    _,
                    GameNotice::Post(GamePost::News {
                        about: News::Climbed { .. },
                        ..
                    }),
                ) => self.count("climb"),
                _ => {}
            }
        }
        last_boards
    }

    fn note_removal(&mut self, why: Removal) {
        match why {
            Removal::LeagueAbsence | Removal::LeagueModerator => {
                self.seen.withdrawals_told += 1;
                self.count("withdrawal");
            }
            Removal::LadderTimeout => self.seen.ladder_timeouts += 1,
            Removal::LadderIdle => {
                self.seen.idlers_told += 1;
                self.count("idle");
            }
        }
    }

    /// Games that end in one step are taken in the order in which their last boards were queued.
    fn note_games(&mut self, last_boards: &BTreeMap<GameId, NoticeId>) {
        let running = self.read(|tx| tx.running_games_on(SERVER, GameId(0), u32::MAX));
        for &id in &running {
            if id > self.newest_game {
                let game = self.script.world.app.game(id).unwrap();
                self.running.insert(id, game.user_ids());
                self.boards_owed.insert(id, 1);
                self.newest_game = id;
            }
        }
        let has_ended = |id: &GameId, _: &mut _| running.binary_search(id).is_err();
        let mut ended = Vec::from_iter(self.running.extract_if(.., has_ended));
        ended.sort_by_key(|(id, _)| last_boards.get(id));
        for (id, players) in ended {
            let ending = self.script.world.app.game(id).unwrap().ending.unwrap();
            self.ledger.note_ending(id, players, ending);
            *self.boards_owed.entry(id).or_default() += 1;
        }
        // The word to an idle player may wait for its channel, so it is only counted.
        let stored = self.read(|tx| tx.ladder(SERVER)).0;
        let mut idle = self.ledger.ladder.clone();
        idle.retain(|it| !stored.contains(it));
        for player in idle {
            self.ledger.idlers += 1;
            assert!(
                self.ledger
                    .at_stake
                    .values()
                    .all(|it| !it.contains(&player))
            );
            self.ledger.leave_ladder(player);
        }
    }

    fn note_a_start(&mut self) {
        let known = self.ledger.seasons.last().map(|season| season.id);
        let current = self.read(|tx| tx.current_season(SERVER)).unwrap();
        if !current.is_playing() || known == Some(current.id) {
            return;
        }
        let divisions =
            Vec::from_iter((1..=current.divisions).map(|it| self.division(&current, it)));
        let sizes = || divisions.iter().map(|division| division.seats.len());
        let entrants = self.read(|tx| tx.entries(current.id)).len();
        assert_eq!(
            (sizes().sum(), divisions.len()),
            (entrants, entrants.div_ceil(7))
        );
        assert!(sizes().max().unwrap() - sizes().min().unwrap() <= 1);
        divisions.iter().for_each(check_pairings);
        let began = self.read(|tx| tx.stopwatch()).playing;
        self.ledger.seasons.push(PlayedSeason {
            id: current.id,
            began,
            divisions,
        });
        self.count("season");
    }

    /// A division that has just begun. It is read from the games themselves.
    fn division(&mut self, season: &Season, number: u32) -> Division {
        let entrants = self.read(|tx| tx.entrants_of(season.id, number));
        let seat_of = |player| entrants.iter().position(|it| it.player == player);
        let mut games = BTreeMap::new();
        let mut boards = HashSet::new();
        for (division, id) in self.read(|tx| tx.games_of_season(season.id)) {
            if division == number {
                let game = self.script.world.app.game(id).unwrap();
                assert!(boards.insert(game.state.board().to_string()));
                assert!(
                    game.venue.parent.is_some() || self.trouble.is_some(),
                    "game {id} has no thread"
                );
                let pairing = Pairing {
                    seats: game.user_ids().map(|player| seat_of(player).unwrap()),
                    ..Pairing::default()
                };
                games.insert(id, pairing);
            }
        }
        let seats = entrants.iter().map(|entrant| Seat {
            player: Some(entrant.player),
            ..Seat::default()
        });
        Division {
            seats: seats.collect(),
            games,
        }
    }

    /// Checks the seasons from the one at `first`.
    pub fn check_seasons(&mut self, first: usize) {
        let now = self.read(|tx| tx.stopwatch()).playing;
        for index in first..self.ledger.seasons.len() {
            let id = self.ledger.seasons[index].id;
            let (stored, games) =
                self.read(|tx| Ok((tx.known_season(id)?, tx.games_of_season(id)?)));
            let season = &self.ledger.seasons[index];
            let expected = season.divisions.iter().flat_map(|it| it.games.keys());
            assert!(games.iter().map(|(_, game)| game).eq(expected));
            assert_eq!(stored.stage == SeasonStage::Finished, season.is_over());
            assert!(
                season.is_over()
                    || now < season.began + LONGEST_SEASON + self.time_in_trouble
                    || self.trouble.is_some()
            );
            if self.trouble.is_none() {
                self.check_posts(season);
            }
        }
        let finished = self.ledger.seasons.iter().rfind(|season| season.is_over());
        let champions = finished.map(champions).unwrap_or_default();
        let holders = &self.script.world.role_holders;
        let is_due = |it: &&UserId| !self.ledger.once_banned.contains(it);
        assert!(
            champions
                .iter()
                .filter(is_due)
                .all(|it| holders.contains(it))
        );
        assert!(
            holders
                .iter()
                .all(|it| champions.contains(it) && !self.banned.contains(it))
        );
    }

    /// The texts of the messages of this post that members can still come upon.
    pub fn standing(&self, season: SeasonId, post: LeaguePost) -> Vec<String> {
        let messages = self
            .seen
            .league_posts
            .get(&described(season, post))
            .into_iter()
            .flatten();
        let standing = messages.filter(|&&id| self.stands(id));
        standing
            .map(|&id| self.script.world.posted(id).message.markdown())
            .collect()
    }

    fn check_posts(&self, season: &PlayedSeason) {
        let times_posted = |post| {
            self.seen
                .league_posts
                .get(&described(season.id, post))
                .map_or(0, Vec::len)
        };
        assert!(self.standing(season.id, LeaguePost::SignUp).len() <= 1);
        assert_eq!(times_posted(LeaguePost::Start { first_division: 1 }), 1);
        assert_eq!(times_posted(LeaguePost::End), usize::from(season.is_over()));
        for (number, division) in (1..).zip(&season.divisions) {
            match &self.standing(season.id, LeaguePost::Table { division: number })[..] {
                [table] => check_table(table, division),
                [] if season.is_over() => {}
                _ => panic!("division {number} has not one table"),
            }
        }
    }
}

fn described(season: SeasonId, post: LeaguePost) -> String {
    format!("{season} {post:?}")
}

fn champions(season: &PlayedSeason) -> HashSet<UserId> {
    let mut lines = season.divisions[0].table();
    lines.retain(|line| !line.has_withdrawn && line.has_moved && line.points != "0");
    let best = lines.iter().filter(|line| line.place == lines[0].place);
    best.filter_map(|line| line.player).collect()
}

fn check_pairings(division: &Division) {
    let size = division.seats.len();
    let games = |seats: [usize; 2]| {
        division
            .games
            .values()
            .filter(|it| it.seats == seats)
            .count()
    };
    for one in 0..size {
        for other in 0..one {
            match [games([one, other]), games([other, one])] {
                [1, 1] if size <= 5 => {}
                [1, 0] | [0, 1] if size > 5 => {}
                wrong => panic!("in a division of {size}, a pair has {wrong:?} games"),
            }
        }
        let [reds, blacks] = [0, 1].map(|side| {
            division
                .games
                .values()
                .filter(|it| it.seats[side] == one)
                .count()
        });
        assert!(reds.abs_diff(blacks) <= 1);
    }
}

fn check_table(posted: &str, division: &Division) {
    let rows = Vec::from_iter(posted.lines().filter(|line| line.starts_with('`')));
    let expected = division.table();
    assert_eq!(rows.len(), expected.len(), "{posted}");
    for (row, line) in rows.into_iter().zip(expected) {
        let place = format!("**{}.** ", line.place);
        let name = line.player.map(|it| format!("{} ·", name_of(it)));
        let figures = format!(" · **{}** · SB {} ", line.points, line.sonneborn_berger);
        let row = format!("{row} ");
        let is_right = row.contains(&(place + &name.unwrap_or_default()))
            && row.contains(&figures)
            && row.contains("withdrawn") == line.has_withdrawn;
        assert!(is_right, "{row} lacks {figures} in\n{posted}");
    }
}
