//! Stepping through a recorded game.

use super::prompts::Choices;
use super::reports::Reports;
use super::{Asked, Desk};
use crate::domain::time::Day;
use crate::game::Game;
use crate::game::replay::Replay;
use crate::session::news::{self, is_my_fight, is_notable};
use crate::session::start::{fresh_seed, usual_name};
use crate::text::say;

const SWINGS_LISTED: usize = 10;

type Item = fn(&Desk, &mut Replay) -> Asked;

pub fn open(desk: &Desk, game: Game) -> Asked {
    watch(desk, Replay::new(game).map_err(|_| say!(desk.text, "replay-unsound"))?)
}

pub fn watch(desk: &Desk, mut replay: Replay) -> Asked {
    let text = &desk.text;
    let items: Choices<Item> = vec![
        (say!(text, "plain-next-step"), |desk, replay| {
            let end = Some(replay.steps().len()).filter(|&end| end > replay.position());
            go(desk, replay, replay.find_next(is_notable).or(end))
        }),
        (say!(text, "plain-previous-step"), |desk, replay| {
            go(desk, replay, replay.find_previous(is_notable))
        }),
        (say!(text, "plain-next-fight"), |desk, replay| go(desk, replay, replay.find_next(is_my_fight))),
        (say!(text, "plain-previous-fight"), |desk, replay| {
            go(desk, replay, replay.find_previous(is_my_fight))
        }),
        (say!(text, "plain-to-day"), to_day),
        (say!(text, "plain-to-end"), |desk, replay| go(desk, replay, Some(replay.steps().len()))),
        (say!(text, "plain-swings"), to_swing),
        (say!(text, "do-look-around"), |desk, replay| reports(desk, replay).browse(desk)),
        (say!(text, "plain-branch"), |desk, replay| {
            desk.begin(replay.branch(fresh_seed()).map_err(|_| say!(desk.text, "replay-no-branch"))?)
        }),
        (say!(text, "plain-ghost"), |desk, replay| desk.begin(replay.race(usual_name(&desk.settings)))),
    ];
    desk.tell(reports(desk, &replay).status());
    let mut was_listed = false;
    loop {
        let item = desk.menu(&say!(text, "plain-replay"), items.clone(), &mut was_listed)?;
        desk.stay(item(desk, &mut replay))?;
    }
}

fn reports<'a>(desk: &'a Desk, replay: &'a Replay) -> Reports<'a> {
    let (steps, ghost) = (&replay.steps()[..replay.position()], replay.game().labels.ghost.as_ref());
    Reports { view: replay.view(), text: &desk.text, steps, ledger: replay.ledger(), ghost }
}

fn go(desk: &Desk, replay: &mut Replay, position: Option<usize>) -> Asked {
    replay.seek(position.ok_or_else(|| say!(desk.text, "plain-no-further"))?);
    let reports = reports(desk, replay);
    let Reports { view, text, steps, .. } = reports;
    let last = &steps[steps.len().saturating_sub(1)..];
    desk.tell(say!(text, "plain-step", step = steps.len(), steps = replay.steps().len()));
    let told = news::outcome(last, &view, text)
        .map_or_else(|| news::feed(last, &view, text).collect(), |one| vec![one]);
    desk.tell_all(told.into_iter().rev().map(|news| news.line));
    desk.tell(reports.status());
    Ok(())
}

fn to_day(desk: &Desk, replay: &mut Replay) -> Asked {
    let last = replay.game().view().day().0;
    let day = desk.ask(&say!(desk.text, "plain-which-day", last = last), "", |typed| {
        let day = typed.parse().ok().filter(|day| (1..=last).contains(day));
        day.ok_or_else(|| say!(desk.text, "plain-no-such-day", last = last))
    })?;
    go(desk, replay, Some(replay.start_of(Day(day))))
}

fn to_swing(desk: &Desk, replay: &mut Replay) -> Asked {
    let swings = replay.swings().iter().take(SWINGS_LISTED);
    let choices = swings.map(|&(position, change)| (desk.text.gain(change), position)).collect();
    go(desk, replay, Some(desk.choose(&say!(desk.text, "plain-swings"), choices)?))
}
