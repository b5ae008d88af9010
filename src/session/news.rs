//! What to tell the player, read straight from the journal.

use super::career::town;
use super::points::progress;
use crate::domain::career::division::Stage;
use crate::domain::command::Command;
use crate::domain::event::{CoinMove, Event, Fight, Income, Place, Reason};
use crate::domain::ids::PlayerId;
use crate::domain::math::digest;
use crate::domain::mode::Mode;
use crate::domain::rules::StopKind;
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::Points;
use crate::domain::units::{Money, Wear};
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
    pub day: Day,
    pub at: Seconds,
    pub tone: Tone,
    pub line: String,
}

impl News {
    pub fn now(view: &View, tone: Tone, line: String) -> Self {
        Self { day: view.day(), at: view.now(), tone, line }
    }

    /// Its time, or in a Career its day.
    pub fn stamp(&self, view: &View, text: &Text) -> String {
        match view.mode() {
            Mode::Classic => text.clock(&view.rules().clock, self.day, self.at),
            Mode::Career | Mode::Exhibition => say!(text, "chart-day", day = self.day.max(Day(1))),
        }
    }
}

/// The steps that are still news. A Career's night has been told already, so its news starts with the day.
pub fn recent<'a>(journal: &'a [Step], view: &View) -> &'a [Step] {
    const MOST_STEPS: usize = 120;
    let recent = &journal[journal.len().saturating_sub(MOST_STEPS)..];
    let opens = |step: &Step| matches!(step.events.first(), Some(Event::DayOpened { .. }));
    match view.mode() {
        Mode::Classic => recent,
        Mode::Career | Mode::Exhibition => &recent[recent.iter().rposition(opens).unwrap_or(0)..],
    }
}

/// A day's last moment is also the next one's first. Its tick, its prizes and a Career's night belong to the old day.
fn day_of(step: &Step, view: &View) -> Day {
    let closes = |event: &Event| {
        matches!(
            event,
            Event::Ticked { .. }
                | Event::StoryBroke { .. }
                | Event::TournamentClosed { .. }
                | Event::DayClosed { .. }
                | Event::SeasonEnded { .. }
                | Event::OfferLapsed { .. }
                | Event::RowClosed { .. }
                | Event::RefitOpened { .. }
                | Event::MatchEnded { .. }
                | Event::Drafted { .. }
                | Event::StableMended { .. }
                | Event::GadgetGained { .. }
                | Event::GadgetSold { .. }
                | Event::Purchased { .. }
        )
    };
    let clock = &view.rules().clock;
    let is_at_a_stop = step.events.iter().any(|event| matches!(event, Event::ChoiceMade { .. }));
    if step.events.iter().any(closes) && !is_at_a_stop {
        clock.day_ending_by(step.at)
    } else {
        clock.day_at(step.at)
    }
}

fn tone_of(event: &Event, me: PlayerId) -> Tone {
    match *event {
        Event::Fought(Fight { won: false, .. }) | Event::BidRejected { .. } => Tone::Bad,
        Event::Fought(_) | Event::BoutFought { .. } | Event::QuestDone { .. } | Event::Tipped { .. } => {
            Tone::Good
        }
        Event::PrizePaid { player, .. } | Event::RobotBought { player, .. } if player == me => Tone::Good,
        Event::GadgetGained { .. } | Event::Earned { .. } | Event::ContractEnded { is_kept: true, .. } => {
            Tone::Good
        }
        Event::Fused { .. } | Event::CopiesMerged { .. } => Tone::Good,
        Event::Answered { is_lucky: false, .. }
        | Event::ContractEnded { .. }
        | Event::BidReturned { lost_to: Some(_), .. } => Tone::Bad,
        Event::MatchEnded { result, .. } if result.winner == me => Tone::Good,
        Event::MatchEnded { result, .. } if result.loser == me => Tone::Bad,
        Event::Shock { .. } | Event::StoryBroke { .. } | Event::PhoneStolen { .. } => Tone::Headline,
        _ => Tone::Plain,
    }
}

