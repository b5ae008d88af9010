//! `run`: the game as JSON lines, one reply to each request.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::career::{SeasonArg, StartArgs};
use super::environment;
use super::one_of;
use super::output::{Failure, Outcome, note, to_stdout};
use super::{adopt, announced, save_path};
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::{Difficulty, Preset, Rules};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::protocol::lines::Lines;
use crate::protocol::reply::{self, Asker, Body, Reply, Served, no_more_games};
use crate::protocol::request::Rejection;
use crate::session::kept_aside;
use crate::store::rules_file::Base;
use crate::store::{self, Autosave, StoreError, rules_file};
use crate::text::Text;

/// Play through JSON lines on stdin and stdout, for bots and tests
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  echo '{"do":"view"}' | robot-arena run --seed 7
  echo '{"do":"options"}' | robot-arena run --career --seed 7
  robot-arena run --seed 7 --save bot.json < monday.jsonl
  robot-arena run --load bot.json --save bot.json < tuesday.jsonl"#)]
pub struct Args {
    /// Play a Career, whose requests `{"do":"options"}` lists
    #[arg(long)]
    career: bool,
    #[command(flatten)]
    start: StartArgs,
    /// Any 64-bit number or any word [default: a random one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Your name in the game [default: Player]
    #[arg(long)]
    name: Option<Name>,
    /// A rules file; a loaded game adopts it
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// A week, three days, or endless
    #[arg(long, value_parser = one_of::<Preset>(), conflicts_with_all = ["career", "load"])]
    preset: Option<Preset>,
    /// How well the rivals play
    #[arg(long, value_parser = one_of::<Difficulty>(), conflicts_with_all = ["career", "load"])]
    difficulty: Option<Difficulty>,
    /// Continue this save, which changes only if --save names it too
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    #[command(flatten)]
    season: SeasonArg,
    /// Save here as the game goes: a new file, or the loaded one
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Also take give_cash, give_gadget, add_robot, add_coin, remove_coin, move_coins and set_price
    #[arg(long)]
    referee: bool,
}

pub fn run(args: &Args) -> Outcome {
    let (mut game, mut autosave) = open(args)?;
    let served = to_stdout(|out| serve(args, &mut game, autosave.as_mut(), out));
    if let Some(autosave) = autosave {
        warn_of_kept_aside(autosave.finish(&game)?);
    }
    served
}

fn warn_of_kept_aside(paths: Vec<PathBuf>) {
    for path in paths {
        note(format_args!("warning: {}", kept_aside(&path, &Text::english())));
    }
}

fn open(args: &Args) -> Result<(Game, Option<Autosave>), Failure> {
    let load = args.load.as_deref().map(save_path);
    let save = args.save.as_deref().map(path_to_write).transpose()?;
    let earlier = earlier_season(args, load.as_deref(), save.as_deref())?;
    let (mut game, autosave) = match (&load, &save) {
        _ if let Some(season) = earlier => (season, None),
        (Some(load), Some(save)) if is_same_file(load, save) => {
            Autosave::open(load).map(|(opened, autosave)| (announced(opened), Some(autosave)))?
        }
        // The copy gets the whole history, wherever it goes.
        (Some(load), Some(_)) => (announced(store::read(load)?.for_play(load)?), None),
        (Some(load), None) => (announced(store::read_recent(load)?.for_play(load)?), None),
        (None, _) => {
            let seed =
                args.seed.clone().unwrap_or_else(|| rand::make_rng::<ChaCha8Rng>().random::<u64>().into());
            (new_game(args, seed, rules_of(args)?)?, None)
        }
    };
    check_is_the_game_asked_for(&game, args)?;
    if let Some(file) = args.rules.as_deref().filter(|_| load.is_some()) {
        adopt(&mut game, file)?;
    }
    let autosave = match (autosave, save) {
        // A program that has had a reply can count on the file, even if it then kills the game.
        (None, Some(save)) => Some(Autosave::create_and_wait(&save, &game)?),
        (autosave, _) => autosave,
    };
    Ok((game, autosave))
}

fn rules_of(args: &Args) -> Result<Rules, Failure> {
    Ok(match args.career {
        true => rules_file::load_over(Base::Career, args.rules.as_deref())?,
        false => rules_file::load(args.rules.as_deref(), args.preset, args.difficulty)?,
    })
}

/// Under the rules of the game that is over, and by default with the seed after its own, as in `simulate`.
fn next_game(args: &Args, last: &Game, seed: Option<Seed>) -> Result<Game, Rejection> {
    if args.load.is_some() || args.save.is_some() {
        return Err(no_more_games("A save holds one game. Leave out --load and --save to play several."));
    }
    let seed = seed.unwrap_or_else(|| last.first_seed().key().wrapping_add(1).into());
    new_game(args, seed, Rules::clone(last.career_rules()))
        .map_err(|_| no_more_games("These rules start no game with that seed."))
}

