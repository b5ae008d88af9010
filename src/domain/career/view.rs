//! What a player sees of a Career. Builds, teams, matches and the table are public; lockers and drafts are not.

use super::book::DayFight;
use super::coach::{self, Verdict};
use super::division::{Division, Stage, TableRow};
use super::duel::Duel;
use super::exhibition::Exhibition;
use super::progress::{Progress, Sequel};
use super::ring::{Bench, Corner, Match};
use super::solver::Solver;
use super::winter::Winter;
use super::{crew, draft, purses, refit};
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, RivalId};
use crate::domain::player::Player;
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Rival};
use crate::domain::seats::Decision;
use crate::domain::units::{Money, Rate, Wear};
use crate::domain::view::View;

impl<'a> View<'a> {
    pub fn career(&self) -> Option<&'a CareerRules> {
        self.rules().career.as_deref()
    }

    pub fn division(&self) -> Option<&'a Division> {
        self.situation.world.division.as_deref()
    }

    pub fn progress(&self) -> Option<&'a Progress> {
        self.situation.world.progress()
    }

    /// What follows this season, once it is over.
    pub fn sequel(&self) -> Option<Sequel> {
        self.situation.world.sequel()
    }

    /// The member of the cast who is in this seat.
    pub fn rival_in(&self, seat: PlayerId) -> Option<&'a Rival> {
        self.rival(self.progress()?.rival_in(seat)?)
    }

    pub fn rival(&self, id: RivalId) -> Option<&'a Rival> {
        self.progress()?.cast(&self.career()?.ladder).find(|rival| rival.id == id)
    }

    /// See [`Progress::champion`].
    pub fn champion(&self) -> Option<&'a Rival> {
        self.progress()?.champion(&self.career()?.ladder)
    }

    pub fn exhibition(&self) -> Option<&'a Exhibition> {
        self.situation.world.exhibition()
    }

    /// What the phase asks of whoever's turn it is.
    pub fn decision(&self) -> Decision {
        self.situation.world.decision()
    }

    /// The stops that are left today; in a day of release 2, its ticks.
    pub fn actions_left(&self) -> u32 {
        if self.town_rules().is_some() {
            return self.stops_left();
        }
        (self.left_today().0.max(0) / self.rules().clock.tick_seconds.0) as u32
    }

    pub fn dry_runs_left(&self) -> u32 {
        self.situation.dry_runs_left()
    }

    /// Whether tonight's rival has scouted this player, who may then only fill empty slots at the refit.
    pub fn is_pinned(&self) -> bool {
        self.situation.is_pinned()
    }

    /// Of this draft's next fresh cards.
    pub fn fresh_price(&self) -> Option<Money> {
        draft::fresh_price(self.situation).ok()
    }

    /// This player's for tonight's match.
    pub fn purse(&self, has_won: bool) -> Money {
        purses::purse(self.me(), self.rules(), has_won)
    }

    pub fn winter(&self) -> Option<&'a Winter> {
        self.situation.winter().ok()
    }

    /// Of this winter's next perk.
    pub fn perk_price(&self) -> Option<Money> {
        self.situation.perk_price().ok()
    }

    pub fn crew_points_left(&self) -> Option<Wear> {
        crew::points_left(self.situation)
    }

    pub fn crew_capacity(&self) -> Option<Wear> {
        Some(crew::capacity(self.situation, self.career()?))
    }

    pub fn division_table(&self) -> Vec<TableRow> {
        self.division().map(|division| division.table(self.players().len() as u32)).unwrap_or_default()
    }

    /// A fight against a robot on a card is taken to be an attempt.
    pub fn day_fight<'r>(&self, robot: &'r Robot, opponent: &'r Robot) -> Option<DayFight<'r>>
    where
        'a: 'r,
    {
        self.career()?;
        self.day_fight_in(robot, opponent, self.situation.world.is_on_a_card(opponent))
    }

    pub fn day_fight_in<'r>(
        &self,
        robot: &'r Robot,
        opponent: &'r Robot,
        in_tournament: bool,
    ) -> Option<DayFight<'r>>
    where
        'a: 'r,
    {
        DayFight::new(self.situation, robot, opponent, in_tournament)
    }

    /// The bench that a player would field now.
    pub fn bench_of(&self, player: PlayerId) -> Option<Bench> {
        let player = self.situation.world.player(player).ok()?;
        Some(if player.id == self.me().id {
            self.next_bench(player)
        } else {
            self.next_bench(&player.on_show())
        })
    }

    /// Whether a morning comes before the next match.
    pub fn is_a_day_ahead(&self) -> bool {
        match (self.decision(), self.division().map(|division| division.stage)) {
            (Decision::Draft, Some(Stage::Night(day))) => Some(day) != self.rules().last_day(),
            (Decision::Refit, Some(Stage::Night(day))) => day > self.day(),
            _ => false,
        }
    }

    /// If a morning comes before the next match, today's wins will not count in it.
    fn next_bench(&self, player: &Player) -> Bench {
        let mut bench = self.situation.world.bench_of(self.rules(), player);
        if self.is_a_day_ahead() {
            bench.record.wins_today = 0;
        }
        bench.record.house_rule = self.next_stage().and_then(|stage| self.division()?.house_rule_at(stage));
        bench
    }

    /// Whom this player meets in the stage that is being played or prepared for.
    pub fn opponent(&self) -> Option<PlayerId> {
        self.division()?.opponent_of(self.me().id)
    }

    /// This player's latest match, and their corner in it.
    pub fn my_match(&self) -> Option<(&'a Match, Corner)> {
        let played = self.division()?.match_of(self.me().id)?;
        Some((played, played.corner_of(self.me().id)?))
    }

    pub fn solver<'m>(&self, benches: &'m [Bench; 2]) -> Option<Solver<'m>>
    where
        'a: 'm,
    {
        Some(Solver::new(Duel::new(benches, self.rules(), self.career()?)))
    }

    /// The coach's look back on this player's latest match, as far as it has gone.
    pub fn coach(&self) -> Option<Verdict> {
        let (played, corner) = self.my_match()?;
        Some(coach::review(played, corner, &mut self.solver(&played.benches)?))
    }

    /// The pair of this player's next match, red corner first. During a draft, that is the next stage's.
    pub fn next_fixture(&self) -> Option<[PlayerId; 2]> {
        let (division, me) = (self.division()?, self.me().id);
        if self.decision() != Decision::Draft {
            return division.fixture_of(me);
        }
        let pairs = division.fixtures_for(self.next_stage()?, self.players().len() as u32);
        pairs.into_iter().find(|pair| pair.contains(&me))
    }

    /// The stage that is being played or prepared for. During a draft, that is the next.
    pub fn next_stage(&self) -> Option<Stage> {
        let division = self.division()?;
        match self.decision() {
            Decision::Draft => division.next_stage(self.rules().last_day()?, self.players().len() as u32),
            _ => Some(division.stage),
        }
    }

    /// This player's, with the coins that a bench shows only if a gadget counts them.
    pub fn my_record(&self) -> super::record::Record {
        let counts = self.situation.world.record_of(self.rules(), Some(self.me())).counts;
        super::record::Record { counts, ..self.next_bench(self.me()).record }
    }

    /// Of the next match, if it began now with this player as `me`; and their corner in it.
    pub(crate) fn next_benches(&self, me: &Player) -> Option<([Bench; 2], Corner)> {
        let world = self.situation.world;
        let [red, blue] = self.next_fixture()?;
        // The draft before a playoff comes before its mend, too.
        let awaits_a_mend = self.decision() == Decision::Draft && self.rules().last_day() == Some(self.day());
        let bench = |id: PlayerId| {
            let mut player =
                if id == me.id { me.clone() } else { world.player(id).ok()?.on_show().into_owned() };
            if awaits_a_mend {
                let career = self.career()?;
                player.robots.iter_mut().for_each(|robot| robot.wear = crew::spared_wear(robot, career));
            }
            Some(self.next_bench(&player))
        };
        Some(([bench(red)?, bench(blue)?], if red == me.id { Corner::Red } else { Corner::Blue }))
    }

    /// With best play on both sides.
    pub(crate) fn opening_chance(&self, benches: &[Bench; 2], corner: Corner) -> Option<Rate> {
        let mut solver = self.solver(benches)?;
        let opening = solver.duel().opening();
        Some(solver.chance(&opening, corner))
    }

    /// The chance of the next match, if it began now with this player as `me`.
    pub fn forecast_for(&self, me: &Player) -> Option<Rate> {
        let (benches, corner) = self.next_benches(me)?;
        self.opening_chance(&benches, corner)
    }

    pub fn forecast(&self) -> Option<Rate> {
        self.forecast_for(self.me())
    }

    /// This player's robots and team as a command of the refit would leave them, for [`View::forecast_for`].
    pub fn me_after(&self, command: &Command) -> Result<Player, Refusal> {
        Ok(refit::player_after(self.me(), self.quote(command)?))
    }
}
