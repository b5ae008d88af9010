//! Tables: percentiles, teams and tie-breaks.

use proptest::prelude::*;

use super::scene::*;
use super::scoring::{against, at, format, marked, on_credit, on_day, worth};
use crate::domain::ids::TeamId;
use crate::domain::tournament::table::{Contender, fixed_draw, table};
use crate::domain::tournament::{Attempt, Entrant, Row, TieBreak};

/// Seats the players in order. Those from `first_cog` on are in the second team.
fn field(id: &str, players: Vec<Vec<Attempt>>, first_cog: u32) -> Vec<Entrant> {
    let rules = format(id);
    let entrant = |(seat, attempts)| Entrant {
        player: PlayerId(seat),
        team: Some(TeamId((seat >= first_cog).into())),
        attempts: marked(&rules, attempts),
    };
    (0..).zip(players).map(entrant).collect()
}

fn number(who: Contender) -> u32 {
    let (Contender::Player(PlayerId(number)) | Contender::Team(TeamId(number))) = who;
    number
}

fn rows(id: &str, field: &[Entrant]) -> Vec<Row> {
    table(&format(id), field, |who| fixed_draw(&number(who).to_string(), v(id)))
}

fn scores(rows: &[Row]) -> Vec<(u32, i64)> {
    rows.iter().map(|row| (number(row.who), row.score.0)).collect()
}

fn ties(rows: &[Row]) -> Vec<(u32, Option<TieBreak>)> {
    assert!(rows.iter().map(|row| row.rank).eq(1..=rows.len() as u32));
    rows.iter().map(|row| (number(row.who), row.tie_break)).collect()
}

/// A League day of five counted attempts, which scores `points` and 50 for variety.
fn member_day(points: i64) -> Vec<Attempt> {
    [points, 0, 0, 0, 0].map(worth).to_vec()
}

#[test]
fn the_showcase_scores_the_percentile_of_the_best_attempt() {
    let players = [&[0, 200][..], &[100, 0, 400], &[0, 0], &[]];
    let field = field("showcase", players.map(|all| all.iter().copied().map(worth).collect()).to_vec(), 0);
    // Six of the seven attempts are at or below 200. Whoever made none has no row.
    assert_eq!(scores(&rows("showcase", &field)), [(1, 100), (0, 85), (2, 0)]);
}

#[test]
fn a_tie_goes_to_whoever_reached_the_score_first() {
    let late_with_variety = vec![at(10, against("B", worth(0))), at(200, worth(300))];
    let early_then_idle = vec![at(100, worth(300)), at(900, worth(0))];
    let field = field("cup", vec![late_with_variety, early_then_idle, vec![worth(100)]], 0);
    assert_eq!(ties(&rows("cup", &field)), [(1, Some(TieBreak::Time)), (0, Some(TieBreak::Time)), (2, None)]);
}

#[test]
fn an_earlier_day_beats_an_earlier_second() {
    let field = field("league", vec![vec![on_day(4, worth(100))], vec![on_day(2, at(7000, worth(100)))]], 0);
    assert_eq!(ties(&rows("league", &field))[0], (1, Some(TieBreak::Time)));
}

#[test]
fn a_tie_in_time_goes_to_whoever_fought_more_makers() {
    let player = |maker| vec![worth(300), at(150, against(maker, worth(0)))];
    let field = field("cup", vec![player("A"), player("B")], 0);
    assert_eq!(ties(&rows("cup", &field)), [(1, Some(TieBreak::Makers)), (0, Some(TieBreak::Makers))]);
}

#[test]
fn a_tie_in_makers_goes_to_a_fixed_draw_from_the_ids() {
    let draws = ["0", "1", "2"].map(|player| fixed_draw(player, v("cup")));
    assert_eq!(draws, [5_701_584_414_988_951_241, 8_818_830_073_905_938_382, 1_025_569_299_413_617_272]);
    let field = field("cup", vec![vec![worth(300)]; 3], 0);
    assert_eq!(ties(&rows("cup", &field)), [2, 0, 1].map(|player| (player, Some(TieBreak::Draw))));
}

#[test]
fn a_team_counts_only_its_top_ten() {
    let sparks = [100, 200, 200, 200, 200, 200, 100, 300, 300, 300, 300, 700];
    let members = sparks.into_iter().chain([700, 700]).map(member_day).collect();
    assert_eq!(scores(&rows("teams", &field("league", members, 12))), [(0, 2900 + 500), (1, 1400 + 100)]);
}

#[test]
fn the_cut_is_made_afresh_each_day() {
    let member = |first, second| {
        [member_day(first), member_day(second).into_iter().map(|one| on_day(3, one)).collect()].concat()
    };
    let members = std::iter::repeat_n(member(200, 200), 10).chain([member(100, 300)]).collect();
    assert_eq!(scores(&rows("teams", &field("league", members, 99))), [(0, 2500 + 2600)]);
}

#[test]
fn a_member_needs_five_counted_attempts_that_day() {
    let four = || vec![worth(700); 4];
    let padded_with_credit = [four(), vec![on_credit(worth(700))]].concat();
    let over_two_days = [four(), vec![on_day(3, worth(700))]].concat();
    let field = field("league", vec![padded_with_credit, over_two_days, member_day(100)], 2);
    assert_eq!(scores(&rows("teams", &field)), [(1, 150), (0, 0)]);
}

#[test]
fn a_team_reaches_its_score_with_its_last_scoring_member() {
    let member = |second| member_day(100).into_iter().map(|one| at(second, one)).collect();
    let field = field("league", vec![member(0), member(900), member(500), member(600)], 2);
    assert_eq!(ties(&rows("teams", &field)), [(1, Some(TieBreak::Time)), (0, Some(TieBreak::Time))]);
}

fn any_attempts() -> impl Strategy<Value = Vec<Attempt>> {
    let attempt = (1..3_u32, 0..8_i64, 0..4_i64, "[A-D]", (0..10).prop_map(|lot| lot == 0));
    prop::collection::vec(attempt, 0..20).prop_map(|mut all| {
        all.sort();
        let build = |(day, slot, hundreds, maker, is_credit): (u32, i64, i64, String, bool)| {
            let attempt = on_day(day, at(150 * slot, against(&maker, worth(100 * hundreds))));
            if is_credit { on_credit(attempt) } else { attempt }
        };
        all.into_iter().map(build).collect()
    })
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn neither_the_order_of_entry_nor_the_size_of_stakes_changes_a_table(
        id in prop::sample::select(vec!["league", "teams", "cup", "sprint", "showcase", "gauntlet"]),
        players in prop::collection::vec(any_attempts(), 1..8),
        factor in 1..1_000_000_i64,
        seed: u64,
    ) {
        let played = if id == "teams" { "league" } else { id };
        let scale = |one: &Attempt| Attempt { bet: Money(one.bet.0 * factor), win: Money(one.win.0 * factor), ..*one };
        let scaled = field(played, players.iter().map(|all| all.iter().map(scale).collect()).collect(), 3);
        let order = crate::domain::rng::sample(&mut Scripted::new(seed, &[]), scaled.len(), scaled.len());
        let shuffled: Vec<_> = order.into_iter().map(|place| scaled[place].clone()).collect();
        let expected = rows(id, &field(played, players, 3));
        prop_assert!(expected.is_sorted_by(|above, below| above.score >= below.score));
        prop_assert_eq!(rows(id, &shuffled), expected);
    }
}
