//! The first menu.

use super::prompts::Choices;
use super::{Asked, Leave, Prompter, fame, friends, new_career, new_game, saves, settings};
use crate::session::Launch;
use crate::session::start::latest_unfinished;
use crate::text::say;

type Item = fn(&mut Prompter) -> Asked;

pub fn show(prompter: &mut Prompter) -> Asked {
    prompter.tell(say!(prompter.text, "tagline"));
    let (is_hosted, mut was_listed) = (prompter.surroundings.home.is_hosted(), false);
    loop {
        let text = &prompter.text;
        let latest =
            latest_unfinished(&prompter.surroundings.home).map(|(slot, _)| saves::line(prompter, &slot));
        // The first is always the quickest way to play.
        let first = match latest {
            Some(latest) => format!("{}: {latest}", say!(text, "item-continue")),
            None => format!("{}: {}", say!(text, "item-career"), say!(text, "note-career")),
        };
        let mut items: Choices<Item> = vec![
            (first, |prompter| match latest_unfinished(&prompter.surroundings.home) {
                Some((slot, _)) => saves::resume(prompter, &slot.path),
                None => new_career::start(prompter),
            }),
            (say!(text, "plain-choose-career"), |prompter| new_career::choose_and_start(&[], prompter)),
            (format!("{}. {}", say!(text, "item-classic"), say!(text, "tagline-classic")), new_game::classic),
        ];
        // A server has a daily of its own, whose seed is secret.
        if !is_hosted {
            let note = say!(text, "daily-note", date = prompter.surroundings.clock.today());
            items.push((format!("{}: {note}", say!(text, "item-daily")), new_career::daily));
        }
        let to_the_lobby: Item = |_| Err(Leave::Open(Launch::Title));
        items.extend::<[(String, Item); 7]>([
            (format!("{}: {}", say!(text, "item-friends"), say!(text, "note-friends")), friends::show),
            (say!(text, "item-load"), |prompter| saves::load(prompter)),
            (say!(text, "item-replays"), |prompter| saves::watch(prompter)),
            (say!(text, "item-fame"), |prompter| fame::browse(prompter)),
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
