//! A Career's day: its actions, tonight's match as it stands, and the last chance to mend for it.

use super::team;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::power;
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::event::{Event, Fight, GadgetSource};
use crate::domain::ids::TournamentId;
use crate::domain::robots::Robot;
use crate::domain::rules::{Gadget, TournamentRules};
use crate::domain::seats::Decision;
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Wear};
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::news::{self, News};
use crate::session::player_move::{Confirmation, Next, PlayerMove, Risk};
use crate::session::problem::Problem;
use crate::session::wording;
use crate::text::{Text, say};

pub fn fights_tonight(robot: &Robot, view: &View) -> bool {
    view.me().team().iter().any(|member| member.id == robot.id)
}

/// Whether it is in the team, and the team has a match: an odd number of stables gives one the night off.
pub fn is_on_duty(robot: &Robot, view: &View) -> bool {
    fights_tonight(robot, view) && view.opponent().is_some()
}

pub fn duty(robot: &Robot, view: &View, text: &Text) -> String {
    say!(text, "robot-duty", tonight = is_on_duty(robot, view))
}

/// Tonight's opponent, and the chance against them with best play. It solves the match.
pub fn tonight(view: &View, text: &Text) -> Option<String> {
    let name = text.player(view, view.opponent()?);
    Some(say!(text, "tonight-against", name = name, chance = text.chance(view.forecast()?)))
}

/// Tonight's chance as it is, and with these robots changed or gained.
fn chances(changed: &[Robot], view: &View, text: &Text) -> Option<[String; 2]> {
    Some([view.forecast()?, view.forecast_for(&team::with(changed, view))?].map(|chance| text.chance(chance)))
}

/// What changing these robots would do to tonight's chance: `48% → 55%`.
pub fn chance_shift(changed: &[Robot], view: &View, text: &Text) -> Option<String> {
    let [before, after] = chances(changed, view, text)?;
    Some(say!(text, "chance-shift", before = before, after = after))
}

/// The same, unless the two would read alike.
pub fn noticeable_shift(changed: &[Robot], view: &View, text: &Text) -> Option<String> {
    let [before, after] = chances(changed, view, text)?;
    (before != after).then(|| say!(text, "chance-shift", before = before, after = after))
}

pub fn crew(view: &View, text: &Text) -> Option<String> {
    Some(say!(text, "crew-left", left = view.crew_points_left()?, of = view.crew_capacity()?))
}

/// What mending tonight's team would come to.
pub struct Mending {
    pub points: Wear,
    pub cost: Money,
    /// As they would be afterwards.
    pub robots: Vec<Robot>,
}

impl Mending {
    /// `None` if the team needs nothing, the crew is spent, or the cash is short.
    pub fn of(view: &View) -> Option<Self> {
        let quote = view.quote(&Command::MendTeam {}).ok()?;
        let Terms::Certain(events) = quote.terms else { return None };
        let mut mending = Self { points: Wear::ZERO, cost: quote.cost, robots: Vec::new() };
        for event in events {
            let Event::Repaired { robot, points, .. } = event else { continue };
            let mut robot = view.me().robot(robot)?.clone();
            robot.wear -= points;
            mending.points += points;
            mending.robots.push(robot);
        }
        Some(mending)
    }

    pub fn describe(&self, view: &View, text: &Text) -> String {
        let terms = say!(text, "mend-terms", points = self.points, cost = self.cost);
        match noticeable_shift(&self.robots, view, text) {
            Some(shift) => format!("{terms} {}", say!(text, "mend-shift", shift = shift)),
            None => terms,
        }
    }
}

pub fn ends_the_day(time: Seconds, view: &View) -> bool {
    view.career().is_some() && view.decision() == Decision::Action && time >= view.left_today()
}

