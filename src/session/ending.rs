//! Closing a session, and the result to share.

use std::path::{Path, is_separator};
use std::time::Instant;

use strum::VariantArray;

use super::career::division::form_letters;
use super::career::{exhibition, seasons};
use super::table::Table;
use super::{Session, explain, kept_aside, start};
use crate::domain::career::division::Division;
use crate::domain::career::progress::Progress;
use crate::domain::ids::Seed;
use crate::domain::rules::{Difficulty, Preset, Rules};
use crate::domain::seats::Controller;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::replay::Sample;
use crate::store::files::shown;
use crate::store::settings::Settings;
use crate::store::stable_code;
use crate::store::{self, Home, StoreError};
use crate::text::{Text, say, sparkline};

/// What is left to say once a game is closed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExitMessage {
    /// How to continue it, or its result.
    Saved(String),
    /// Why not, and where it was rescued to.
    NotSaved(String),
}

impl Session {
    /// Counts the last of the play time, saves for the last time, and lets go of the file. The
    /// settings are for the caller to save.
    pub fn close(mut self, settings: &mut Settings, text: &Text) -> ExitMessage {
        self.timer.look(&mut settings.play_time, self.surroundings.clock.today().as_str(), Instant::now());
        // If this fails, the game enters when its save is next opened.
        let _ = self.enter_hall_of_fame();
        let words = match self.is_over() && !self.is_watching() {
            true => self.result_to_share(text),
            false if self.is_alone() => {
                let command = self.table.lock().programs.command().map(ToString::to_string);
                let with_its_bot = command.map(|command| format!(" --bot {}", for_a_shell(&command)));
                how_to_continue(&self.save_path(), &self.surroundings.home, text)
                    + &with_its_bot.unwrap_or_default()
            }
            false => say!(text, "table-left", seated = !self.is_watching()),
        };
        match self.table.leave().map_or(Ok(Vec::new()), Table::close) {
            Ok(paths) => {
                let lines = paths.iter().map(|path| kept_aside(path, text)).chain([words]);
                ExitMessage::Saved(lines.collect::<Vec<_>>().join("\n"))
            }
            Err(unsaved) => {
                ExitMessage::NotSaved(rescue(&unsaved.1, &unsaved.0, &self.surroundings.rescue_folder, text))
            }
        }
    }

    /// At home it ends in the command that starts the same game. That names the seed, so it is for a game that is over.
    pub fn result_to_share(&self, text: &Text) -> String {
        let samples = &self.history().samples;
        let (game, view) = (&self.table.lock().game, self.view());
        // No command seats several people.
        let people =
            game.world().players.iter().filter(|player| player.controller() == Controller::Person).count();
        let has_a_command = people <= 1 && !self.is_sealed && !self.surroundings.home.is_hosted();
        if let Some(result) = exhibition::result(&view, text) {
            return result;
        }
        if let Some(lines) = seasons::share_lines(game, text) {
            let command = has_a_command.then(|| format!("robot-arena career {}", career_options(game, text)));
            return Vec::from_iter(lines.into_iter().chain(command)).join("\n");
        }
        if let Some(division) = view.division() {
            return career_to_share(&view, division, text);
        }
        let result = classic_to_share(game, &view, samples, text);
        if has_a_command {
            format!("{result}\nrobot-arena new {}", options_to_replay(game, text))
        } else {
            result
        }
    }
}

fn how_to_continue(path: &Path, home: &Home, text: &Text) -> String {
    let slot = path.file_stem().filter(|_| path.parent() == Some(home.saves_dir().as_ref()));
    let save = shown(slot.map_or(path, Path::new));
    say!(text, "saved-as", save = for_a_shell(&save))
}

fn rescue(game: &Game, error: &StoreError, folder: &Path, text: &Text) -> String {
    let path = folder.join(format!("robot-arena-rescue-{}.json", start::fresh_seed()));
    let rescued = store::save(&path, game).map(|()| say!(text, "save-rescued", path = path.as_path()));
    format!("{} {}", explain(error, text), rescued.unwrap_or_default())
}

