//! Before a game: starting, loading, and the hall of fame.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::prompts::Choices;
use super::{Asked, Desk, Leave, replay, settings};
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::{Difficulty, Preset, Rules};
use crate::session::clock::today;
use crate::session::start::{Origin, describe, latest_unfinished, new_game, usual_name};
use crate::session::{Launch, Session};
use crate::store::fame::{Entry, Fame};
use crate::store::files::shown;
use crate::store::{self, Autosave, Slot, rules_file};
use crate::text::say;

type Item = fn(&mut Desk) -> Asked;

pub fn show(desk: &mut Desk) -> Asked {
    desk.tell(say!(desk.text, "tagline"));
    let mut was_listed = false;
    loop {
        let text = &desk.text;
        let latest = latest_unfinished(&desk.home).map(|(slot, _)| save_line(desk, &slot));
        let latest = latest.unwrap_or_else(|| say!(text, "saves-none"));
        let items: Choices<Item> = vec![
            (format!("{}: {latest}", say!(text, "item-continue")), |desk| {
                match latest_unfinished(&desk.home) {
                    Some((slot, _)) => resume(desk, &slot.path),
                    None => start(desk),
                }
            }),
            (format!("{}: {}", say!(text, "item-new"), say!(text, "note-new")), start),
            (format!("{}: {}", say!(text, "item-daily"), say!(text, "daily-note", date = today())), |desk| {
                desk.begin(new_game(&desk.home, Origin::Daily, usual_name(&desk.settings), Rules::default()))
            }),
            (say!(text, "item-load"), |desk| load(desk)),
            (say!(text, "item-replays"), |desk| watch(desk)),
            (say!(text, "item-fame"), |desk| hall_of_fame(desk)),
            (say!(text, "item-settings"), settings::change),
            (say!(text, "title-help"), |desk| settings::help(desk, &Rules::default())),
            (say!(text, "item-quit"), |_| Err(Leave::Quit)),
        ];
        let outcome = desk.menu("Robot Arena", items, &mut was_listed).and_then(|item| item(desk));
        desk.stay(outcome)?;
    }
}

fn start(desk: &mut Desk) -> Asked {
    let text = &desk.text;
    let too_long = |most: usize| say!(text, "plain-word-too-long", most = most);
    let name: Name = desk.ask(&say!(text, "entry-name"), usual_name(&desk.settings).as_str(), |typed| {
        typed.parse().map_err(|_| too_long(Name::MAX_CHARS))
    })?;
    desk.tell(say!(text, "about-difficulty"));
    let difficulties = Difficulty::VARIANTS.iter().map(|&one| (text.say_of("difficulty", one), one));
    let difficulty = desk.choose(&say!(text, "entry-rivals"), difficulties.collect())?;
    let preset =
        |&one: &Preset| (format!("{}: {}", text.say_of("preset", one), text.say_of("about", one)), one);
    let preset = desk.choose(&say!(text, "entry-season"), Preset::VARIANTS.iter().map(preset).collect())?;
    desk.tell(say!(text, "about-seed"));
    let origin = desk.ask(&say!(text, "entry-seed"), "", |typed| match typed {
        "" => Ok(Origin::Fresh),
        _ => typed.parse().map(Origin::Chosen).map_err(|_| too_long(Seed::MAX_CHARS)),
    })?;
    let rules = rules_file::load(None, Some(preset), Some(difficulty)).map_err(|error| error.to_string())?;
    (desk.settings.name, desk.settings.difficulty) = (Some(name.clone()), difficulty);
    desk.save_settings();
    desk.begin(new_game(&desk.home, origin, name, rules))
}

fn save_line(desk: &Desk, slot: &Slot) -> String {
    let details = match slot.summary() {
        Ok(summary) => format!("{}, {}", summary.player, describe(&summary, &desk.text).join(", ")),
        Err(_) => say!(desk.text, "save-unreadable"),
    };
    format!("{}, {details}", slot.name)
}

fn saves(desk: &Desk) -> impl Iterator<Item = (String, PathBuf)> {
    desk.tell(say!(desk.text, "saves-folder", path = shown(&desk.home.saves_dir())));
    desk.home.slots().into_iter().map(|slot| (save_line(desk, &slot), slot.path))
}

fn load(desk: &Desk) -> Asked {
    resume(desk, &desk.choose(&say!(desk.text, "item-load"), saves(desk).collect())?)
}

fn resume(desk: &Desk, path: &Path) -> Asked {
    let (opened, autosave) = Autosave::open(path).map_err(|error| desk.problem(error))?;
    desk.tell_all(opened.recovery.map(|_| say!(desk.text, "save-recovered")));
    Err(Leave::Open(Launch::Play(Box::new(Session::new(opened.game, autosave)))))
}

fn watch(desk: &Desk) -> Asked {
    let mut games = vec![(say!(desk.text, "save-demo"), None)];
    games.extend(saves(desk).map(|(line, path)| (line, Some(path))));
    let path = desk.choose(&say!(desk.text, "item-replays"), games)?;
    let game = path.map_or_else(|| Ok(store::demo()), store::load);
    replay::open(desk, game.map_err(|error| desk.problem(error))?)
}

fn hall_of_fame(desk: &Desk) -> Asked {
    const MOST_READ_OUT: usize = 20;
    let text = &desk.text;
    let mut entries = Fame::load(&desk.home).map_err(|error| desk.problem(error))?.entries;
    if entries.is_empty() {
        return Err(say!(text, "fame-empty").into());
    }
    let page_of = |entry: &Entry| entry.unranked.is_empty().then_some(entry.difficulty);
    let label = |page: Option<Difficulty>| {
        let name = page.map_or_else(|| say!(text, "fame-unranked"), |one| text.say_of("difficulty", one));
        (format!("{name} ({})", entries.iter().filter(|entry| page_of(entry) == page).count()), page)
    };
    let pages = Difficulty::VARIANTS.iter().copied().map(Some).chain([None]).map(label).collect();
    let page = desk.choose(&say!(text, "item-fame"), pages)?;
    entries.retain(|entry| page_of(entry) == page);
    if entries.is_empty() {
        return Err(say!(text, "fame-empty").into());
    }
    let orders = [false, true].map(|skill| (say!(text, "title-fame", skill = skill), skill));
    let by_skill = desk.choose(&say!(text, "item-fame"), orders.into())?;
    entries.sort_by_key(|entry| Reverse(if by_skill { entry.skill } else { entry.worth }));
    for (rank, entry) in (1..).zip(entries.iter().take(MOST_READ_OUT)) {
        let mut line = vec![say!(
            text,
            "plain-fame",
            rank = text.ordinal(rank),
            name = entry.name,
            worth = entry.worth,
            skill = text.gain(entry.skill),
            place = text.ordinal(entry.rank),
            players = entry.players,
            date = entry.date
        )];
        line.extend(entry.daily.then(|| say!(text, "fame-daily")));
        line.extend(entry.unranked.iter().map(|&reason| text.say_of("unranked", reason)));
        desk.tell(line.join(", "));
    }
    Ok(())
}