/// If a move would end the day with a team that can still be mended, this offers to mend it first.
pub fn offer_to_mend(next: Next, view: &View, text: &Text) -> Next {
    let (Next::Do(PlayerMove::Commands(commands))
    | Next::Confirm(Confirmation { player_move: PlayerMove::Commands(commands), .. })) = &next
    else {
        return next;
    };
    let last = commands.last().and_then(|command| view.quote(command).ok());
    let Some(last) = last.filter(|quote| ends_the_day(quote.seconds, view)) else { return next };
    let Some(mending) = Mending::of(view).filter(|mending| mending.cost + last.cost <= view.me().cash) else {
        return next;
    };
    let otherwise = Some(PlayerMove::Commands(commands.clone()));
    let player_move = PlayerMove::Commands([&[Command::MendTeam {}], commands.as_slice()].concat());
    let mut question = match next {
        Next::Confirm(question) => Confirmation { player_move, otherwise, ..question },
        _ => Confirmation {
            risk: Risk::GoingToTheMatch,
            title: say!(text, "title-mend-first"),
            warning: say!(text, "last-action"),
            items: Vec::new(),
            player_move,
            otherwise,
        },
    };
    question.items.push(mending.describe(view, text));
    Next::Confirm(question)
}

/// Mends tonight's team, once its terms are agreed to.
pub fn mend(view: &View, text: &Text) -> Result<Next, Problem> {
    view.quote(&Command::MendTeam {})?;
    let terms = Mending::of(view).map(|mending| mending.describe(view, text)).unwrap_or_default();
    Ok(Next::asking(Risk::Mending, say!(text, "title-mend"), terms, Command::MendTeam {}))
}

pub(in crate::session) fn pass_an_action(view: &View, text: &Text) -> Next {
    if view.actions_left() <= 1 {
        return end_early(Command::WAIT_A_TICK, Vec::new(), view, text);
    }
    let warning = say!(text, "pass-warning", left = view.actions_left());
    Next::asking(Risk::PassingAnAction, say!(text, "title-pass"), warning, Command::WAIT_A_TICK)
}

/// Waits for the night, after a question.
pub(in crate::session) fn end_early(wait: Command, undone: Vec<String>, view: &View, text: &Text) -> Next {
    let question = Confirmation {
        risk: Risk::GoingToTheMatch,
        title: say!(text, "title-end-day-early"),
        warning: say!(text, "end-day-actions", left = view.actions_left()),
        items: undone,
        player_move: wait.into(),
        otherwise: None,
    };
    offer_to_mend(Next::Confirm(question), view, text)
}

/// Whether an offer that was asked for now would lapse before it could be answered.
pub fn is_too_late_to_sell(view: &View) -> bool {
    ends_the_day(view.rules().sale.seconds, view)
}

/// What a robot at the yard is to be weighed against: building the player's weakest up to its power.
pub fn cost_to_match(robot: &Robot, view: &View, text: &Text) -> Option<String> {
    let career = view.career()?;
    let weakest = view.me().robots.iter().min_by_key(|own| own.power)?;
    let points = (robot.power - weakest.power).min(view.power_prices()?.room(weakest));
    let cost = points.is_positive().then(|| text.money_whole(power::cost(weakest, points, career)))?;
    Some(say!(text, "yard-cost-to-match", name = weakest.name, power = weakest.power + points, cost = cost))
}

/// The day that closed last, as the player spent it.
pub struct Takings {
    pub bets: usize,
    pub wins: usize,
    /// Payouts less stakes.
    pub net: Money,
    /// What came of its last action.
    pub last_move: Option<News>,
}

impl Takings {
    pub fn of(journal: &[Step], view: &View, text: &Text) -> Self {
        let me = view.me().id;
        let closes = |step: &Step| step.events.iter().any(|event| matches!(event, Event::DayClosed { .. }));
        let day = journal.rsplit(closes).nth(1).unwrap_or_default();
        let fights: Vec<&Fight> = news::fights_of(me, day).collect();
        let last = day.iter().rfind(|step| step.is_by(me)).map(std::slice::from_ref);
        Self {
            bets: fights.len(),
            wins: fights.iter().filter(|fight| fight.won).count(),
            net: fights.iter().map(|fight| fight.net()).sum(),
            last_move: last.and_then(|last| news::outcome_within(journal, last, view, text)),
        }
    }
}