fn remark(event: &Event, at: Seconds, view: &View, text: &Text) -> Option<String> {
    let (player, occasion) = match *event {
        Event::RobotBought { player, .. } => (player, "bought"),
        Event::PrizePaid { player, place: 1, tournament, .. }
            if view.edition(tournament)?.rules.follows.is_none() =>
        {
            (player, "prize")
        }
        Event::Attempted { player, ref attempt, .. } if attempt.is_a_long_shot() => (player, "upset"),
        _ => return None,
    };
    let rival = view.player(player)?;
    let key = format!("remark-{}-{occasion}", <&str>::from(rival.style?));
    // Each has two things to say, and a third of the time keeps quiet about anything short of a prize.
    let pick = (digest(at.0.to_le_bytes().into_iter().chain(player.0.to_le_bytes())) % 3) as u32;
    let words = (pick < 2 || occasion == "prize").then(|| say!(text, &key, pick = pick))?;
    Some(say!(text, &format!("remark-{occasion}"), who = *rival.name, words = words))
}

/// What would crowd out the news: others' entries and attempts without points, and in a Career what the
/// table and the stables show better.
fn is_chatter(step: &Step, event: &Event, view: &View) -> bool {
    let me = view.me().id;
    match *event {
        Event::Entered { .. } => !step.is_by(me),
        // In Classic it would come in every tick.
        Event::CrewStoodIn { player } => player != me && view.career().is_none(),
        // The map shows these.
        Event::RobotArrived { place: Place::Yard, .. } => view.town_rules().is_some(),
        Event::Attempted { ref attempt, .. } => attempt.points == Points::ZERO,
        Event::Upgraded { player, .. } | Event::PrizePaid { player, .. } => {
            player != me && view.career().is_some()
        }
        Event::MatchEnded { result, .. } => {
            let is_of_others = result.winner != me && result.loser != me;
            matches!(result.stage, Stage::Night(_)) && is_of_others && !view.is_a_watchers()
        }
        _ => false,
    }
}

fn line_for(step: &Step, event: &Event, view: &View, text: &Text) -> Option<String> {
    let is_the_crews = step.actor.is_none() || matches!(step.command, Command::MendTeam {});
    match event {
        Event::Repaired { player, .. } if is_the_crews => repairs_as_one(*player, step, event, text),
        Event::Answered { .. } | Event::RowClosed { .. } => {
            let is_on_the_latest_map = view.town()?.day == day_of(step, view);
            town::news::on_the_map(event, view, text).filter(|_| is_on_the_latest_map)
        }
        _ => town::news::by_its_cause(step, event, view, text)
            .or_else(|| text.event_among(event, &step.events, view)),
    }
}

/// The repairs of a whole stable are told once, with the first.
fn repairs_as_one(owner: PlayerId, step: &Step, event: &Event, text: &Text) -> Option<String> {
    let (mut first, mut mended, mut paid) = (None, Wear::ZERO, Money::ZERO);
    for repair in &step.events {
        if let Event::Repaired { player, points, cost, .. } = *repair
            && player == owner
        {
            first = first.or(Some(repair));
            mended += points;
            paid += cost;
        }
    }
    (first == Some(event)).then(|| say!(text, "event-team-mended", points = mended, cost = paid))
}

/// All that the player may know of some steps, newest first.
pub fn feed<'a>(steps: &'a [Step], view: &'a View, text: &'a Text) -> impl Iterator<Item = News> + 'a {
    feed_of(steps, |_, _| true, view, text)
}

