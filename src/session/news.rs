//! What to tell the player, read straight from the journal.

use super::position::Position;
use crate::domain::command::Command;
use crate::domain::event::{Event, Fight};
use crate::domain::ids::{PlayerId, TournamentId};
use crate::domain::math::digest;
use crate::domain::time::Seconds;
use crate::domain::tournament::Points;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    /// A shock or a story.
    Headline,
    Remark,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct News {
    pub at: Seconds,
    pub tone: Tone,
    pub line: String,
}

fn tone_of(event: &Event, me: PlayerId) -> Tone {
    match *event {
        Event::Fought(Fight { won: false, .. }) | Event::BidRejected { .. } => Tone::Bad,
        Event::Fought(_) | Event::BoutFought { .. } | Event::QuestDone { .. } | Event::Tipped { .. } => {
            Tone::Good
        }
        Event::PrizePaid { player, .. } | Event::RobotBought { player, .. } if player == me => Tone::Good,
        Event::Shock { .. } | Event::StoryBroke { .. } | Event::PhoneStolen { .. } => Tone::Headline,
        _ => Tone::Plain,
    }
}

/// A rival crows over an attempt that paid at least this many times the stake.
const LONG_SHOT: i64 = 6;

fn remark(event: &Event, at: Seconds, view: &View, text: &Text) -> Option<String> {
    let (player, occasion) = match *event {
        Event::RobotBought { player, .. } => (player, "bought"),
        Event::PrizePaid { player, place: 1, tournament, .. }
            if view.edition(tournament)?.rules.follows.is_none() =>
        {
            (player, "prize")
        }
        Event::Attempted { player, ref attempt, .. } if attempt.win.0 / attempt.bet.0.max(1) >= LONG_SHOT => {
            (player, "upset")
        }
        _ => return None,
    };
    let rival = view.player(player)?;
    let key = format!("remark-{}-{occasion}", <&str>::from(rival.style?));
    // Each has two things to say, and a third of the time keeps quiet about anything short of a prize.
    let pick = (digest(at.0.to_le_bytes().into_iter().chain(player.0.to_le_bytes())) % 3) as u32;
    let words = (pick < 2 || occasion == "prize").then(|| say!(text, &key, pick = pick))?;
    Some(say!(text, &format!("remark-{occasion}"), who = *rival.name, words = words))
}

/// All that the player may know of some steps, newest first.
pub fn feed<'a>(steps: &'a [Step], view: &'a View, text: &'a Text) -> impl Iterator<Item = News> + 'a {
    let events = steps.iter().rev().flat_map(|step| step.events.iter().rev().map(move |event| (step, event)));
    events.flat_map(move |(step, event)| {
        // Others' entries, and the player's own points, would crowd out the news.
        let is_chatter = matches!(event, Event::Entered { .. }) && !step.is_by(view.me().id)
            || matches!(event, Event::Attempted { attempt, .. } if attempt.points == Points::ZERO);
        let line =
            (event.is_visible_to(view.me().id) && !is_chatter).then(|| text.event(event, view)).flatten();
        let told = line.map(|line| News { at: step.at, tone: tone_of(event, view.me().id), line });
        remark(event, step.at, view, text)
            .map(|line| News { at: step.at, tone: Tone::Remark, line })
            .into_iter()
            .chain(told)
    })
}

/// What happened around the player, newest first.
pub fn around<'a>(steps: &'a [Step], view: &'a View, text: &'a Text) -> impl Iterator<Item = News> + 'a {
    steps
        .iter()
        .rev()
        .filter(|step| !step.is_by(view.me().id))
        .flat_map(|step| feed(std::slice::from_ref(step), view, text))
}

/// The shocks and stories of some steps, newest first.
pub fn headlines<'a>(steps: &'a [Step], view: &'a View, text: &'a Text) -> impl Iterator<Item = News> + 'a {
    let moves_prices = |step: &&Step| {
        step.events.iter().any(|event| matches!(event, Event::Shock { .. } | Event::StoryBroke { .. }))
    };
    let steps = steps.iter().rev().filter(|step| step.actor.is_none()).filter(moves_prices);
    steps
        .flat_map(|step| feed(std::slice::from_ref(step), view, text))
        .filter(|news| news.tone == Tone::Headline)
}

/// The steps that a replay stops at: the viewer's deeds, and each step of the clock and the house.
pub fn is_notable(viewer: PlayerId) -> impl Fn(&Step) -> bool {
    move |step| step.actor.is_none() || (step.is_by(viewer) && !matches!(step.command, Command::Wait { .. }))
}

