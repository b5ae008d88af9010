//! Playing with friends: exhibitions, guests, and a stable's code.

use strum::VariantArray;

use super::new_game::ask_name;
use super::{Asked, Prompter, new_career};
use crate::domain::career::exhibition::Side;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::Name;
use crate::domain::rules::Rules;
use crate::domain::units::Rate;
use crate::session::friends::{self, Pastime, explain_stable, find_stable};
use crate::session::start::{Origin, new_exhibition};
use crate::store::stable_code::{self, CodeError};
use crate::store::stable_file::{self, StableError};
use crate::text::say;

pub fn show(prompter: &mut Prompter) -> Asked {
    let mut was_listed = false;
    loop {
        let text = &prompter.text;
        let told = |&pastime: &Pastime| {
            (
                format!("{}: {}", text.say_of("pastime", pastime), text.say_of("about-pastime", pastime)),
                pastime,
            )
        };
        let pastimes = Pastime::VARIANTS.iter().map(told).collect();
        let outcome = match prompter.menu(&say!(text, "item-friends"), pastimes, &mut was_listed)? {
            Pastime::Draft => draft(prompter),
            Pastime::Challenge => challenge(prompter),
            Pastime::Invite => {
                ask_stable(prompter).and_then(|guest| new_career::choose_and_start(&[guest], prompter))
            }
            Pastime::Share => share(prompter),
        };
        prompter.stay(outcome)?;
    }
}

fn begin(sides: [Side; 2], prompter: &Prompter) -> Asked {
    let game = new_exhibition(Origin::Fresh, sides, Rules::built_in_career());
    prompter.begin(game.map_err(|error| error.to_string())?)
}

fn draft(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    prompter.tell(say!(text, "about-the-draft"));
    let own = ask_name(prompter)?;
    let friend = ask_friends_name(&friends::second_name(text), prompter)?;
    begin(friends::drafters([own, friend]), prompter)
}

fn ask_friends_name(usual: &Name, prompter: &Prompter) -> Asked<Name> {
    let text = &prompter.text;
    prompter.ask(&say!(text, "entry-friend"), usual.as_str(), |typed| {
        typed.parse().map_err(|_| say!(text, "plain-word-too-long", most = Name::MAX_CHARS))
    })
}

/// A code that was broken into lines may come in several answers.
pub fn ask_code(question: &str, rules: &Rules, prompter: &Prompter) -> Asked<SharedStable> {
    let (text, mut beginning) = (&prompter.text, String::new());
    loop {
        let mut typed = prompter.hear_paste(question)?;
        let mut found = find_stable(&typed, &prompter.surroundings.home, rules);
        let earlier = std::mem::take(&mut beginning);
        if found.is_err() && !stable_code::is_in(&typed) && !earlier.is_empty() {
            typed = format!("{earlier}\n{typed}");
            found = stable_code::read(&typed, rules).map_err(StableError::Code);
        }
        match found {
            Ok(stable) => {
                prompter.console.drop_unfinished_line();
                return Ok(stable);
            }
            // A code that is cut short in a file has no rest to come.
            Err(StableError::Code(CodeError::Cut)) if stable_code::is_in(&typed) => {
                prompter.tell(say!(text, "code-rest"));
                beginning = typed;
            }
            Err(error) => prompter.tell(explain_stable(&error, text)),
        }
    }
}

fn ask_stable(prompter: &Prompter) -> Asked<SharedStable> {
    let (text, rules) = (&prompter.text, Rules::built_in_career());
    prompter.tell(say!(text, "about-code"));
    let stable = ask_code(&say!(text, "entry-code"), rules, prompter)?;
    prompter.tell_all(friends::describe(&stable, rules, text).into_iter().map(|line| line + "."));
    Ok(SharedStable { owner: ask_friends_name(&stable.owner, prompter)?, ..stable })
}

fn challenge(prompter: &Prompter) -> Asked {
    let (text, friend) = (&prompter.text, ask_stable(prompter)?);
    let careers = friends::careers(&prompter.surroundings.home, text)
        .into_iter()
        .map(|(line, slot)| (line, Some(slot)));
    let stables = careers.chain([(say!(text, "stable-borrowed"), None)]).collect();
    let slot = prompter.choose(&say!(text, "entry-own-stable"), stables)?;
    let own = slot.map(|slot| stable_file::read(&slot.path, Rules::built_in_career())).transpose();
    let own = own.map_err(|error| explain_stable(&error, text))?;
    let pickers = [false, true].map(|is_here| (say!(text, "their-picks", here = is_here), is_here));
    let is_friend_here = prompter.choose(&say!(text, "entry-their-picks"), pickers.into())?;
    let sides = friends::challenge(prompter.usual_name(), own, friend, is_friend_here);
    begin(offer_a_handicap(sides, prompter)?, prompter)
}

/// Even stables are not asked about one.
fn offer_a_handicap(sides: [Side; 2], prompter: &Prompter) -> Asked<[Side; 2]> {
    let text = &prompter.text;
    let Some(evened) = friends::with_a_handicap(&sides, Rules::built_in_career()) else { return Ok(sides) };
    for side in evened.iter().filter(|side| side.handicap.is_positive()) {
        let (name, times) = (text.person(&side.name), text.times(Rate::ONE + side.handicap));
        prompter.tell(say!(text, "handicap-offer", name = name, times = times));
    }
    let choices =
        [(false, sides), (true, evened)].map(|(some, sides)| (say!(text, "handicap", some = some), sides));
    prompter.choose(&say!(text, "entry-handicap"), choices.into())
}

fn share(prompter: &Prompter) -> Asked {
    let text = &prompter.text;
    let careers = friends::careers(&prompter.surroundings.home, text);
    if careers.is_empty() {
        return Err(say!(text, "stable-none").into());
    }
    let slot = prompter.choose(&say!(text, "entry-own-stable"), careers)?;
    let stable = stable_file::of_save(&slot.path).map_err(|error| explain_stable(&error, text))?;
    let (code, note) = friends::share(&stable, &prompter.surroundings.home, text);
    prompter.tell_all(
        friends::describe(&stable, Rules::built_in_career(), text).into_iter().map(|line| line + "."),
    );
    prompter.tell_all([code, note]);
    Ok(())
}
