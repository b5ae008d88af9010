//! The turning points of a day: prize-givings, the recap, skipping ahead, retiring, and alarms.

use super::notice::Notice;
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::time::Day;
use crate::domain::tournament::table::Contender;
use crate::domain::units::Money;
use crate::game::journal::Step;
use crate::session::position::{is_mine, left_undone, on_today, ticks_to_next_stop};
use crate::session::watch::Alarm;
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};
use crate::tui::tabs::luck::ghost_gap;
use crate::tui::tabs::tournaments::ranking;
use crate::tui::widgets::table::{Row, Table, cell, number, words};

/// One for each tournament that closed in these steps with the player in its table or its prizes.
pub fn prize_givings(steps: &[Step], scene: &Scene) -> Vec<Notice> {
    let Scene { view, text, theme, .. } = scene;
    let (me, events) = (view.me().id, || steps.iter().flat_map(|step| &step.events));
    let giving = |event: &Event| {
        let Event::TournamentClosed { tournament: closed, table } = event else { return None };
        let prize = events().find_map(|event| match *event {
            Event::PrizePaid { player, tournament, prize, cash, .. }
                if player == me && tournament == *closed =>
            {
                Some((prize, cash))
            }
            _ => None,
        });
        let mine = table
            .iter()
            .find(|row| is_mine(view, row) && (prize.is_some() || row.who == Contender::Player(me)))?;
        let (rules, place) = (&view.edition(*closed)?.rules, text.ordinal(mine.rank));
        let notice =
            Notice::new(say!(text, "title-prize-giving", tournament = text.named(rules.name.as_str())), 52);
        let notice = match prize {
            Some((prize, cash)) => {
                let coins = (cash < prize)
                    .then(|| say!(text, "prize-coins", share = prize - cash, coin = rules.prize_coin));
                let won = say!(text, "prize-won", place = place, first = mine.rank == 1, prize = prize);
                notice
                    .headed(text.gain_whole(prize), theme.gold)
                    .saying([won], theme.gold.bold())
                    .saying(coins, theme.faint)
            }
            None => notice.saying(
                [say!(
                    text,
                    "prize-none",
                    place = place,
                    qualified = mine.counted >= rules.min_attempts,
                    least = rules.min_attempts
                )],
                theme.base,
            ),
        };
        Some(notice.with_table(ranking(rules, table, 8, scene)).in_passing())
    };
    events().filter_map(giving).collect()
}

/// `parts` are those of the closed day's gain.
pub fn recap(day: Day, parts: &[(&'static str, Money)], scene: &Scene) -> Notice {
    let Scene { view, text, theme, .. } = scene;
    let gain: Money = parts.iter().map(|&(_, amount)| amount).sum();
    let standings = view.standings();
    let other = standings.iter().find(|standing| standing.player != view.me().id);
    let race = other.map(|other| {
        let gap = view.net_worth() - other.worth;
        say!(
            text,
            "recap-race",
            place = text.ordinal(view.my_rank()),
            ahead = gap >= Money::ZERO,
            gap = text.money_whole(gap.abs()),
            name = text.player(view, other.player)
        )
    });
    let events: Vec<String> = on_today(view).map(|edition| text.tournament(view, edition.rules.id)).collect();
    let today = (!events.is_empty())
        .then(|| say!(text, "recap-events", day = view.day(), events = events.join(", ")));
    let published = view.rules().upgrades.iter().filter(|upgrade| upgrade.day == view.day());
    let published =
        published.map(|upgrade| say!(text, "recap-upgrade", name = text.named(upgrade.name.as_str())));
    let last = view.is_last_day().then(|| say!(text, "recap-last-day"));
    let row = |&(part, amount): &(&'static str, Money)| Row {
        id: 0,
        cells: vec![cell(text.say_of("part", part)), cell(text.gain(amount)).styled(theme.by_gain(amount))],
    };
    let rows: Vec<Row> = parts.iter().filter(|(_, amount)| !amount.is_zero()).map(row).collect();
    let notice = Notice::new(say!(text, "title-recap", day = day), 56)
        .headed(text.gain_whole(gain), theme.by_gain(gain))
        .saying(race.into_iter().chain(ghost_gap(scene)), theme.strong)
        .saying(today.into_iter().chain(published).chain(last), theme.gold);
    let notice = if rows.is_empty() {
        notice
    } else {
        notice.with_table(Table { columns: const { &[words("from"), number("gain")] }, rows })
    };
    notice.in_passing()
}

/// Waits for the next thing worth stopping for; asks first if the day would end with things undone.
pub fn skip(scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let ticks = ticks_to_next_stop(view);
    let (wait, undone) = (Command::Wait { ticks }, left_undone(view, text));
    if view.rules().clock.tick_of_day(view.tick().plus(ticks)) != 0 || undone.is_empty() {
        return wait.into();
    }
    let notice =
        Notice::new(say!(text, "title-end-day"), 56).saying([say!(text, "end-day-leaves")], theme.base);
    let notice = notice.saying(undone.iter().map(|thing| format!("○ {thing}")), theme.gold);
    Intent::open(
        notice
            .choice(Action::Confirm.called("end-day"), wait.clone().into())
            .choice(Action::Skip.silent(), wait.into())
            .or_back("cancel"),
    )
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
