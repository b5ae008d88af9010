//! Valid rules whose numbers stand at the ends of their ranges.

use super::Picker;
use crate::domain::tests::scene::*;

/// One key a line, with its odd values. `#B` stands for a billion and `#M` for a million.
const KEYS: &str = "season.days = 0 | 1 | 2 | 100000
    clock.tick_seconds = 1 | 3600
    start.cash = 0 | 0.01 | #B
    start.robots = [] | [0] | [0.01, #M]
    rivals.teams = ['One'] | ['A', 'B', 'C', 'D', 'E']
    robots.price_per_point = 0 | 0.01 | 100000
    robots.names = ['Only']
    robots.makers = [{name='A',perk='purse',size=1}] | [{name='A',perk='bid-time',size=1}]
    fight.seconds = 0 | 1 | 86400
    fight.min_bet = 0.01 | #B
    fight.max_wear = 0 | 100
    sponsor.bouts = 0 | 20
    sponsor.band = 0 | 1
    sponsor.odds = {min=0,max=0} | {min=1,max=1} | {min=0,max=1}
    sponsor.stake = {min=0,max=0} | {min=0,max=#B}
    sponsor.purse = {min=0,max=0} | {min=10,max=10}
    sale.seconds = 0 | 86400
    sale.discount = {min=0,max=0} | {min=1,max=1} | {min=0,max=1}
    sale.rejection_wear = 0 | 100
    yard.seconds = 0 | 86400
    yard.min_bid = 0.01 | #B
    yard.acceptance = 0 | 100
    yard.penalty = 0 | 1
    yard.buy_back = true
    yard.shelf = 1 | 100
    yard.opening_stock = 0 | 100
    yard.arrivals = 0 | 100
    yard.power = {min=0,max=0} | {min=#M,max=#M}
    yard.condition = {min=0,max=0} | {min=0,max=100}
    workshop.repair_seconds = 0 | 86400
    workshop.upgrade_seconds = 0 | 86400
    workshop.repair_per_point = 0 | #B
    upgrades = [] | [{id='a',name='A',percent=10,price=0},{id='b',name='b',points=#M,price=#B}]
    night_shop.coin = 'XYZ'
    night_shop.parts = [] | [{id='a',name='A',points=#M,units=0.000001}]
    market.volatility = 0 | 100
    market.pull = 0 | 1
    market.history = 1 | 1000
    market.shock_chance = 0 | 1
    market.shock_size = 0 | 1
    market.fee = 0 | 0.99
    market.order = {min=0,max=0} | {min=0,max=100000000000000} | {min=0,max=100000000000000}
    market.wallet = 'device'
    market.theft_chance = 0 | 1
    news.gap_ticks = {min=1,max=1} | {min=1,max=#B}
    news.size = {min=0,max=0} | {min=1,max=1}
    news.tip_price = 0 | #B
    quests.per_day = 0 | 20
    quests.daily_credit = 0 | #B
    quests.ticket = 0.01 | #B
    quests.list = [] | [{goal='wins',target=1,credit=#B,tickets=100},{goal='upset',target=1000}]";

const COIN_KEYS: &str = "swing = 0 | 1
    drift = -0.9 | 1
    depth = 0 | 0.01 | #B
    news = 0 | 1000";

const TOURNAMENT_KEYS: &str = "days = [] | [1] | [1,2,3,4,5,6,7] | [1,2,100000]
    days_add_up = true | false
    minutes = 0 | 1 | 4294967295
    attempts = 1 | 1000
    fight_seconds = 0 | 0 | 86400
    min_condition = 0 | 100
    best = 1 | 1000
    combine = 'sum' | 'mean' | 'median'
    segment_seconds = 1 | 86400
    scale = 1 | #M
    attempt_cap = 0 | 1 | #B
    weights = {points=0,quests=0,variety=0} | {points=#M,quests=#M,variety=#M}
    variety = {points=0,makers=0} | {points=#B,makers=4294967295}
    coefficients = {bonus=0,ticket=0.5} | {bonus=0.5,ticket=0}
    guards = {daily_cap=1} | {per_opponent=1} | {run=1,cooldown_seconds=86400}
    card = {base=1,per_day=0,steps=[0.1],spread=0.9} | {base=#M,per_day=#M,steps=[1000,0.1],replace_every_ticks=1}
    fee = 0 | #B
    prizes = [] | [0] | [#B,#B,0.01]
    prize_coin = 'XYZ' | 'OMN'
    prize_coin_share = 0 | 1
    min_attempts = 0 | 0 | 4294967295";

/// About half of the keys, each with one of its values.
fn some_of(keys: &str, pick: &mut Picker) -> Vec<String> {
    let set = |line: &str| {
        let (key, values) = line.split_once(" = ").expect("a key and its values");
        let value = pick.among(values.split(" | ")).filter(|_| pick.one_in(2))?;
        Some(format!("{key} = {}", value.replace("#B", "1000000000").replace("#M", "1000000")))
    };
    keys.lines().filter_map(set).collect()
}

fn coin(symbol: &str, pick: &mut Picker) -> String {
    let mut prices = [(); 3].map(|()| Money(pick.of(&[1, 400, 100_000_000_000])));
    prices.sort_unstable();
    let [floor, opens_at, ceiling] = prices;
    let bounds = format!("floor = {floor}\nopens_at = {opens_at}\nceiling = {ceiling}");
    format!("[[coins]]\nsymbol = '{symbol}'\n{bounds}\n{}", some_of(COIN_KEYS, pick).join("\n"))
}

pub fn any(pick: &mut Picker) -> Rules {
    let ticks_per_day = pick.of(&[1, 2, 24, 1000]);
    let mut lines = some_of(KEYS, pick);
    lines.push(format!("clock.ticks_per_day = {ticks_per_day}\nrivals.count = {}", pick.of(&[0, 1, 4])));
    let symbols = &["OMN", "BAY", "NEW"][pick.below(4)..];
    lines.extend(symbols.is_empty().then(|| "coins = []".into()));
    lines.extend(symbols.iter().map(|symbol| coin(symbol, pick)));
    for id in ["league", "teams", "cup", "sprint", "showcase", "gauntlet"] {
        lines.push(format!(
            "[[tournaments]]\nid = '{id}'\nopens_at_tick = {}",
            pick.of(&[0, 0, ticks_per_day - 1])
        ));
        lines.extend(some_of(TOURNAMENT_KEYS, pick));
    }
    Rules::layered([v(&lines.join("\n"))]).expect("odd rules are still valid")
}
