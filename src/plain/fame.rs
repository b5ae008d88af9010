//! The hall of fame.

use std::cmp::Reverse;

use strum::VariantArray;

use super::prompts::{Choices, unless_back};
use super::{Asked, Prompter, collection};
use crate::domain::rules::Difficulty;
use crate::domain::sorting::Arrange;
use crate::session::career::fame::{built_in_rules, details, has_career_pages, result};
use crate::store::fame::{Entry, Fame};
use crate::store::finds::Finds;
use crate::text::say;

const MOST_READ_OUT: usize = 20;

pub fn browse(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    let fame = Fame::load(&prompter.surroundings.home).map_err(|error| prompter.problem(error))?;
    let finds = Finds::load(&prompter.surroundings.home).unwrap_or_default();
    if !has_career_pages(&fame, &finds) {
        return classic_games(prompter, &fame.entries);
    }
    let halls: Choices<fn(&Prompter, &Fame) -> Asked> = vec![
        (say!(text, "page-careers"), careers),
        (say!(text, "page-collection"), |prompter, _| collection::browse(prompter, built_in_rules())),
        (say!(text, "plain-classic-games"), |prompter, fame| classic_games(prompter, &fame.entries)),
    ];
    prompter.visit(&say!(text, "item-fame"), halls, |hall| hall(prompter, &fame))
}

fn careers(prompter: &Prompter, fame: &Fame) -> Asked {
    let text = &prompter.text;
    if fame.careers.is_empty() {
        return Err(say!(text, "fame-no-careers").into());
    }
    for (rank, entry) in (1..).zip(fame.ranked_careers().into_iter().take(MOST_READ_OUT)) {
        let line = say!(
            text,
            "plain-fame-career",
            rank = if entry.unranked.is_empty() { text.ordinal(rank) } else { say!(text, "fame-unranked") },
            name = text.person(&entry.name),
            level = entry.level.0,
            result = result(entry, text),
            seasons = entry.seasons,
            record = text.score([entry.matches_won, entry.matches_lost])
        );
        prompter.tell(format!("{line}, {}", details(entry, text).join(", ")));
    }
    prompter.tell(say!(text, "fame-careers-order"));
    Ok(())
}

fn classic_games(prompter: &Prompter, entries: &[Entry]) -> Asked {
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
