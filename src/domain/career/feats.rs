//! How far a stable is with a feat. All is read from the world as it stands, so a save shows what its last move earned.

use strum::VariantArray;

use super::division::Stage;
use super::duel::Duel;
use super::fighter::Makeup;
use super::record::Record;
use super::ring::{Corner, Match};
use crate::domain::ids::RivalId;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Family, Feat, Measure, Occasion};
use crate::domain::units::Wear;
use crate::domain::view::View;

/// A robot below this condition is a battered one.
const BATTERED: Wear = Wear::whole(50);

/// The viewer's latest match, which they fought and won.
struct Win<'a> {
    played: &'a Match,
    corner: Corner,
    stage: Stage,
}

/// What a feat's count is taken from.
struct Subject<'a> {
    team: Vec<&'a Robot>,
    record: Record,
    boosts_spent: u8,
}

impl<'a> View<'a> {
    /// Its count as things stand, up to its [goal](Feat::goal), at which it is earned. 0 while another of its tests fails.
    pub fn progress_with(&self, feat: &Feat) -> u32 {
        let Some((subject, career)) = self.subject_of(feat).zip(self.career()) else { return 0 };
        let count = feat.count.map_or(1, |measure| self.count(measure, feat.family, &subject, career));
        count.min(feat.goal())
    }

    fn subject_of(&self, feat: &Feat) -> Option<Subject<'a>> {
        let me = self.me();
        if !feat.needs_a_win() {
            let record = self.situation.world.record_of(self.rules(), Some(me));
            return Some(Subject { team: me.team(), record, boosts_spent: 0 });
        }
        let win = self.latest_win().filter(|win| feat.occasion.iter().all(|&one| self.is_on(one, win)))?;
        let Win { played, corner, .. } = win;
        let duel = Duel::new(&played.benches, self.rules(), self.career()?);
        let bench = played.bench(corner);
        feat.terms.iter().all(|term| term.outcome(played, corner, &duel) == Some(true)).then(|| Subject {
            team: bench.robots.iter().collect(),
            record: bench.record.clone(),
            boosts_spent: played.ring.boosts_spent[corner.index()],
        })
    }

    /// A walkover is none.
    fn latest_win(&self) -> Option<Win<'a>> {
        let (division, me) = (self.division()?, self.me().id);
        let played = division.match_of(me).filter(|played| !played.rounds.is_empty())?;
        let corner = played.corner_of(me).filter(|&corner| played.ring.winner() == Some(corner))?;
        let result = division.results.iter().rfind(|result| result.is_of(me))?;
        let is_its_result = result.loser == played.bench(corner.other()).player;
        is_its_result.then_some(Win { played, corner, stage: result.stage })
    }

    fn is_on(&self, occasion: Occasion, win: &Win) -> bool {
        let beaten = self.rival_in(win.played.bench(win.corner.other()).player).map(|rival| rival.id);
        match occasion {
            Occasion::Champion => self.champion().is_some_and(|champion| Some(champion.id) == beaten),
            Occasion::LastWinner => beaten.is_some_and(RivalId::is_the_last_winners),
            Occasion::HouseRule => win.played.bench(win.corner).record.house_rule.is_some(),
            Occasion::Playoff => matches!(win.stage, Stage::SemiFinals | Stage::Final),
            Occasion::Final => win.stage == Stage::Final,
        }
    }

    fn count(
        &self,
        measure: Measure,
        family: Option<Family>,
        subject: &Subject,
        career: &CareerRules,
    ) -> u32 {
        let (Subject { team, record, boosts_spent }, me) = (subject, self.me());
        let makeup = Makeup::of(team.iter().copied(), career);
        let robots = |holds: &dyn Fn(&Robot) -> bool| team.iter().filter(|robot| holds(robot)).count() as u32;
        let most_alike = |are_alike: fn(&Robot, &Robot) -> bool| {
            team.iter().map(|one| robots(&|other| are_alike(one, other))).max().unwrap_or(0)
        };
        let fitted = team.iter().flat_map(|robot| &robot.build.gadgets);
        match measure {
            Measure::Family => {
                let counted = Family::VARIANTS.iter().filter(|&&one| family.is_none_or(|named| named == one));
                counted.map(|&one| makeup.of_family(one)).max().unwrap_or(0)
            }
            Measure::Families => makeup.families(),
            Measure::Tuned => makeup.tuned,
            Measure::Legends => fitted.filter(|owned| career.is_a_legend(owned.id)).count() as u32,
            Measure::OneWeapon => most_alike(|one, other| one.build.weapon == other.build.weapon),
            Measure::OneMaker => most_alike(|one, other| one.maker == other.maker),
            Measure::Battered => robots(&|robot| robot.condition() < BATTERED),
            Measure::Scars => team.iter().map(|robot| robot.history.scars).fold(0, u32::saturating_add),
            Measure::Heirs => robots(&|robot| robot.heritage.is_some()),
            Measure::Fame => team.iter().map(|robot| robot.fame).max().unwrap_or(0),
            Measure::WinsToday => record.wins_today,
            Measure::MatchesLost => record.matches_lost,
            Measure::GadgetsSold => record.counts.gadgets_sold,
            Measure::Contracts => record.counts.contracts,
            Measure::Answers => record.counts.answers,
            Measure::Hands => record.counts.hands,
            Measure::BoostsSpent => (*boosts_spent).into(),
            Measure::Fused => career.recipes.iter().filter(|recipe| me.owns(recipe.id)).count() as u32,
            Measure::Coins => me.wallet.iter().filter(|held| held.units.is_positive()).count() as u32,
        }
    }
}
