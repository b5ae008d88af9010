//! Commands that are often legal, often not, and now and then extreme.

use super::Picker;
use crate::domain::limits::Limit;
use crate::domain::tests::scene::*;

/// A count of smallest steps: usually up to `usual`, else at an edge of it, of `most` or of the type.
fn steps(pick: &mut Picker, usual: i64, most: i64) -> i64 {
    match pick.below(8) {
        0 => pick.of(&[i64::MIN, -1, 0, 1, most / 2, most, most + 1, i64::MAX]),
        1 => usual.saturating_add(pick.of(&[-1, 0, 1])),
        _ => usual / 1000 * (1 + pick.below(200) as i64),
    }
}

pub fn any(scene: &Scene, player: PlayerId, pick: &mut Picker) -> Command {
    let (world, me) = (&scene.world, scene.player(player));
    let anyone =
        pick.among(world.robots().map(|(robot, _)| robot.id).chain([RobotId(0), RobotId(u32::MAX)])).unwrap();
    let or_anyone =
        |usual: Option<RobotId>, pick: &mut Picker| usual.filter(|_| !pick.one_in(8)).unwrap_or(anyone);
    let robot = or_anyone(pick.among(me.robots.iter().map(|robot| robot.id)), pick);
    let offered = or_anyone(me.robots.iter().find(|robot| robot.offer.is_some()).map(|robot| robot.id), pick);
    let listed = or_anyone(pick.among(world.yard.iter().map(|robot| robot.id)), pick);
    let target = or_anyone(pick.among(me.bouts.iter().map(|bout| bout.target)), pick);
    let edition = pick.among(world.editions.iter().filter(|edition| !edition.card.is_empty()));
    let on_card =
        or_anyone(edition.and_then(|edition| pick.among(&edition.card)).map(|robot| robot.id), pick);
    let any_tournament = pick.among(scene.rules.tournaments.iter().map(|one| one.id)).unwrap_or(v("none"));
    let tournament = edition.filter(|_| !pick.one_in(8)).map_or(any_tournament, |edition| edition.rules.id);

    let coin = pick.among(world.market.coins.iter().map(|coin| coin.symbol).chain([v("XYZ")])).unwrap();
    let funds = pick.of(&[Funds::Cash, Funds::Cash, Funds::Cash, Funds::Bonus, Funds::Ticket]);
    let bet = Money(steps(pick, me.funds(funds, &scene.rules).0, Money::MAX.0));
    let amount = Money(steps(pick, me.cash.0, Money::MAX.0));
    let held = Units(steps(pick, me.holding(coin).units.0, Units::MAX.0));
    let units = Units(steps(pick, Units::whole(2000).0, Units::MAX.0));
    let wear = Wear(steps(pick, Wear::MAX.0, Wear::MAX.0));
    let (by_units, by_amount) =
        pick.of(&[(true, false), (true, false), (false, true), (false, true), (true, true)]);

    match pick.below(30) {
        0..=5 => Command::Fight { robot, opponent: on_card, bet, tournament: Some(tournament), funds },
        6 | 7 => Command::Fight { robot, opponent: target, bet, tournament: None, funds },
        8 => Command::AskOffer { robot },
        9 => Command::AcceptOffer { robot: offered },
        10 => Command::RejectOffer { robot: offered },
        11 => Command::Bid { robot: listed, amount },
        12 => Command::Repair { robot, points: by_units.then_some(wear) },
        13 => {
            let upgrade =
                pick.among(scene.rules.upgrades.iter().map(|one| one.id).chain([v("none")])).unwrap();
            Command::Upgrade { robot, upgrade }
        }
        14 => Command::BuyPart { robot },
        15 => {
            Command::BuyCoin { coin, units: by_units.then_some(units), amount: by_amount.then_some(amount) }
        }
        16 => {
            Command::SellCoin { coin, units: by_units.then_some(held), amount: by_amount.then_some(amount) }
        }
        17 => {
            Command::SendCoin { to: PlayerId(pick.below(world.players.len() + 1) as u32), coin, units: held }
        }
        18 => Command::BuyTip { coin },
        19 | 20 => Command::Enter { tournament },
        21 => {
            let limit = pick.of(&[Limit::Stake, Limit::DailyLoss, Limit::DailyCoins]);
            Command::SetLimit { limit, amount: pick.one_in(6).then_some(amount) }
        }
        22 => Command::Wait { ticks: pick.of(&[0, 1, 1, 1, 2, u32::MAX]) },
        23 => Command::GiveCash { amount: Money(steps(pick, Money::whole(50_000).0, Money::MAX.0)) },
        24 => {
            let (power, owner) =
                (Power(steps(pick, 50_000, Power::MAX.0)), pick.of(&[Owner::Me, Owner::House]));
            Command::AddRobot { name: v("Extra"), power, wear, owner, maker: by_units.then(|| v("Plain")) }
        }
        25 => Command::AddCoin { coin, units },
        26 => Command::RemoveCoin { coin, units: held },
        27 => {
            let ceiling = scene.rules.coin(coin).map_or(0, |terms| terms.ceiling.0);
            Command::SetPrice { coin, price: Money(steps(pick, ceiling, Money::MAX.0)) }
        }
        28 if pick.one_in(10) => Command::Retire {},
        _ => Command::House { task: HouseTask::Settle },
    }
}
