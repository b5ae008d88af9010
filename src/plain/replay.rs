//! Stepping through a recorded game.

use super::prompts::Choices;
use super::reports::Reports;
use super::status::Status;
use super::{Asked, Prompter};
use crate::domain::career::coach::Verdict;
use crate::domain::ids::PlayerId;
use crate::domain::mode::Mode;
use crate::domain::time::{Day, Seconds};
use crate::game::Game;
use crate::game::replay::Replay;
use crate::session::career::review::Review;
use crate::session::career::review::beats::beats;
use crate::session::career::review::export::export;
use crate::session::career::ring::match_name;
use crate::session::career::seasons::winter::{self, NextSeason};
use crate::session::news::{self, is_fight_of, is_notable};
use crate::session::start::fresh_seed;
use crate::text::say;

const SWINGS_LISTED: usize = 10;

type Item = fn(&Prompter, &mut Replay) -> Asked;

pub fn open(prompter: &Prompter, game: Game, viewer: PlayerId) -> Asked {
    watch(prompter, Replay::seen_by(game, viewer).map_err(|_| say!(prompter.text, "replay-unsound"))?)
}

pub fn watch(prompter: &Prompter, mut replay: Replay) -> Asked {
    let text = &prompter.text;
    // Net worth, with its swings and its ghost, wins nothing in a Career.
    let is_won_by_worth = replay.view().mode() == Mode::Classic;
    let turning_points: (String, Item) = match is_won_by_worth {
        true => (say!(text, "plain-swings"), to_swing),
        false => (say!(text, "plain-review"), to_lesson),
    };
    let mut items: Choices<Item> = vec![
        (say!(text, "plain-next-step"), |prompter, replay| {
            let end = Some(replay.steps().len()).filter(|&end| end > replay.position());
            let next = find_telling(prompter, replay, |replay| replay.find_next(is_notable(replay.viewer())));
            go(prompter, replay, next.or(end))
        }),
        (say!(text, "plain-previous-step"), |prompter, replay| {
            let previous =
                find_telling(prompter, replay, |replay| replay.find_previous(is_notable(replay.viewer())));
            go(prompter, replay, previous)
        }),
        (say!(text, "plain-next-fight"), |prompter, replay| {
            go(prompter, replay, replay.find_next(is_fight_of(replay.viewer())))
        }),
        (say!(text, "plain-previous-fight"), |prompter, replay| {
            go(prompter, replay, replay.find_previous(is_fight_of(replay.viewer())))
        }),
        (say!(text, "plain-to-day"), to_day),
        (say!(text, "plain-to-end"), |prompter, replay| go(prompter, replay, Some(replay.steps().len()))),
        turning_points,
        (say!(text, "do-look-around"), |prompter, replay| reports(prompter, replay).browse(prompter)),
        (say!(text, "plain-branch"), |prompter, replay| {
            prompter.begin(replay.branch(fresh_seed()).map_err(|_| say!(prompter.text, "replay-no-branch"))?)
        }),
    ];
    if is_won_by_worth {
        items.push((say!(text, "plain-ghost"), |prompter, replay| {
            prompter.begin(replay.race(prompter.usual_name()))
        }));
    }
    if replay.next_seat().is_some() {
        items.push((say!(text, "do-seat"), |prompter, replay| {
            replay.change_seats();
            let name = prompter.text.player(&replay.view(), replay.viewer());
            prompter.tell(say!(prompter.text, "replay-seen-by", name = name));
            Ok(())
        }));
    }
    if !is_won_by_worth && !prompter.surroundings.home.is_hosted() {
        items.push((say!(text, "plain-export"), export_the_match));
    }
    let mut status = Status::default();
    let mut was_listed = false;
    loop {
        prompter.tell_all(status.update(&replay.view(), moment(&replay), text));
        let item = prompter.menu(&say!(text, "plain-replay"), items.clone(), &mut was_listed)?;
        prompter.stay(item(prompter, &mut replay))?;
    }
}

/// When the last step was taken. The viewer's own clock falls back to the last tick whenever they are busy.
fn moment(replay: &Replay) -> Seconds {
    let at = replay.steps()[replay.position() - 1].at;
    if replay.position() == replay.steps().len() { at.max(replay.view().now()) } else { at }
}

fn reports<'a>(prompter: &'a Prompter, replay: &'a Replay) -> Reports<'a> {
    let (steps, ghost) = (&replay.steps()[..replay.position()], replay.game().labels.ghost.as_ref());
    Reports {
        view: replay.view(),
        text: prompter.text.for_game(&replay.view()),
        steps,
        ledger: replay.ledger(),
        ghost,
    }
}

