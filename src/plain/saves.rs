//! The player's saves: continuing, watching, renaming and deleting.

use std::path::Path;

use super::prompts::{Choices, unless_back};
use super::{Asked, Leave, Prompter, replay};
use crate::session::start::{self, describe_in_a_line};
use crate::session::{Launch, Session, warnings};
use crate::store::{self, Deleted, Slot};
use crate::text::say;

pub fn line(prompter: &Prompter, slot: &Slot) -> String {
    let details = match slot.summary() {
        Ok(summary) => {
            let text = &prompter.text;
            format!("{}, {}", text.person(&summary.player), describe_in_a_line(&summary, text))
        }
        Err(_) => say!(prompter.text, "save-unreadable"),
    };
    format!("{}, {details}", slot.name)
}

fn all(prompter: &Prompter) -> impl Iterator<Item = (String, Slot)> {
    prompter.surroundings.home.slots().into_iter().map(|slot| (line(prompter, &slot), slot))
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

pub fn load(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    tell_folder(prompter);
    loop {
        let mut items: Choices<_> =
            all(prompter).map(|(words, slot)| (words, LoadItem::Open(slot))).collect();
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
        let slot = prompter.choose(&say!(text, "saves-rename"), all(prompter).collect())?;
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
    let slot = prompter.choose(&say!(prompter.text, "saves-delete"), all(prompter).collect())?;
    prompter.surroundings.home.delete(&slot).map_err(|error| prompter.problem(error))?;
    prompter.tell(say!(prompter.text, "save-deleted", name = slot.name));
    Ok(())
}

fn undo(prompter: &Prompter, deleted: &Deleted) -> Asked {
    let name = prompter.surroundings.home.restore(deleted).map_err(|error| prompter.problem(error))?;
    prompter.tell(say!(prompter.text, "save-restored", name = name));
    Ok(())
}

pub fn resume(prompter: &Prompter, path: &Path) -> Asked {
    let (session, amiss) =
        Session::resume(&prompter.surroundings, path).map_err(|error| prompter.problem(error))?;
    prompter.tell_all(warnings(&amiss, &prompter.text));
    Err(Leave::Open(Launch::Play(Box::new(session))))
}

pub fn watch(prompter: &Prompter) -> Asked {
    let mut games = vec![(say!(prompter.text, "save-demo"), None)];
    tell_folder(prompter);
    games.extend(all(prompter).map(|(words, slot)| (words, Some(slot.path))));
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
