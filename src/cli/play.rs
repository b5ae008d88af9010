//! The ways into the game itself: the title screen, `new`, `career`, `exhibition`, `load`, and the replay viewer.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::bots::RivalArgs;
use super::career::{SeasonArg, StartArgs};
use super::environment;
use super::friends::{ExhibitionArgs, stable_of};
use super::output::{Failure, Outcome, print_line};
use super::{one_of, replay};
use crate::domain::career::casting::CareerOptions;
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::{Difficulty, Preset};
use crate::game::Game;
use crate::game::replay::Replay;
use crate::protocol::bot::Bot;
use crate::session::start::{Origin, new_career, new_exhibition, new_game};
use crate::session::{ExitMessage, Launch, Session, Surroundings, open_settings, warnings};
use crate::store::rules_file::Base;
use crate::store::settings::Settings;
use crate::store::{self, Autosave, StoreError, rules_file};
use crate::terminal::Abilities;
use crate::{plain, tui};

/// Start a Classic game: a week of fights, the yard, six coins and tournaments
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena new --name Ada --difficulty hard
  robot-arena new --daily
  robot-arena new --preset sandbox --save my-sandbox")]
pub struct NewArgs {
    /// Any 64-bit number or any word; the game is then unranked [default: a fresh one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Your name in the game [default: the last one used]
    #[arg(long)]
    name: Option<Name>,
    /// A rules file, holding the keys that differ from the built-in rules
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// A week, three days, or endless with a live clock
    #[arg(long, value_parser = one_of::<Preset>())]
    preset: Option<Preset>,
    /// How well the rivals play
    #[arg(long, value_parser = one_of::<Difficulty>())]
    difficulty: Option<Difficulty>,
    /// Today's challenge, seeded from the UTC date
    #[arg(long, conflicts_with_all = ["seed", "bot"])]
    daily: bool,
    /// Race a friend: take their save's seed and rules, and chart their net worth beside yours
    #[arg(long, value_name = "SAVE", conflicts_with_all = ["seed", "rules", "preset", "difficulty", "daily", "bot"])]
    ghost: Option<PathBuf>,
    /// A new file or slot to save in [default: a fresh slot]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    rival: RivalArgs,
}

/// Start a Career: build robots, walk the town by day, and meet a rival's stable each night
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena career
  robot-arena career --seed tuesday --name Ada
  robot-arena career --level 2 --stable hustlers
  robot-arena career --invite bo.txt
  robot-arena career --daily
  robot-arena career --rules my-gadgets.toml
  robot-arena career --rules my-twist.toml --twist mud")]
pub struct CareerArgs {
    /// Any 64-bit number or any word [default: a fresh one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Your name in the game [default: the last one used]
    #[arg(long)]
    name: Option<Name>,
    #[command(flatten)]
    start: StartArgs,
    /// Today's challenge: one season, the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "level", "stable", "twist", "bot", "invite"])]
    daily: bool,
    /// A friend's stable as a rival: its code, a file that holds one, or their save. Up to three times
    #[arg(long, value_name = "STABLE")]
    invite: Vec<String>,
    /// A rules file, holding the keys that differ from `rules print --career`
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// A new file or slot to save in [default: a fresh slot]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    rival: RivalArgs,
}

/// Continue a saved game
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena load game-1
  robot-arena load game-1 --rules more-coins.toml")]
pub struct LoadArgs {
    /// A path or a slot name
    save: PathBuf,
    /// Adopt these rules, as a recorded step; otherwise a game keeps its own
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    #[command(flatten)]
    season: SeasonArg,
    #[command(flatten)]
    rival: RivalArgs,
}

/// What a game is opened with. It is made first, so that no file is touched without a terminal.
pub struct Launcher {
    surroundings: Surroundings,
    abilities: Abilities,
    settings: Settings,
    /// The message to open on, in the language of the settings.
    notice: Option<String>,
    is_plain: bool,
}

impl Launcher {
    pub fn new(is_plain: bool) -> Result<Self, Failure> {
        let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        if !is_plain && !has_terminal {
            return Err(Failure::new(
                "the game needs a terminal. Programs play through `robot-arena run`, and --plain plays in plain lines.",
            ));
        }
        let (surroundings, abilities) =
            (environment::surroundings()?, Abilities::read(environment::variable));
        let (settings, notice) = open_settings(&surroundings);
        Ok(Self { surroundings, abilities, settings, notice, is_plain: is_plain || !abilities.moves_cursor })
    }

    fn origin_of(&self, seed: Option<Seed>, is_daily: bool) -> Origin {
        if is_daily {
            Origin::Daily(self.surroundings.clock.today())
        } else {
            seed.map_or(Origin::Fresh, Origin::Chosen)
        }
    }

    fn path_to_write(&self, save: Option<&Path>) -> Result<Option<PathBuf>, StoreError> {
        save.map(|save| self.surroundings.home.resolve_for_writing(save)).transpose()
    }

    pub fn title(self) -> Outcome {
        self.enter(Launch::Title)
    }

