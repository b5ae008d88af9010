//! Whole days are walked through the menus alone, as both front ends do.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::deals::deal_lines;
use super::*;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::town::{Stock, Stop};
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, StopId};
use crate::domain::refusal::Refusal;
use crate::domain::rules::{Deal, Rules, StopKind, Whom};
use crate::domain::seats::Decision;
use crate::domain::units::{Money, Power, Wear};
use crate::domain::view::View;
use crate::game::Game;
use crate::session::news::{self, Tone};
use crate::session::player_move::{Next, PlayerMove};
use crate::store::settings::{Lesson, Settings};
use crate::text::{Language, Text};

/// Against one rival.
fn at_the_first_refit(seed: u64) -> Game {
    Game::new(seed.into(), "Ada".parse().unwrap(), "rivals.count = 1\n[career]".parse::<Rules>().unwrap())
}

fn morning(seed: u64) -> Game {
    let mut game = at_the_first_refit(seed);
    game.play(&Command::Ready {}).unwrap();
    game
}

/// `None` unless the first row has such a stop.
fn entering(kind: StopKind, mut game: Game) -> Option<Game> {
    let stop = game.host_view().town()?.stops.iter().take(3).find(|stop| stop.kind == kind)?.id;
    game.play(&Command::Visit { stop }).unwrap();
    Some(game)
}

/// At a stop of this kind, which no earlier row has.
fn at(kind: StopKind) -> Game {
    after_gifts_at(kind, |_| {})
}

fn after_gifts_at(kind: StopKind, give: impl Fn(&mut Game)) -> Game {
    let found = (0..200).map(morning).find_map(|mut game| {
        give(&mut game);
        entering(kind, game)
    });
    found.unwrap()
}

fn counter(game: &Game) -> Counter {
    Counter::of(&game.host_view(), &Text::english()).unwrap()
}

/// What a choice comes to with a yes to any question, and a form as it is suggested.
fn commands_of(choice: &Choice, game: &Game, text: &Text) -> Option<Vec<Command>> {
    let view = game.host_view();
    let player_move = match choice.take(&view, text).ok()? {
        Taken::Menu(menu) => return menu.choices.iter().find_map(|choice| commands_of(choice, game, text)),
        Taken::Next(Next::Do(player_move)) => player_move,
        Taken::Next(Next::Confirm(question)) => question.player_move,
        Taken::Next(Next::Fill(form)) => {
            form.review(&form.questions.suggested(), view, text).player_move.ok()?
        }
        Taken::Next(Next::Haggle(robot)) => Command::AcceptOffer { robot }.into(),
    };
    let PlayerMove::Commands(commands) = player_move else { panic!("a routine in town") };
    Some(commands)
}

/// Gives what came of it.
fn take(game: &mut Game, path: &[usize]) -> String {
    let (text, counter, before) = (Text::english(), counter(game), game.journal().len());
    let (last, rest) = path.split_last().unwrap();
    for command in commands_of(&counter.menu.at(rest).unwrap().choices[*last], game, &text).unwrap() {
        game.play(&command).unwrap();
    }
    news::outcome(&game.journal()[before..], &game.host_view(), &text)
        .map(|news| news.line)
        .unwrap_or_default()
}

fn check_the_map(game: &Game, text: &Text) {
    let view = game.host_view();
    for stop in &view.town().unwrap().stops {
        let card = StopCard::of(stop, &view, text);
        let is_answered = stop.kind == StopKind::Scene && view.my_path().contains(&stop.id);
        assert!((1..=3).contains(&card.stock.len()) && (is_answered || !card.details.is_empty()), "{card:?}");
        assert!(card.stock.iter().all(|line| line.short.chars().count() <= StockLine::SHORT), "{card:?}");
        if stop.kind == StopKind::Exchange {
            let dealer = view.town_rules().unwrap().stops.iter().find(|site| site.coin.is_some()).unwrap();
            let coin =
                card.details.iter().find(|coin| coin.heading == dealer.coin.unwrap().to_string()).unwrap();
            assert!(Phrase::join(&coin.facts).contains(&text.words(&dealer.name)));
        }
        assert!(!card.keeper.line.is_empty() && card.details.iter().all(|detail| !detail.facts.is_empty()));
    }
}

