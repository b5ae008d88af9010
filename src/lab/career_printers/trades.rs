//! Buying from the house and selling back to it, and staking against the book and the market.

use super::{Allowance, Economy, highest, key_of, printer};
use crate::domain::robots::resale_share;
use crate::domain::rules::{
    Benefit, CoinRules, Effect, Gadget, MOST_SLOTS, Rarity, Recipe, Rules, Site, StopKind,
};
use crate::domain::sorting::Arrange;
use crate::lab::money_loops::{sure_rise, usual_dip};
use crate::lab::warning::Warning;
use crate::rivals::estimate::{Dollars, Rough, point_value, usual_story};

/// A dealer never takes a coin at more than twice its price.
const CHEAPEST_COIN: f64 = 0.5;
/// A difference in price of less than this share is rounding.
const HAIR: f64 = 1e-6;

impl Economy<'_> {
    pub(super) fn trades(&self) -> Vec<Warning> {
        let single = [
            self.dealer_to_resale(),
            self.dealer_to_yard(),
            self.fusing(),
            self.power_to_yard(),
            self.yard_to_yard(),
            self.high_cap(),
            self.book_that_never_learns(),
        ];
        let mut warnings = Vec::from_iter(single.into_iter().flatten());
        warnings.extend(self.career.recipes.iter().filter_map(|recipe| self.dear_legend(recipe)));
        for (at, coin) in
            self.rules.coins.iter().enumerate().filter(|_| self.choices_at(StopKind::Exchange) > 0.0)
        {
            warnings.extend(self.deep_coin(at, coin));
            warnings.extend(sure_rise(self.rules, at, coin).map(|rise| printer(rise.key, rise.message)));
        }
        warnings
    }

    fn cheapest(&self, kind: StopKind, share: impl Fn(&Site) -> f64) -> Option<(&Site, f64)> {
        highest(self.sites(kind), |site| -share(site)).map(|(site, least)| (site, -least))
    }

    fn dealer_to_resale(&self) -> Option<Warning> {
        let lowest_coin = |site: &Site| {
            let coin = site.coin.and_then(|coin| self.rules.coin(coin));
            coin.map_or(1.0, |coin| (coin.floor.rough() / coin.opens_at.rough()).max(CHEAPEST_COIN))
        };
        let (dealer, asked) =
            self.cheapest(StopKind::Dealer, |site| self.prices_at(site) * lowest_coin(site))?;
        let resale = self.career.shop.resale.rough();
        let message = format!(
            "with every discount and its coin low, the dealer `{}` asks {:.1}% of a gadget's price, and a spare sells \
             for {:.1}%, so buying and selling back pays. Lower this, or raise that dealer's `prices`.",
            dealer.id,
            100.0 * asked,
            100.0 * resale,
        );
        (resale > asked + HAIR).then(|| printer("career.shop.resale", message))
    }

    fn dealer_to_yard(&self) -> Option<Warning> {
        let (dealer, asked) = self.cheapest(StopKind::Dealer, |site| self.prices_at(site))?;
        let message = format!(
            "with every discount the dealer `{}` asks {:.0}% of a gadget's price, and the yard pays {:.0}% for it on a \
             robot, so buying, fitting and selling pays. Lower this to {:.0}% at most.",
            dealer.id,
            100.0 * asked,
            100.0 * self.share_on_a_robot(),
            100.0 * asked,
        );
        (self.share_on_a_robot() > asked + HAIR).then(|| printer("career.town.gadget_share", message))
    }

    fn fusing(&self) -> Option<Warning> {
        let (_, share) = self.cheapest(StopKind::Forge, |site| self.prices_at(site))?;
        let each = self.gadget_fetches(Rarity::Rare)
            - 2.0 * self.gadget_fetches(Rarity::Common)
            - share * self.town.fusing_price.rough();
        let how = "fusing two common gadgets into a rare one and selling that gains";
        let mend = "Raise this, or lower `career.shop.prices.rare`";
        self.over(Allowance::Trade, "career.town.fusing_price", how, each, mend)
    }

    /// One without a price of its own is priced by its rarity, which `fusing` weighs.
    fn dear_legend(&self, recipe: &Recipe) -> Option<Warning> {
        let legend = self.career.gadget(recipe.id).filter(|legend| legend.price.is_some())?;
        let (_, share) = self.cheapest(StopKind::Forge, |site| self.prices_at(site))?;
        let spent = recipe.from.iter().map(|&id| self.this_fetches(id)).sum::<Dollars>()
            + share * self.town.fusing_price.rough();
        let (key, how) =
            (format!("{}.price", key_of(legend, self.career)), "fusing this gadget and selling it gains");
        self.over(Allowance::Earned, &key, how, self.this_fetches(legend.id) - spent, "Lower it")
    }

    /// A point is cheapest on the weakest robot that the yard has.
    fn power_to_yard(&self) -> Option<Warning> {
        self.sites(StopKind::Yard).next()?;
        let (workshop, share) = self.cheapest(StopKind::Workshop, |site| self.prices_at(site))?;
        let (power, weakest) =
            (&self.career.power, self.town.first_cap.rough() * self.town.lot_power.min.rough());
        let cost =
            share * (power.price.rough() + (power.price_at_cap - power.price).rough() * weakest.powi(3));
        let value = point_value(self.rules);
        let message = format!(
            "with every discount the workshop `{}` adds a point of power for ${cost:.2}, and the yard pays ${value:.2} \
             for one, so building up and selling pays. Raise this, or lower `robots.price_per_point`.",
            workshop.id,
        );
        (cost < value * (1.0 - HAIR)).then(|| printer("career.power.price", message))
    }

    /// Bids for the strongest and most worn of lots, mends it, takes its gadgets off if that pays, and sells it.
    fn yard_to_yard(&self) -> Option<Warning> {
        self.sites(StopKind::Yard).next()?;
        let Self { rules, career, town, .. } = self;
        let (offer, worn) = (resale_share(rules).rough(), 1.0 - rules.yard.condition.min.rough() / 100.0);
        let whole =
            career.power_cap.rough() * town.lot_power.max.rough() * rules.robots.price_per_point.rough();
        let gadgets =
            f64::from(career.slots) * career.finds.on_a_yard_robot.rough() * self.price_of(Rarity::Uncommon);
        let price = whole * (1.0 - worn) + gadgets * town.gadget_share.rough();

        let mending = (worn * (whole * offer - 100.0 * rules.workshop.repair_per_point.rough())).max(0.0);
        let stripping = gadgets * (career.shop.resale.rough() - self.share_on_a_robot()).max(0.0);
        let (bid, gain) = self.best_bid(price, price * offer + mending + stripping)?;
        let causes = [
            (price - bid, "yard.acceptance", "Lower this, or raise `yard.penalty`"),
            (
                mending,
                "workshop.repair_per_point",
                "Raise this or `yard.condition.min`, or lower `robots.price_per_point`",
            ),
            (stripping, "career.town.gadget_share", "Raise this, or lower `career.shop.resale`"),
        ];
        let ((_, key, mend), _) = highest(causes, |cause| cause.0)?;
        let how = format!(
            "bidding ${bid:.0} for a worn ${price:.0} robot, mending it and selling it on gains on average"
        );
        self.over(Allowance::Trade, key, &how, gain, mend)
    }

    /// The bid that gains most on average, for a robot of this price that will fetch this sum.
    fn best_bid(&self, price: Dollars, fetches: Dollars) -> Option<(Dollars, Dollars)> {
        let yard = &self.rules.yard;
        let bids = (1..=200).map(|percent| (price * f64::from(percent) / 100.0).max(yard.min_bid.rough()));
        highest(bids, |&bid| {
            let chance = (yard.acceptance.rough() * (bid / price).powi(2)).min(1.0);
            chance * (fetches - bid) - (1.0 - chance) * bid * yard.penalty.rough()
        })
    }

    fn gadgets_and_traits(&self, effect: Effect) -> impl Iterator<Item = &Gadget> {
        self.career.gadgets.iter().chain(&self.town.winter.traits).filter(move |one| one.has(effect))
    }

    /// The book pays on effective power, so a good build gains a large share of whatever it may win.
    fn high_cap(&self) -> Option<Warning> {
        self.sites(StopKind::Bookmaker).next()?;
        let bout = self.town.bouts.iter().map(|bout| bout.cap).max()?.rough();
        let mut raisers = Vec::from_iter(self.gadgets_and_traits(Effect::RaiseCap));
        raisers.arrange_by_key(|gadget| std::cmp::Reverse(gadget.size_of(Effect::RaiseCap)));
        let raised: f64 = raisers
            .iter()
            .take(MOST_SLOTS)
            .filter_map(|one| one.size_of(Effect::RaiseCap))
            .map(Rough::rough)
            .product();
        let plain = self.career.book.cap.rough() * bout;

        let how = "the book pays as if gadgets did nothing, and one bet can win";
        let mend = "Lower this, or the `cap` of `career.town.bouts`";
        self.over(Allowance::Staked, "career.book.cap", how, plain, mend).or_else(|| {
            let largest = raisers.first()?;
            let place = largest.clauses.iter().position(|clause| clause.effect == Effect::RaiseCap)?;
            let key = format!("{}.{}", key_of(largest, self.career), Gadget::key_in(place, "size"));
            self.over(Allowance::Staked, &key, how, plain * raised, "Lower this, or `career.book.cap`")
        })
    }

    fn book_that_never_learns(&self) -> Option<Warning> {
        self.sites(StopKind::Bookmaker).next()?;
        let (learns_in, days) = (self.career.book.learns_in, self.rules.season.days);
        let outcome = "so one well-built robot wins at the same odds all season";
        // A map has a bookmaker in two of its rows at most, and a short season is no fault of the book's.
        let most_wins = 2 * days.max(7);
        if learns_in > most_wins {
            let message = format!(
                "the book learns a robot in {learns_in} wins, and a season has room for about {}, {outcome}. Lower it.",
                2 * days
            );
            return Some(printer("career.book.learns_in", message));
        }
        let paces = self
            .gadgets_and_traits(Effect::SlowBook)
            .filter_map(|one| one.size_of(Effect::SlowBook))
            .map(Rough::rough);
        let by_perks = 1.0 - self.sum_of_perks(Benefit::SlowBook, None);
        let pace = paces.fold(by_perks, f64::min).max(self.town.slowest_book.rough());
        let message =
            format!("a gadget or perks can stop the book from learning, {outcome}. Raise this above 0.");
        (pace <= 0.0).then(|| printer("career.town.slowest_book", message))
    }

    /// The exchange tells of the next story, and the pull undoes each dip. Only depth limits the stake on either.
    fn deep_coin(&self, at: usize, coin: &CoinRules) -> Option<Warning> {
        let Rules { market, coins, .. } = self.rules;
        let share_of_stories =
            f64::from(coin.news) / f64::from(coins.iter().map(|coin| coin.news).sum::<u32>().max(1));
        let story = usual_story(self.rules);
        let dip = if market.pull.is_positive() { usual_dip(self.rules, coin) } else { 0.0 };
        // Half of the stories are falls.
        let gain = share_of_stories / 2.0 * self.gain_on_a_rise(coin, story) + self.gain_on_a_rise(coin, dip);
        let how = format!(
            "orders hardly move {}, so buying it on a tip or in a dip compounds, until a visit gains on average",
            coin.symbol
        );
        let mend = "Give it a depth of a few hundred dollars, or lower `market.order.max`";
        self.over(Allowance::Windfall, &format!("coins[{at}].depth"), &how, gain, mend)
    }

    /// With the best stake, bought at one visit and sold at the next.
    fn gain_on_a_rise(&self, coin: &CoinRules, rise: f64) -> Dollars {
        let (market, room) = (&self.rules.market, coin.ceiling.rough() / coin.floor.rough() - 1.0);
        let edge = (rise.min(room) - 2.0 * market.fee.rough()).max(0.0);
        // Spending its depth moves a price 1%, so each dollar of the stake takes a little from the edge.
        let liquidity = if coin.depth.is_zero() { f64::INFINITY } else { 100.0 * coin.depth.rough() };
        let stake =
            (market.order.max.rough() * self.choices_at(StopKind::Exchange)).min(liquidity * edge / 2.0);
        stake * (edge - stake / liquidity)
    }
}
