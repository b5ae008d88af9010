use super::*;
use crate::domain::rules::Rules;

#[test]
fn a_win_is_told_of_the_next_level_only_if_that_is_open() {
    let ladder = &Rules::built_in_career().career.as_deref().unwrap().ladder;
    let told = |level, open| reward(ladder, Level(level), Level(open), &Text::english());
    assert_eq!(told(1, 2), format!("Level 2 is open. {}", ladder.levels[1].description.as_str()));
    assert!(told(1, 1).contains("opens no level") && told(3, 2).contains("opens no level"));
    assert!(told(5, 6).contains("no higher level"));
}
