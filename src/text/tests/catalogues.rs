//! No message is missing, untranslated or unused.

use std::collections::BTreeSet;

use fluent_bundle::{FluentBundle, FluentResource};
use strum::VariantArray;

use super::{both, lower_case, messages, refusals, source};
use crate::domain::career::build::Weapon;
use crate::domain::career::history::Nickname;
use crate::domain::command::Funds;
use crate::domain::limits::Limit;
use crate::domain::rules::{Combine, Difficulty, Goal, Perk, Preset, Rules, Scoring, Style};
use crate::domain::rules::{Counter, Effect, Family, Rarity, Silenced, StopKind, Target, Term, When, Works};
use crate::domain::tournament::table::TieBreak;
use crate::domain::units::Money;
use crate::game::labels::Unranked;
use crate::game::ledger::Ledger;
use crate::session::career::history::Honour;
use crate::session::friends::Pastime;
use crate::store::StoreErrorKind;
use crate::store::settings::{Lesson, ThemeName};
use crate::text::{Arg, Language, key_of_name};

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

fn first_word(text: &str) -> &str {
    text.split(|letter| !is_in_word(letter)).next().unwrap_or_default()
}

/// The word after each `mark`.
fn after<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(mark).skip(1).map(first_word)
}

fn variables(message: &str) -> BTreeSet<&str> {
    after(message, "{ $").chain(after(message, "ARTICLE($")).collect()
}

#[test]
fn the_catalogues_parse_and_repeat_no_id() {
    for &language in Language::VARIANTS {
        let resource = FluentResource::try_new(language.catalogue().into()).map_err(|(_, errors)| errors);
        FluentBundle::new(vec![language.id()]).add_resource(resource.unwrap()).unwrap();
    }
}

#[test]
fn spanish_has_every_message_and_asks_for_no_other_value() {
    let [english, spanish] = [Language::English, Language::Spanish].map(messages);
    let ids = [&english, &spanish].map(|messages| messages.keys().collect::<BTreeSet<_>>());
    let uneven: Vec<_> = ids[0].symmetric_difference(&ids[1]).collect();
    assert!(uneven.is_empty(), "in one language only: {uneven:?}");
    for (id, message) in &spanish {
        assert!(variables(message).is_subset(&variables(&english[id])), "{id}");
    }
}

#[test]
fn spanish_drops_no_value_and_leaves_no_sentence_in_english() {
    let [english, spanish] = [Language::English, Language::Spanish].map(messages);
    for (id, message) in english.iter().filter(|(id, _)| **id != "ordinal") {
        let Some(translation) = spanish.get(id) else { continue };
        assert!(variables(message).is_subset(&variables(translation)), "{id}");
        let words = message.split(' ').filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
        assert!(words.count() < 3 || message != translation, "{id}");
    }
}

fn family<T: Copy + Into<&'static str>>(pattern: &str, members: &[T]) -> Vec<String> {
    members.iter().map(|&member| pattern.replace('*', member.into())).collect()
}

/// The others are told by their size, by what they silence or by their benefit.
fn worded_effects() -> Vec<Effect> {
    use Effect::*;
    let is_worded =
        |effect: &Effect| !matches!(effect, Times | Bonus | Relay | Rally | Curse | Silence | Perk);
    Effect::VARIANTS.iter().copied().filter(is_worded).collect()
}

