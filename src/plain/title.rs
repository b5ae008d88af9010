//! Before a game: starting, loading, and the hall of fame.

use std::cmp::Reverse;
use std::path::Path;

use strum::VariantArray;

use super::prompts::Choices;
use super::{Asked, Leave, Prompter, friends, history, new_career, replay, settings};
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::{Difficulty, Preset};
use crate::domain::sorting::Arrange;
use crate::session::career::fame::{built_in_rules, has_career_pages};
use crate::session::new_classic::HouseRules;
use crate::session::questions::{Answer, Answers, Place, Question, Questions};
use crate::session::start;
use crate::session::start::{Origin, describe_in_a_line, latest_unfinished, new_game};
use crate::session::{Launch, Session, warnings};
use crate::store::fame::{Entry, Fame};
use crate::store::finds::Finds;
use crate::store::{self, Deleted, Slot};
use crate::text::say;

type Item = fn(&mut Prompter) -> Asked;

pub fn show(prompter: &mut Prompter) -> Asked {
    prompter.tell(say!(prompter.text, "tagline"));
    let (is_hosted, mut was_listed) = (prompter.surroundings.home.is_hosted(), false);
    loop {
        let text = &prompter.text;
        let latest =
            latest_unfinished(&prompter.surroundings.home).map(|(slot, _)| save_line(prompter, &slot));
        // The first is always the quickest way to play.
        let first = match latest {
            Some(latest) => format!("{}: {latest}", say!(text, "item-continue")),
            None => format!("{}: {}", say!(text, "item-career"), say!(text, "note-career")),
        };
        let mut items: Choices<Item> = vec![
            (first, |prompter| match latest_unfinished(&prompter.surroundings.home) {
                Some((slot, _)) => resume(prompter, &slot.path),
                None => new_career::start(prompter),
            }),
            (say!(text, "plain-choose-career"), |prompter| new_career::choose_and_start(&[], prompter)),
            (format!("{}. {}", say!(text, "item-classic"), say!(text, "tagline-classic")), start),
        ];
        // A server has a daily of its own, whose seed is secret.
        if !is_hosted {
            let note = say!(text, "daily-note", date = prompter.surroundings.clock.today());
            items.push((format!("{}: {note}", say!(text, "item-daily")), new_career::daily));
        }
        let to_the_lobby: Item = |_| Err(Leave::Open(Launch::Title));
        items.extend::<[(String, Item); 7]>([
            (format!("{}: {}", say!(text, "item-friends"), say!(text, "note-friends")), friends::show),
            (say!(text, "item-load"), |prompter| load(prompter)),
            (say!(text, "item-replays"), |prompter| watch(prompter)),
            (say!(text, "item-fame"), |prompter| hall_of_fame(prompter)),
            (say!(text, "item-settings"), settings::change),
            (say!(text, "title-help"), |prompter| settings::help_with_either_mode(prompter)),
            (say!(text, "item-quit"), if is_hosted { to_the_lobby } else { |_| Err(Leave::Quit) }),
        ]);
        let outcome = match prompter.menu("Robot Arena", items, &mut was_listed) {
            Err(Leave::Back) if is_hosted => to_the_lobby(prompter),
            chosen => chosen.and_then(|item| item(prompter)),
        };
        prompter.stay(outcome)?;
    }
}

/// Going back from one of its questions asks the one before again.
fn start(prompter: &mut Prompter) -> Asked {
    let mut questions = Questions::default();
    let house_rules = HouseRules::ask(&mut questions, &prompter.surroundings.home, &prompter.text);
    let mut answers = questions.suggested();
    let (name, difficulty, rules, origin) = 'name: loop {
        let name = ask_name(prompter)?;
        while let Some(difficulty) = unless_back(ask_difficulty(prompter))? {
            while let Some(preset) = unless_back(ask_preset(prompter))? {
                let Some(preset) = preset else {
                    answers =
                        unless_back(ask_house_rules(&house_rules, &questions, prompter))?.unwrap_or(answers);
                    continue;
                };
                let rules = match house_rules.rules(&answers, preset, difficulty, &prompter.text) {
                    Ok(rules) => rules,
                    Err(problem) => {
                        prompter.tell(problem);
                        continue;
                    }
                };
                if let Some(origin) = unless_back(ask_origin(prompter, &say!(prompter.text, "about-seed")))? {
                    break 'name (name, difficulty, rules, origin);
                }
            }
        }
    };
    (prompter.settings.name, prompter.settings.difficulty) = (Some(name.clone()), difficulty);
    prompter.save_settings();
    prompter.begin(new_game(origin, name, rules))
}

pub fn unless_back<T>(answer: Asked<T>) -> Asked<Option<T>> {
    match answer {
        Err(Leave::Back) => Ok(None),
        answer => answer.map(Some),
    }
}

