//! A Career from season to season, in short seasons whose winner is arranged.

use std::collections::BTreeSet;

use crate::domain::career::build::OwnedGadget;
use crate::domain::career::casting::{CareerError, CareerOptions};
use crate::domain::career::division::Stage;
use crate::domain::career::progress::Sequel;
use crate::domain::career::roster::RosterEntry;
use crate::domain::command::{Command, HouseTask};
use crate::domain::ids::{Level, PlayerId, SeasonNumber, StopId, Tier};
use crate::domain::refusal::Refusal;
use crate::domain::rules::{Rules, StopKind, TEAM};
use crate::domain::seats::Decision;
use crate::domain::units::{Money, Power, Rate};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::verify::{Difference, verify};
use crate::rivals::Strategy;

/// Five seasons of four stables and three days of one row. The player's robots are far stronger than the others', or far weaker,
/// and no gadget, purse or deal turns up that could make up for that.
pub fn arranged(player_wins: bool) -> Rules {
    let (own, rivals) = if player_wins { (2000, "5%") } else { (1, "100%") };
    let robot = format!("{{ power = {own}, weapon = \"wedge\" }}");
    let text = format!(
        "season.days = 3\nrivals.count = 3\nclock.ticks_per_day = 1\ntournaments = []\nfight.max_wear = 1
        start.cash = 0\ncareer.hardship = 0\ncareer.draft.cash = 0\ncareer.finds = {{ tuned = 0, on_a_yard_robot = 0 }}\ncareer.draft.weights = {{ common = 0, uncommon = 0, rare = 0 }}
        career.power_cap = 2000\ncareer.rivals.power = \"{rivals}\"
        [career.ladder]\nseasons = 5\nafter_winter = \"100%\"\nlevels = [{{ description = \"\" }}]
        divisions = [
            {{ id = \"low\", name = \"Low\", scale = 1, extra_slots = 0, gadgets = 0 }},
            {{ id = \"mid\", name = \"Mid\", scale = 1, extra_slots = 1, gadgets = 0 }},
            {{ id = \"top\", name = \"Top\", scale = 1, extra_slots = 2, gadgets = 0 }},
        ]
        [[career.ladder.stables]]\nid = \"old-firm\"\nname = \"Test\"\ndescription = \"\"\ncash = 900
        gadgets = [\"grudge\"]\nrobots = [{robot}, {robot}, {robot}]"
    );
    let mut rules: Rules = text.parse().unwrap();
    let town = rules.career.as_mut().unwrap().town.as_mut().unwrap();
    (town.purse.won, town.purse.lost) = (Money::ZERO, Money::ZERO);
    (town.scenes, town.contracts) = (Vec::new(), Vec::new());
    town.stops.retain(|site| !matches!(site.kind, StopKind::Pit | StopKind::Scout));
    rules
}

pub fn arranged_career(player_wins: bool) -> Game {
    career(arranged(player_wins), CareerOptions::default()).unwrap()
}

fn career(rules: Rules, options: CareerOptions) -> Result<Game, CareerError> {
    Game::career(5.into(), "Ada".parse().unwrap(), rules, options)
}

/// To the host's winter, or the game's end.
pub fn finish_season(game: &mut Game) {
    while !game.world().is_over() || game.current_view().me().id != game.host() {
        game.play(&game.current_view().move_on()).unwrap();
    }
}

/// Every map is then one stop of this kind, the first.
pub fn with_only(kind: StopKind, mut rules: Rules) -> Rules {
    let stops = &mut rules.career.as_mut().unwrap().town.as_mut().unwrap().stops;
    stops.retain(|site| site.kind == kind);
    stops.iter_mut().for_each(|site| (site.first_day, site.weights) = (Default::default(), [1; 3]));
    rules
}

/// From a season's opening refit.
fn take_a_stop(game: &mut Game) {
    game.play(&Command::Ready {}).unwrap();
    game.play(&Command::Visit { stop: StopId(1) }).unwrap();
}

/// Each season's division and what followed it.
fn play_out(game: &mut Game) -> Vec<(u32, Sequel)> {
    let mut seasons = Vec::new();
    loop {
        finish_season(game);
        assert_eq!((verify(game), game.world().check(game.rules())), (Ok(()), Ok(())));
        seasons.push((game.world().progress().unwrap().tier.0, game.world().sequel().unwrap()));
        if game.is_over() {
            return seasons;
        }
        assert_eq!(game.awaited().unwrap().decision, Decision::NextSeason);
        assert_eq!(game.current_view().options().last(), Some(&Command::Ready {}));
        game.play(&Command::Ready {}).unwrap();
        assert!(game.follows(game.seasons_at_hand().nth(game.season().0 as usize - 2).unwrap()));
    }
}

#[test]
fn three_titles_win_a_career_and_no_twist_comes_twice() {
    let mut game = arranged_career(true);
    assert_eq!(play_out(&mut game), [(1, Sequel::Promoted), (2, Sequel::Promoted), (3, Sequel::CareerWon)]);
    assert_eq!(game.awaited(), None);
    assert_eq!(game.play(&Command::Ready {}).unwrap_err().code(), "season_over");

    let progress = game.world().progress().unwrap();
    let [first, second] = [0, 1].map(|at| progress.past[at].twist);
    assert!(first.is_none() && second.is_some() && progress.twist.is_some() && second != progress.twist);
}

#[test]
fn a_career_ends_once_too_few_seasons_are_left_for_three_divisions() {
    assert_eq!(
        play_out(&mut arranged_career(false)),
        [(1, Sequel::Stays), (1, Sequel::Stays), (1, Sequel::CareerLost)]
    );
}

#[test]
fn a_stable_carries_its_robots_gadgets_and_one_rival_up_with_it_but_no_money() {
    let mut game = arranged_career(true);
    let coin = "BAY".parse().unwrap();
    game.referee(&Command::AddCoin { coin, units: "2".parse().unwrap() }).unwrap();
    finish_season(&mut game);
    let before = game.world().clone();
    game.play(&Command::Ready {}).unwrap();

    let (old, new) = (&before.players[0], &game.world().players[0]);
    assert_eq!((new.cash, &new.stable.locker), (game.rules().start.cash, &old.stable.locker));
    assert!(old.cash > new.cash && new.wallet.is_empty() && !new.stable.locker.is_empty());

    assert!(old.robots.iter().any(|robot| robot.wear.is_positive()));
    let retiring = old.stable.winter.as_ref().unwrap().retiring;
    for (old, new) in old.robots.iter().zip(&new.robots).filter(|(old, _)| Some(old.id) != retiring) {
        assert_eq!((&new.name, new.power, &new.build), (&old.name, old.power, &old.build));
        assert_eq!((new.wear.0, new.rounds_won), (0, 0));
    }

    let progress = game.world().progress().unwrap();
    let record = &progress.past[0];
    let met_again = record.placings.iter().filter(|placing| progress.rivals.contains(&placing.rival));
    assert_eq!(met_again.map(|placing| placing.is_promoted).collect::<Vec<_>>(), [true, true]);
    assert_eq!((progress.season(), game.rules().career.as_ref().unwrap().slots), (SeasonNumber(2), 3));
}

#[test]
fn a_program_plays_a_rival_in_every_season_and_keeps_one_that_stays_beside_the_player() {
    let mut game = arranged_career(false).against_a_program(Default::default()).unwrap();
    let mut played = Vec::new();
    while !game.is_over() {
        let (seat, progress) = (game.program_seat().unwrap(), game.world().progress().unwrap().clone());
        finish_season(&mut game);
        assert_eq!(verify(&game), Ok(()));
        let is_promoted = game.world().division.as_ref().unwrap().promoted(4).contains(&seat);
        played.push((progress.rival_in(seat).unwrap(), is_promoted));
        game.play(&Command::Ready {}).ok();
    }
    assert!(played.len() == 3 && game.labels.unranked.contains(&Unranked::OtherSeats));
    assert!(played.windows(2).all(|pair| (pair[0].0 == pair[1].0) != pair[0].1), "{played:?}");
}

#[test]
fn a_program_has_its_own_winter_before_the_player_and_cannot_start_the_next_season() {
    let mut rules: Rules =
        "season.days = 1\nrivals.count = 1\ncareer.town.winter.perk_price = 0".parse().unwrap();
    // The next division's champion would take the one rival's seat.
    rules.career.as_mut().unwrap().ladder.divisions.iter_mut().for_each(|division| division.champion = None);
    let mut game =
        career(rules, CareerOptions::default()).unwrap().against_a_program(Default::default()).unwrap();
    while !game.world().is_over() {
        game.play(&game.current_view().move_on()).unwrap();
    }
    let program = game.program_seat().unwrap();
    assert_eq!(game.movers(), [program]);
    let perk = game.current_view().winter().unwrap().perks_on_offer[0];
    game.play(&Command::BuyPerk { perk }).unwrap();

    type Ending = fn(&mut Game) -> Result<(), Refusal>;
    let ways_to_end: [Ending; 3] = [
        |game| game.play(&Command::Ready {}),
        |game| game.time_up(PlayerId(1)),
        |game| game.play_turn(Strategy::Rival),
    ];
    for end in ways_to_end {
        let mut game = game.clone();
        end(&mut game).unwrap();
        assert_eq!((game.season().0, game.movers(), verify(&game)), (1, vec![PlayerId::PERSON], Ok(())));
        game.play(&Command::Ready {}).unwrap();
        assert!(game.world().players[program.index()].stable.perks.contains(&perk));
    }
}

#[test]
fn tuning_wears_off_over_the_winter() {
    let mut rules = arranged(true);
    rules.career.as_mut().unwrap().shop.tuning_price = Money::ZERO;
    let mut game = career(with_only(StopKind::Forge, rules), CareerOptions::default()).unwrap();
    let (robot, gadget) = (game.world().players[0].robots[0].id, "grudge".parse().unwrap());
    game.play(&Command::FitGadget { robot, gadget, from: None, replacing: None }).unwrap();
    take_a_stop(&mut game);
    game.play(&Command::TuneGadget { robot, gadget }).unwrap();
    finish_season(&mut game);
    let fitted = |game: &Game| game.world().players[0].robots[0].build.gadgets.clone();
    assert_eq!(fitted(&game), [OwnedGadget { id: gadget, is_tuned: true }]);
    game.play(&Command::Ready {}).unwrap();
    assert_eq!(fitted(&game), [OwnedGadget::new(gadget)]);
}

#[test]
fn the_winter_brings_a_dear_coin_back_to_its_anchor_and_leaves_a_cheap_one_cheap() {
    let mut game = arranged_career(true);
    while game.current_view().division().unwrap().stage != Stage::Final {
        game.play(&game.current_view().move_on()).unwrap();
    }
    let [dear, cheap, rising] = ["OMN", "BAY", "SNT"].map(|symbol| symbol.parse().unwrap());
    game.referee(&Command::SetPrice { coin: rising, price: Money::whole(60_000) }).unwrap();
    game.referee(&Command::SetPrice { coin: dear, price: Money::whole(50) }).unwrap();
    game.referee(&Command::SetPrice { coin: cheap, price: Money::whole(100) }).unwrap();
    let [old_anchor, new_anchor] =
        [game.world().market.coin(rising).unwrap().anchor, Money::whole(42_000).into()];
    assert!(old_anchor > new_anchor);
    let anchor = game.world().market.coin(dear).unwrap().anchor;
    finish_season(&mut game);
    game.play(&Command::Ready {}).unwrap();
    let prices = [dear, cheap, rising].map(|coin| game.world().market.coin(coin).unwrap().price);
    assert_eq!(prices, [anchor, Money::whole(100).into(), new_anchor]);
}

#[test]
fn a_newcomer_has_all_its_gadgets_though_its_family_runs_out_and_has_paid_for_no_robot() {
    let rules = Rules::career();
    for seed in 0..20 {
        let options = CareerOptions { only_division: Some(Tier(3)), ..CareerOptions::default() };
        let game = Game::career(seed.into(), "Ada".parse().unwrap(), rules.clone(), options).unwrap();
        let due = rules.career.as_ref().unwrap().ladder.divisions[2].gadgets as usize;
        let due = due.min(TEAM * game.current_view().career().unwrap().slots as usize);
        for stable in &game.roster().unwrap().stables {
            assert_eq!(stable.robots.iter().map(|robot| robot.build.gadgets.len()).sum::<usize>(), due);
        }
    }
    let options = CareerOptions { stable: "rust-and-sons".parse().ok(), ..CareerOptions::default() };
    let game = career(rules, options).unwrap();
    let view = game.current_view();
    assert!(view.me().robots.iter().all(|robot| view.paid_for(robot).is_zero()));
}

#[test]
fn those_who_stay_down_meet_again_and_winter_takes_their_robots_back_to_its_share_of_the_cap() {
    let mut rules = arranged(false);
    rules.career.as_mut().unwrap().ladder.after_winter = "60%".parse().unwrap();
    let mut game = career(rules, CareerOptions::default()).unwrap();
    finish_season(&mut game);
    game.play(&Command::Ready {}).unwrap();

    let progress = game.world().progress().unwrap();
    for placing in &progress.past[0].placings {
        let seat = progress.rivals.iter().position(|&rival| rival == placing.rival);
        assert_eq!(seat.is_none(), placing.is_promoted, "{}", placing.name);
        if let Some(seat) = seat.filter(|_| placing.rival.is_some()) {
            let robots = game.world().players[seat].robots[..3].iter();
            let veterans = Vec::from_iter(robots.filter(|robot| robot.heritage.is_none()));
            assert!(veterans.len() >= 2 && veterans.iter().all(|robot| robot.power == Power::whole(1200)));
        }
    }
}

#[test]
fn rivals_who_keep_up_come_through_the_winter_with_a_newcomers_gadgets() {
    let gadgets_of_those_who_stayed = |keep_up: bool| {
        let mut rules = arranged(false);
        let career = rules.career.as_mut().unwrap();
        career.draft.weights = Rules::career().career.unwrap().draft.weights;
        (career.ladder.divisions[0].gadgets, career.rivals.keep_up) = (4, keep_up);
        (career.rivals.champion_gadgets, career.town.as_mut().unwrap().winter.truck) = (0, 0);
        let champion = career.ladder.divisions[0].champion;

        let mut game = self::career(rules, CareerOptions::default()).unwrap();
        let before = game.world().progress().unwrap().rivals.clone();
        finish_season(&mut game);
        game.play(&Command::Ready {}).unwrap();
        let roster = game.roster().unwrap();
        let stayed = roster.progress.rivals.iter().zip(&roster.stables).skip(1);
        let stayed = stayed.filter(|(rival, _)| before.contains(rival) && (keep_up || **rival != champion));
        let fitted = |stable: &RosterEntry| stable.robots.iter().map(|robot| robot.build.gadgets.len()).sum();
        BTreeSet::<usize>::from_iter(stayed.map(|(_, stable)| fitted(stable)))
    };
    assert_eq!(gadgets_of_those_who_stayed(true), BTreeSet::from([4]));
    assert!(gadgets_of_those_who_stayed(false).iter().all(|&count| count < 4));
}

#[test]
fn each_division_doubles_the_cap_and_the_money_and_adds_a_slot() {
    let rules = Rules::career();
    let first = rules.career.as_deref().unwrap();
    for (tier, cap, slots, scale) in [(1, 60, 2, 1), (2, 120, 3, 2), (3, 240, 4, 4)] {
        let season = rules.for_season(Level(1), Tier(tier), None).unwrap();
        let career = season.career.as_deref().unwrap();
        assert_eq!((career.power_cap, career.slots), (Power::whole(cap), slots));
        assert_eq!(career.book.cap.0, scale * first.book.cap.0);
        assert_eq!(season.tournaments[0].prizes[0].0, scale * rules.tournaments[0].prizes[0].0);
        assert_eq!(season.coins[0].depth.0, scale * rules.coins[0].depth.0);
        assert_eq!(season.yard.power.max.0, scale * rules.yard.power.max.0);
    }
}

#[test]
fn the_built_in_ladder_is_whole_and_each_twist_and_level_changes_the_rules() {
    let rules = Rules::career();
    assert_eq!(rules.check_seasons(), Ok(()));
    let career = rules.career.as_deref().unwrap();
    let ladder = &career.ladder;
    assert!(ladder.cast.len() >= 24 && ladder.twists.len() >= 12 && ladder.stables.len() >= 5);
    assert!(ladder.stables.iter().flat_map(|stable| &stable.gadgets).all(|&id| career.gadget(id).is_some()));

    let season = |level, twist| rules.for_season(Level(level), Tier(1), twist).unwrap();
    let plain = season(1, None);
    assert!(ladder.twists.iter().all(|twist| season(1, Some(twist.id)) != plain));
    assert!((2..=5).all(|level| season(level, None) != season(level - 1, None)));
}

#[test]
fn a_twist_changes_the_winters_numbers_and_leaves_its_lists() {
    let text = "[[career.ladder.twists]]\nid = 'x'\nname = 'X'\ndescription = ''
        rules.career.town.winter = { most_perks = 7, truck = 1 }";
    let rules: Rules = text.parse().unwrap();
    let season = rules.for_season(Level(1), Tier(1), "x".parse().ok()).unwrap();
    let (before, after) = (&rules.town().unwrap().winter, &season.town().unwrap().winter);
    assert_eq!((after.most_perks, after.truck), (7, 1));
    assert_eq!((&after.perks, &after.traits), (&before.perks, &before.traits));
}

#[test]
fn a_twist_that_breaks_the_rules_is_named_before_the_career_starts() {
    for (layer, key) in
        [("career.ring.boosts = 9", "career.ring.boosts"), ("career.slots = 1", "career.slots")]
    {
        let text = format!("[[career.ladder.twists]]\nid = 'x'\nname = 'X'\ndescription = ''\nrules.{layer}");
        let started =
            text.parse().map_err(CareerError::from).and_then(|rules| career(rules, CareerOptions::default()));
        let message = started.unwrap_err().to_string();
        assert!(message.starts_with(&format!("career.ladder.twists[0].rules.{key}: ")), "{message}");
    }
}

#[test]
fn an_unknown_level_stable_or_division_lists_the_valid_ones() {
    let refusal = |options| career(Rules::career(), options).unwrap_err().to_string();
    let none = CareerOptions::default();
    assert!(refusal(CareerOptions { level: Some(Level(6)), ..none }).ends_with("the levels are 1 to 5"));
    assert!(
        refusal(CareerOptions { only_division: Some(Tier(0)), ..none }).ends_with("the divisions are 1 to 3")
    );
    assert!(
        refusal(CareerOptions { stable: "nobody".parse().ok(), ..none }).contains("old-firm, rust-and-sons")
    );
    assert_eq!(career(Rules::default(), none).unwrap_err(), CareerError::ClassicRules);
}

#[test]
fn a_built_in_career_is_ranked_at_any_level_and_a_modded_one_stays_unranked() {
    for level in (1..=5).map(Level) {
        let options = CareerOptions { level: Some(level), ..CareerOptions::default() };
        assert!(career(Rules::career(), options).unwrap().labels.unranked.is_empty());
    }

    let mut game = arranged_career(true);
    finish_season(&mut game);
    game.referee(&Command::Ready {}).unwrap();
    assert!(game.labels.unranked.contains(&Unranked::Modded));
}

#[test]
fn a_robot_that_was_kept_over_the_winter_claims_no_cost() {
    let mut rules = with_only(StopKind::Workshop, arranged(false));
    rules.start.cash = Money::whole(900);
    let mut game = career(rules, CareerOptions::default()).unwrap();
    finish_season(&mut game);
    game.play(&Command::Ready {}).unwrap();
    let robot = game.current_view().me().robots.iter().find(|robot| robot.heritage.is_none()).unwrap().id;
    take_a_stop(&mut game);
    game.play(&Command::BuildUp { robot, points: Power::whole(1) }).unwrap();

    let view = game.current_view();
    assert!(view.me().spent_on(robot).is_positive());
    assert_eq!(view.paid_for(view.robot(robot).unwrap()), Money::ZERO);
}

#[test]
fn a_first_roster_that_was_edited_does_not_verify() {
    let game = arranged_career(true);
    let mut roster = game.roster().unwrap().clone();
    roster.stables[PlayerId::PERSON.index()].cash += Money::CENT;
    let task = HouseTask::StartSeason { roster: roster.into() };
    let forged = Game::start(game.seed().clone(), task, (**game.rules()).clone(), None).unwrap();
    assert_eq!((verify(&game), verify(&forged)), (Ok(()), Err(Difference::Roster)));
}

#[test]
fn the_rivals_form_is_on_every_bench_but_the_players() {
    let mut rules = arranged(true);
    rules.career.as_mut().unwrap().rivals.form = Rate::percent(20);
    let game = career(rules, CareerOptions::default()).unwrap();
    let form = |seat| game.current_view().bench_of(PlayerId(seat)).unwrap().record.form;
    assert_eq!([0, 1, 2, 3].map(form), [0, 20, 20, 20].map(Rate::percent));
}