    pub fn start(mut self, args: NewArgs) -> Outcome {
        let name = args.name.unwrap_or_else(|| self.surroundings.usual_name(&self.settings));
        let path = self.path_to_write(args.save.as_deref())?;
        let bot = args.rival.start()?;
        let game = match args.ghost {
            Some(friend) => {
                let opened = store::read(&self.surroundings.home.resolve(&friend))?;
                self.tell_of_damage(&opened);
                let friend = opened.game;
                if friend.rules().career.is_some() {
                    let (seed, mend) =
                        (friend.first_seed(), "Play the same one with `robot-arena career --seed");
                    return Err(Failure::new(format_args!(
                        "a Career is not won by net worth, so it has no ghost. {mend} {seed}`."
                    )));
                }
                Replay::new(friend)?.race(name)
            }
            None => {
                let rules = rules_file::load(args.rules.as_deref(), args.preset, args.difficulty)?;
                let origin = self.origin_of(args.seed, args.daily);
                match rules.career {
                    Some(_) => new_career(
                        &[],
                        origin,
                        name,
                        rules,
                        CareerOptions::default(),
                        &self.surroundings.home,
                    )?,
                    None => new_game(origin, name, rules),
                }
            }
        };
        self.begin(path.as_deref(), game, bot)
    }

    fn begin(self, path: Option<&Path>, mut game: Game, bot: Option<Bot>) -> Outcome {
        if let Some(bot) = &bot {
            let no_seat =
                |_| Failure::new("these rules have no rival for the bot to play; raise `rivals.count`.");
            game = game.against_a_program(bot.terms().command.name()).map_err(no_seat)?;
        }
        let session = Session::begin(&self.surroundings, path, game)?.with_bot(bot);
        self.enter(Launch::Play(Box::new(session)))
    }

    pub fn start_career(self, args: CareerArgs) -> Outcome {
        let name = args.name.unwrap_or_else(|| self.surroundings.usual_name(&self.settings));
        let path = self.path_to_write(args.save.as_deref())?;
        let rules = rules_file::load_over(Base::Career, args.rules.as_deref())?;
        let guests = args.invite.iter().map(|stable| stable_of(stable, &self.surroundings.home, &rules));
        let guests = guests.collect::<Result<Vec<_>, _>>()?;
        let options = args.start.options(&rules);
        let game = new_career(
            &guests,
            self.origin_of(args.seed, args.daily),
            name,
            rules,
            options,
            &self.surroundings.home,
        )?;
        self.begin(path.as_deref(), game, args.rival.start()?)
    }

    pub fn start_exhibition(mut self, args: ExhibitionArgs) -> Outcome {
        let path = self.path_to_write(args.save.as_deref())?;
        let rules = rules_file::load_over(Base::Career, args.rules.as_deref())?;
        let sides = args.sides(&self.surroundings, &self.settings, &rules)?;
        self.tell_first(args.loan_notice(&sides, &self.surroundings.text(&self.settings)));
        let game = new_exhibition(self.origin_of(args.seed, false), sides, &rules)?;
        self.begin(path.as_deref(), game, None)
    }

    pub fn load(mut self, args: &LoadArgs) -> Outcome {
        let path = self.surroundings.home.resolve(&args.save);
        super::refuse_a_match_file(&path)?;
        // An earlier season is over, so all that is left to do with it is to watch.
        if args.season.is_given() && args.season.earlier(&store::read_recent(&path)?.game)?.is_some() {
            if args.rules.is_some() || args.rival.is_given() {
                return Err(Failure::new(
                    "that season is over, and can only be watched. Leave out --rules and --bot.",
                ));
            }
            let opened = store::read(&path)?;
            self.tell_of_damage(&opened);
            return self.watch(args.season.of(opened.game)?);
        }
        let bot = args.rival.start()?;
        let (mut opened, autosave) = Autosave::open(&path)?;
        if bot.is_some() && opened.game.program_seat().is_none() {
            return Err(Failure::new(
                "this game was started without --bot, so it has no seat for one. Leave --bot out.",
            ));
        }
        args.rules.as_deref().map_or(Ok(()), |file| super::adopt(&mut opened.game, file))?;
        self.tell_of_damage(&opened);
        let session = Session::new(&self.surroundings, opened.game, autosave).with_bot(bot);
        self.enter(Launch::Play(Box::new(session)))
    }

    pub fn replay(mut self, args: &replay::Args) -> Outcome {
        let game = args.game(|opened| {
            self.tell_of_damage(&opened);
            opened.game
        })?;
        self.watch(game)
    }

    fn watch(self, game: Game) -> Outcome {
        self.enter(Launch::Replay(Box::new(replay::replay_of(game)?)))
    }

    fn tell_of_damage(&mut self, opened: &store::Opened) {
        self.tell_first(warnings(&opened.warnings, &self.surroundings.text(&self.settings)));
    }

    fn tell_first(&mut self, notice: Option<String>) {
        self.notice = notice.into_iter().chain(self.notice.take()).reduce(|first, next| first + " " + &next);
    }

    fn enter(self, launch: Launch) -> Outcome {
        let exit_message = match self.is_plain {
            true => plain::run(self.surroundings, self.settings, launch, self.notice)?,
            false => tui::run(self.surroundings, self.abilities, self.settings, launch, self.notice)?,
        };
        match exit_message {
            Some(ExitMessage::NotSaved(words)) => return Err(Failure::new(words)),
            // The terminal may be gone by now, and the game is saved either way.
            Some(ExitMessage::Saved(words)) => drop(print_line(words)),
            None => {}
        }
        Ok(())
    }
}
