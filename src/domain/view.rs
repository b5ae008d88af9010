//! One player's view: all that they may know, and nothing else. Screens, bots and rivals read only this.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::command::{Command, Funds};
use super::decide::{self, Quote, Situation};
use super::event::Place;
use super::ids::{Name, PlayerId, RobotId, Symbol, TeamId, TournamentId};
use super::market::Exchange;
use super::player::Player;
use super::refusal::Refusal;
use super::robots::{Bout, Matchup, Robot, fight};
use super::rules::{Part, Quest, Rules, Style, TournamentRules};
use super::season;
use super::seats::Controller;
use super::time::{Day, Seconds, Tick};
use super::tournament::prizes::{self, Award};
use super::tournament::{Edition, Entrant, Row};
use super::units::Money;
use super::world::{Standing, World, rank};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) situation: Situation<'a>,
}

/// What everyone knows of a player.
#[derive(Debug, Clone, Copy)]
pub struct Profile<'a> {
    pub id: PlayerId,
    pub name: &'a Name,
    pub controller: Controller,
    pub style: Option<Style>,
    pub team: TeamId,
    pub robots: &'a [Robot],
    pub worth_last_night: Money,
}

/// What the informant said of the next story.
#[derive(Debug, Clone, Copy)]
pub struct Tip {
    pub coin: Symbol,
    pub rises: bool,
    pub tick: Tick,
}