pub fn ask_name(prompter: &Prompter) -> Asked<Name> {
    let text = &prompter.text;
    let usual = prompter.usual_name();
    prompter.ask(&say!(text, "entry-name"), &text.person(&usual), |typed| {
        text.read_person(typed, &usual)
            .ok_or_else(|| say!(text, "plain-word-too-long", most = Name::MAX_CHARS))
    })
}

fn ask_difficulty(prompter: &Prompter) -> Asked<Difficulty> {
    let text = &prompter.text;
    prompter.tell(say!(text, "about-difficulty"));
    let difficulties = Difficulty::VARIANTS.iter().map(|&one| (text.say_of("difficulty", one), one));
    prompter.choose(&say!(text, "entry-rivals"), difficulties.collect())
}

/// `None` asks for the house rules first.
fn ask_preset(prompter: &Prompter) -> Asked<Option<Preset>> {
    let text = &prompter.text;
    let preset =
        |&one: &Preset| (format!("{}: {}", text.say_of("preset", one), text.say_of("about", one)), Some(one));
    let choices = Preset::VARIANTS.iter().map(preset).chain([(say!(text, "plain-house-rules"), None)]);
    prompter.choose(&say!(text, "entry-season"), choices.collect())
}

fn ask_house_rules(house_rules: &HouseRules, questions: &Questions, prompter: &Prompter) -> Asked<Answers> {
    let ask = |(place, question): (usize, &Question)| {
        prompter.tell_all(house_rules.about(Place(place), &prompter.text));
        match question.suggested {
            Answer::Chosen(usual) => {
                let chosen = prompter.choose_or_take(&question.label, &question.options, usual)?;
                Ok(Answer::Chosen(chosen.unwrap_or(usual)))
            }
            Answer::Typed(_) => {
                prompter.ask(&question.label, "", |typed| Ok::<_, String>(Answer::Typed(typed.into())))
            }
        }
    };
    questions.all().iter().enumerate().map(ask).collect()
}

pub fn ask_origin(prompter: &Prompter, about: &str) -> Asked<Origin> {
    let text = &prompter.text;
    prompter.tell(about);
    prompter.ask(&say!(text, "entry-seed"), "", |typed| match typed {
        "" => Ok(Origin::Fresh),
        _ => typed
            .parse()
            .map(Origin::Chosen)
            .map_err(|_| say!(text, "plain-word-too-long", most = Seed::MAX_CHARS)),
    })
}

fn save_line(prompter: &Prompter, slot: &Slot) -> String {
    let details = match slot.summary() {
        Ok(summary) => {
            let text = &prompter.text;
            format!("{}, {}", text.person(&summary.player), describe_in_a_line(&summary, text))
        }
        Err(_) => say!(prompter.text, "save-unreadable"),
    };
    format!("{}, {details}", slot.name)
}

fn saves(prompter: &Prompter) -> impl Iterator<Item = (String, Slot)> {
    prompter.surroundings.home.slots().into_iter().map(|slot| (save_line(prompter, &slot), slot))
}

fn tell_folder(prompter: &Prompter) {
    prompter.tell(say!(
        prompter.text,
        "saves-folder",
        path = prompter.surroundings.home.saves_dir().as_path()
    ));
}

enum LoadItem {
    Open(Slot),
    Rename,
    Delete,
    Undo(Deleted),
}

fn load(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    tell_folder(prompter);
    loop {
        let mut items: Choices<_> =
            saves(prompter).map(|(line, slot)| (line, LoadItem::Open(slot))).collect();
        if !items.is_empty() {
            let may_name_files = !prompter.surroundings.home.is_hosted();
            items.extend(may_name_files.then(|| (say!(text, "saves-rename"), LoadItem::Rename)));
            items.push((say!(text, "saves-delete"), LoadItem::Delete));
        }
        if let Some(deleted) = prompter.surroundings.home.last_deleted() {
            items.push((say!(text, "saves-undo", name = deleted.name), LoadItem::Undo(deleted)));
        }
        let outcome = match prompter.choose(&say!(text, "item-load"), items)? {
            LoadItem::Open(slot) => return resume(prompter, &slot.path),
            LoadItem::Rename => rename(prompter),
            LoadItem::Delete => delete(prompter),
            LoadItem::Undo(deleted) => undo(prompter, &deleted),
        };
        prompter.stay(outcome)?;
    }
}

fn rename(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    loop {
        let slot = prompter.choose(&say!(text, "saves-rename"), saves(prompter).collect())?;
        let renamed = prompter.ask(&say!(text, "entry-slot"), &slot.name, |name| {
            prompter
                .surroundings
                .home
                .rename(&slot, name)
                .map(|_| name.to_owned())
                .map_err(|error| prompter.problem(error))
        });
        if let Some(name) = unless_back(renamed)? {
            prompter.tell(say!(text, "save-renamed", name = name));
            return Ok(());
        }
    }
}

