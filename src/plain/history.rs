//! A Career's history.

use super::prompts::Choices;
use super::{Asked, Leave, Prompter, collection, replay};
use crate::domain::ids::PlayerId;
use crate::session::Session;
use crate::session::career::history::{self, Played, Season, name_of, robots};
use crate::session::career::ring::match_name;
use crate::session::career::rivalry::Rivalry;
use crate::session::career::seasons::winter::perks;
use crate::text::{Text, say};

type Page = fn(&Prompter, &Session) -> Asked;

pub fn browse(prompter: &Prompter, session: &Session) -> Asked {
    let text = &prompter.text;
    prompter.tell(history::overview(&session.view(), text).join("; ") + ".");
    let mut pages: Choices<Page> = vec![
        (say!(text, "page-seasons"), seasons),
        (say!(text, "page-rivals"), rivals),
        (say!(text, "page-robots"), tell_robots),
        (say!(text, "page-collection"), |prompter, session| {
            session.view().career().map_or(Ok(()), |career| collection::browse(prompter, career))
        }),
    ];
    if !session.view().me().stable.perks.is_empty() {
        pages.push((say!(text, "page-perks"), |prompter, session| {
            let held = perks::held(&session.view(), session.rules(), &prompter.text);
            prompter.tell_all(held.iter().map(|perk| format!("{}. {}.", perk.name, perk.benefit)));
            Ok(())
        }));
    }
    prompter.visit(&say!(text, "plain-history"), pages, |page| page(prompter, session))
}

/// A stable's matches, and its honours.
fn record_of(player: PlayerId, season: &Season, text: &Text) -> String {
    let [won, lost] = season.matches_of(player);
    let honours = season.honours_of(player).into_iter().map(|honour| text.say_of("honour", honour));
    let parts: Vec<String> =
        [say!(text, "plain-won-lost", won = won, lost = lost)].into_iter().chain(honours).collect();
    parts.join(", ")
}

fn seasons(prompter: &Prompter, session: &Session) -> Asked {
    let text = &prompter.text;
    let all = history::seasons(&session.view());
    let line = |season: &Season| {
        let place =
            season.place().map_or_else(|| say!(text, "history-under-way"), |place| text.ordinal(place));
        format!("{}: {place}, {}", season.title(text), record_of(season.me, season, text))
    };
    let choices = all.iter().map(|season| (line(season), season)).collect();
    prompter.visit(&say!(text, "page-seasons"), choices, |season| look_at(prompter, season, session))
}

#[derive(Clone, Copy)]
enum Look {
    Table,
    Matches,
    Replay,
}

fn look_at(prompter: &Prompter, season: &Season, session: &Session) -> Asked {
    let text = &prompter.text;
    prompter.tell_all(season.twist_line(text).into_iter().chain([season.outcome(text)]));
    let looks = vec![
        (say!(text, "page-table"), Look::Table),
        (say!(text, "plain-your-matches"), Look::Matches),
        (say!(text, "plain-replay-season"), Look::Replay),
    ];
    prompter.visit(&season.title(text), looks, |look| match look {
        Look::Table => {
            for (place, placing) in (1..).zip(&season.placings) {
                let record = record_of(placing.player, season, text);
                prompter.tell(format!("{}: {}, {record}", text.ordinal(place), name_of(placing, text)));
            }
            Ok(())
        }
        Look::Matches => tell_matches(prompter, &season.played(), |played| match_name(played.stage, text)),
        Look::Replay => {
            replay::open(prompter, season.open(&session.whole_game().ok_or(Leave::Back)?, text)?, season.me)
        }
    })
}

fn tell_matches(prompter: &Prompter, matches: &[Played], when: impl Fn(&Played) -> String) -> Asked {
    let text = &prompter.text;
    if matches.is_empty() {
        return Err(say!(text, "plain-no-matches").into());
    }
    for played in matches {
        let ([own, other], rival) = (played.rounds, name_of(&played.against, text));
        let result = say!(text, "ring-result", won = played.is_won, rival = rival, own = own, other = other);
        prompter.tell(format!("{}: {result}", when(played)));
    }
    Ok(())
}

fn rivals(prompter: &Prompter, session: &Session) -> Asked {
    let text = &prompter.text;
    let all = Rivalry::all(&session.view());
    let line = |rivalry: &Rivalry| {
        let record = rivalry.record();
        let line =
            say!(text, "plain-rivalry", name = rivalry.rival.name, won = record.won, lost = record.lost);
        match rivalry.went_up_together {
            Some(_) => format!("{line}; {}", say!(text, "rival-companion")),
            None => line,
        }
    };
    let when = |played: &Played| {
        say!(text, "history-when", season = played.season.0, stage = match_name(played.stage, text))
    };
    let choices = all.iter().map(|rivalry| (line(rivalry), rivalry)).collect();
    prompter.visit(&say!(text, "page-rivals"), choices, |rivalry| {
        prompter.tell_all(rivalry.describe(text));
        tell_matches(prompter, &rivalry.matches, when)
    })
}

fn tell_robots(prompter: &Prompter, session: &Session) -> Asked {
    let text = &prompter.text;
    let all = robots::services(&session.view());
    if all.is_empty() {
        return Err(say!(text, "no-robot").into());
    }
    for service in all {
        let story = service.story(&session.view(), text).join(" ");
        prompter.tell(format!("{}. {story}", text.name(&service.robot.name)));
    }
    Ok(())
}
