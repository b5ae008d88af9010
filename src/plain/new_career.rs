//! Starting a Career, or one of today's challenges.

use strum::VariantArray;

use super::new_game::{ask_name, ask_origin};
use super::prompts::unless_back;
use super::{Asked, Prompter};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::Level;
use crate::domain::rules::{Rules, StartingStable};
use crate::session::career::seasons::Setup;
use crate::session::start::{Challenge, first_career};
use crate::text::{Text, say};

/// A player's first Career starts at once.
pub fn start(prompter: &mut Prompter) -> Asked {
    if !Setup::of(&prompter.surroundings.home).is_first {
        return choose_and_start(&[], prompter);
    }
    prompter.begin(first_career(prompter.usual_name(), &prompter.surroundings.home))
}

/// Going back from the name or the seed asks the question before again.
pub fn choose_and_start(guests: &[SharedStable], prompter: &mut Prompter) -> Asked {
    let setup = Setup::of(&prompter.surroundings.home);
    let about_the_seed = say!(prompter.text, "about-career-seed");
    let (stable, level, name, origin) = 'stable: loop {
        let stable = ask_stable(&setup, prompter)?;
        let Some(level) = unless_back(ask_level(&setup, prompter))? else { continue };
        while let Some(name) = unless_back(ask_name(prompter))? {
            if let Some(origin) = unless_back(ask_origin(prompter, &about_the_seed))? {
                break 'stable (stable, level, name, origin);
            }
        }
    };
    prompter.settings.name = Some(name.clone());
    prompter.save_settings();
    let game = Setup::start(guests, origin, name, stable, level, &prompter.surroundings.home);
    prompter.begin(game.map_err(|error| error.to_string())?)
}

fn stable_line(stable: &StartingStable, setup: &Setup, text: &Text) -> String {
    let rules = Rules::built_in_career();
    let robots: Vec<String> = (stable.robots(rules).iter())
        .map(|robot| say!(text, "setup-robot", weapon = text.weapon(robot.weapon), power = robot.power))
        .collect();
    let mut sentences = vec![
        format!("{}: {}", text.named(stable.name.as_str()), text.stable_line(stable)),
        say!(text, "plain-starts-with", cash = stable.cash(rules), robots = text.list(&robots)),
    ];
    sentences.extend(setup.gadgets(stable, text).into_iter().map(|(name, does)| format!("{name}: {does}.")));
    sentences.join(" ")
}

fn ask_stable(setup: &Setup, prompter: &Prompter) -> Asked<&'static StartingStable> {
    let text = &prompter.text;
    prompter.tell_all(setup.closed_stables(text));
    let stables = setup.stables().iter().map(|&stable| (stable_line(stable, setup, text), stable));
    prompter.choose(&say!(text, "entry-stable"), stables.collect())
}

fn ask_level(setup: &Setup, prompter: &Prompter) -> Asked<Level> {
    let text = &prompter.text;
    prompter.tell_all(setup.next_level(text));
    if setup.open_level == Level(1) {
        return Ok(setup.open_level);
    }
    let levels = setup.levels().map(|level| (setup.describe_level(level, text), level));
    prompter.choose(&say!(text, "entry-level"), levels.collect())
}

pub fn daily(prompter: &mut Prompter) -> Asked {
    let text = &prompter.text;
    prompter.tell(say!(text, "daily-terms", date = prompter.surroundings.clock.today()));
    let offer = |&challenge: &Challenge| {
        (challenge.describe(&prompter.settings, &prompter.surroundings, text).join(": "), challenge)
    };
    let challenge =
        prompter.choose(&say!(text, "item-daily"), Challenge::VARIANTS.iter().map(offer).collect())?;
    prompter.begin(
        challenge.start(&prompter.settings, &prompter.surroundings).map_err(|error| error.to_string())?,
    )
}