#[test]
fn every_open_choice_of_every_kind_is_carried_out_and_each_visit_ends() {
    let mut kinds = BTreeSet::new();
    for (seed, language) in [(1, Language::English), (2, Language::Spanish), (3, Language::English)] {
        let (mut game, text) = (morning(seed), Text::new(language));
        for turn in 0..400_usize {
            let view = game.host_view();
            if view.is_over() || kinds.len() == StopKind::VARIANTS.len() && seed == 3 {
                break;
            }
            let commands = match (view.decision(), Counter::of(&view, &text)) {
                (Decision::Action, None) => {
                    check_the_map(&game, &text);
                    let is_open = |stop: &&Stop| view.quote(&Command::Visit { stop: stop.id }).is_ok();
                    let open = view.town().unwrap().stops.iter().filter(is_open);
                    let stop = open.min_by_key(|stop| kinds.contains(<&str>::from(stop.kind))).unwrap();
                    kinds.insert(<&str>::from(stop.kind));
                    vec![Command::Visit { stop: stop.id }]
                }
                (_, Some(counter)) if !counter.is_done() => {
                    let choices = &counter.menu.choices;
                    let mut in_turn = choices.iter().cycle().skip(turn).take(choices.len());
                    in_turn.find_map(|one| commands_of(one, &game, &text)).unwrap_or(vec![Command::Leave {}])
                }
                _ => vec![view.move_on()],
            };
            let before = game.journal().len();
            commands.iter().for_each(|command| game.play(command).unwrap());
            news::outcome(&game.journal()[before..], &game.host_view(), &text);
        }
    }
    assert_eq!(kinds.len(), StopKind::VARIANTS.len(), "{kinds:?}");
}

#[test]
fn a_deal_names_the_real_robot_and_what_the_cap_leaves_of_its_power() {
    let (game, text) = (morning(1), Text::english());
    let view = game.host_view();
    let robot = &view.me().robots[0];
    let room = view.power_cap_on(view.day()) - robot.power;
    let deal = Deal {
        cash: Money::whole(-50),
        power: Power::whole(500),
        wear: Wear::whole(-9),
        fame: -2,
        ..Deal::default()
    };
    let lines = deal_lines(&Deal { on: Whom::Strongest, ..deal }, None, &view, &text);
    let expected = [
        ("costs $50".to_owned(), Tone::Bad),
        (format!("{}: +{} power", robot.name, room.0 / Power::ONE.0), Tone::Good),
    ];
    assert_eq!(Vec::from_iter(lines.into_iter().map(|line| (line.words, line.tone))), expected);
}

#[test]
fn every_built_in_deal_and_contract_has_words_in_each_language() {
    let game = morning(1);
    let view = game.host_view();
    let town = view.town_rules().unwrap();
    for text in [Language::English, Language::Spanish].map(Text::new) {
        for answer in town.scenes.iter().flat_map(|scene| &scene.answers) {
            assert!(!Phrase::join(&deal_lines(&answer.deal, None, &view, &text)).is_empty());
        }
        for contract in &town.contracts {
            let offer = crate::domain::career::town::ContractOffer { contract: contract.id, gadget: None };
            assert!(contract_lines(offer, &view, &text).len() >= 2);
            assert!(text.say_of("term-short", contract.term).chars().count() <= StockLine::SHORT);
        }
    }
}

#[test]
fn the_largest_stake_pays_no_more_than_the_cap_and_one_bet_ends_the_visit() {
    let mut game = at(StopKind::Bookmaker);
    game.referee(&Command::GiveCash { amount: Money::whole(9000) }).unwrap();
    let (before, text) = (counter(&game), Text::english());
    let grid = before.menu.grid.as_ref().unwrap();
    assert_eq!((grid.rows.len(), grid.columns.len(), before.menu.choices.len()), (3, 3, 9));

    let view = game.host_view();
    let (_, Stop { stock: Stock::Caps(caps), robots, .. }) = view.call().unwrap() else { panic!("no caps") };
    let bets = before.menu.at(&[0]).unwrap().choices[..3].iter().map(|stake| {
        let [Command::Fight { bet, .. }] = commands_of(stake, &game, &text).unwrap()[..] else {
            panic!("no bet")
        };
        bet
    });
    let (bets, matchup) = (Vec::from_iter(bets), view.matchup(&view.me().robots[0], &robots[0]));
    assert!(bets[0] < bets[1] && bets[1] < bets[2]);
    assert!(matchup.payout(bets[2]) <= caps[0] && matchup.payout(bets[2] + Money::ONE) > caps[0]);

    assert!(!before.is_done());
    take(&mut game, &[0, 0]);
    assert!(counter(&game).is_done());
}

