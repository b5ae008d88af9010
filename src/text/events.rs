//! Events as lines of news.

use super::{Text, say};
use crate::domain::event::{CoinMove, Event, Place, Reason};
use crate::domain::ids::{PlayerId, Symbol, TournamentId, UpgradeId};
use crate::domain::rules::{ClockRules, CoinRules, Quest, Rules};
use crate::domain::seats::Controller;
use crate::domain::tournament::table::Contender;
use crate::domain::units::Rate;
use crate::domain::view::{Profile, Tip, View};

impl Text {
    /// One line for an event, as told to the view's player; none for mere book-keeping.
    pub fn event(&self, event: &Event, view: &View) -> Option<String> {
        let line = self.town_event(event, view).or_else(|| self.career_event(event, view));
        line.or_else(|| self.common_event(event, view))
    }

    fn common_event(&self, event: &Event, view: &View) -> Option<String> {
        let who = |player: PlayerId| self.player(view, player);
        macro_rules! deed {
            ($key:literal, $player:expr $(, $name:ident = $value:expr)*) => {
                say!(self, $key, who = who($player), you = $player == view.me().id $(, $name = $value)*)
            };
        }
        Some(match *event {
            Event::RanOutOfTime { player } => deed!("event-ran-out-of-time", player),
            Event::CrewStoodIn { player } => deed!("event-crew-stood-in", player),
            Event::MovedIn { ref name, .. } => say!(self, "event-moved-in", who = self.person(name)),
            Event::MovedOut { ref name, .. } => say!(self, "event-moved-out", who = self.person(name)),
            Event::Retired { player } => deed!("event-retired", player),
            Event::LimitSet { player, limit, today, tomorrow } => {
                let cap = tomorrow.map_or_else(|| say!(self, "no-limit"), |cap| self.money_brief(cap));
                deed!(
                    "event-limit",
                    player,
                    limit = self.say_of("limit", limit),
                    cap = cap,
                    now = today == tomorrow
                )
            }
            Event::CashGiven { player, amount } => deed!("event-cash-given", player, amount = amount),
            Event::RobotArrived { ref robot, place: Place::Yard } => {
                say!(
                    self,
                    "event-arrival",
                    name = robot.name,
                    power = robot.power,
                    price = self.money_whole(robot.price(view.rules()))
                )
            }
            Event::Fought(ref fight) => deed!(
                "event-fight",
                fight.player,
                won = fight.won,
                name = fight.name,
                opponent = fight.opponent_name,
                chance = self.chance(fight.chance),
                net = if fight.won || fight.funds.is_cash() {
                    self.gain(fight.net())
                } else {
                    say!(self, "no-cash-lost")
                }
            ),
            Event::BoutFought { player, purse, .. } if purse.is_positive() => {
                deed!("event-purse", player, purse = purse)
            }
            Event::QuestDone { player, quest, .. } => {
                deed!("event-quest", player, quest = self.quest(&quest), reward = self.quest_reward(&quest))
            }
            Event::OfferMade { player, ref name, offer, .. } => {
                deed!("event-offer", player, name = *name, offer = offer)
            }
            Event::OfferRejected { player, ref name, wear, .. } => {
                deed!("event-offer-rejected", player, name = *name, wear = wear)
            }
            Event::RobotSold { player, ref name, price, .. } => {
                deed!("event-sold", player, name = *name, price = price)
            }
            Event::RobotBought { player, ref name, price, .. } => {
                deed!("event-bought", player, name = *name, price = price)
            }
            Event::BidRejected { player, ref name, penalty, .. } => {
                deed!("event-bid-rejected", player, name = *name, penalty = penalty)
            }
            Event::Repaired { player, ref name, points, cost, .. } => {
                deed!("event-repaired", player, name = *name, points = points, cost = cost)
            }
            Event::Upgraded { player, ref name, upgrade, points, .. } => {
                deed!(
                    "event-upgraded",
                    player,
                    name = *name,
                    upgrade = self.upgrade(view, upgrade),
                    points = points
                )
            }
            Event::CoinDelisted { coin } => say!(self, "event-delisted", coin = coin),
            Event::Shock { coin, change } => self.headline("shock", coin, change),
            Event::StoryBroke { coin, change } => self.headline("story", coin, change),
            Event::Tipped { coin, rises, tick, .. } => {
                self.tip(Tip { coin, rises, tick }, &view.rules().clock)
            }
            Event::Traded(ref trade) => deed!(
                "event-traded",
                trade.player,
                bought = trade.units.is_positive(),
                units = trade.units.abs(),
                coin = trade.coin,
                total = trade.total
            ),
            Event::CoinsMoved(CoinMove { from: Some(from), to: Some(to), coin, units, .. }) => {
                deed!("event-sent", from, to = who(to), units = units, coin = coin)
            }
            Event::CoinsMoved(CoinMove { from, to, coin, units, reason, .. })
                if !matches!(reason, Reason::Tip | Reason::NightShop) =>
            {
                deed!("event-coins", from.or(to)?, gained = to.is_some(), units = units, coin = coin)
            }
            Event::PhoneStolen { player, emptied } => deed!("event-phone", player, emptied = emptied),
            Event::TournamentOpened { ref edition } if edition.rules.follows.is_none() => {
                say!(
                    self,
                    "event-opened",
                    tournament = self.named(edition.rules.name.as_str()),
                    fee = edition.rules.fee
                )
            }
            Event::Entered { player, tournament, fee } => {
                deed!("event-entered", player, tournament = self.tournament(view, tournament), fee = fee)
            }
            Event::Attempted { player, tournament, ref attempt } => deed!(
                "event-attempt",
                player,
                tournament = self.tournament(view, tournament),
                counted = attempt.counted,
                points = attempt.points
            ),
            Event::TournamentClosed { tournament, ref table } => {
                let (first, tournament) = (table.first()?, self.tournament(view, tournament));
                say!(
                    self,
                    "event-closed",
                    tournament = tournament,
                    winner = self.contender(view, first.who),
                    score = first.score
                )
            }
            Event::PrizePaid { player, tournament, place, prize, .. } => {
                deed!(
                    "event-prize",
                    player,
                    tournament = self.tournament(view, tournament),
                    place = self.ordinal(place),
                    prize = prize
                )
            }
            Event::DayOpened { day, .. } => say!(self, "event-day", day = day),
            Event::SeasonEnded { ref standings } if view.career().is_none() => {
                let first = standings.first()?;
                say!(self, "event-champion", who = who(first.player), worth = first.worth)
            }
            Event::Branched { .. } => say!(self, "event-branched"),
            _ => return None,
        })
    }

