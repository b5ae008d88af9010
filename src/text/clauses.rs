//! Clauses in words. Every line is made from the rules, so a modded gadget, set or house rule has its line too.
//!
//! A line has what always counts first, then the rest, and last the drawbacks, after "but".

use super::{Arg, Text, say};
use crate::domain::career::parts::counted;
use crate::domain::rules::{CareerRules, Clause, Counter, Effect, Family, MOST_BOOSTS, Target, When};
use crate::domain::sorting::Arrange;
use crate::domain::units::{Money, Power, Rate, Wear};

/// What a line depends on, besides its clauses.
#[derive(Clone, Copy)]
pub(super) struct Bearer<'a> {
    pub career: &'a CareerRules,
    pub is_tuned: bool,
    pub family: Option<Family>,
    /// What takes no slot has no neighbours, and reaches every slot.
    pub is_in_a_slot: bool,
}

/// A clause, with its size and its most.
type Sized<'a> = (&'a Clause, [Rate; 2]);

impl Text {
    pub(super) fn line(&self, clauses: &[Clause], bearer: Bearer) -> String {
        with_first(&self.phrases(clauses, bearer), char::to_uppercase)
    }

    /// A line that begins in lower case.
    pub(super) fn phrases(&self, clauses: &[Clause], bearer: Bearer) -> String {
        let Bearer { career, is_tuned, .. } = bearer;
        let gifts = if is_tuned { gifts_of_tuning(clauses, career) } else { Vec::new() };
        let own = clauses.iter().map(|clause| (clause, clause.sizes(is_tuned, career)));
        let mut all = Vec::from_iter(own.chain(gifts.iter().map(|gift| (gift, gift.sizes(false, career)))));
        all.arrange_by_key(|&(clause, _)| (clause.is_a_drawback(), !is_bare(clause)));
        let (gains, drawbacks) = all.split_at(all.partition_point(|(clause, _)| !clause.is_a_drawback()));

        let is_all_bare = all.iter().all(|(clause, _)| is_bare(clause));
        let is_of_another = all.iter().any(|(clause, _)| clause.action().1 != Target::Itself);
        let said = |clauses: &[Sized], are_drawbacks: bool| {
            let phrase = |alike: &[Sized]| match self.phrase(alike, bearer) {
                size if are_drawbacks && is_of_another && is_bare(alike[0].0) => {
                    say!(self, "clause-itself", size = size)
                }
                phrase => phrase,
            };
            Vec::from_iter(clauses.chunk_by(|one, next| are_alike(one.0, next.0)).map(phrase)).join("; ")
        };
        let line = match (said(gains, false), said(drawbacks, true)) {
            (only, none) | (none, only) if none.is_empty() => only,
            (gains, drawbacks) => say!(self, "clause-but", gains = gains, drawbacks = drawbacks),
        };
        if is_all_bare && !line.is_empty() { say!(self, "clause-always", size = line) } else { line }
    }

    /// One clause, or several that differ only in their sizes.
    fn phrase(&self, alike: &[Sized], bearer: Bearer) -> String {
        let (clause, [size, _]) = alike[0];
        let (effect, to) = clause.action();
        // What is asked of the robot that gets the size follows it. What is asked of the giver leads.
        let (after, before): (Vec<When>, Vec<When>) = clause.conditions().partition(|when| {
            effect.is_sized_power() && (to == Target::Itself || (to.is_elsewhere() && !when.needs_no_fight()))
        });
        let mut phrase = if effect.is_sized_power() {
            self.both(alike.iter().map(|&sized| self.power_size(sized, bearer)))
        } else {
            self.effect(clause, size, bearer)
        };
        if !after.is_empty() {
            let comma = if clause.per.is_some() { "," } else { "" };
            phrase = format!("{phrase}{comma} {}", self.conditions(&after, clause));
        }
        if effect.is_sized_power() && to != Target::Itself {
            phrase = say!(self, &format!("given-to-{}", <&str>::from(to)), size = phrase);
        }
        if before.is_empty() { phrase } else { format!("{}, {phrase}", self.conditions(&before, clause)) }
    }

    fn both(&self, parts: impl Iterator<Item = String>) -> String {
        parts.reduce(|one, other| say!(self, "clause-and", one = one, other = other)).unwrap_or_default()
    }

    fn conditions(&self, conditions: &[When], clause: &Clause) -> String {
        let at = clause.at.unwrap_or_default().share_of(Wear::MAX);
        let coin = clause.coin.map(|coin| coin.to_string()).unwrap_or_default();
        let said = |&when| say!(self, &format!("when-{}", <&str>::from(when)), at = at, coin = coin);
        self.both(conditions.iter().map(said))
    }