/// A few lines to paste to a friend.
fn classic_to_share(game: &Game, view: &View, samples: &[Sample], text: &Text) -> String {
    const POINTS: usize = 14;
    let at = |point: usize| {
        samples
            .get(point * samples.len().saturating_sub(1) / POINTS)
            .and_then(|sample| sample.worths.get(view.me().id.index()))
            .copied()
    };
    let worths: Vec<Money> = (0..=POINTS).filter_map(at).collect();
    say!(
        text,
        "share-result",
        place = text.ordinal(view.my_rank()),
        players = view.players().len(),
        difficulty = text.say_of("difficulty", view.rules().rivals.difficulty),
        worth = text.money_whole(view.net_worth()),
        skill = text.gain_whole(view.skill_gain()),
        line = sparkline(&worths),
        ranked = game.labels.unranked.is_empty()
    )
}

/// The options of the command that starts the same Career.
fn career_options(game: &Game, text: &Text) -> String {
    let Some(roster) = game.roster() else { return String::new() };
    let Progress { level, stable, .. } = &roster.progress;
    let mut options = match game.labels.daily {
        Some(_) => vec!["--daily".to_owned()],
        None => vec![seed_option(game.first_seed()), format!("--level {level} --stable {stable}")],
    };
    options.extend(roster.progress.chosen_twist.map(|twist| format!("--twist {twist}")));
    options.extend(
        roster.progress.guests.iter().map(|guest| format!("--invite {}", stable_code::write(&guest.stable))),
    );
    if **game.career_rules() != *Rules::built_in_career() {
        options.push(format!("--rules {}", say!(text, "share-rules-file")));
    }
    options.join(" ")
}

/// For a season of Career's rules that was played on its own, which no command starts.
fn career_to_share(view: &View, division: &Division, text: &Text) -> String {
    let me = view.me().id;
    say!(
        text,
        "share-career",
        champion = division.champion() == Some(me),
        place = text.ordinal(view.my_rank()),
        players = view.players().len(),
        form = form_letters(me, &division.results, text).join(" ")
    )
}

fn seed_option(seed: &Seed) -> String {
    let seed = seed.as_str();
    // Standing apart, a seed that begins with a hyphen would be read as a flag.
    let joint = if seed.starts_with('-') { '=' } else { ' ' };
    format!("--seed{joint}{}", for_a_shell(seed))
}

/// As one argument. Double quotes work in every shell, Windows's too, but do not guard every sign.
fn for_a_shell(word: &str) -> String {
    let is_plain = |sign: char| sign.is_alphanumeric() || "-_.:".contains(sign) || is_separator(sign);
    let is_unguarded = |sign: char| "$`!\"\\".contains(sign) && !is_separator(sign);
    if word.chars().all(is_plain) {
        word.to_owned()
    } else if word.contains(is_unguarded) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

/// The options of the command that starts the same season.
fn options_to_replay(game: &Game, text: &Text) -> String {
    let mut rules = (*game.origin().rules).clone();
    let mut options = vec![seed_option(game.seed())];
    let preset = preset_of(&rules);
    if preset != Preset::Standard {
        options.push(format!("--preset {}", <&str>::from(preset)));
        rules.season = Rules::built_in().season.clone();
        rules.clock = Rules::built_in().clock.clone();
    }
    if rules.rivals.difficulty != Difficulty::Normal {
        options.push(format!("--difficulty {}", <&str>::from(rules.rivals.difficulty)));
    }
    if !rules.is_built_in_of_a_release() {
        options.push(format!("--rules {}", say!(text, "share-rules-file")));
    }
    options.join(" ")
}

/// A preset sets only the season and the clock.
fn preset_of(rules: &Rules) -> Preset {
    let fits = |preset: &Preset| {
        Rules::layered([preset.layer()])
            .is_ok_and(|its| its.season == rules.season && its.clock == rules.clock)
    };
    Preset::VARIANTS.iter().copied().find(fits).unwrap_or(Preset::Standard)
}