fn profile(player: &Player, viewer: PlayerId) -> Profile<'_> {
    let Player { id, ref name, style, team, worth_last_night, .. } = *player;
    let robots = if id == viewer { &player.robots } else { player.robots_on_show() };
    Profile { id, name, controller: player.controller(), style, team, robots, worth_last_night }
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn new(world: &'a World, rules: &'a Rules, player: PlayerId) -> Result<Self, Refusal> {
        Ok(Self { situation: Situation::new(world, rules, player)? })
    }

    /// That of a seat, or of [one who only watches](PlayerId::WATCHER) and owns nothing.
    pub fn seen_by(world: &'a World, rules: &'a Rules, viewer: PlayerId) -> Option<Self> {
        static WATCHER: LazyLock<Player> =
            LazyLock::new(|| Player { id: PlayerId::WATCHER, ..Player::default() });
        if viewer != PlayerId::WATCHER || world.players.is_empty() {
            return Self::new(world, rules, viewer).ok();
        }
        Some(Self {
            situation: Situation { world, rules, me: &WATCHER, now: rules.clock.time_of(world.tick) },
        })
    }

    pub fn is_a_watchers(&self) -> bool {
        self.me().id == PlayerId::WATCHER
    }

    pub fn is_standing_town(&self) -> bool {
        self.situation.world.is_standing_town
    }

    pub fn me(&self) -> &'a Player {
        self.situation.me
    }

    pub fn rules(&self) -> &'a Rules {
        self.situation.rules
    }

    pub fn day(&self) -> Day {
        self.situation.world.day
    }

    pub fn tick(&self) -> Tick {
        self.situation.world.tick
    }

    /// The moment of this player's turn; while they are busy, that of the latest tick.
    pub fn now(&self) -> Seconds {
        let clock = &self.rules().clock;
        let is_free = self.situation.now < clock.time_of(self.tick().plus(1));
        if is_free { self.situation.now } else { clock.time_of(self.tick()) }
    }

    pub fn may_act(&self) -> bool {
        self.situation.world.may_act(self.rules(), self.me().id)
    }

    /// The people and programs for whom the game is waiting.
    pub fn movers(&self) -> impl Iterator<Item = PlayerId> + use<'a> {
        self.situation.world.movers(self.rules())
    }

    pub fn left_today(&self) -> Seconds {
        self.rules().clock.end_of(self.day()) - self.now()
    }

    pub fn is_over(&self) -> bool {
        self.situation.world.is_over()
    }

    /// The terms on which a command would be carried out now, or why it would not be.
    pub fn quote(&self, command: &Command) -> Result<Quote<'a>, Refusal> {
        decide::quote(self.situation, command)
    }

    pub fn check_stake(&self, funds: Funds, bet: Money) -> Result<(), Refusal> {
        fight::check_stake(self.me(), self.rules(), funds, bet)
    }

    pub fn players(&self) -> impl ExactSizeIterator<Item = Profile<'a>> + use<'a> {
        let me = self.me().id;
        self.situation.world.players.iter().map(move |player| profile(player, me))
    }

    /// The players, without a standing town's vacant seats.
    pub fn residents(&self) -> impl Iterator<Item = Profile<'a>> + use<'a> {
        let world = self.situation.world;
        self.players().filter(move |player| !world.is_vacant(player.id))
    }

    /// Every player but this one.
    pub fn others(&self) -> impl Iterator<Item = Profile<'a>> + use<'a> {
        let me = self.me().id;
        self.residents().filter(move |player| player.id != me)
    }

    pub fn player(&self, id: PlayerId) -> Option<Profile<'a>> {
        self.situation.world.players.get(id.index()).map(|player| profile(player, self.me().id))
    }

    pub fn team_name(&self, team: TeamId) -> &'a str {
        self.situation.world.teams.get(team.0 as usize).map_or("", Name::as_str)
    }

    pub fn net_worth(&self) -> Money {
        self.situation.world.net_worth(self.rules(), self.me())
    }

    /// The gain so far, with each fight and bid counted at its expected value.
    pub fn skill_gain(&self) -> Money {
        self.net_worth() - self.me().opening_worth - self.me().luck
    }

    /// On the last day, others' worth is known only as of the night before.
    pub fn is_last_day(&self) -> bool {
        !self.is_over() && self.career().is_none() && self.rules().last_day() == Some(self.day())
    }

    /// Everyone's net worth as this player knows it, in seat order. In town and at a blind refit, others' is last
    /// night's too.
    pub fn worths(&self) -> impl Iterator<Item = Money> + use<'a> {
        let Situation { world, rules, me, .. } = self.situation;
        let veiled = self.is_last_day() || self.situation.town().is_ok() || world.is_at_a_blind_refit();
        let worth = move |player: &Player| {
            if veiled && player.id != me.id {
                player.worth_last_night
            } else {
                world.net_worth(rules, player)
            }
        };
        world.players.iter().map(worth)
    }

    pub fn standings(&self) -> Vec<Standing> {
        let Situation { world, rules, .. } = self.situation;
        match (&world.result, self.division()) {
            (Some(result), _) => result.clone(),
            (None, Some(division)) => {
                let worths: Vec<Money> = self.worths().collect();
                let as_known =
                    |standing: Standing| Standing { worth: worths[standing.player.index()], ..standing };
                world.placings(rules, division).into_iter().map(as_known).collect()
            }
            (None, None) => {
                let mut standings = rank(self.worths());
                standings.retain(|standing| !world.is_vacant(standing.player));
                standings
            }
        }
    }

    pub fn my_rank(&self) -> u32 {
        self.standings()
            .iter()
            .find(|standing| standing.player == self.me().id)
            .map_or(1, |standing| standing.rank)
    }

    pub fn is_stranded(&self) -> bool {
        self.career().is_none() && season::is_stranded(self.situation.world, self.rules(), self.me())
    }

    /// Every robot, and where it stands.
    pub fn robots(&self) -> impl Iterator<Item = (&'a Robot, Place)> + use<'a> {
        self.situation.world.robots_seen_by(Some(self.me().id))
    }

    pub fn robot(&self, id: RobotId) -> Option<&'a Robot> {
        self.situation.robot(id).ok()
    }

    /// What this player has really paid for a robot of theirs, with its repairs and upgrades.
    /// Nothing for one kept from an earlier season, since a part of its cost would pass for the whole.
    pub fn paid_for(&self, robot: &Robot) -> Money {
        if robot.debut.is_some() && robot.sold_by.is_empty() {
            return Money::ZERO;
        }
        // A stable that came with its robots has no cost booked for them.
        if self.progress().is_some() || self.exhibition().is_some() {
            return self.me().spent_on(robot.id);
        }
        let gift = season::worth_as_a_first_robot(self.rules(), self.me().id, robot);
        (self.me().spent_on(robot.id) - gift).max(Money::ZERO)
    }

    /// A bout's target, unless it has left the city or become this player's own.
    pub fn target_of(&self, bout: &Bout) -> Option<&'a Robot> {
        let with_owner =
            self.situation.world.player(bout.owner).ok().and_then(|owner| owner.robot(bout.target));
        with_owner.or_else(|| self.robot(bout.target)).filter(|target| self.me().robot(target.id).is_none())
    }

    pub fn matchup<'r>(&self, robot: &'r Robot, opponent: &'r Robot) -> Matchup<'r>
    where
        'a: 'r,
    {
        match self.day_fight(robot, opponent) {
            Some(fight) => fight.matchup(),
            None => Matchup::new(self.rules(), robot, opponent),
        }
    }

    pub fn yard(&self) -> &'a [Robot] {
        &self.situation.world.yard
    }

    pub fn quests(&self) -> &'a [Quest] {
        &self.situation.world.quests
    }

    /// The night shop's part of the day.
    pub fn part(&self) -> Option<&'a Part> {
        self.situation.world.part.as_ref()
    }

    pub fn exchange(&self) -> Exchange<'a> {
        self.situation.exchange()
    }

    pub fn tip(&self) -> Option<Tip> {
        let story = self.situation.world.market.story.filter(|_| self.me().tipped)?;
        Some(Tip { coin: story.coin, rises: story.change.is_positive(), tick: story.tick })
    }

    /// The latest edition of each tournament that has had one.
    pub fn editions(&self) -> &'a [Edition] {
        &self.situation.world.editions
    }

    pub fn edition(&self, id: TournamentId) -> Option<&'a Edition> {
        self.situation.world.edition(id)
    }

    /// The settings of a tournament's open edition, else those of its next, else those of its last.
    pub fn tournament_rules(&self, id: TournamentId) -> Option<&'a TournamentRules> {
        let latest = self.edition(id);
        let open = latest.filter(|edition| edition.is_open()).map(|edition| &edition.rules);
        open.or_else(|| self.rules().tournament(id)).or(latest.map(|edition| &edition.rules))
    }

    /// The tournaments of the rules, and any still running that the rules have dropped.
    pub fn tournaments(&self) -> Vec<&'a TournamentRules> {
        let mut listed = Vec::new();
        for tournament in &self.rules().tournaments {
            listed.extend(self.tournament_rules(tournament.id));
        }
        for edition in self.editions() {
            if edition.is_open() && self.rules().tournament(edition.rules.id).is_none() {
                listed.push(&edition.rules);
            }
        }
        listed
    }

    /// This player's entry in an edition, with their attempts.
    pub fn my_entry<'e>(&self, edition: &'e Edition) -> Option<&'e Entrant> {
        edition.entrant(self.me().id)
    }

    pub fn has_entered(&self, edition: &Edition) -> bool {
        self.my_entry(edition).is_some()
    }

    pub fn table(&self, edition: &Edition) -> Vec<Row> {
        self.situation.world.table(&self.as_known(edition))
    }

    /// In town, without what others have done in this row.
    pub fn as_known<'e>(&self, edition: &'e Edition) -> Cow<'e, Edition> {
        let Ok(town) = self.situation.town() else { return Cow::Borrowed(edition) };
        let Some((opens, _)) = edition.hours(self.rules(), self.day()) else { return Cow::Borrowed(edition) };
        let (row_began, mut known) = (town.row_began_at(self.rules()), edition.clone());
        known.entrants.retain_mut(|entrant| {
            let is_mine = entrant.player == self.me().id;
            entrant.attempts.retain(|one| is_mine || one.day < self.day() || opens + one.second < row_began);
            is_mine || !entrant.attempts.is_empty()
        });
        Cow::Owned(known)
    }

    /// What the open editions would pay if they closed now.
    pub fn pending_prizes(&self) -> Vec<Award> {
        let open = self.editions().iter().filter(|edition| edition.is_open());
        open.flat_map(|edition| prizes::awards(self.situation.world, edition, &self.table(edition))).collect()
    }

    /// The attempts that this player may still make in an edition today, entered or not.
    pub fn attempts_left(&self, edition: &Edition) -> u32 {
        self.attempts_left_to(self.me().id, edition)
    }

    /// Who has entered an open edition, in seat order, and the attempts that each has left today.
    pub fn entrants(&self, edition: &Edition) -> Vec<(PlayerId, u32)> {
        let edition = &*self.as_known(edition);
        let players = edition.entrants.iter().map(|entrant| entrant.player);
        players.map(|player| (player, self.attempts_left_to(player, edition))).collect()
    }

    fn attempts_left_to(&self, player: PlayerId, edition: &Edition) -> u32 {
        let made = edition.entrant(player).map_or(0, |entrant| entrant.today(self.day()).len());
        let is_on = edition.hours(self.rules(), self.day()).is_some_and(|(_, closes)| self.now() < closes);
        if is_on && edition.rules.follows.is_none() {
            edition.rules.attempts.saturating_sub(made as u32)
        } else {
            0
        }
    }
}