/// The keys that are made from the members of a type or from the built-in rules.
fn generated() -> Vec<String> {
    let rules = Rules::default();
    let parts: Vec<_> =
        Ledger { other: Money::ONE, ..Ledger::default() }.parts().map(|(part, _)| part).collect();
    let mut keys = [
        family("difficulty-*", Difficulty::VARIANTS),
        family("perk-*", Perk::VARIANTS),
        family("pastime-*", Pastime::VARIANTS),
        family("about-pastime-*", Pastime::VARIANTS),
        family("quest-*", Goal::VARIANTS),
        family("format-*", Scoring::VARIANTS),
        family("combine-*", Combine::VARIANTS),
        family("limit-*", Limit::VARIANTS),
        family("store-*", StoreErrorKind::VARIANTS),
        family("theme-*", ThemeName::VARIANTS),
        family("unranked-*", Unranked::VARIANTS),
        family("funds-*", &[Funds::Cash, Funds::Bonus, Funds::Ticket]),
        family("tie-*", &[TieBreak::Time, TieBreak::Makers, TieBreak::Draw]),
        family("tie-note-*", &[TieBreak::Time, TieBreak::Makers, TieBreak::Draw]),
        family("part-*", &parts),
        family("remark-*", &["bought", "prize", "upset"]),
        family("state-*", crate::domain::career::grid::GadgetState::VARIANTS),
        family("circumstance-*", crate::domain::career::partners::Circumstance::VARIANTS),
        family("weapon-*", Weapon::VARIANTS),
        family("family-*", Family::VARIANTS),
        family("rarity-*", Rarity::VARIANTS),
        family("works-*", Works::VARIANTS),
        family("per-*", Counter::VARIANTS),
        family("silence-*", Silenced::VARIANTS),
        // The first of each, `always` and `itself`, needs no words.
        family("when-*", &When::VARIANTS[1..]),
        family("given-to-*", &Target::VARIANTS[1..]),
        family("effect-*", &worded_effects()),
    ]
    .concat();
    keys.extend(["preset-*", "about-*"].iter().flat_map(|keys| family(keys, Preset::VARIANTS)));
    let hinted: Vec<Lesson> = Lesson::VARIANTS
        .iter()
        .copied()
        .filter(|one| ![Lesson::Career, Lesson::Town].contains(one))
        .collect();
    keys.extend(["hint-*", "hint-to-*", "plain-hint-*"].iter().flat_map(|keys| family(keys, &hinted)));
    keys.extend(
        ["stop-kind-*", "stop-pays-*", "town-hint-*"]
            .iter()
            .flat_map(|keys| family(keys, StopKind::VARIANTS)),
    );
    keys.extend(["term-*", "term-short-*"].iter().flat_map(|keys| family(keys, Term::VARIANTS)));
    let of_styles = ["style-*", "motto-*", "remark-*-bought", "remark-*-prize", "remark-*-upset"];
    keys.extend(of_styles.iter().flat_map(|keys| family(keys, Style::VARIANTS)));
    keys.extend(refusals::one_of_each().iter().map(|refusal| format!("refused-{}", refusal.code())));
    for coin in rules.coins.iter().map(|coin| format!("{}-", coin.symbol)).chain([String::new()]) {
        keys.extend(
            ["shock", "story"].iter().flat_map(|kind| family(&format!("{kind}-{coin}*"), &["up", "down"])),
        );
    }
    keys.extend(rules.coins.iter().map(|coin| format!("coin-{}", coin.symbol)));
    let names = (rules.tournaments.iter().map(|one| &one.name))
        .chain(rules.upgrades.iter().map(|one| &one.name))
        .chain(rules.night_shop.parts.iter().map(|one| &one.name))
        .chain(&rules.rivals.teams);
    let career = Rules::career();
    let gadgets = career.career.iter().flat_map(|career| &career.gadgets).map(|gadget| &gadget.name);
    let names = names.chain(gadgets).chain(career.tournaments.iter().map(|one| &one.name));
    let ladder = &career.career.as_ref().unwrap().ladder;
    let names = (names.chain(ladder.divisions.iter().map(|one| &one.name)))
        .chain(ladder.twists.iter().map(|one| &one.name))
        .chain(ladder.stables.iter().map(|one| &one.name));
    let names =
        names.chain(career.town().into_iter().flat_map(|town| &town.winter.traits).map(|one| &one.name));
    keys.extend(family("benefit-*", crate::domain::rules::Benefit::VARIANTS));
    keys.extend(names.map(|name| key_of_name(name.as_str())));
    keys.extend((1..=ladder.levels.len()).map(|level| format!("level-{level}")));
    keys.extend(ladder.twists.iter().map(|twist| format!("twist-{}", twist.id)));
    keys.extend(ladder.stables.iter().map(|stable| format!("stable-{}", stable.id)));
    keys.extend(ladder.cast.iter().map(|rival| format!("voice-{}", rival.id)));
    keys.extend([family("memory-*", Style::VARIANTS), family("nickname-*", Nickname::VARIANTS)].concat());
    keys.extend([family("earned-*", Nickname::VARIANTS), family("honour-*", Honour::VARIANTS)].concat());
    keys
}

