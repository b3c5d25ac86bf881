//! The command line: flags, start-up and exit codes.

mod analysis;
mod boards;
mod doctor;
mod env_file;
mod files;
mod findings;
mod health;
mod hosting;
mod logging;
mod memory;
mod progress;
mod proofs;
mod settings;
mod setup;
mod tools;
mod upkeep;

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand, value_parser};

use crate::console::LocalTable;
use crate::engine::Level;
use crate::rules::Board;
use analysis::Limits;
use settings::HostSettings;
use tools::GameSoFar;
pub use tools::scene;

const TABLE_DATABASE: &str = "samurai-table.db";
const TABLE_PICTURE: &str = "samurai-table.png";

/// The board game Samurai, in Discord or at a terminal.
///
/// With no command, it serves Discord if DISCORD_TOKEN is set, and opens the local table if not.
#[derive(Parser)]
#[command(name = "samurai", version)]
struct Cli {
    /// The board for new games, in place of BOARD_FILE or the standard one: a file, or a number
    #[arg(long, global = true, value_name = "FILE")]
    board: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    OnABoard(BoardCommand),
    /// Check a proof from `solve --proof` against every reply, by the rules alone
    Verify {
        #[arg(value_name = "FILE")]
        proof: PathBuf,
    },
    /// Connect the bot to Discord: take its token, write .env, and print the invite link
    Setup,
    /// Say how the bot is doing, and exit with 1 if something needs its host
    Status {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Check the settings, the database, the token and the commands, and give the status
    Doctor,
    /// Copy the bot's database to a new file, even while it runs
    Backup {
        #[arg(value_name = "FILE")]
        to: PathBuf,
    },
    /// Put a backup in the place of the bot's database, which is set aside
    Restore {
        #[arg(value_name = "FILE")]
        backup: PathBuf,
    },
}

#[derive(Subcommand)]
enum BoardCommand {
    /// Run the Discord bot
    ///
    /// Settings come from the environment or .env: DISCORD_TOKEN, DATABASE_PATH (samurai.db unless
    /// set), BACKUP_DIR, BACKUP_DAYS, OWNER_DMS, HEARTBEAT_URL, BOARD_FILE, and DISCORD_API_URL for a
    /// stand-in Discord.
    Serve,
    /// Play at this terminal, with no Discord
    Play {
        /// Where the table keeps its games
        #[arg(long, value_name = "FILE", default_value = TABLE_DATABASE)]
        database: PathBuf,
        /// Where to write the picture of the board
        #[arg(short, long, value_name = "FILE", default_value = TABLE_PICTURE)]
        output: PathBuf,
        /// Play against the computer, from 1 (a beginner) to 12
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Level::LAST.number())))]
        level: Option<u32>,
        /// Draw boards as text, even on a terminal that can show pictures
        #[arg(long)]
        text: bool,
    },
    /// Print the engine's move, after a second unless a limit is given
    Best {
        #[command(flatten)]
        limits: Limits,
        /// Decides between moves that look equal
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[command(flatten)]
        game: GameSoFar,
    },
    /// Prove a win or a loss for the side to move, for as long as it takes unless a limit is given
    Solve {
        #[command(flatten)]
        limits: Limits,
        /// Search on this many threads. With more than one, no two runs are the same
        #[arg(long, value_name = "N", default_value = "1")]
        threads: NonZeroU8,
        /// Write the whole winning strategy to this file, for `verify` to check
        #[arg(long, value_name = "FILE")]
        proof: Option<PathBuf>,
        #[command(flatten)]
        game: GameSoFar,
    },
    /// Make fair new boards, at a minute or two each, or say how fair a board looks
    Boards(boards::Options),
    /// Make and prove puzzles
    Puzzles {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 2400)]
        count: usize,
    },
    /// Measure what each rule of thumb is worth, in about two minutes
    Strategy {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// How many games to mine. A tenth as many are played to check the result
        #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = value_parser!(u64).range(100..=100_000_000))]
        games: u64,
    },
    /// List the legal moves, one a line
    Moves(GameSoFar),
    /// Count the sequences of DEPTH moves
    Perft {
        depth: u8,
        #[command(flatten)]
        game: GameSoFar,
    },
    /// Draw the position as a PNG, or the whole game if FILE ends in .gif
    Render {
        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Draw a large board with no samurai, to print and play on
        #[arg(long, conflicts_with = "moves")]
        empty: bool,
        #[command(flatten)]
        game: GameSoFar,
    },
}

