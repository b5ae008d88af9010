//! The settings that matter without a screen, the player's own limits, and help.

use strum::VariantArray;

use super::prompts::Choices;
use super::{Asked, Leave, Prompter, stables};
use crate::domain::limits::Limit;
use crate::domain::rules::Rules;
use crate::domain::units::Money;
use crate::text::{BadAmount, Language, Text, say};

enum Setting {
    Language,
    Hints,
    Cap(Limit),
    PlayTime,
    Break,
    Aids,
}

fn language_name(language: Option<Language>, text: &Text) -> String {
    language.map_or_else(|| say!(text, "option-auto"), |language| language.own_name().to_owned())
}

fn cap_words(cap: Option<Money>, text: &Text) -> String {
    cap.map_or_else(|| say!(text, "no-limit"), |cap| text.money(cap))
}

fn minutes_words(count: u32, text: &Text) -> String {
    say!(text, "limit-minutes", minutes = count)
}

/// Stays at the list of settings until one is changed.
pub fn change(prompter: &mut Prompter) -> Asked {
    let mut was_listed = false;
    loop {
        prompter.settings.take_up_limits(&prompter.surroundings.home);
        let title = say!(prompter.text, "item-settings");
        let (name, setting) = prompter.menu(&title, choices(prompter), &mut was_listed)?;
        match change_one(prompter, &name, setting) {
            Ok(()) => return Ok(()),
            outcome => prompter.stay(outcome)?,
        }
    }
}

fn choices(prompter: &Prompter) -> Choices<(String, Setting)> {
    let Prompter { text, settings, .. } = prompter;
    let minutes = |count| minutes_words(count, text);
    let switch = |is_on: bool| say!(text, if is_on { "option-on" } else { "option-off" });
    let mut all = vec![
        (say!(text, "setting-language"), language_name(settings.language, text), Setting::Language),
        (say!(text, "setting-hints"), switch(settings.hints), Setting::Hints),
    ];
    all.extend(Limit::VARIANTS.iter().map(|&limit| {
        (text.say_of("limit", limit), cap_words(settings.limits.get(limit), text), Setting::Cap(limit))
    }));
    all.extend([
        (say!(text, "setting-play-time"), minutes(settings.play_time.minutes), Setting::PlayTime),
        (say!(text, "setting-break"), minutes(settings.play_time.break_every_minutes), Setting::Break),
        (say!(text, "setting-aids"), switch(settings.aids), Setting::Aids),
    ]);
    all.into_iter().map(|(name, value, setting)| (format!("{name}: {value}"), (name, setting))).collect()
}

/// Asks for a limit and reads it back. Going back from there asks for it again.
fn ask_limit<T: Copy>(
    prompter: &Prompter,
    name: &str,
    read: fn(&Text, &str) -> Result<T, BadAmount>,
    words: fn(T, &Text) -> String,
) -> Asked<T> {
    let text = &prompter.text;
    loop {
        let limit = prompter.ask(&say!(text, "plain-limit", name = name), "", |typed| read(text, typed))?;
        prompter.tell(say!(text, "settings-limits", read = words(limit, text)));
        match prompter.agrees() {
            Ok(true) => return Ok(limit),
            Ok(false) => return Err(Leave::Back),
            Err(Leave::Back) => {}
            Err(leave) => return Err(leave),
        }
    }
}

fn change_one(prompter: &mut Prompter, name: &str, setting: Setting) -> Asked {
    let text = &prompter.text;
    let ask_minutes = || ask_limit(prompter, name, Text::read_minutes, minutes_words);
    let switch = vec![(say!(text, "option-on"), true), (say!(text, "option-off"), false)];
    match setting {
        Setting::Language => {
            let languages = [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some));
            let choices = languages.map(|language| (language_name(language, text), language)).collect();
            prompter.settings.language = prompter.choose(name, choices)?;
            prompter.text = prompter.surroundings.text(&prompter.settings).spoken();
        }
        Setting::Aids => {
            prompter.tell(say!(text, "settings-aids"));
            prompter.settings.aids = prompter.choose(name, switch)?;
        }
        Setting::Hints => {
            prompter.settings.hints = prompter.choose(name, switch)?;
            prompter.settings.learned.clear();
        }
        Setting::Cap(limit) => {
            let cap = ask_limit(prompter, name, Text::read_limit, cap_words)?;
            *prompter.settings.limits.slot(limit) = cap;
        }
        Setting::PlayTime => {
            let count = ask_minutes()?;
            prompter.settings.play_time.set_cap(count, prompter.surroundings.clock.today().as_str());
        }
        Setting::Break => prompter.settings.play_time.break_every_minutes = ask_minutes()?,
    }
    prompter.tell(say!(prompter.text, "plain-setting-changed"));
    prompter.save_settings();
    Ok(())
}

pub fn help(prompter: &Prompter, rules: &Rules) -> Asked {
    let mut pages = vec![(say!(prompter.text, "page-keys"), vec![say!(prompter.text, "plain-help")])];
    pages.extend(prompter.text.manual(rules));
    if let Some(career) = &rules.career {
        pages.extend(stables::gadget_pages(career, &prompter.text));
    }
    prompter.visit(&say!(prompter.text, "title-help"), pages, |page| {
        prompter.tell_all(page);
        Ok(())
    })
}

/// Where no game is open, the player says which mode they mean.
pub fn help_with_either_mode(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    let modes =
        vec![(say!(text, "item-career"), Rules::career()), (say!(text, "item-classic"), Rules::default())];
    help(prompter, &prompter.choose(&say!(text, "title-help"), modes)?)
}