/// The keys that the code spells out, whole or as a word of a set.
fn spelt_out() -> Vec<String> {
    let (all, screen) = (source("").replace(' ', ""), source("tui").replace(' ', ""));
    let (facts, mut keys) = (source("session/forms").replace(' ', ""), Vec::new());
    for call in all.split("say!(").skip(1) {
        let key = call.split([',', ')']).nth(1).filter(|key| !key.contains("format!")).unwrap_or_default();
        keys.extend(key.split('"').skip(1).step_by(2).map(str::to_owned));
    }
    let sets = [
        (&all, "deed!(\"", ""),
        (&screen, ".called(\"", "do-"),
        (&screen, "words(\"", "column-"),
        (&screen, "number(\"", "column-"),
        (&facts, ".add(\"", "fact-"),
        (&facts, ".submitted_by(\"", "do-"),
        (&facts, ".stress(\"", "fact-"),
    ];
    for (code, mark, set) in sets {
        keys.extend(after(code, mark).map(|word| format!("{set}{word}")));
    }
    // An action that is offered without another label goes by its own name.
    for mark in [".shown()", ".listed()", ".quiet()"] {
        for (at, _) in
            screen.match_indices(mark).filter(|(at, _)| !screen[at + mark.len()..].starts_with(".called"))
        {
            let action = screen[..at].rsplit(|letter| !is_in_word(letter)).next().unwrap();
            keys.extend(
                action.starts_with(char::is_uppercase).then(|| format!("do-{}", lower_case(action, "-"))),
            );
        }
    }
    keys
}

#[test]
fn every_key_that_the_code_can_ask_for_exists() {
    let keys = [generated(), spelt_out()].concat();
    for key in ["refused-cooldown", "tagline", "event-fight", "do-repair", "column-price", "fact-fee"] {
        assert!(keys.iter().any(|found| found == key), "the search of the code missed {key}");
    }
    for text in both() {
        let missing: Vec<_> = keys.iter().filter(|key| !text.messages.has(key)).collect();
        assert!(missing.is_empty(), "{:?} lacks {missing:?}", text.language);
    }
}

