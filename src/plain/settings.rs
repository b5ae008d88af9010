//! The settings that matter without a screen, the player's own limits, and help.

use strum::VariantArray;

use super::{Asked, Prompter};
use crate::domain::limits::Limit;
use crate::domain::rules::Rules;
use crate::domain::units::Money;
use crate::session::clock::today;
use crate::text::{Language, Text, say};

enum Setting {
    Language,
    Hints,
    Cap(Limit),
    PlayTime,
    Break,
}

fn language_name(language: Option<Language>, text: &Text) -> String {
    language.map_or_else(|| say!(text, "option-auto"), |language| language.own_name().to_owned())
}

fn cap_words(cap: Option<Money>, text: &Text) -> String {
    cap.map_or_else(|| say!(text, "no-limit"), |cap| text.money(cap))
}

pub fn change(prompter: &mut Prompter) -> Asked {
    prompter.settings.take_up_limits(&prompter.home);
    let Prompter { text, settings, .. } = &*prompter;
    let minutes = |count: u32| say!(text, "limit-minutes", minutes = count);
    let hints = say!(text, if settings.hints { "option-on" } else { "option-off" });
    let mut all = vec![
        (say!(text, "setting-language"), language_name(settings.language, text), Setting::Language),
        (say!(text, "setting-hints"), hints, Setting::Hints),
    ];
    all.extend(Limit::VARIANTS.iter().map(|&limit| {
        (text.say_of("limit", limit), cap_words(settings.limits.get(limit), text), Setting::Cap(limit))
    }));
    all.extend([
        (say!(text, "setting-play-time"), minutes(settings.play_time.minutes), Setting::PlayTime),
        (say!(text, "setting-break"), minutes(settings.play_time.break_every_minutes), Setting::Break),
    ]);
    let choices = all.into_iter().map(|(name, value, setting)| (format!("{name}: {value}"), (name, setting)));
    let (name, setting) = prompter.choose(&say!(text, "item-settings"), choices.collect())?;

    let question = say!(text, "plain-limit", name = name);
    let confirm = |read: String| {
        prompter.tell(say!(text, "settings-limits", read = read));
        prompter.confirm()
    };
    let ask_minutes = || -> Asked<u32> {
        let count = prompter.ask(&question, "", |typed| text.read_minutes(typed))?;
        confirm(minutes(count)).map(|()| count)
    };
    match setting {
        Setting::Language => {
            let languages = [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some));
            let choices = languages.map(|language| (language_name(language, text), language)).collect();
            prompter.settings.language = prompter.choose(&name, choices)?;
            prompter.text = prompter.settings.text().spoken();
        }
        Setting::Hints => {
            let choices = vec![(say!(text, "option-on"), true), (say!(text, "option-off"), false)];
            prompter.settings.hints = prompter.choose(&name, choices)?;
            prompter.settings.learned.clear();
        }
        Setting::Cap(limit) => {
            let cap = prompter.ask(&question, "", |typed| text.read_limit(typed))?;
            confirm(cap_words(cap, text))?;
            *prompter.settings.limits.slot(limit) = cap;
        }
        Setting::PlayTime => {
            let count = ask_minutes()?;
            prompter.settings.play_time.set_cap(count, today().as_str());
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
    let mut was_listed = false;
    loop {
        prompter.tell_all(prompter.menu(
            &say!(prompter.text, "title-help"),
            pages.clone(),
            &mut was_listed,
        )?);
    }
}
