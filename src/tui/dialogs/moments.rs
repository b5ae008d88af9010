//! The turning points of a day: prize-givings, the recap, skipping ahead, retiring, and alarms.

use super::notice::Notice;
use crate::domain::command::Command;
use crate::domain::time::Day;
use crate::domain::units::Money;
use crate::game::journal::Step;
use crate::session::moments::{self, PrizeGiving};
use crate::session::play_time::Alarm;
use crate::session::position::{lost_by_waiting, ticks_to_next_stop};
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};
use crate::tui::tabs::luck::ghost_gap;
use crate::tui::tabs::tournaments::ranking;
use crate::tui::widgets::table::{Row, Table, cell, number, words};

/// One for each tournament that closed in these steps with the player in its table or its prizes.
pub fn prize_givings(steps: &[Step], scene: &Scene) -> Vec<Notice> {
    let Scene { view, text, theme, .. } = scene;
    let notice = |giving: PrizeGiving| {
        let notice = Notice::new(giving.title, 52);
        let notice = match giving.prize {
            Some(prize) => notice
                .headed(text.gain_whole(prize), theme.gold)
                .saying([giving.verdict], theme.gold.bold())
                .saying(giving.coins, theme.faint),
            None => notice.saying([giving.verdict], theme.base),
        };
        notice.with_table(ranking(giving.rules, giving.table, 8, scene)).in_passing()
    };
    moments::prize_givings(steps, view, text).into_iter().map(notice).collect()
}

/// `parts` are those of the closed day's gain.
pub fn recap(day: Day, parts: &[(&'static str, Money)], scene: &Scene) -> Notice {
    let Scene { view, text, theme, .. } = scene;
    let gain: Money = parts.iter().map(|&(_, amount)| amount).sum();
    let row = |&(part, amount): &(&'static str, Money)| Row {
        id: 0,
        cells: vec![cell(text.say_of("part", part)), cell(text.gain(amount)).styled(theme.by_gain(amount))],
    };
    let rows: Vec<Row> = parts.iter().filter(|(_, amount)| !amount.is_zero()).map(row).collect();
    let notice = Notice::new(say!(text, "title-recap", day = day), 56)
        .headed(text.gain_whole(gain), theme.by_gain(gain))
        .saying(moments::race(view, text).into_iter().chain(ghost_gap(scene)), theme.strong)
        .saying(moments::outlook(view, text), theme.gold);
    let notice = if rows.is_empty() {
        notice
    } else {
        notice.with_table(Table { columns: const { &[words("from"), number("gain")] }, rows })
    };
    notice.in_passing()
}

/// Waits for the next thing worth stopping for; asks first if that would lose the chance of something.
pub fn skip(scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let ticks = ticks_to_next_stop(view);
    let (wait, undone) = (Command::Wait { ticks }, lost_by_waiting(ticks, view, text));
    if undone.is_empty() {
        return wait.into();
    }
    let notice =
        Notice::new(say!(text, "title-end-day"), 56).saying([say!(text, "end-day-leaves")], theme.base);
    let notice = notice.saying(undone.iter().map(|thing| format!("○ {thing}")), theme.gold);
    Intent::open(notice.choice(Action::Confirm.called("end-day"), wait.into()).or_back("cancel"))
}

pub fn retire(scene: &Scene) -> Intent {
    if let Some(obstacle) = scene.obstacle(&Command::Retire {}) {
        return Intent::Refuse(obstacle);
    }
    let notice = Notice::new(say!(scene.text, "title-retire"), 50)
        .saying([say!(scene.text, "retire-warning")], scene.theme.base);
    Intent::open(notice.choice(Action::Confirm.called("retire"), Command::Retire {}.into()).or_back("cancel"))
}

pub fn alarm(alarm: Alarm, scene: &Scene) -> Notice {
    let notice = Notice::new(say!(scene.text, "title-alarm"), 50)
        .saying([alarm.describe(scene.text)], scene.theme.base);
    match alarm {
        Alarm::Break(_) => notice
            .choice(Action::Confirm.called("continue"), Intent::Close)
            .choice(Action::Back.silent(), Intent::Close),
        Alarm::TimeUp(_) => notice.choice(Action::Confirm.called("title"), Intent::Act(Action::Title)),
    }
}