    /// A bonus or a multiplier, with what it counts.
    fn power_size(&self, (clause, sizes @ [size, most]): Sized, bearer: Bearer) -> String {
        let effect = clause.action().0;
        let written = |size| if effect == Effect::Bonus { self.bonus(size) } else { self.times(size) };
        let Some(counter) = clause.per else { return written(size) };
        let (mut step, second) = (written(size), counted(effect, sizes, 2));
        // A multiplier's steps add up. Without the second, a reader would multiply them.
        if effect == Effect::Times && second < most {
            step = say!(self, "clause-steps", first = step, second = written(second));
        }
        let counter = match bearer.family.filter(|_| counter == Counter::Family) {
            Some(family) => say!(self, "per-named-family", family = self.say_of("family", family)),
            None => say!(self, &format!("per-{}", <&str>::from(counter)), lot = bearer.career.coin_lot),
        };
        let most = written(if size < Rate::ZERO { -most } else { most });
        say!(self, "clause-per", step = step, counter = counter, most = most)
    }

    /// Anything but a bonus or a multiplier.
    fn effect(&self, clause: &Clause, size: Rate, bearer: Bearer) -> String {
        use Effect::*;
        let (is_for_a_foe, is_a_loss) = (clause.to.is_a_foe(), size < Rate::ZERO);
        if let Some(what) = clause.what {
            return say!(self, &format!("silence-{}", <&str>::from(what)), foe = is_for_a_foe);
        }
        if let Some(benefit) = clause.benefit {
            return with_first(&self.benefit_of(benefit, size, clause.stop), char::to_lowercase);
        }
        if let Some(original) = clause.of {
            return say!(self, "effect-copy-of", name = self.gadget_name(original, bearer.career));
        }
        let written: &dyn Arg = match clause.effect {
            SlowBook if size.is_zero() => return say!(self, "effect-blind-book"),
            SoftenWear if size.is_zero() => return say!(self, "effect-no-wear"),
            SoftenWear if size > Rate::ONE => {
                return say!(self, "effect-more-wear", size = self.factor(size));
            }
            ExtraBoosts if is_for_a_foe => {
                return say!(self, "effect-their-boosts", size = whole(size), fewer = is_a_loss);
            }
            ExtraBoosts if is_a_loss => return say!(self, "effect-fewer-boosts", size = whole(size)),
            ExtraBoosts => &whole(size),
            IgnoreWear | RaiseCap => &self.times(size),
            Amplify => &self.factor(size),
            Bounty | CashIn => &Money::ONE.times_down(size),
            Mend | Crew => &Wear::ONE.times_down(size.abs()),
            Train => &Power::whole(1).times_down(size),
            _ => &size,
        };
        self.say(
            &format!("effect-{}", <&str>::from(clause.effect)),
            &[
                ("size", written),
                ("loss", &is_a_loss),
                ("beside", &bearer.is_in_a_slot),
                ("most", &u32::from(MOST_BOOSTS)),
            ],
        )
    }
}

fn whole(size: Rate) -> u32 {
    (size.abs().0 / Rate::ONE.0) as u32
}

/// Whether it is a size for its own robot, and nothing more.
fn is_bare(clause: &Clause) -> bool {
    let is_its_own = clause.effect.is_sized_power() && clause.to == Target::Itself;
    is_its_own && clause.per.is_none() && clause.conditions().next().is_none()
}

fn are_alike(one: &Clause, other: &Clause) -> bool {
    let is_a_size = |clause: &Clause| clause.action().0.is_sized_power() && clause.per.is_none();
    let terms = |clause: &Clause| (clause.action().1, clause.at, clause.coin);
    is_a_size(one)
        && is_a_size(other)
        && terms(one) == terms(other)
        && one.conditions().eq(other.conditions())
}

/// What tuning adds where it has no size to raise. It counts while the gadget does.
fn gifts_of_tuning(clauses: &[Clause], career: &CareerRules) -> Vec<Clause> {
    let asked = |clause: &Clause| Vec::from_iter(clause.conditions().filter(|when| when.needs_no_fight()));
    let easiest = clauses.iter().min_by_key(|clause| asked(clause).len());
    let Some(easiest) = easiest.filter(|_| !clauses.iter().any(Clause::is_tunable)) else {
        return Vec::new();
    };
    let gift = |effect, size| Clause {
        when: When::Always,
        and: asked(easiest),
        at: easiest.at,
        coin: easiest.coin,
        effect,
        size: Some(size),
        per: None,
        most: None,
        to: Target::Itself,
        what: None,
        of: None,
        benefit: None,
        stop: None,
    };
    let (adds, times) = (career.shop.tuned_adds, career.shop.tuned_bonus);
    let bonus = adds.is_positive().then(|| gift(Effect::Bonus, adds));
    bonus.into_iter().chain((times != Rate::ONE).then(|| gift(Effect::Times, times))).collect()
}

fn with_first<L: Iterator<Item = char>>(words: &str, case: fn(char) -> L) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(case).chain(letters).collect()
}
