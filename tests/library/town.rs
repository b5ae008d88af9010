//! A Career's town and winter through the library: what a view shows beforehand is what then happens.

use robot_arena::{
    CareerOptions, CareerView, Command, Decision, Event, GadgetState, Game, Holdings, Money, Power,
    QuoteTerms, Rate, Refusal, RobotId, Rules, StopId, StopKind, StopView,
};
use serde_json::json;

use crate::scene::{fight, move_on_to, of};

const ROBOT: RobotId = RobotId(1);
/// The numbers that these tests rely on, however the built-in ones are tuned.
const NUMBERS: &str = "season.days = 3\nrivals.count = 3\nstart = { cash = 5000, robots = [30, 30, 30] }
    [career]
    power_cap = 60
    slots = 2
    book.cap = 1000
    finds.at_the_start = 2
    shop = { weapon_price = 200, tuning_price = 700 }
    [career.town]
    first_cap = 0.6
    purse = { won = 600, lost = 400 }
    dry_runs = 3
    fusing_price = 200
    defeat_wear = 30
    bouts = [{ power = 1, cap = 0.5 }, { power = 2, cap = 1.5 }]
";

/// Rules whose town has only a stop of this kind, with these keys.
pub fn town_of(kind: &str, keys: &str) -> String {
    let mut text = NUMBERS.to_owned();
    for stop in json!(Rules::career())["career"]["town"]["stops"].as_array().unwrap() {
        text += &format!("[[career.town.stops]]\nid = {}\nremoved = true\n", stop["id"]);
    }
    text + &format!(
        "[[career.town.stops]]\nid = 'only'\nkind = '{kind}'\nname.en = 'Only'\nkeeper = 'Al'\nface = ':)'
        lines = [{{ en = 'Hi.' }}]\nweights = [1, 1, 1]\nchoices = 1\n{keys}\n"
    )
}

fn career(game: &Game) -> CareerView {
    game.view().career.unwrap()
}

fn first_morning(rules: &str) -> Game {
    let mut game = Game::new(7.into(), of("Ada"), of(rules));
    move_on_to(&mut game, Decision::Action);
    game
}

/// Goes to the first stop of the first day, and gives what the map showed of it.
fn at_a(kind: &str, keys: &str) -> (Game, Holdings) {
    let mut game = first_morning(&town_of(kind, keys));
    let StopView { id, row, holds, .. } = career(&game).town.remove(0);
    (1..row).for_each(|_| game.play(&Command::Wait { ticks: 1 }).unwrap());
    game.play(&Command::Visit { stop: id }).unwrap();
    (game, holds)
}

#[track_caller]
fn is_refused(game: &mut Game, command: &Command, refusal: &Refusal) {
    let before = (game.view(), game.options());
    assert_eq!(game.quote(command).as_ref(), Err(refusal));
    assert_eq!(game.play(command).as_ref(), Err(refusal));
    assert_eq!((game.view(), game.options()), before);
}

#[test]
fn a_walk_takes_one_stop_of_each_row_and_moves_at_most_one_aside() {
    let mut game = first_morning(NUMBERS);
    let visit = |stop| Command::Visit { stop: StopId(stop) };
    let within_reach = |game: &Game| {
        Vec::from_iter(career(game).town.iter().filter(|stop| stop.within_reach).map(|stop| stop.id.0))
    };
    assert_eq!((within_reach(&game), career(&game).actions_left), (vec![1, 2, 3], 3));
    assert_eq!(career(&game).town[0].leads_to, [StopId(4), StopId(5)]);
    is_refused(&mut game, &visit(4), &Refusal::WrongRow { stop: StopId(4), row: 1 });
    is_refused(&mut game, &visit(10), &Refusal::UnknownStop { stop: StopId(10), last: StopId(9) });
    is_refused(&mut game, &Command::Leave {}, &Refusal::NotAtAStop);

    game.play(&visit(1)).unwrap();
    assert_eq!((within_reach(&game), career(&game).visit.unwrap().stop), (vec![], StopId(1)));
    is_refused(&mut game, &visit(2), &Refusal::AlreadyVisited { stop: StopId(1) });

    game.play(&Command::Leave {}).unwrap();
    assert_eq!((within_reach(&game), career(&game).actions_left), (vec![4, 5], 2));
    assert!(career(&game).town[0].visitors.contains(&game.view().me.id));
    is_refused(&mut game, &visit(6), &Refusal::OutOfReach { stop: StopId(6), from: StopId(1) });
}

