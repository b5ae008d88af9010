//! What the screen shows in tables and charts, as sentences. A game and a replay share these.

use super::layout::Layout;
use super::prompts::Choices;
use super::{Asked, Prompter, town};
use crate::domain::event::Event;
use crate::domain::market::Holding;
use crate::domain::market::orders::OrderBook;
use crate::domain::quests;
use crate::domain::robots::Robot;
use crate::domain::rules::TournamentRules;
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::{Row, prizes};
use crate::domain::units::Money;
use crate::domain::view::{Tip, View};
use crate::domain::world::Standing;
use crate::game::journal::Step;
use crate::game::labels::Ghost;
use crate::game::ledger::Ledger;
use crate::session::news;
use crate::session::position::{is_mine, tie_worth_telling};
use crate::text::{Text, say};

/// Longer lists are read out in parts, or cut down to their top and the player's own line.
const LINES_AT_ONCE: usize = 10;

pub fn top_and_own<T>(
    rows: impl IntoIterator<Item = T>,
    is_own: impl Fn(&T) -> bool,
) -> impl Iterator<Item = T> {
    rows.into_iter()
        .enumerate()
        .filter(move |(at, row)| *at < LINES_AT_ONCE || is_own(row))
        .map(|(_, row)| row)
}

#[derive(Clone, Copy)]
pub struct Reports<'a> {
    pub view: View<'a>,
    pub text: &'a Text,
    pub steps: &'a [Step],
    pub ledger: &'a Ledger,
    pub ghost: Option<&'a Ghost>,
}

/// What can be looked at without acting.
#[derive(Clone)]
enum Page {
    Lines(Vec<String>),
    News,
}