#[test]
fn no_message_is_unused() {
    let (code, screen, keys) = (source(""), source("tui"), [generated(), spelt_out()].concat());
    let variants: BTreeSet<String> = screen
        .split(|letter| !is_in_word(letter))
        .filter(|word| word.starts_with(char::is_uppercase))
        .map(|word| lower_case(word, "-"))
        .collect();
    let is_quoted = |word: &str| code.contains(&format!("\"{word}\""));
    let is_in_set = |id: &str| match id.split_once('-') {
        Some(("do" | "item" | "note", word)) => is_quoted(word) || variants.contains(word),
        Some(("column" | "fact" | "key" | "setting", word)) => is_quoted(word),
        _ => false,
    };
    let is_used = |id: &str| keys.iter().any(|key| key == id) || is_quoted(id) || is_in_set(id);
    let is_used = |id: &str| is_used(id.strip_prefix("hosted-").unwrap_or(id));
    let unused: Vec<_> = messages(Language::English).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn a_built_in_name_is_translated_and_any_other_is_kept() {
    let [english, spanish] = both();
    assert_eq!(
        [english.named("Cup"), spanish.named("Cup"), spanish.named("Mud Bowl")],
        ["Cup", "Copa", "Mud Bowl"]
    );
}

#[test]
fn no_count_of_one_takes_a_plural() {
    let counted = "ticks minutes attempts fights bids bouts rivals makers tickets quests \
        points slots gadgets seasons robots rounds slips bays decimals actions \
        turnos minutos intentos peleas rivales marcas vales misiones \
        puntos ranuras artilugios temporadas asaltos errores plazas decimales acciones";
    // In a hint a value is a key, and the longest wait is a constant.
    let counts_things = |id: &str| !id.contains("hint-") && id != "refused-bad_wait";
    let mut looked_at = 0;
    for text in both() {
        for (id, message) in messages(text.language).iter().filter(|(id, _)| counts_things(id)) {
            // "{ $name } fights" has a verb.
            let value = |name| if name == "name" { &"Kettle" as &dyn Arg } else { &1_u32 };
            let ones: Vec<_> = variables(message).into_iter().map(|name| (name, value(name))).collect();
            let said = text.say(id, &ones);
            let words: Vec<&str> = said.split_whitespace().collect();
            for (place, _) in words.iter().enumerate().filter(|&(_, &word)| word == "1") {
                let noun = words[place + 1..].iter().find(|&&word| word != "counted");
                let noun = noun.map(|noun| noun.trim_end_matches(['.', ',', ';']));
                looked_at += 1;
                assert!(
                    noun.is_none_or(|noun| counted.split_whitespace().all(|plural| plural != noun)),
                    "{id}: {said}"
                );
            }
        }
    }
    assert!(looked_at > 100);
}

#[test]
fn a_coins_built_in_description_is_translated_even_where_a_save_lacks_it() {
    let [english, spanish] = both();
    for mut coin in Rules::default().coins {
        let written = coin.description.as_ref().map(|line| line.as_str().to_owned());
        let translated = spanish.coin_description(&coin);
        assert_eq!(english.coin_description(&coin), written);
        assert!(translated.is_some() && translated != written);
        coin.description = None;
        assert_eq!([&english, &spanish].map(|text| text.coin_description(&coin)), [written, translated]);
    }
    let own: Rules =
        "coins = [{ symbol = 'OMN', description = 'Mine.' }, { symbol = 'BAY', description = '' }]"
            .parse()
            .unwrap();
    assert_eq!([0, 1].map(|place| spanish.coin_description(&own.coins[place])), [Some("Mine.".into()), None]);
}

#[test]
fn an_amount_of_one_takes_the_singular() {
    use crate::domain::{tournament::Points, units::Wear};
    let said = |id, points: &dyn Arg| both().map(|text| text.say(id, &[("points", points)]));
    assert_eq!(said("plain-points", &Points(1)), ["1 point", "1 punto"]);
    assert_eq!(said("plain-points", &Wear::ONE), ["1 point", "1 punto"]);
    assert_eq!(said("plain-points", &Points(1001))[0], "1,001 points");
}

#[test]
fn the_mark_of_a_boost_means_nothing_else() {
    assert!(Language::VARIANTS.iter().all(|language| !language.catalogue().contains('▲')));
    assert_eq!(source("tui").matches('▲').count(), 1, "only the match's own constant");
}

#[test]
fn spanish_keeps_to_its_glossary() {
    let [english, spanish] = [Language::English, Language::Spanish].map(messages);
    for (id, message) in &spanish {
        let (message, original) = (message.to_lowercase(), format!("{id} {}", english[id].to_lowercase()));
        assert!(!message.contains("el papel"), "{id}");
        assert!(
            !message.contains("taller") || original.contains("workshop") || *id == "do-other-list",
            "{id}"
        );
    }
    assert_eq!(both()[1].say("refit-beats-word", &[]), "vence a");
}

#[test]
fn no_greeting_speaks_of_a_match_that_may_not_have_been_played() {
    for (language, past) in [(Language::English, "last match"), (Language::Spanish, "último combate")] {
        assert!(
            messages(language).iter().all(|(id, words)| !id.starts_with("voice-") || !words.contains(past))
        );
    }
}