    pub fn tip(&self, Tip { coin, rises, tick }: Tip, clock: &ClockRules) -> String {
        let (at, day) = (clock.time_of(tick), clock.day_ending_by(clock.time_of(tick)));
        say!(self, "event-tip", coin = coin, rises = rises, day = day, time = self.clock(clock, day, at))
    }

    /// A built-in coin has headlines of its own; any other gets the general ones.
    fn headline(&self, kind: &str, coin: Symbol, change: Rate) -> String {
        let way = if change.is_positive() { "up" } else { "down" };
        let cause = self
            .find(&format!("{kind}-{coin}-{way}"), &[])
            .unwrap_or_else(|| say!(self, &format!("{kind}-{way}")));
        say!(self, "event-headline", cause = cause, coin = coin, change = self.change(change, 0))
    }

    /// A coin's line of character: translated if it is the built-in one, which old saves lack.
    pub fn coin_description(&self, coin: &CoinRules) -> Option<String> {
        let built_in = Rules::built_in().coin(coin.symbol).and_then(|known| known.description.as_ref());
        match &coin.description {
            Some(own) if Some(own) != built_in => Some(own.as_str().to_owned()).filter(|own| !own.is_empty()),
            _ => self.find(&format!("coin-{}", coin.symbol), &[]),
        }
    }

    /// How a player stands to the viewer: "you", a rival's style, or who else has the seat.
    pub fn role(&self, view: &View, player: Profile) -> String {
        match (player.style, player.controller) {
            _ if player.id == view.me().id => say!(self, "you"),
            (Some(style), _) => self.say_of("style", style),
            (None, Controller::Program) => say!(self, "role-program"),
            (None, Controller::Person | Controller::Script) => say!(self, "role-person"),
        }
    }

    pub fn contender(&self, view: &View, who: Contender) -> String {
        match who {
            Contender::Player(player) => self.player(view, player),
            Contender::Team(team) => self.named(view.team_name(team)),
        }
    }

    pub fn tournament(&self, view: &View, id: TournamentId) -> String {
        let rules = view.tournament_rules(id);
        self.named(rules.map_or(id.as_str(), |rules| rules.name.as_str()))
    }

    fn upgrade(&self, view: &View, id: UpgradeId) -> String {
        let upgrades = view.rules().upgrades.iter().map(|upgrade| (upgrade.id, &upgrade.name));
        let mut known =
            upgrades.chain(view.rules().night_shop.parts.iter().map(|part| (part.id, &part.name)));
        self.named(known.find(|&(known, _)| known == id).map_or(id.as_str(), |(_, name)| name.as_str()))
    }

    pub fn quest(&self, quest: &Quest) -> String {
        say!(self, &format!("quest-{}", <&str>::from(quest.goal)), target = quest.target)
    }

    pub fn quest_reward(&self, quest: &Quest) -> String {
        let credit = quest.credit.is_positive().then(|| say!(self, "reward-credit", credit = quest.credit));
        let tickets = (quest.tickets > 0).then(|| say!(self, "reward-tickets", tickets = quest.tickets));
        credit.into_iter().chain(tickets).collect::<Vec<_>>().join(" + ")
    }
}