#[test]
fn a_bookmaker_shows_its_caps_takes_one_bet_and_remembers_a_winner() {
    let (mut game, holds) = at_a("bookmaker", "");
    assert_eq!(holds.caps, [Money::whole(500), Money::whole(1500)]);
    assert!(matches!(game.quote(&fight(ROBOT, holds.robots[0], "400")), Err(Refusal::OverBookCap { .. })));
    is_refused(&mut game, &Command::Overhaul {}, &Refusal::WrongStop { belongs: StopKind::Workshop });

    game.play(&fight(ROBOT, holds.robots[0], "10")).unwrap();
    let has_won = matches!(game.last_events()[0], Event::Fought { won: true, .. });
    assert_eq!(game.view().robot(ROBOT).unwrap().fame, Some(has_won.into()));
    assert_eq!(career(&game).visit.unwrap().choices_left, 0);
    is_refused(&mut game, &fight(ROBOT, holds.robots[1], "10"), &Refusal::NoChoicesLeft { allowed: 1 });
}

#[test]
fn a_pit_shows_the_gadget_that_each_robot_wears() {
    let (game, holds) = at_a("pit", "");
    let view = game.view();
    let worn = holds.robots.iter().flat_map(|&id| view.robot(id).unwrap().build.clone().unwrap().gadgets);
    assert_eq!((Vec::from_iter(worn), holds.defeat_wear), (holds.gadgets, Some(of("30"))));
    let challenge = Command::Challenge { robot: ROBOT, opponent: holds.robots[0] };
    let QuoteTerms::Fight { most_wear, .. } = game.quote(&challenge).unwrap().terms else {
        panic!("no fight")
    };
    assert!(most_wear > of("30"));
}

#[test]
fn a_bid_at_the_yard_stays_sealed_until_the_row_closes() {
    let (mut game, holds) = at_a("yard", "");
    let (robot, amount) = (holds.robots[0], Money::whole(4000));
    game.play(&Command::Bid { robot, amount }).unwrap();
    let bid = career(&game).visit.unwrap().bid.unwrap();
    assert_eq!((bid.robot, bid.amount, game.cash()), (robot, amount, Money::whole(1000)));
    assert_eq!(game.view().robot(robot).unwrap().owner, None);
    game.play(&Command::Leave {}).unwrap();
    assert_eq!(game.view().robot(robot).unwrap().owner, Some(game.view().me.id));
}

#[test]
fn a_workshop_and_a_forge_ask_the_prices_that_the_map_showed() {
    let (game, holds) = at_a("workshop", "prices = 2");
    let (power, cost) = (&holds.power[0], |command| game.quote(&command).map(|quote| quote.cost).ok());
    assert_eq!((career(&game).power_cap, power.room), (Power::whole(36), Power::whole(6)));
    assert_eq!(cost(Command::BuildUp { robot: power.robot, points: power.room }), Some(power.cost));
    assert_eq!(holds.weapon_price, Some(Money::whole(400)));
    let rearming = game.options().into_iter().find(|option| matches!(option, Command::SetWeapon { .. }));
    assert_eq!(cost(rearming.unwrap()), holds.weapon_price);
    assert_eq!((cost(Command::HireCrew {}), holds.overhaul_price), (Some(holds.hand_price.unwrap()), None));

    let (mut game, holds) = at_a("forge", "prices = 2");
    assert_eq!((holds.fusing_price, holds.tuning_price), (Some(of("400")), Some(of("1400"))));
    let locker = career(&game).locker;
    game.play(&Command::Fuse { gadget: locker[0].id, with: locker[1].id }).unwrap();
    assert_eq!((career(&game).locker, game.cash()), (Vec::from_iter(holds.mould), Money::whole(4600)));
}