pub fn is_fight_of(player: PlayerId) -> impl Fn(&Step) -> bool {
    move |step| step.is_by(player) && matches!(step.events.first(), Some(Event::Fought(_)))
}

/// The events of one player's own commands.
pub fn events_of(player: PlayerId, steps: &[Step]) -> impl DoubleEndedIterator<Item = &Event> {
    steps.iter().filter(move |step| step.is_by(player)).flat_map(|step| &step.events)
}

pub fn fights_of(player: PlayerId, steps: &[Step]) -> impl DoubleEndedIterator<Item = &Fight> {
    events_of(player, steps)
        .filter_map(|event| if let Event::Fought(fight) = event { Some(fight) } else { None })
}

/// What came of the player's own part in some steps. A run of many is summed up.
pub fn outcome(steps: &[Step], view: &View, text: &Text) -> Option<News> {
    let me = view.me().id;
    let is_a_deed = |step: &&Step| step.is_by(me) && !matches!(step.command, Command::SetLimit { .. });
    let is_run = steps.iter().filter(is_a_deed).count() > 1;
    let is_summed = |event: &Event| match event {
        Event::Fought(_) | Event::Repaired { .. } | Event::BidRejected { .. } | Event::QuestDone { .. } => {
            is_run
        }
        Event::Attempted { .. } => true,
        _ => false,
    };
    let mut parts: Vec<String> = if is_run { sum_up(me, steps, text) } else { Vec::new() };
    parts.extend(
        events_of(me, steps).filter(|event| !is_summed(event)).filter_map(|event| text.event(event, view)),
    );
    if let Some(progress) = progress(steps, view, text) {
        parts.insert(parts.len().min(1), progress);
    }
    let tone = tone_of_outcome(me, steps, is_run);
    (!parts.is_empty()).then(|| News { at: view.now(), tone, line: parts.join(" ") })
}

/// A run goes by its net, or else by how it ended; one deed goes by its first result.
fn tone_of_outcome(me: PlayerId, steps: &[Step], is_run: bool) -> Tone {
    let net: Money = fights_of(me, steps).map(Fight::net).sum();
    let mut tones = events_of(me, steps).map(|event| tone_of(event, me)).filter(|&tone| tone != Tone::Plain);
    match is_run {
        true if net > Money::ZERO => Tone::Good,
        true if net < Money::ZERO => Tone::Bad,
        true => tones.next_back().unwrap_or(Tone::Plain),
        false => tones.next().unwrap_or(Tone::Plain),
    }
}

fn sum_up(me: PlayerId, steps: &[Step], text: &Text) -> Vec<String> {
    let mut repairs = Money::ZERO;
    let mut rejections = 0_u32;
    let mut penalties = Money::ZERO;
    for event in events_of(me, steps) {
        match *event {
            Event::Repaired { cost, .. } => repairs += cost,
            Event::BidRejected { penalty, .. } => {
                rejections += 1;
                penalties += penalty;
            }
            _ => {}
        }
    }
    let fights = fights_of(me, steps).count();
    let wins = fights_of(me, steps).filter(|fight| fight.won).count();
    let net = text.gain(fights_of(me, steps).map(Fight::net).sum());
    let fought = (fights > 0).then(|| say!(text, "run-fights", wins = wins, fights = fights, net = net));
    let repaired = repairs.is_positive().then(|| say!(text, "run-repairs", cost = repairs));
    let rejected = (rejections > 0).then(|| say!(text, "run-bids", bids = rejections, cost = penalties));
    let quests = events_of(me, steps).filter(|event| matches!(event, Event::QuestDone { .. })).count();
    let quested = (quests > 0).then(|| say!(text, "run-quests", quests = quests));
    [fought, repaired, quested, rejected].into_iter().flatten().collect()
}

/// The points just made in a tournament, the attempts left, and the new place.
fn progress(steps: &[Step], view: &View, text: &Text) -> Option<String> {
    let attempts = || {
        events_of(view.me().id, steps).filter_map(|event| match event {
            Event::Attempted { tournament, attempt, .. } => Some((*tournament, attempt)),
            _ => None,
        })
    };
    let (id, last): (TournamentId, _) = attempts().next_back()?;
    let edition = view.edition(id)?;
    let mine = Position::of(view, edition).mine?;
    let left = if last.day == view.day() { view.attempts_left(edition) } else { 0 };
    Some(say!(
        text,
        "attempt-progress",
        counted = attempts().any(|(_, attempt)| attempt.counted),
        points = attempts().map(|(_, attempt)| attempt.points).sum::<Points>(),
        place = text.ordinal(mine.rank),
        score = mine.score,
        tournament = text.tournament(view, id),
        left = left
    ))
}