/// The player's gadgets that work only while a coin is up, or down.
pub fn coin_watchers<'a>(view: &View<'a>) -> Vec<&'a Gadget> {
    let me = view.me();
    let owned = me.robots.iter().flat_map(|robot| &robot.build.gadgets).chain(&me.stable.locker);
    let is_owned = |gadget: &&Gadget| owned.clone().any(|owned| owned.id == gadget.id);
    let all = view.career().into_iter().flat_map(|career| &career.gadgets);
    all.filter(|gadget| gadget.coin.is_some()).filter(is_owned).collect()
}

/// How many of a tournament's places win a gadget as well as cash.
pub fn gadget_places(rules: &TournamentRules, view: &View) -> u32 {
    view.career().map_or(0, |career| career.finds.prize_places.min(rules.prizes.len() as u32))
}

fn gadget_prizes(rules: &TournamentRules, view: &View, text: &Text) -> Option<String> {
    let places = gadget_places(rules, view);
    (places > 0).then(|| say!(text, "rules-gadget-prize", places = places))
}

/// How it is scored, and who wins a gadget.
pub fn tournament_in_brief(rules: &TournamentRules, view: &View, text: &Text) -> Vec<String> {
    [text.format(rules)].into_iter().chain(gadget_prizes(rules, view, text)).collect()
}

/// A tournament's rules. A Career's have no hours and no credit, but have gadgets among the prizes.
pub fn tournament_rules(rules: &TournamentRules, view: &View, text: &Text) -> Vec<String> {
    let mut lines = text.tournament_rules(rules, view.rules());
    if view.career().is_none() || rules.follows.is_some() {
        return lines;
    }
    // The scoring and the prizes are told as in Classic.
    lines.truncate(2);
    lines.extend(gadget_prizes(rules, view, text));
    let time = wording::time(rules.fight_seconds, view, text);
    lines.push(say!(text, "rules-attempt", time = time, condition = rules.min_condition));
    lines.push(say!(text, "rules-edge-scores"));
    let quota = rules.guards.per_opponent;
    lines.extend((1..rules.attempts).contains(&quota).then(|| say!(text, "rules-quota", quota = quota)));
    lines
}

/// The gadget that came with the player's prize when a tournament last closed.
pub fn gadget_prize(closed: TournamentId, journal: &[Step], view: &View, text: &Text) -> Option<String> {
    let (career, me) = (view.career()?, view.me().id);
    let closes =
        |event: &Event| matches!(event, Event::TournamentClosed { tournament, .. } if *tournament == closed);
    let events = &journal.iter().rfind(|step| step.events.iter().any(closes))?.events;
    // Tournaments that close together give their gadgets in the order of their prizes.
    let mut prizes = events.iter().filter_map(|event| match *event {
        Event::PrizePaid { player, tournament, place, .. }
            if player == me && place <= career.finds.prize_places =>
        {
            Some(tournament)
        }
        _ => None,
    });
    let mut gadgets = events.iter().enumerate().filter_map(|(at, event)| match *event {
        Event::GadgetGained {
            player,
            gadget: OwnedGadget { id: gadget, .. },
            source: GadgetSource::Prize,
        } if player == me => Some((at, gadget)),
        _ => None,
    });
    let (at, gadget) = gadgets.nth(prizes.position(|tournament| tournament == closed)?)?;
    let name = text.gadget_name(gadget, career);
    Some(match events.get(at + 1) {
        Some(&Event::GadgetSold { price, .. }) => say!(text, "prize-gadget-sold", name = name, price = price),
        _ => {
            say!(text, "prize-gadget", name = name, line = text.gadget_line(OwnedGadget::new(gadget), career))
        }
    })
}