#[test]
fn a_dealers_bill_takes_the_wallet_first_and_the_rest_in_cash() {
    let (mut game, holds) = at_a("dealer", "coin = 'OMN'");
    game.add_coins(of("OMN"), of("10")).unwrap();
    let ware = career(&game).town[0].holds.wares[0].clone();
    assert_eq!((ware.from_wallet, ware.units), (of("10"), holds.wares[0].units));
    assert!(ware.cash < holds.wares[0].cash);

    let mut all = json!(Rules::career())["career"]["gadgets"].as_array().unwrap().clone();
    all.retain(|gadget| holds.wares.iter().all(|ware| gadget["id"] != ware.gadget.as_str()));
    let gadget = of(all[0]["id"].as_str().unwrap());
    is_refused(&mut game, &Command::BuyGadget { gadget }, &Refusal::NotOnOffer { gadget });

    game.play(&Command::BuyGadget { gadget: ware.gadget }).unwrap();
    assert_eq!((game.cash(), game.view().me.wallet.len()), (Money::whole(5000) - ware.cash, 0));
    assert_eq!(career(&game).visit.unwrap().gained, [ware.gadget]);
    let ids = |holds: &Holdings| Vec::from_iter(holds.wares.iter().map(|ware| ware.gadget));
    assert_eq!(ids(&career(&game).town[0].holds), ids(&holds)[1..]);
}

#[test]
fn the_exchange_and_a_tournament_point_at_their_parts_of_the_view() {
    let (game, holds) = at_a("exchange", "");
    assert_eq!(holds.coins, Vec::from_iter(game.view().coins.iter().map(|coin| coin.symbol)));

    let (game, holds) = at_a("tournament", "[[tournaments]]\nid = 'first'\ndays = [1]");
    let view = game.view();
    assert_eq!((holds.tournament, &holds.robots), (Some(of("first")), &view.tournaments[0].card));
    assert!(holds.prize.unwrap().tuned && !holds.robots.is_empty());
}

#[test]
fn answers_show_their_deals_and_a_gambles_quote_its_chance() {
    let answers = "answers = [
        { say.en = 'A', then.en = 'B', deal = { cash = -50, on = 'team', power = 10, gadget = 'rare', form = 0.25 } },
        { say.en = 'C', then.en = 'D', deal.cash = 300, chance = 0.4, otherwise.cash = -20, or_else.en = 'E' },
    ]";
    let (mut game, holds) = at_a("scout", answers);
    let [sure, gamble] = &holds.answers[..] else { panic!("{holds:?}") };
    assert_eq!((gamble.chance, gamble.otherwise.as_ref().unwrap().cash), (Some(of("0.4")), of("-20")));
    assert_eq!(json!(game.quote(&Command::Answer { answer: 2 }).unwrap())["chance"], "0.4");
    assert_eq!(json!(game.quote(&Command::Answer { answer: 1 }).unwrap()).get("chance"), None);
    is_refused(&mut game, &Command::Answer { answer: 3 }, &Refusal::UnknownAnswer { last: 2 });

    // Ten points would pass the day's cap of 36.
    assert_eq!(Vec::from_iter(sure.deal.robots.iter().map(|change| change.power)), [Power::whole(6); 3]);
    game.play(&Command::Answer { answer: sure.answer }).unwrap();
    assert!(game.view().my_robots().all(|robot| robot.power == Power::whole(36)));
    assert_eq!((career(&game).locker.last(), game.cash()), (sure.deal.gadget.as_ref(), of("4950")));
    assert_eq!(career(&game).tonight.form, of("0.25"));
    move_on_to(&mut game, Decision::Match);
    assert_eq!(career(&game).current_match.unwrap().mine.form, of("0.25"));

    let (_, holds) = at_a("scene", "");
    assert!(holds.scene.is_some() && !holds.answers.is_empty());
}

