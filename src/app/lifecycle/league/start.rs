//! Starting a season: its seeds, its divisions and their games.

use super::{ending, posts};
use crate::app::lifecycle::start::{self, Placement};
use crate::app::lifecycle::work::Work;
use crate::engine::boards::Deck;
use crate::model::{
    BoardChoice, Concern, Entrant, GameTerms, Job, LeaguePost, Origin, Rating, Season, SeasonId,
    SeasonStage, Side, Stakes, Table, Urgency, UserId, Venue, divide, keep_promotions, next_order,
    promotions, schedule,
};

use crate::rules::colour::ByColour;
use crate::store::{NewGame, Standings, StoreResult};

/// Everybody's division is fixed at once, and the games follow, a division to a batch.
pub fn begin(work: Work<'_>, mut season: Season) -> StoreResult<Season> {
    let last_tables = match season.previous {
        Some(previous) => work.tx.tables(&work.tx.known_season(previous)?)?,
        None => Vec::new(),
    };
    let order = seeding(work, &season, &last_tables)?;
    let seed_of = |player: UserId| order.iter().position(|&it| it == player);
    let blocks = work.tx.blocks_among_entrants(season.id)?.into_iter();
    let apart = blocks.filter_map(|[one, other]| Some([seed_of(one)?, seed_of(other)?]));
    let seeds_of = |players: Vec<UserId>| players.into_iter().filter_map(seed_of).collect();
    let promoted: Vec<Vec<usize>> = promotions(&last_tables).into_iter().map(seeds_of).collect();
    for (division, seeds) in (1..).zip(divide(order.len(), &Vec::from_iter(apart), &promoted)) {
        for seed in seeds {
            let entrant = Entrant::new(order[seed], seed, division);
            work.tx.save_entrant(season.id, &entrant)?;
        }
        season.divisions = division;
    }
    season.stage = SeasonStage::Playing {
        overtime_from: work.now.playing + Season::TIME_BEFORE_OVERTIME,
    };
    work.tx.save_season(&season)?;
    work.tx
        .remove_concern(season.terms.server, Concern::LeaguePostDeleted)?;
    posts::refresh(work, &season, LeaguePost::SignUp)?;
    for first_division in season.first_divisions_of_posts() {
        posts::show(work, &season, LeaguePost::Start { first_division })?;
    }
    work.begin_job(job(&season, 1), || start_division(work, season.id, 1))?;
    Ok(season)
}

/// Those who finished the last season keep its order, and the rest follow by rating.
fn seeding(work: Work<'_>, season: &Season, last_tables: &[Table]) -> StoreResult<Vec<UserId>> {
    let entries = work.tx.entries(season.id)?;
    let mut order = next_order(last_tables);
    order.retain(|player| entries.contains(player));
    let mut newcomers = Vec::new();
    for player in entries.into_iter().filter(|player| !order.contains(player)) {
        let standing = work
            .tx
            .standing(Standings::Shown, season.terms.server, player)?;
        newcomers.push((standing.map_or(Rating::START, |it| it.rating).value, player));
    }
    // The sort is stable, so of two with the same rating the earlier entry comes first.
    newcomers.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    order.extend(newcomers.into_iter().map(|(_, player)| player));
    keep_promotions(&mut order, last_tables);
    Ok(order)
}

/// Starts one division's games, and returns the job for the rest.
pub fn start_division(work: Work<'_>, season: SeasonId, division: u32) -> StoreResult<Option<Job>> {
    let Some(season) = work.tx.season(season)?.filter(Season::is_playing) else {
        return Ok(None);
    };
    posts::show_table(work, &season, division)?;
    let mut entrants = work.tx.entrants_of(season.id, division)?;
    entrants.retain(|entrant| entrant.withdrawal.is_none());
    let mut boards = Deck::shipped().lot();
    work.shuffle(&mut boards);
    // Hundreds of threads must not hold up the posts of games that people are playing.
    let unhurried = work.with_urgency(Urgency::Repost);
    for (pair, board) in schedule(entrants.len()).into_iter().zip(boards) {
        let entrant = |colour| entrants[pair[colour]];
        let new = NewGame {
            server: season.terms.server,
            origin: Origin::League {
                season: season.id,
                division,
                seeds: ByColour::from_fn(|colour| entrant(colour).seed),
            },
            sides: ByColour::from_fn(|colour| Side::Person(entrant(colour).player)),
            terms: GameTerms {
                stakes: Stakes::Rated,
                language: season.terms.language,
                board: BoardChoice::Numbered(board),
            },
            clock: season.terms.clock,
            board: start::numbered_board(board)?,
            venue: Venue::in_channel(season.terms.channel),
        };
        start::start(unhurried, &new, Placement::BareThread)?;
    }
    if division < season.divisions {
        return Ok(Some(job(&season, division + 1)));
    }
    ending::finish_if_played_out(work, season)?;
    Ok(None)
}

fn job(season: &Season, division: u32) -> Job {
    Job::StartDivisions {
        server: season.terms.server,
        season: season.id,
        division,
    }
}
