//! A Career's manual, written with the numbers of the game that is being played.

use strum::VariantArray;

use super::{Page, Text, say};
use crate::domain::career::power::cap_on;
use crate::domain::rules::{CareerRules, Family, Gadget, Ladder, MakersTrait, Rarity, Rules, TownRules};
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;
use crate::domain::units::Rate;

/// What the manual tells of a family.
pub struct FamilyPage<'a> {
    pub name: String,
    /// A sentence for each.
    pub sets: Vec<String>,
    pub gadgets: Vec<&'a Gadget>,
}

/// A page, and after it the paragraphs that these rules call for.
fn followed_by(page: String, more: impl IntoIterator<Item = String>) -> String {
    more.into_iter().fold(page, |page, paragraph| format!("{page}\n{paragraph}"))
}

impl Text {
    pub(super) fn career_manual(&self, rules: &Rules, career: &CareerRules) -> Vec<Page> {
        // A season of release 2 is only ever replayed, so its manual is that of today's game.
        let Some(town) = &career.town else { return self.manual(Rules::built_in_career()) };
        let pages = [
            (
                say!(self, "page-career"),
                followed_by(self.season_page(rules, town), self.special_nights(rules, career)),
            ),
            (say!(self, "page-town"), self.town_page(rules, career, town)),
            (say!(self, "page-ladder"), self.ladder_page(&career.ladder)),
            (say!(self, "page-edge"), self.edge_page(career)),
            (say!(self, "page-book"), self.book_page(rules, career)),
            (
                say!(self, "page-garage"),
                followed_by(self.garage_page(rules, career, town), self.makers(career)),
            ),
            (say!(self, "page-match"), self.match_page(career)),
            (say!(self, "page-refit"), self.refit_page(career, town)),
        ];
        pages.map(|(title, page)| (title, page.lines().map(str::to_owned).collect())).into()
    }

    fn season_page(&self, rules: &Rules, town: &TownRules) -> String {
        say!(
            self,
            "manual-career",
            stables = rules.seats(),
            days = rules.season.days,
            won = town.purse.won,
            lost = town.purse.lost
        )
    }

    fn special_nights(&self, rules: &Rules, career: &CareerRules) -> impl Iterator<Item = String> {
        let ladder = &career.ladder;
        let night = if ladder.house_night <= rules.season.days { ladder.house_night } else { 0 };
        let has_a_champion = night > 0 && ladder.divisions.iter().any(|one| one.champion.is_some());
        let house = (!career.house_rules.is_empty()).then(|| say!(self, "manual-house-rules", night = night));
        house.into_iter().chain(has_a_champion.then(|| say!(self, "manual-champion", night = night)))
    }

    fn makers(&self, career: &CareerRules) -> Option<String> {
        let line =
            |one: &MakersTrait| format!("{}: {}.", self.words(&one.name), self.trait_line(one, career));
        let all = followed_by(say!(self, "manual-makers"), career.makers.iter().map(line));
        (!career.makers.is_empty()).then_some(all)
    }

    fn town_page(&self, rules: &Rules, career: &CareerRules, town: &TownRules) -> String {
        say!(
            self,
            "manual-town",
            markup = town.high_street - Rate::ONE,
            wear = town.defeat_wear,
            common = career.shop.prices.of(Rarity::Common),
            rare = career.shop.prices.of(Rarity::Rare),
            premium = town.cash_premium,
            fee = rules.market.fee,
            tuning = career.shop.tuning_price,
            fusing = town.fusing_price
        )
    }

    fn ladder_page(&self, ladder: &Ladder) -> String {
        let divisions: Vec<String> =
            ladder.divisions.iter().map(|one| self.named(one.name.as_str())).collect();
        say!(
            self,
            "manual-seasons",
            divisions = self.list(&divisions),
            seasons = ladder.seasons,
            winter = ladder.after_winter,
            levels = ladder.top_level().0
        )
    }

    fn edge_page(&self, career: &CareerRules) -> String {
        say!(
            self,
            "manual-edge",
            reversed = career.reversed,
            weapon = self.times(career.weapon),
            slots = career.slots
        )
    }