#[test]
fn a_contract_is_shown_until_its_match_settles_it() {
    let mut contracts = String::new();
    for contract in json!(Rules::career())["career"]["town"]["contracts"].as_array().unwrap() {
        contracts += &format!(
            "[[career.town.contracts]]\nid = {}\nterm = 'bare-robot'\nwin_or_lose = true\nreward.cash = 777\n",
            contract["id"]
        );
    }
    let (mut game, holds) = at_a("sponsor", &contracts);
    let offer = &holds.contracts[0];
    assert_eq!(json!(offer.reward), json!({"cash": "777.00"}));
    is_refused(&mut game, &Command::Sign { contract: of("nonesuch") }, &Refusal::ContractNotOnOffer);

    game.play(&Command::Sign { contract: offer.id }).unwrap();
    let signed = career(&game).tonight.contract.unwrap();
    assert_eq!((&signed.terms, signed.kept), (offer, None));
    move_on_to(&mut game, Decision::Match);
    assert_eq!(career(&game).tonight.contract.unwrap().kept, Some(true));

    let (before, purse) = (game.cash(), career(&game).purse);
    assert_eq!((purse.won, purse.lost), (of("600"), of("400")));
    move_on_to(&mut game, Decision::Draft);
    assert!([purse.won, purse.lost].contains(&(game.cash() - before - Money::whole(777))));
    assert_eq!(career(&game).tonight.contract, None);
}

#[test]
fn only_a_dry_run_tells_the_chance_of_the_match() {
    let mut game = first_morning(&town_of("exchange", ""));
    move_on_to(&mut game, Decision::Refit);
    let fitting = game.options().into_iter().find(|option| matches!(option, Command::FitGadget { .. }));
    game.play(&fitting.unwrap()).unwrap();
    let before = career(&game);
    assert_eq!((before.next_opponent.unwrap().chance, before.dry_runs.left), (None, 3));
    assert_eq!(json!(game.quote(&Command::DryRun {}).unwrap()).get("chance"), None);

    let grid = before.grid.unwrap();
    assert_eq!(grid.mine[0].chances[1] + grid.theirs[1].chances[0], of::<Rate>("1"));
    let fitted = &grid.mine[0].gadgets[0];
    assert_eq!(fitted.state == GadgetState::Live, !fitted.against.is_empty());

    for _ in 0..3 {
        game.play(&Command::DryRun {}).unwrap();
    }
    let Event::DryRunMade { chance, .. } = game.last_events()[0] else { panic!("no dry run") };
    assert_eq!((career(&game).dry_runs.left, career(&game).dry_runs.chances), (0, vec![chance; 3]));
    is_refused(&mut game, &Command::DryRun {}, &Refusal::NoDryRunsLeft);
}

#[test]
fn a_million_buys_perks_and_does_not_cross_the_winter() {
    let rules: Rules = of(include_str!("../fixtures/short-career.toml"));
    let mut poor = Game::career(7.into(), of("Ada"), rules, CareerOptions::default()).unwrap();
    let mut rich = poor.clone();
    rich.referee(&Command::GiveCash { amount: Money::whole(1_000_000) }).unwrap();
    rich.add_coins(of("SNT"), of("10")).unwrap();
    [&mut poor, &mut rich].into_iter().for_each(|game| move_on_to(game, Decision::NextSeason));

    let mut bought = Vec::new();
    while let Some(&perk) = career(&rich).winter.unwrap().perks_on_offer.first() {
        let (cash, price) = (rich.cash(), career(&rich).winter.unwrap().perk_price);
        rich.play(&Command::BuyPerk { perk }).unwrap();
        assert_eq!((rich.cash(), career(&rich).winter.unwrap().perk_price), (cash - price, price + price));
        bought.push(perk);
    }
    is_refused(&mut rich, &Command::BuyPerk { perk: bought[0] }, &Refusal::PerkNotOnOffer);
    let winter = career(&rich).winter.unwrap();
    let heir = winter.heirs.iter().find(|heir| Some(heir.veteran) == winter.retiring).unwrap();

    [&mut poor, &mut rich].into_iter().for_each(|game| game.play(&Command::Ready {}).unwrap());
    assert_eq!((career(&rich).season, career(&rich).perks, career(&rich).winter), (2, bought, None));
    assert!(rich.cash() < (0..5).map(|_| poor.cash()).sum() && rich.view().me.wallet.is_empty());
    assert_eq!(Vec::from_iter(rich.view().my_robots().filter_map(|robot| robot.heritage)), [heir.heritage]);
}
