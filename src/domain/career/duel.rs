//! The rules of a match: the odds of each round, and how the ring stands after it.

use arrayvec::ArrayVec;

use super::edge::{self, Factor, Spot, Stance};
use super::fighter::Fighter;
use super::ring::{Bench, Corner, Holder, Pick, Ring, Round, Slot, Squad, both};
use crate::domain::rng::Dice;
use crate::domain::robots::Matchup;
use crate::domain::rules::{CareerRules, Effect, MOST_BOOSTS, Rules, TEAM, Target};
use crate::domain::units::Rate;

/// The chance of taking two draws of three, given the chance of each.
pub fn best_of_three(chance: Rate) -> Rate {
    chance.times_down(chance).times_down(Rate::whole(3) - chance - chance)
}

/// Two benches with their gadgets looked up. Each pair is the red corner's, then the blue's.
pub struct Duel<'a> {
    rules: &'a Rules,
    career: &'a CareerRules,
    teams: [ArrayVec<Fighter<'a>, TEAM>; 2],
    /// Beyond the usual, and those of their gadgets.
    extra_boosts: [i32; 2],
}

impl<'a> Duel<'a> {
    pub fn new(benches: &'a [Bench; 2], rules: &'a Rules, career: &'a CareerRules) -> Self {
        let teams = both(|side| Fighter::team(&benches[side].robots, &benches[side].record, career));
        Self::between(teams, both(|side| benches[side].record.boosts), rules, career)
    }

    /// For one who tries many teams against the same.
    pub fn between(
        teams: [ArrayVec<Fighter<'a>, TEAM>; 2],
        extra_boosts: [i32; 2],
        rules: &'a Rules,
        career: &'a CareerRules,
    ) -> Self {
        Self { rules, career, teams, extra_boosts }
    }

    pub fn team(&self, corner: Corner) -> &[Fighter<'a>] {
        &self.teams[corner.index()]
    }

    pub fn opening(&self) -> Ring {
        let boosts = |side: usize| {
            let own = self.teams[side].iter().flat_map(|fighter| fighter.with(Effect::ExtraBoosts));
            let others = self.teams[1 - side]
                .iter()
                .flat_map(|fighter| fighter.giving(Effect::ExtraBoosts, Target::Opponent));
            let extra: Rate = own.chain(others).map(|part| part.size).sum();
            let usual = i64::from(self.career.ring.boosts) + i64::from(self.extra_boosts[side]);
            (usual + extra.0 / Rate::ONE.0).clamp(0, MOST_BOOSTS.into()) as u8
        };
        Ring {
            standing: self.teams.each_ref().map(|team| Squad::first(team.len())),
            boosts: both(boosts),
            boosts_spent: [0, 0],
            holder: None,
            declared: None,
        }
    }

    #[inline(always)]
    fn stance(&self, ring: &Ring, picks: [Pick; 2], corner: Corner) -> Stance<'_> {
        let side = corner.index();
        let Pick { slot, boost } = picks[side];
        let spot = Spot {
            in_tournament: false,
            is_first_round: ring.holder.is_none(),
            standing: ring.standing[side],
            beaten: ring
                .holder
                .filter(|holder| holder.corner == corner)
                .map(|holder| holder.beaten)
                .unwrap_or_default(),
            follows: ring.holder.filter(|holder| holder.corner != corner).map(|holder| holder.last_beaten),
            boosts_held: ring.boosts[side].saturating_sub(boost.into()),
            boosts_spent: ring.boosts_spent[side].saturating_add(boost.into()),
            is_boosted: boost,
        };
        Stance { team: &self.teams[side], slot, spot }
    }

    /// The reasons for one corner's fighting power in a round.
    pub fn factors(&self, ring: &Ring, picks: [Pick; 2], corner: Corner) -> Vec<Factor> {
        edge::factors(
            self.career,
            &self.stance(ring, picks, corner),
            &self.stance(ring, picks, corner.other()),
        )
    }