    fn book_page(&self, rules: &Rules, career: &CareerRules) -> String {
        let book = say!(
            self,
            "manual-book",
            wins = career.book.learns_in,
            cap = career.book.cap,
            wear = rules.fight.max_wear,
            places = career.finds.prize_places
        );
        followed_by(book, self.formats(rules))
    }

    fn garage_page(&self, rules: &Rules, career: &CareerRules, town: &TownRules) -> String {
        let CareerRules { crew, power, .. } = career;
        say!(
            self,
            "manual-garage",
            garage = career.garage,
            points = crew.points,
            repair = rules.workshop.repair_per_point,
            hand = crew.hand_points,
            wage = crew.hand_price,
            hands = crew.most_hands,
            weapon = career.shop.weapon_price,
            first = cap_on(Day(1), rules, Rate::ZERO),
            cap = career.power_cap,
            price = power.price,
            dearest = power.price_at_cap,
            acceptance = rules.yard.acceptance,
            penalty = rules.yard.penalty,
            share = town.gadget_share
        )
    }

    fn match_page(&self, career: &CareerRules) -> String {
        let (boost, fatigue) = (self.times(career.ring.boost), self.times(career.ring.fatigue));
        say!(self, "manual-match", boosts = career.ring.boosts, boost = boost, fatigue = fatigue)
    }

    fn refit_page(&self, career: &CareerRules, town: &TownRules) -> String {
        let CareerRules { draft, shop, .. } = career;
        let gifts = [
            (shop.tuned_adds.is_positive() || shop.tuned_bonus == Rate::ONE)
                .then(|| self.bonus(shop.tuned_adds)),
            (shop.tuned_bonus != Rate::ONE).then(|| self.times(shop.tuned_bonus)),
        ];
        let page = say!(
            self,
            "manual-refit",
            cards = draft.cards,
            consolation = draft.cards_after_defeat,
            cash = draft.cash,
            fresh = draft.fresh_price,
            locker = career.locker,
            resale = shop.resale,
            runs = town.dry_runs,
            bonus = self.bonus(Rate::ONE),
            tuned_bonus = self.bonus(shop.tuning),
            times = self.times(Rate::whole(2)),
            tuned_times = self.times(Rate::ONE + shop.tuning),
            gift = self.list(&Vec::from_iter(gifts.into_iter().flatten()))
        );
        followed_by(page, career.one_of_each.then(|| say!(self, "manual-one-of-each")))
    }

    /// What a recipe makes is left out, since its line would give the recipe away.
    pub fn family_pages<'a>(&self, career: &'a CareerRules) -> Vec<FamilyPage<'a>> {
        let page = |(name, mut gadgets): (String, Vec<&'a Gadget>)| {
            let family = gadgets.first()?.family;
            gadgets.retain(|gadget| career.recipes.iter().all(|recipe| recipe.id != gadget.id));
            let sets = career.sets.iter().filter(|set| set.family == family).map(|set| {
                let (name, line) = (self.words(&set.name), self.set_line(set, career));
                say!(self, "manual-set", name = name, needs = set.needs, line = line)
            });
            Some(FamilyPage { name, sets: sets.collect(), gadgets })
        };
        self.gadget_families(career).into_iter().filter_map(page).collect()
    }

    /// Each family that has any gadgets, by name, with the commonest of them first.
    pub fn gadget_families<'a>(&self, career: &'a CareerRules) -> Vec<(String, Vec<&'a Gadget>)> {
        let family = |&family: &Family| {
            let mut members: Vec<&Gadget> =
                career.gadgets.iter().filter(|one| one.family == family).collect();
            members.arrange_by_key(|gadget| gadget.rarity);
            (!members.is_empty()).then(|| (self.say_of("family", family), members))
        };
        Family::VARIANTS.iter().filter_map(family).collect()
    }

    /// How rare a gadget is and when it works: `common, by night`.
    pub fn gadget_kind(&self, gadget: &Gadget) -> String {
        format!("{}, {}", self.say_of("rarity", gadget.rarity), self.say_of("works", gadget.works))
    }
}
