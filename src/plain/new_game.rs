//! Starting a Classic game, and the questions that every new game asks.

use strum::VariantArray;

use super::prompts::unless_back;
use super::{Asked, Prompter};
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::{Difficulty, Preset};
use crate::session::new_classic::HouseRules;
use crate::session::questions::{Answer, Answers, Place, Question, Questions};
use crate::session::start::{Origin, new_game};
use crate::text::say;

/// Going back from one of its questions asks the one before again.
pub fn classic(prompter: &mut Prompter) -> Asked {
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
