//! The day's goals, and whether a fight meets one.

use super::event::Event;
use super::player::Player;
use super::rng::{Dice, Purpose, sample};
use super::robots::Robot;
use super::rules::{Goal, Perk, Quest, Rules};
use super::time::Day;
use super::units::{Rate, Wear};

pub fn draw(rules: &Rules, day: Day, dice: &mut dyn Dice) -> Vec<Quest> {
    dice.select(Purpose::Quests, 0, day.0.into());
    let list = &rules.quests.list;
    sample(dice, list.len(), rules.quests.per_day as usize).into_iter().map(|index| list[index]).collect()
}

/// How far a player has come toward a goal that counts something.
pub fn progress(me: &Player, goal: Goal) -> Option<u32> {
    match goal {
        Goal::Wins => Some(me.today.wins),
        Goal::Streak => Some(me.today.streak),
        Goal::Makers => Some(me.today.makers_beaten.len() as u32),
        Goal::Attempts => Some(me.today.attempts),
        Goal::Upset | Goal::Worn => None,
    }
}

/// A fight, as quests see it.
pub struct FightResult<'a> {
    pub robot: &'a Robot,
    pub opponent: &'a Robot,
    pub won: bool,
    pub is_attempt: bool,
}

fn meets(me: &Player, quest: &Quest, fight: &FightResult) -> bool {
    let FightResult { robot, opponent, won, is_attempt } = *fight;
    let one_more_does =
        || progress(me, quest.goal).is_some_and(|count| count.saturating_add(1) >= quest.target);
    match quest.goal {
        Goal::Upset => won && opponent.strength() >= robot.strength().times(quest.target),
        Goal::Worn => won && robot.condition() <= Wear::whole(quest.target.into()),
        Goal::Wins | Goal::Streak => won && one_more_does(),
        Goal::Makers => won && !me.today.makers_beaten.contains(&opponent.maker) && one_more_does(),
        Goal::Attempts => is_attempt && one_more_does(),
    }
}

/// Rewards each open quest that the fight meets, and says how many there were.
pub fn reward(
    quests: &[Quest],
    rules: &Rules,
    me: &Player,
    fight: &FightResult,
    out: &mut Vec<Event>,
) -> u32 {
    let mut done = 0;
    for (index, quest) in (0..).zip(quests) {
        if meets(me, quest, fight) && !me.today.quests_done.contains(&index) {
            let credit =
                quest.credit.times_down(Rate::ONE + rules.perk(fight.robot.maker, Perk::QuestCredit));
            out.push(Event::QuestDone { player: me.id, index, quest: Quest { credit, ..*quest } });
            done += 1;
        }
    }
    done
}