fn feed_of<'a>(
    steps: &'a [Step],
    is_wanted: impl Fn(&Step, &Event) -> bool + 'a,
    view: &'a View,
    text: &'a Text,
) -> impl Iterator<Item = News> + 'a {
    let events = steps.iter().rev().flat_map(|step| step.events.iter().rev().map(move |event| (step, event)));
    events.filter(move |(step, event)| is_wanted(step, event)).flat_map(move |(step, event)| {
        let is_news = event.is_visible_to(view.me().id) && !is_chatter(step, event, view);
        let line = is_news.then(|| line_for(step, event, view, text)).flatten();
        let said = |tone, line| News { day: day_of(step, view), at: step.at, tone, line };
        let told = line.map(|line| said(tone_of(event, view.me().id), line));
        remark(event, step.at, view, text).map(|line| said(Tone::Remark, line)).into_iter().chain(told)
    })
}

/// What happened around the player, newest first: all that the [`outcome`] leaves out.
pub fn around<'a>(steps: &'a [Step], view: &'a View, text: &'a Text) -> impl Iterator<Item = News> + 'a {
    let is_around =
        |step: &Step, event: &Event| !step.is_by(view.me().id) && !is_the_houses_answer(step, event, view);
    feed_of(steps, is_around, view, text)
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

/// The steps that a replay stops at: the viewer's moves, and each step of the clock and the house.
pub fn is_notable(viewer: PlayerId) -> impl Fn(&Step) -> bool {
    move |step| {
        let is_a_move = step.is_by(viewer) && !matches!(step.command, Command::Wait { .. });
        let is_from_a_pack = matches!(step.command, Command::DraftOnto { .. });
        step.actor.is_none() || is_a_move || is_from_a_pack || has_a_round_of(viewer, step)
    }
}

/// A round is fought in the step of whoever picks second.
fn has_a_round_of(player: PlayerId, step: &Step) -> bool {
    step.events
        .iter()
        .any(|event| matches!(event, Event::RoundFought { players, .. } if players.contains(&player)))
}

pub fn is_fight_of(player: PlayerId) -> impl Fn(&Step) -> bool {
    move |step| {
        let is_a_bet = step.is_by(player) && matches!(step.events.first(), Some(Event::Fought(_)));
        is_a_bet || has_a_round_of(player, step)
    }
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
    outcome_within(&[], steps, view, text)
}

/// The same, where a tournament may have closed since, so that only the journal has its attempts.
pub fn outcome_within(journal: &[Step], steps: &[Step], view: &View, text: &Text) -> Option<News> {
    let me = view.me().id;
    let is_a_move = |step: &&Step| step.is_by(me) && !matches!(step.command, Command::SetLimit { .. });
    let is_run = view.career().is_none() && steps.iter().filter(is_a_move).count() > 1;
    let is_summed = |event: &Event| match event {
        Event::Fought(_) | Event::Repaired { .. } | Event::BidRejected { .. } => is_run,
        // A listener has no panel of quests to glance at, so hears each one named.
        Event::QuestDone { .. } => is_run && !text.is_spoken(),
        Event::Attempted { .. } => true,
        // The exchange's counter tells it.
        Event::Tipped { .. } => view.call().is_some_and(|(_, stop)| stop.kind == StopKind::Exchange),
        _ => false,
    };
    let mut parts: Vec<String> = if is_run { sum_up(me, steps, text) } else { Vec::new() };
    let told = results(steps, view).filter(|(_, event)| !is_summed(event));
    parts.extend(told.filter_map(|(step, event)| line_for(step, event, view, text)));
    if let Some(progress) = progress(journal, steps, view, text) {
        let place = if view.career().is_some() { parts.len() } else { parts.len().min(1) };
        parts.insert(place, progress);
    }
    let tone = tone_of_outcome(steps, is_run, view);
    (!parts.is_empty()).then(|| News::now(view, tone, parts.join(" ")))
}

/// The events of the player's own steps, and in town what the house then does for them: it tries a bid,
/// shows where tonight's rival went, pays a wage and has the crew mend. So is a gift, and the crew's standing in.
fn results<'a>(steps: &'a [Step], view: &'a View) -> impl DoubleEndedIterator<Item = (&'a Step, &'a Event)> {
    let events = steps.iter().flat_map(|step| step.events.iter().map(move |event| (step, event)));
    events.filter(|(step, event)| step.is_by(view.me().id) || is_the_houses_answer(step, event, view))
}