fn go(prompter: &Prompter, replay: &mut Replay, position: Option<usize>) -> Asked {
    replay.seek(position.ok_or_else(|| say!(prompter.text, "plain-no-further"))?);
    prompter.tell(say!(prompter.text, "plain-step", step = replay.position(), steps = replay.steps().len()));
    prompter.tell_all(last_step(prompter, replay));
    Ok(())
}

fn last_step(prompter: &Prompter, replay: &Replay) -> Vec<String> {
    let reports = reports(prompter, replay);
    let Reports { view, text, steps, .. } = reports;
    let last = &steps[steps.len().saturating_sub(1)..];
    if let Some(step) = last.first().filter(|step| view.winter().is_some() && step.is_by(view.me().id)) {
        let next = NextSeason::after(replay.game());
        return Vec::from_iter(next.and_then(|next| winter::tell(&step.command, &view, &next, text)));
    }
    let told = news::outcome(last, &view, text)
        .map_or_else(|| news::feed(last, &view, text).collect(), |one| vec![one]);
    told.into_iter()
        .rev()
        .map(|news| news.line)
        .chain(reports.town_step())
        .chain(reports.night_step())
        .collect()
}

/// Many steps of a Career only pass from one phase to the next, so it looks on for one with something to tell.
fn find_telling(
    prompter: &Prompter,
    replay: &mut Replay,
    find: fn(&Replay) -> Option<usize>,
) -> Option<usize> {
    let start = replay.position();
    let mut found = find(replay);
    while let Some(position) = found.filter(|_| replay.view().mode() != Mode::Classic) {
        replay.seek(position);
        if !last_step(prompter, replay).is_empty() {
            break;
        }
        found = find(replay);
    }
    replay.seek(start);
    found
}

fn to_day(prompter: &Prompter, replay: &mut Replay) -> Asked {
    let last = replay.game().current_view().day().0;
    let day = prompter.ask(&say!(prompter.text, "plain-which-day", last = last), "", |typed| {
        let day = typed.parse().ok().filter(|day| (1..=last).contains(day));
        day.ok_or_else(|| say!(prompter.text, "plain-no-such-day", last = last))
    })?;
    go(prompter, replay, Some(replay.start_of(Day(day))))
}

fn to_swing(prompter: &Prompter, replay: &mut Replay) -> Asked {
    let swings = replay.swings().iter().take(SWINGS_LISTED);
    let line = |position: usize, change| {
        let (reports, steps) = (reports(prompter, replay), &replay.steps()[..position]);
        let cause = news::cause_of_swing(&steps[position - 1], &reports.view, reports.text);
        format!("{}, {cause}. {}", reports.text.gain(change), reports.date(steps))
    };
    let choices = swings.map(|&(position, change)| (line(position, change), position)).collect();
    go(prompter, replay, Some(prompter.choose(&say!(prompter.text, "plain-swings"), choices)?))
}

/// Tells the season's matches, and goes to just before a choice that cost much, from where it can be tried again.
fn to_lesson(prompter: &Prompter, replay: &mut Replay) -> Asked {
    let (view, text) = (replay.view(), &prompter.text);
    let review = Review::of(replay.game().origin(), replay.steps(), replay.viewer(), &|| true);
    prompter.tell_all(review.matches.iter().map(|one| {
        let Verdict { opening, given_away, received, luck, .. } = one.verdict;
        say!(
            text,
            "plain-reviewed-match",
            stage = match_name(one.stage, text),
            won = one.is_won,
            rival = text.player(&view, one.rival),
            opening = text.chance(opening),
            own = text.change(-given_away, 0),
            theirs = text.change(received, 0),
            luck = text.change(luck, 0)
        )
    }));
    prompter.tell_all((!review.matches.is_empty()).then(|| review.sums(text)));
    if review.lessons.is_empty() {
        return Err(say!(text, "review-no-lessons").into());
    }
    let choices = review.lessons.iter().map(|lesson| (lesson.describe(text), lesson.position())).collect();
    go(prompter, replay, Some(prompter.choose(&say!(text, "review-lessons"), choices)?))
}

fn export_the_match(prompter: &Prompter, replay: &mut Replay) -> Asked {
    let stage = beats(replay).iter().rfind(|beat| beat.position <= replay.position()).map(|beat| beat.stage);
    prompter.tell(export(replay, stage.unwrap_or_default(), &prompter.surroundings.home, &prompter.text));
    Ok(())
}
