//! What the screen shows in tables and charts, as sentences. A game and a replay share these.

use super::prompts::Choices;
use super::{Asked, Prompter};
use crate::domain::market::Holding;
use crate::domain::market::orders::OrderBook;
use crate::domain::quests;
use crate::domain::robots::Robot;
use crate::domain::rules::TournamentRules;
use crate::domain::tournament::{Row, prizes};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::domain::world::Standing;
use crate::game::journal::Step;
use crate::game::labels::Ghost;
use crate::game::ledger::Ledger;
use crate::session::news::{self, News};
use crate::session::position::is_mine;
use crate::session::wording;
use crate::text::{Text, say};

/// Longer lists are read out in parts, or cut down to their top and the player's own line.
const LINES_AT_ONCE: usize = 10;

#[derive(Clone, Copy)]
pub struct Reports<'a> {
    pub view: View<'a>,
    pub text: &'a Text,
    pub steps: &'a [Step],
    pub ledger: &'a Ledger,
    pub ghost: Option<&'a Ghost>,
}

impl Reports<'_> {
    pub fn status(&self) -> String {
        let Self { view, text, .. } = self;
        say!(
            text,
            "plain-status",
            day = say!(text, "header-day", day = view.day(), days = view.rules().season.days),
            time = text.clock(&view.rules().clock, view.day(), view.now()),
            over = view.is_over(),
            minutes = (view.left_today().0.max(0) / 60) as u32,
            cash = view.me().cash,
            worth = view.net_worth(),
            place = text.ordinal(view.my_rank()),
            players = view.players().len()
        )
    }

    /// The goal, and how the race for it stands.
    pub fn race(&self) -> Vec<String> {
        let Self { view, text, ghost, .. } = self;
        let goal = (!view.is_over()).then(|| say!(text, "goal-long", days = view.rules().season.days));
        let ghost = ghost.and_then(|ghost| wording::ghost_gap(ghost, view, text));
        goal.into_iter().chain(wording::race(view, text)).chain(ghost).collect()
    }

    pub fn robot(&self, robot: &Robot) -> String {
        let Self { view, text, .. } = self;
        let (power, effective, worn) = (robot.power, robot.effective(), robot.wear.is_positive());
        say!(
            text,
            "plain-robot",
            name = robot.name,
            maker = robot.maker,
            power = say!(text, "card-power", power = power, effective = effective, worn = worn),
            condition = text.condition(robot.condition()),
            price = robot.price(view.rules())
        )
    }

    pub fn robot_details(&self, robot: &Robot) -> String {
        let Self { view, text, .. } = self;
        let mut parts = vec![say!(text, "plain-resale", resale = robot.resale(view.rules()))];
        parts.extend(view.rules().maker(robot.maker).map(|maker| text.perk(maker)));
        parts.push(say!(text, "robot-record", wins = robot.wins, fights = robot.fights));
        parts.join("; ") + "."
    }

    pub fn coin(&self, book: OrderBook) -> String {
        let (text, coin) = (self.text, book.listing());
        let (change, anchor) = (text.change(coin.change, 1), text.change(book.above_anchor(), 0));
        say!(text, "plain-coin", coin = coin.symbol, price = coin.price, change = change, anchor = anchor)
    }

    pub fn wallet(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let line = |&Holding { coin, units, cost, .. }: &Holding| {
            let (value, listed) =
                (view.exchange().cash_out(coin, units), view.exchange().price(coin).is_ok());
            let gain = if listed { text.gain(value - cost) } else { say!(text, "delisted") };
            say!(text, "plain-holding", units = units, coin = coin, cost = cost, value = value, gain = gain)
        };
        let tip = view.tip().map(|tip| text.tip(tip, &view.rules().clock));
        view.me().wallet.iter().map(line).chain(tip).collect()
    }

    pub fn quests(&self) -> Vec<String> {
        let (text, me) = (self.text, self.view.me());
        let lines = (0..).zip(self.view.quests()).map(|(index, quest)| {
            let done = me.today.quests_done.contains(&index);
            let progress = quests::progress(me, quest.goal).filter(|_| !done);
            let goal = text.quest(quest)
                + &progress.map(|count| format!(" ({count}/{})", quest.target)).unwrap_or_default();
            say!(text, "plain-quest", goal = goal, done = done, reward = text.quest_reward(quest))
        });
        lines.chain([say!(text, "plain-funds", credit = me.credit, tickets = me.tickets)]).collect()
    }

    pub fn standing(&self, standing: &Standing) -> String {
        let Self { view, text, .. } = self;
        let style = view.player(standing.player).map(|player| text.role(view, player)).unwrap_or_default();
        let (place, name) = (text.ordinal(standing.rank), text.player(view, standing.player));
        format!("{place}: {name} ({style}), {}", text.money(standing.worth))
    }

    pub fn standings(&self) -> Vec<String> {
        let Self { view, text, .. } = self;
        let standings = view.standings().into_iter().enumerate();
        let told = standings.filter(|(at, standing)| *at < LINES_AT_ONCE || standing.player == view.me().id);
        let veil = view.is_last_day().then(|| say!(text, "standings-veiled"));
        told.map(|(_, standing)| self.standing(&standing)).chain(veil).collect()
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
            [say!(text, "plain-luck", gain = gain, skill = skill, luck = luck), say!(text, "luck-note")];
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
            parts.extend(row.tie_break.map(|tie| say!(text, "plain-row-tie", tie = text.say_of("tie", tie))));
            parts.join("; ")
        };
        let told = rows.iter().enumerate().filter(|(at, row)| *at < LINES_AT_ONCE || is_mine(view, row));
        told.map(|(_, row)| line(row)).collect()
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
        let dated = |news: News| {
            let (clock, day) = (&view.rules().clock, view.rules().clock.day_at(news.at));
            say!(text, "plain-news", day = day, time = text.clock(clock, day, news.at), line = news.line)
        };
        let mut feed = news::feed(steps, view, text).map(dated).peekable();
        loop {
            prompter.tell_all(feed.by_ref().take(LINES_AT_ONCE));
            if feed.peek().is_none() {
                return Ok(());
            }
            prompter.choose(&say!(text, "title-news"), vec![(say!(text, "plain-older"), ())])?;
        }
    }

    /// Everything that can be looked at without acting.
    pub fn browse(&self, prompter: &Prompter) -> Asked {
        let Self { view, text, .. } = self;
        let robots = |robots: &[Robot]| Some(robots.iter().map(|robot| self.robot(robot)).collect());
        let market = view.exchange().books().map(|book| self.coin(book)).chain(self.wallet());
        let pages: Choices<Option<Vec<String>>> = vec![
            (say!(text, "title-quests"), Some(self.quests())),
            (say!(text, "do-garage"), robots(&view.me().robots)),
            (say!(text, "do-yard"), robots(view.yard())),
            (say!(text, "do-market"), Some(market.collect())),
            (say!(text, "do-tournaments"), Some(self.tables())),
            (say!(text, "do-standings"), Some(self.standings())),
            (say!(text, "title-luck"), Some(self.luck())),
            (say!(text, "title-news"), None),
        ];
        let Some(lines) = prompter.choose(&say!(text, "do-look-around"), pages)? else {
            return self.read_news(prompter);
        };
        prompter.tell_all(lines);
        Ok(())
    }
}
