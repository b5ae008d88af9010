use super::beats::{BeatKind, beats, tell_choice};
use super::*;
use crate::domain::rules::{Rules, StopKind};
use crate::game::Game;
use crate::game::replay::Replay;
use crate::rivals::Strategy;
use crate::text::Language;

const ME: PlayerId = PlayerId::PERSON;

fn season(seed: u64) -> Game {
    let rules: Rules = "season.days = 3\nrivals.count = 3\n[career]".parse().unwrap();
    Game::new(seed.into(), "Ada".parse().unwrap(), rules)
}

/// It passes every stop, fits nothing, sends in its first robot and takes the cash.
fn careless(seed: u64) -> Game {
    let mut game = season(seed);
    while !game.is_over() {
        game.play(&game.current_view().move_on()).unwrap();
    }
    game
}

fn review(game: &Game) -> Review {
    Review::of(game.origin(), game.journal(), ME, &|| true)
}

fn branch_at(lesson: &Lesson, game: &Game) -> Game {
    let mut replay = Replay::new(game.clone()).unwrap();
    replay.seek(lesson.position());
    replay.branch(9.into()).unwrap()
}

#[test]
fn each_match_is_split_into_parts_that_add_up_to_its_result() {
    let game = careless(1);
    let (matches, division) = (review(&game).matches, game.current_view().division().unwrap());
    let mine = Vec::from_iter(division.results.iter().filter(|one| [one.winner, one.loser].contains(&ME)));
    assert_eq!(matches.len(), mine.len());
    for (one, result) in matches.iter().zip(mine) {
        let Verdict { opening, given_away, received, luck, .. } = one.verdict;
        let due = if result.winner == ME { Rate::ONE } else { Rate::ZERO };
        assert_eq!((one.stage, opening - given_away + received + luck), (result.stage, due));
    }
}

#[test]
fn a_branch_from_each_lesson_offers_what_it_names_at_the_chance_that_it_gives() {
    let mut kinds_seen = [false; 4];
    for game in (1..=4).map(careless) {
        let lessons = review(&game).lessons;
        assert!(lessons.is_sorted_by_key(|lesson| Reverse(lesson.cost())) && lessons.len() <= 10);
        for lesson in &lessons {
            let (mut branch, [taken, best]) = (branch_at(lesson, &game), lesson.better.chances());
            assert!(best - taken >= Rate::percent(2) && lesson.describe(&Text::english()).contains('%'));
            let view = branch.current_view();
            match &lesson.better {
                Better::Pick(_) => {
                    let (played, corner) = view.my_match().unwrap();
                    assert_eq!(view.solver(&played.benches).unwrap().chance(&played.ring, corner), best);
                    kinds_seen[0] = true;
                }
                Better::Refit(hindsight) => {
                    assert_eq!(view.forecast(), Some(taken));
                    branch.play(&hindsight.better.as_ref().unwrap().0).unwrap();
                    assert_eq!(branch.current_view().forecast(), Some(best));
                    kinds_seen[1] = true;
                }
                Better::Card { card, .. } => {
                    assert_eq!(view.forecast(), Some(taken), "it took the cash");
                    branch.play(&Command::Draft { gadget: Some(card.id) }).unwrap();
                    kinds_seen[2] = true;
                }
                Better::Power { robots, cost, .. } => {
                    let town = view.town().unwrap();
                    let workshop =
                        town.stops_in(town.row).find(|stop| stop.kind == StopKind::Workshop).unwrap();
                    assert!(robots.len() as u32 <= view.choices_at(workshop) && *cost <= view.me().cash);
                    assert!(*cost <= game.cash());
                    branch.play(&Command::Visit { stop: workshop.id }).unwrap();
                    kinds_seen[3] = true;
                }
            }
        }
    }
    assert_eq!(kinds_seen, [true; 4]);
}

#[test]
fn nothing_is_told_of_a_match_that_is_not_over() {
    let mut game = season(1);
    while game.current_view().decision() != Decision::Draft {
        let found = review(&game);
        assert!(found.matches.is_empty() && found.lessons.is_empty());
        let mut replay = Replay::new(game.clone()).unwrap();
        for beat in beats(&replay).into_iter().filter(|beat| beat.kind == BeatKind::Choice) {
            replay.seek(beat.position);
            assert!(
                !tell_choice(&replay, beat.position + 1, &Text::english()).unwrap().contains("for the match")
            );
        }
        game.play(&game.current_view().move_on()).unwrap();
    }
    game.play(&Command::Draft { gadget: None }).unwrap();
    let first = Stage::Night(crate::domain::time::Day(1));
    assert!(review(&game).lessons.iter().all(|lesson| lesson.stage == first));
}

#[test]
fn a_replay_stops_at_every_round_and_has_words_for_every_choice() {
    for seed in 1..=4 {
        let mut game = season(seed);
        while !game.is_over() {
            game.play_turn(Strategy::Simple).unwrap();
        }
        let results = Vec::from_iter(game.journal().iter().filter_map(|step| step.result_for(ME)));
        let mut replay = Replay::new(game).unwrap();
        let all = beats(&replay);
        let rounds = all.iter().filter(|beat| beat.kind == BeatKind::Round).count() as u32;
        assert_eq!(rounds, results.iter().flat_map(|result| result.rounds).sum::<u32>());
        assert!(all.is_sorted_by_key(|beat| beat.position) && all.last().unwrap().kind == BeatKind::Table);
        for pair in all.windows(2).filter(|pair| pair[0].kind == BeatKind::Choice) {
            replay.seek(pair[0].position);
            for text in [Language::English, Language::Spanish].map(Text::new) {
                let told = tell_choice(&replay, pair[1].position, &text);
                assert!(told.is_some(), "{:?}", replay.steps()[pair[0].position].command);
            }
        }
    }
}

#[test]
fn a_review_that_is_no_longer_wanted_stops() {
    let game = careless(1);
    assert!(Review::of(game.origin(), game.journal(), ME, &|| false).matches.is_empty());
}