    /// What multiplies one corner's effective power in a round.
    #[inline(always)]
    pub fn edge(&self, ring: &Ring, picks: [Pick; 2], corner: Corner) -> Rate {
        edge::product(
            self.career,
            &self.stance(ring, picks, corner),
            &self.stance(ring, picks, corner.other()),
        )
    }

    /// One draw of a round, from this corner's side.
    #[inline(always)]
    pub fn matchup(&self, ring: &Ring, picks: [Pick; 2], corner: Corner) -> Matchup<'a> {
        let (own, other) = (self.stance(ring, picks, corner), self.stance(ring, picks, corner.other()));
        let edges = [edge::product(self.career, &own, &other), edge::product(self.career, &other, &own)];
        let robot = |corner: Corner| self.team(corner)[picks[corner.index()].slot.index()].robot;
        Matchup::new(self.rules, robot(corner), robot(corner.other())).with_edges(edges)
    }

    /// The red corner's chance of the round.
    pub fn round_chance(&self, ring: &Ring, picks: [Pick; 2]) -> Rate {
        best_of_three(self.matchup(ring, picks, Corner::Red).chance())
    }

    /// The pick that is best for this round alone; for whoever declares, against the answer that is worst for it.
    pub fn greedy_pick(&self, ring: &Ring) -> Option<Pick> {
        let corner = ring.to_move()?;
        let chance = |pick: Pick| {
            let declared = Ring { declared: ring.declared.or(Some(pick)), ..*ring };
            let answers = declared.picks().filter(|&answer| ring.declared.is_none() || answer == pick);
            let rounds = answers.filter_map(|answer| declared.picks_with(answer));
            rounds.map(|picks| corner.share(self.round_chance(ring, picks))).min()
        };
        ring.picks().max_by_key(|&pick| chance(pick))
    }

    /// Whether this robot brings its side a boost after each round that it fights.
    pub fn recharges(&self, corner: Corner, slot: Slot) -> bool {
        self.team(corner)[slot.index()].has(Effect::Recharge)
    }

    pub fn after_round(&self, ring: &Ring, picks: [Pick; 2], winner: Corner) -> Ring {
        let (won, lost) = (winner.index(), winner.other().index());
        let (slot, fallen) = (picks[won].slot, picks[lost].slot);
        let tanks = both(|side| {
            let Pick { slot, boost } = picks[side];
            ring.tanks()[side].after_round(boost, self.recharges(Corner::BOTH[side], slot))
        });
        let mut next = Ring { declared: None, ..ring.with_tanks(tanks) };
        next.standing[lost] = next.standing[lost].without(fallen);
        let earlier = ring.holder.filter(|holder| holder.corner == winner).map(|holder| holder.beaten);
        next.holder = Some(Holder {
            corner: winner,
            slot,
            beaten: earlier.unwrap_or_default().with(fallen),
            last_beaten: fallen,
        });

        // A holder without a boost has nothing to declare, so is not asked.
        if next.boosts[won] == 0 && next.winner().is_none() {
            next.declared = Some(Pick { slot, boost: false });
        }
        next
    }

    /// Draws until one corner has two, and then the wear of each.
    pub fn fight(&self, ring: &Ring, picks: [Pick; 2], dice: &mut dyn Dice) -> Round {
        let chance = self.matchup(ring, picks, Corner::Red).chance();
        let mut draws = vec![dice.unit(), dice.unit()];
        if (draws[0] <= chance) != (draws[1] <= chance) {
            draws.push(dice.unit());
        }
        let winner = if draws[draws.len() - 1] <= chance { Corner::Red } else { Corner::Blue };
        let wear = Corner::BOTH.map(|corner| {
            let share = self.team(corner)[picks[corner.index()].slot.index()].product_of(Effect::SoftenWear);
            self.matchup(ring, picks, corner).with_wear_share(share).wear(dice.unit())
        });
        Round { picks, chance, draws, winner, wear }
    }
}