/// Runs the program.
pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "samurai: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    let settings = HostSettings::load();
    logging::start(
        settings
            .as_ref()
            .ok()
            .and_then(HostSettings::log_filter)
            .as_deref(),
    );
    if let Some(warning) = settings.as_ref().ok().and_then(HostSettings::misnamed_file) {
        progress::warn(&warning);
    }
    match cli.command {
        Some(Command::Verify { proof }) => proofs::verify(&proof),
        Some(Command::Setup) => setup::run(&settings?),
        Some(Command::Status { json }) => health::status::run(&settings?.backups()?, json),
        Some(Command::Doctor) => doctor::run(settings, cli.board),
        Some(Command::Backup { to }) => hosting::back_up(&settings?.database_path(), &to),
        Some(Command::Restore { backup }) => hosting::restore(&settings?.database_path(), &backup),
        Some(Command::OnABoard(command)) => run_on_a_board(Some(command), &settings?, cli.board),
        None => run_on_a_board(None, &settings?, cli.board),
    }
}

fn run_on_a_board(
    command: Option<BoardCommand>,
    settings: &HostSettings,
    board_file: Option<PathBuf>,
) -> Result<()> {
    let board_file = board_file.or_else(|| settings.board_file());
    let chosen_board = board_file.as_deref().map(tools::read_board).transpose()?;
    let board = chosen_board.clone().unwrap_or_else(Board::standard);
    let table = |database: &Path, picture: PathBuf, as_text: bool| {
        let (lock, app) = hosting::open(database, chosen_board.clone())?;
        tools::check_picture_path(&picture, &["png"])?;
        let table = LocalTable::new(app, settings.terminal_language(), picture, as_text)?;
        anyhow::Ok((lock, table))
    };
    match command {
        None if !settings.has_token() => {
            let (_lock, mut table) = table(Path::new(TABLE_DATABASE), TABLE_PICTURE.into(), false)?;
            table.say_how_to_connect()?;
            table.run(chosen_board.clone(), None)
        }
        None | Some(BoardCommand::Serve) => hosting::serve(settings, chosen_board),
        Some(BoardCommand::Play {
            database,
            output,
            level,
            text,
        }) => {
            let (_lock, table) = table(&database, output, text)?;
            table.run(chosen_board.clone(), level.and_then(Level::new))
        }
        Some(BoardCommand::Best { limits, seed, game }) => {
            analysis::best(&game.replay(board)?.game, &limits, seed)
        }
        Some(BoardCommand::Solve {
            limits,
            threads,
            proof,
            game,
        }) => analysis::solve(
            &game.replay(board)?.game,
            &limits,
            threads,
            proof.as_deref(),
        ),
        Some(BoardCommand::Boards(options)) => boards::run(&options),
        Some(BoardCommand::Puzzles { seed, count }) => analysis::puzzles(seed, count),
        Some(BoardCommand::Strategy { seed, games }) => analysis::strategy(seed, games),
        Some(BoardCommand::Moves(game)) => tools::moves(&game.replay(board)?.game),
        Some(BoardCommand::Perft { depth, game }) => tools::perft(&game.replay(board)?.game, depth),
        Some(BoardCommand::Render {
            output,
            empty,
            game,
        }) => tools::render(&game.replay(board)?, empty, &output),
    }
}

/// A broken pipe, as after `samurai moves | head -1`, is no fault.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