#[test]
fn a_full_locker_offers_a_sale_and_a_gadget_won_in_the_pit_asks_where_it_goes() {
    // No pit holds a legend, so its prize is no second copy.
    let mut game = after_gifts_at(StopKind::Pit, |game| {
        let legends =
            Vec::from_iter(game.host_view().career().unwrap().recipes.iter().map(|recipe| recipe.id));
        legends.into_iter().for_each(|gadget| _ = game.referee(&Command::GiveGadget { gadget }));
    });
    let (name, power) = ("Titan".parse().unwrap(), Power::whole(90_000));
    game.referee(&Command::AddRobot {
        name,
        power,
        wear: Wear::ZERO,
        owner: Default::default(),
        maker: None,
    })
    .unwrap();
    let full = counter(&game).menu;
    assert!(matches!(full.choices[0].obstacle, Some(Refusal::LockerFull { .. })));
    assert_eq!(full.choices[12].label, "Sell a spare");

    take(&mut game, &[12, 0]);
    let outcome = take(&mut game, &[9]);
    assert!(
        outcome.starts_with("Titan beat") && outcome.contains("You won") && !outcome.contains('$'),
        "{outcome}"
    );
    let fitting = counter(&game);
    assert!(!fitting.is_done() && fitting.menu.choices.last().unwrap().label == "Keep it in the locker");
    assert!(take(&mut game, &[3]).starts_with("Titan now carries"));
    assert!(counter(&game).is_done());
}

#[test]
fn a_new_gadget_is_offered_the_free_slots_before_those_of_a_full_robot() {
    let with_a_full_robot = |seed| {
        let mut game = at_the_first_refit(seed);
        let robot = game.host_view().me().robots[0].id;
        for gadget in ["racket", "museum"].map(|id| id.parse().unwrap()) {
            game.referee(&Command::GiveGadget { gadget }).unwrap();
            game.play(&Command::FitGadget { robot, gadget, from: None, replacing: None }).unwrap();
        }
        game.play(&Command::Ready {}).unwrap();
        let titan = r#"{"do":"add_robot","name":"Titan","power":90000}"#;
        game.referee(&serde_json::from_str(titan).unwrap()).unwrap();
        game
    };
    let mut game = (0..200).map(with_a_full_robot).find_map(|game| entering(StopKind::Pit, game)).unwrap();
    take(&mut game, &[9]);
    let choices = counter(&game).menu.choices;
    let replaces = Vec::from_iter(choices.iter().map(|choice| choice.label.contains("in place of")));
    assert_eq!(replaces, [false, false, false, true, true, false], "three robots, two slots, and the locker");
}

#[test]
fn one_choice_at_the_workshop_reaches_the_cap() {
    let mut game = at(StopKind::Workshop);
    assert!(counter(&game).menu.choices[0].menu().is_none());
    take(&mut game, &[0]);
    let view = game.host_view();
    assert_eq!(view.me().robots[0].power, view.power_cap_on(view.day()));
    assert!(counter(&game).menu.choices[0].obstacle.is_some());
}

#[test]
fn an_answer_is_followed_by_its_own_line() {
    let mut game = at(StopKind::Scene);
    let view = game.host_view();
    let open = counter(&game).menu.choices.iter().position(|choice| choice.obstacle.is_none()).unwrap();
    let answer = view.call().unwrap().1.answers(view.town_rules().unwrap()).nth(open).unwrap().0.clone();
    let outcome = take(&mut game, &[open]);
    assert!([Some(answer.then), answer.or_else].iter().flatten().any(|line| outcome.starts_with(&line.en)));
}

#[test]
fn hints_come_one_at_a_time_and_stop_once_the_town_is_learnt() {
    let (mut game, mut settings) = (morning(1), Settings::default());
    let due =
        |game: &Game, settings: &Settings, stop| Hint::due(settings, game.journal(), stop, &game.host_view());
    assert_eq!(due(&game, &settings, Some(StopId(1))), Some(Hint::Walking));
    game.play(&Command::Visit { stop: StopId(1) }).unwrap();
    assert_eq!(due(&game, &settings, None), Some(Hint::Kind(counter(&game).card.kind)));
    let first = counter(&game).card.kind;
    game.play(&Command::Leave {}).unwrap();
    assert_eq!(due(&game, &settings, Some(StopId(5))), Some(Hint::HighStreet));
    for stop in game.host_view().town().unwrap().stops.iter().filter(|stop| !stop.id.is_on_the_high_street())
    {
        assert_eq!(
            due(&game, &settings, Some(stop.id)),
            (stop.kind != first).then_some(Hint::Kind(stop.kind))
        );
    }
    settings.learned.insert(Lesson::Town);
    assert_eq!(due(&game, &settings, Some(StopId(5))), None);
}