fn delete(prompter: &Prompter) -> Asked {
    let slot = prompter.choose(&say!(prompter.text, "saves-delete"), saves(prompter).collect())?;
    prompter.surroundings.home.delete(&slot).map_err(|error| prompter.problem(error))?;
    prompter.tell(say!(prompter.text, "save-deleted", name = slot.name));
    Ok(())
}

fn undo(prompter: &Prompter, deleted: &Deleted) -> Asked {
    let name = prompter.surroundings.home.restore(deleted).map_err(|error| prompter.problem(error))?;
    prompter.tell(say!(prompter.text, "save-restored", name = name));
    Ok(())
}

fn resume(prompter: &Prompter, path: &Path) -> Asked {
    let (session, amiss) =
        Session::resume(&prompter.surroundings, path).map_err(|error| prompter.problem(error))?;
    prompter.tell_all(warnings(&amiss, &prompter.text));
    Err(Leave::Open(Launch::Play(Box::new(session))))
}

fn watch(prompter: &Prompter) -> Asked {
    let mut games = vec![(say!(prompter.text, "save-demo"), None)];
    tell_folder(prompter);
    games.extend(saves(prompter).map(|(line, slot)| (line, Some(slot.path))));
    let path = prompter.choose(&say!(prompter.text, "item-replays"), games)?;
    let game = match path {
        Some(path) => {
            let opened = store::read(&path).map_err(|error| prompter.problem(error))?;
            prompter.tell_all(warnings(&opened.warnings, &prompter.text));
            opened.game
        }
        None => start::demo(),
    };
    let host = game.host();
    replay::open(prompter, game, host)
}

const MOST_READ_OUT: usize = 20;

fn hall_of_fame(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    let fame = Fame::load(&prompter.surroundings.home).map_err(|error| prompter.problem(error))?;
    let finds = Finds::load(&prompter.surroundings.home).unwrap_or_default();
    if !has_career_pages(&fame, &finds) {
        return classic_fame(prompter, &fame.entries);
    }
    let halls: Choices<fn(&Prompter, &Fame) -> Asked> = vec![
        (say!(text, "page-careers"), |prompter, fame| history::careers(prompter, fame, MOST_READ_OUT)),
        (say!(text, "page-collection"), |prompter, _| super::collection::browse(prompter, built_in_rules())),
        (say!(text, "plain-classic-games"), |prompter, fame| classic_fame(prompter, &fame.entries)),
    ];
    history::visit(prompter, &say!(text, "item-fame"), halls, |hall| hall(prompter, &fame))
}

fn classic_fame(prompter: &Prompter, entries: &[Entry]) -> Asked {
    let text = &prompter.text;
    if entries.is_empty() {
        return Err(say!(text, "fame-empty").into());
    }
    let page_of = |entry: &Entry| entry.unranked.is_empty().then_some(entry.difficulty);
    let label = |page: Option<Difficulty>| {
        let name = page.map_or_else(|| say!(text, "fame-unranked"), |one| text.say_of("difficulty", one));
        (format!("{name} ({})", entries.iter().filter(|entry| page_of(entry) == page).count()), page)
    };
    let (page, by_skill) = loop {
        let pages = Difficulty::VARIANTS.iter().copied().map(Some).chain([None]).map(label).collect();
        let page = prompter.choose(&say!(text, "item-fame"), pages)?;
        if entries.iter().all(|entry| page_of(entry) != page) {
            return Err(say!(text, "fame-empty").into());
        }
        let orders = [false, true].map(|skill| (say!(text, "title-fame", skill = skill), skill));
        if let Some(by_skill) = unless_back(prompter.choose(&say!(text, "item-fame"), orders.into()))? {
            break (page, by_skill);
        }
    };
    let mut entries: Vec<&Entry> = entries.iter().filter(|entry| page_of(entry) == page).collect();
    entries.arrange_by_key(|entry| Reverse(if by_skill { entry.skill } else { entry.worth }));
    for (rank, entry) in (1..).zip(entries.iter().take(MOST_READ_OUT)) {
        let mut line = vec![say!(
            text,
            "plain-fame",
            rank = text.ordinal(rank),
            name = text.person(&entry.name),
            worth = entry.worth,
            skill = text.gain(entry.skill),
            place = text.ordinal(entry.rank),
            players = entry.players,
            date = entry.date
        )];
        line.extend(entry.daily.then(|| say!(text, "fame-daily")));
        line.extend(entry.unranked.iter().map(|&reason| text.say_of("unranked", reason)));
        prompter.tell(line.join(", "));
    }
    prompter.tell(say!(text, "luck-note"));
    Ok(())
}