impl Reports<'_> {
    /// The day and time of the last of some steps. The closing bell belongs to the day that it closes.
    pub fn date(&self, steps: &[Step]) -> String {
        let clock = &self.view.rules().clock;
        let at = steps.last().map(|step| step.at).unwrap_or_default();
        let closes_a_row = |step: &&Step| matches!(step.events.last(), Some(Event::RowClosed { .. }));
        let at = steps.last().filter(closes_a_row).map_or(at, |_| at - Seconds(1));
        let opened = |step: &Step| -> Option<Day> {
            if let Event::DayOpened { day, .. } = step.events.first()? { Some(*day) } else { None }
        };
        let day = steps.iter().rev().find_map(opened).unwrap_or_else(|| clock.day_at(at));
        say!(self.text, "plain-date", day = day, time = self.text.time_of_day(self.view.rules(), day, at))
    }

    pub fn layout(&self) -> &'static Layout {
        Layout::of(&self.view)
    }

    pub fn race(&self) -> Vec<String> {
        (self.layout().race)(self)
    }

    pub fn robot(&self, robot: &Robot) -> String {
        (self.layout().robot)(self, robot)
    }

    pub fn robot_details(&self, robot: &Robot) -> String {
        let Self { view, text, .. } = self;
        let mut parts = vec![say!(text, "plain-resale", resale = robot.resale(view.rules()))];
        parts.extend(view.rules().maker(robot.maker).map(|maker| text.perk(maker)));
        parts.push(say!(text, "robot-record", wins = robot.wins, fights = robot.fights));
        parts.join("; ") + "."
    }

    pub fn yard(&self) -> Vec<String> {
        self.view.yard().iter().map(|robot| self.robot(robot)).collect()
    }

    pub fn coin(&self, book: OrderBook) -> String {
        let (text, coin) = (self.text, book.listing());
        let (change, anchor) = (text.change(coin.change, 1), text.change(book.above_anchor(), 0));
        say!(text, "plain-coin", coin = coin.symbol, price = coin.price, change = change, anchor = anchor)
    }

    pub fn wallet(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let (wallet, exchange) = (&view.me().wallet, view.exchange());
        let line = |&Holding { coin, units, cost, .. }: &Holding| {
            let value = exchange.cash_out(coin, units);
            let is_listed = exchange.price(coin).is_ok();
            let gain = if is_listed { text.gain(value - cost) } else { say!(text, "delisted") };
            say!(text, "plain-holding", units = units, coin = coin, cost = cost, value = value, gain = gain)
        };
        let value = exchange.wallet_value(view.me());
        let gain = text.gain(value - wallet.iter().map(|held| held.cost).sum::<Money>());
        let total = (wallet.len() > 1).then(|| say!(text, "wallet-total", value = value, gain = gain));
        let tip = view.tip().and_then(|Tip { coin, rises, tick }| {
            text.event(&Event::Tipped { player: view.me().id, coin, rises, tick }, view)
        });
        wallet.iter().map(line).chain(total).chain(tip).collect()
    }

    /// The price of each coin that the player holds, and how the holding stands against its cost.
    pub fn prices_held(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let line = |held: &Holding| {
            let price = view.exchange().price(held.coin).ok()?.quoted();
            let value = view.exchange().cash_out(held.coin, held.units);
            let gain = text.gain(value - held.cost);
            Some(say!(text, "plain-price-held", coin = held.coin, price = price, value = value, gain = gain))
        };
        view.me().wallet.iter().filter_map(line).collect()
    }

    pub fn tournament_rules(&self, rules: &TournamentRules) -> Vec<String> {
        let lines = self.text.tournament_rules(rules, self.view.rules());
        lines.iter().map(|line| town::note(line)).collect()
    }

    pub fn quests(&self) -> Vec<String> {
        let (text, me) = (self.text, self.view.me());
        let lines = (0..).zip(self.view.quests()).map(|(index, quest)| {
            let done = me.today.quests_done.contains(&index);
            let progress = quests::progress(me, quest.goal).filter(|_| !done);
            let goal = text.quest(quest);
            let goal = match progress {
                Some(count) => {
                    say!(text, "plain-progress", goal = goal, count = count, target = quest.target)
                }
                None => goal,
            };
            say!(text, "plain-quest", goal = goal, done = done, reward = text.quest_reward(quest))
        });
        lines.chain([say!(text, "plain-funds", credit = me.credit, tickets = me.tickets)]).collect()
    }

    pub fn standing(&self, standing: &Standing) -> String {
        let Self { view, text, .. } = self;
        let style = view.player(standing.player).map(|player| text.role(view, player)).unwrap_or_default();
        let (place, name) = (text.ordinal(standing.rank), text.player(view, standing.player));
        let line = format!("{place}: {name} ({style}), {}", text.money_brief(standing.worth));
        let today = view.player(standing.player).map(|player| standing.worth - player.worth_last_night);
        match today.filter(|today| !today.is_zero() && !view.is_over()) {
            Some(today) => format!("{line}; {}", say!(text, "plain-today", gain = text.gain_whole(today))),
            None => line,
        }
    }

    pub fn standings(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let told = top_and_own(view.standings(), |standing| standing.player == view.me().id);
        let veil = view.is_last_day().then(|| say!(text, "standings-veiled"));
        told.map(|standing| self.standing(&standing)).chain(veil).collect()
    }

    pub fn parts(&self, parts: impl Iterator<Item = (&'static str, Money)>) -> Vec<String> {
        let line = |(part, amount)| format!("{}: {}", self.text.say_of("part", part), self.text.gain(amount));
        parts.filter(|(_, amount)| !amount.is_zero()).map(line).collect()
    }

    pub fn luck(&self) -> Vec<String> {
        let Self { view, text, ledger, .. } = self;
        let [gain, skill, luck] =
            [ledger.gain(), view.skill_gain(), view.me().luck].map(|sum| text.gain(sum));
        let sums =
            [say!(text, "plain-luck", gain = gain, skill = skill, luck = luck), say!(text, "luck-note-full")];
        self.parts(ledger.parts()).into_iter().chain(sums).collect()
    }

    pub fn table(&self, rules: &TournamentRules, rows: &[Row]) -> Vec<String> {
        let Self { view, text, .. } = self;
        let line = |row: &Row| {
            let (place, name) = (text.ordinal(row.rank), text.contender(view, row.who));
            let mut parts = vec![say!(
                text,
                "plain-row",
                place = place,
                name = name,
                score = row.score,
                counted = row.counted
            )];
            let prize = prizes::winners(rules, rows).find(|(winner, _)| winner.who == row.who);
            parts.extend(prize.map(|(_, prize)| say!(text, "plain-row-prize", prize = prize)));
            parts.extend(tie_worth_telling(row, prize.is_some()).map(|tie| text.say_of("tie-note", tie)));
            parts.join("; ")
        };
        top_and_own(rows, |row| is_mine(view, row)).map(line).collect()
    }

    fn tables(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let table = |rules: &TournamentRules| {
            let edition = view.edition(rules.id)?;
            let title =
                say!(text, "title-table", name = text.named(rules.name.as_str()), ended = !edition.is_open());
            Some([title].into_iter().chain(self.table(rules, &view.table(edition))))
        };
        view.tournaments().into_iter().filter_map(table).flatten().collect()
    }

    /// Newest first, a few at a time.
    pub fn read_news(&self, prompter: &Prompter) -> Asked {
        let Self { view, text, steps, .. } = self;
        let dated = |last: usize| {
            let told = news::feed(&steps[last..=last], view, text);
            told.map(move |news| format!("{}. {}", self.date(&steps[..=last]), news.line))
        };
        let mut feed = (0..steps.len()).rev().flat_map(dated).peekable();
        loop {
            prompter.tell_all(feed.by_ref().take(LINES_AT_ONCE));
            if feed.peek().is_none() {
                return Ok(());
            }
            prompter.choose(&say!(text, "title-news"), vec![(say!(text, "plain-older"), ())])?;
        }
    }

    pub fn browse(&self, prompter: &Prompter) -> Asked {
        let Self { view, text, .. } = self;
        let robots = |robots: &[Robot]| Page::Lines(robots.iter().map(|robot| self.robot(robot)).collect());
        let market = view.exchange().books().map(|book| self.coin(book)).chain(self.wallet());
        let Layout { stakes: (title, stakes), outside: (place, outside), standings, .. } = *self.layout();
        let pages: Choices<Page> = vec![
            (say!(text, title), Page::Lines(stakes(self))),
            (say!(text, "do-garage"), robots(&view.me().robots)),
            (say!(text, place), Page::Lines(outside(self))),
            (say!(text, "do-market"), Page::Lines(market.collect())),
            (say!(text, "do-tournaments"), Page::Lines(self.tables())),
            (say!(text, "do-standings"), Page::Lines(standings(self))),
            (say!(text, "title-luck"), Page::Lines(self.luck())),
            (say!(text, "title-news"), Page::News),
        ];
        prompter.visit(&say!(text, "do-look-around"), pages, |page| match page {
            Page::Lines(lines) => {
                prompter.tell_all(lines);
                Ok(())
            }
            Page::News => self.read_news(prompter),
        })
    }
}