#[test]
fn signs_tell_a_sponsors_reward_and_set_a_pit_robots_power_apart_from_a_price() {
    assert!(counter(&at(StopKind::Pit)).card.stock.iter().all(|line| line.short.contains(" vs ")));
    let game = at(StopKind::Sponsor);
    for line in counter(&game).card.stock {
        let (_, reward) = line.long.rsplit_once(", for ").unwrap();
        assert!(line.short.starts_with(&reward.chars().take(12).collect::<String>()), "{line:?}");
    }
}

#[test]
fn a_shortcut_is_not_promised_in_the_last_row() {
    let mut rules = Rules::clone(morning(1).rules());
    let town = rules.career.as_mut().unwrap().town.as_mut().unwrap();
    town.stops.retain(|site| site.kind == StopKind::Scene);
    town.scenes.iter_mut().flat_map(|scene| &mut scene.answers).for_each(|one| one.deal.shortcut = true);
    let mut game = Game::new(1.into(), "Ada".parse().unwrap(), rules);
    game.play(&Command::Ready {}).unwrap();
    let (view, mut rows) = (game.host_view(), BTreeSet::new());
    for stop in &view.town().unwrap().stops {
        let facts = Phrase::join(&StopCard::of(stop, &view, &Text::english()).details[0].facts);
        rows.insert((stop.id.row().0, facts.contains("next row")));
    }
    assert_eq!(rows, [(1, true), (2, true), (3, false)].into());
}

#[test]
fn the_last_two_days_warn_of_the_winter() {
    let rules = crate::game::tests::ladder::with_only(StopKind::Workshop, Rules::career());
    let (mut game, mut days) =
        (Game::career(1.into(), "Ada".parse().unwrap(), rules, Default::default()).unwrap(), BTreeSet::new());
    while days.len() < 7 {
        let view = game.host_view();
        if view.decision() == Decision::Action {
            let notes = StopCard::of(&view.town().unwrap().stops[0], &view, &Text::english()).notes;
            days.insert((view.day().0, notes[0].contains("ends with the season")));
        }
        game.play(&view.move_on()).unwrap();
    }
    assert_eq!(days, (1..=7).map(|day| (day, day >= 6)).collect());
}

#[test]
fn a_watcher_is_told_what_each_stop_holds_and_is_never_taken_for_a_visitor() {
    let (text, mut kinds) = (Text::english(), BTreeSet::new());
    // A gadget's line speaks to whoever owns it, wherever it is shown.
    let career = Rules::built_in_career().career.as_deref().unwrap();
    let gadgets = career
        .gadgets
        .iter()
        .flat_map(|one| [false, true].map(|is_tuned| OwnedGadget { id: one.id, is_tuned }));
    let lines =
        Vec::from_iter(gadgets.map(|one| text.gadget_line(one, career)).filter(|line| line.contains("you")));
    for mut game in (0..3).map(morning) {
        while !game.is_over() {
            let view = View::seen_by(game.world(), game.rules(), PlayerId::WATCHER).unwrap();
            for stop in view.town().iter().filter(|town| town.row.0 == 1).flat_map(|town| &town.stops) {
                let card = StopCard::of(stop, &view, &text);
                let facts = card.details.iter().map(|detail| Phrase::join(&detail.facts));
                let stock = card.stock.iter().map(|line| line.long.clone());
                let words = Vec::from_iter(facts.chain(stock).chain(card.notes.clone())).join(" ");
                let words = lines.iter().fold(words, |words, line| words.replace(line, ""));
                let is_to_the_reader = |word: &str| ["you", "your", "yours"].contains(&&*word.to_lowercase());
                assert!(!words.split(|sign: char| !sign.is_alphabetic()).any(is_to_the_reader), "{words}");
                assert!(!card.details.is_empty());
                kinds.insert(stop.kind);
            }
            game.play(&game.host_view().move_on()).unwrap();
        }
    }
    assert_eq!(kinds.len(), StopKind::VARIANTS.len());
}