fn new_game(args: &Args, seed: Seed, rules: Rules) -> Result<Game, Failure> {
    let name = args.name.clone().map_or_else(|| "Player".parse(), Ok)?;
    let options = args.start.options(&rules);
    let mut game = match rules.career {
        Some(_) => Game::career(seed, name, rules, options)?,
        None => Game::new(seed, name, rules),
    };
    game.labels.unranked.insert(Unranked::Program);
    Ok(game)
}

/// Playing on from an earlier season's end makes a branch, which must not replace the Career that went on.
fn earlier_season(args: &Args, load: Option<&Path>, save: Option<&Path>) -> Result<Option<Game>, Failure> {
    if !args.season.is_given() {
        return Ok(None);
    }
    let load = load.ok_or_else(|| Failure::new("--season picks a season of a save, so it needs --load"))?;
    let Some(mut season) = args.season.earlier(&store::read_recent(load)?.game)? else {
        return Ok(None);
    };
    if save.is_some_and(|save| is_same_file(load, save)) {
        return Err(Failure::new(
            "that season is over, and would replace those after it. Give --save another file.",
        ));
    }
    season.labels.unranked.insert(Unranked::Branched);
    let opened = store::Opened { game: season, summary: None, warnings: Vec::new() };
    Ok(Some(announced(opened.for_play(load)?)))
}

fn path_to_write(save: &Path) -> Result<PathBuf, StoreError> {
    environment::home().map_or_else(|_| Ok(save.to_owned()), |home| home.resolve_for_writing(save))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// A script may repeat the options that started a game when it loads, but cannot change them.
fn check_is_the_game_asked_for(game: &Game, args: &Args) -> Outcome {
    let (seed, name) = (game.first_seed(), &game.host_view().me().name);
    let (progress, asked) = (game.world().progress(), args.start.options(game.rules()));
    let differing = match args {
        Args { career: true, .. } if game.rules().career.is_none() => {
            "mode is Classic, not --career".to_owned()
        }
        Args { seed: Some(asked), .. } if asked != seed => format!("--seed is {seed}"),
        Args { name: Some(asked), .. } if asked != name => format!("--name is {name}"),
        _ => match progress {
            None if args.start.are_given() => {
                return Err(Failure::new(
                    "only a Career has a --level, a --stable and a --twist. Add --career.",
                ));
            }
            Some(own) if asked.level.is_some_and(|level| level != own.level) => {
                format!("--level is {}", own.level)
            }
            Some(own) if asked.stable.is_some_and(|id| id != own.stable) => {
                format!("--stable is {}", own.stable)
            }
            Some(own) if asked.twist.is_some() && asked.twist != own.chosen_twist => {
                own.chosen_twist.map_or("--twist was not given".to_owned(), |id| format!("--twist is {id}"))
            }
            _ => return Ok(()),
        },
    };
    Err(Failure::Usage(format!("error: the loaded game's {differing}. Leave that option out.")))
}

fn serve(args: &Args, game: &mut Game, mut autosave: Option<&mut Autosave>, out: &mut dyn Write) -> Outcome {
    let mut lines = Lines::new(std::io::stdin());
    let mut is_troubled = false;
    loop {
        if let Some(autosave) = &mut autosave {
            autosave.request(game);
            autosave.take_archived().inspect(|archived| archived.drop_from(game));
            let trouble = autosave.trouble();
            if let Some(trouble) = trouble.as_ref().filter(|_| !is_troubled) {
                note(format_args!("warning: {trouble} Saving will be tried again."));
            }
            is_troubled = trouble.is_some();
            warn_of_kept_aside(autosave.take_kept_aside());
        }
        // A bot may be waiting for its reply; a file of requests is not.
        if !lines.has_one_ready() {
            out.flush()?;
        }
        let Some(line) = lines.read()? else { return Ok(()) };
        if !line.as_ref().is_ok_and(|line| line.is_empty()) {
            out.write_all(&answer(args, game, line).line())?;
        }
    }
}

fn answer(args: &Args, game: &mut Game, line: Result<&str, Rejection>) -> Reply {
    let asker = Asker { seat: game.current_view().me().id, is_referee: args.referee };
    let (id, served) = reply::serve(line, game, asker);
    let body = served.and_then(|served| match served {
        Served::Looked(body) => Ok(body),
        Served::Played(_) => Ok(Body::done(game.last_events())),
        Served::WantsNextGame(seed) => {
            *game = next_game(args, game, seed)?;
            Ok(Body::done(Vec::new()))
        }
    });
    Reply::new(id, body)
}