fn is_the_houses_answer(step: &Step, event: &Event, view: &View) -> bool {
    let is_done_for_me = match *event {
        Event::CrewStoodIn { player } => player == view.me().id,
        Event::CoinsMoved(CoinMove { to, reason: Reason::Gift, .. }) => to == Some(view.me().id),
        _ => false,
    };
    is_done_for_me || (town::news::follows_my_move(step, event, view) && !is_chatter(step, event, view))
}

/// A run goes by its net, or else by how it ended; one move goes by its first result.
fn tone_of_outcome(steps: &[Step], is_run: bool, view: &View) -> Tone {
    let me = view.me().id;
    let net: Money = fights_of(me, steps).map(Fight::net).sum();
    let mut tones =
        results(steps, view).map(|(_, event)| tone_of(event, me)).filter(|&tone| tone != Tone::Plain);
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
    let quested = (quests > 0 && !text.is_spoken()).then(|| say!(text, "run-quests", quests = quests));
    [fought, repaired, quested, rejected].into_iter().flatten().collect()
}

/// Why one step changed the player's worth, in a few words.
pub fn cause_of_swing(step: &Step, view: &View, text: &Text) -> String {
    let me = view.me().id;
    let prizes = step.events.iter().filter_map(|event| match *event {
        Event::PrizePaid { player, tournament, .. } if player == me => {
            Some(text.with_article(&text.tournament(view, tournament)))
        }
        _ => None,
    });
    let prizes: Vec<String> = prizes.collect();
    if !prizes.is_empty() {
        return say!(text, "swing-prize", count = prizes.len(), tournaments = text.list(&prizes));
    }
    let is_robbed = step.events.contains(&Event::PhoneStolen { player: me, emptied: true });
    let cause = |event: &Event| {
        Some(match event {
            Event::Ticked { .. } if is_robbed => say!(text, "swing-theft"),
            Event::Ticked { .. } | Event::PriceSet { .. } => say!(text, "swing-prices"),
            Event::Traded(trade) if trade.player != me => say!(text, "swing-prices"),
            Event::Traded(trade) => say!(text, "swing-order", coin = trade.coin),
            Event::Fought(fight) => {
                say!(text, "swing-fight", won = fight.won, opponent = fight.opponent_name)
            }
            Event::RobotBought { name, .. } => say!(text, "swing-bought", name = *name),
            Event::RobotSold { name, .. } => say!(text, "swing-sold", name = *name),
            Event::Repaired { name, .. } | Event::Upgraded { name, .. } => {
                say!(text, "swing-workshop", name = *name)
            }
            Event::BidRejected { name, .. } | Event::OfferRejected { name, .. } => {
                say!(text, "swing-no-deal", name = *name)
            }
            Event::Entered { tournament, .. } => {
                say!(text, "swing-entry", tournament = text.tournament(view, *tournament))
            }
            Event::Tipped { .. } => say!(text, "swing-tip"),
            Event::GadgetGained { .. } | Event::GadgetSold { .. } | Event::Drafted { .. } => {
                say!(text, "swing-gadget")
            }
            Event::Purchased { .. } | Event::StableMended { .. } => say!(text, "swing-refit"),
            Event::MatchEnded { .. } | Event::Earned { from: Income::Purse, .. } => say!(text, "swing-match"),
            Event::Answered { .. } => say!(text, "swing-deal"),
            Event::CoinsMoved(moved) if moved.reason == Reason::Gift => {
                say!(text, "swing-gift", coin = moved.coin)
            }
            _ => return None,
        })
    };
    step.events.iter().find_map(cause).unwrap_or_else(|| say!(text, "swing-other"))
}
