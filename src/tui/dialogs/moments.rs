//! A session's moments and confirmations, as notices.

use super::notice::Notice;
use crate::domain::ids::PlayerId;
use crate::domain::units::Money;
use crate::session::aftermath::{PrizeGiving, Recap};
use crate::session::career::prizes;
use crate::session::play_time::Alarm;
use crate::session::player_move::{Confirmation, Risk};
use crate::session::wording;
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};
use crate::tui::tabs::luck::ghost_gap;
use crate::tui::tabs::tournaments::{legend, ranking};
use crate::tui::widgets::table::{Row, Table, cell, number, words};

pub fn prize_giving(giving: &PrizeGiving, scene: &Scene) -> Notice {
    let Scene { view, text, theme, .. } = scene;
    let notice = Notice::new(giving.title(text), 52);
    let notice = match giving.prize {
        Some(prize) => notice
            .headed(text.gain_whole(prize.total), theme.gold)
            .saying([giving.verdict(text)], theme.gold.bold())
            .saying(prizes::gadget_prize(giving.rules.id, scene.steps, view, text), theme.good)
            .saying(giving.coins(text), theme.faint),
        None => notice.saying([giving.verdict(text)], theme.base),
    };
    notice
        .saying(legend(&giving.rules, &giving.table, scene), theme.faint)
        .with_table(ranking(&giving.rules, &giving.table, 8, scene))
        .in_passing()
}

pub fn recap(recap: &Recap, scene: &Scene) -> Notice {
    let Scene { view, text, theme, .. } = scene;
    let row = |&(part, amount): &(&'static str, Money)| Row {
        id: 0,
        cells: vec![cell(text.say_of("part", part)), cell(text.gain(amount)).styled(theme.by_gain(amount))],
    };
    let mut notice = Notice::new(say!(text, "title-recap", day = recap.day), 56)
        .headed(text.gain_whole(recap.gain()), theme.by_gain(recap.gain()))
        .saying(wording::race(view, text).into_iter().chain(ghost_gap(scene)), theme.strong)
        .saying(wording::outlook(view, text), theme.gold);
    if !recap.parts.is_empty() {
        let rows = recap.parts.iter().map(row).collect();
        notice = notice.with_table(Table { columns: const { &[words("from"), number("gain")] }, rows });
    }
    notice.in_passing()
}

pub fn handover(player: PlayerId, scene: &Scene) -> Notice {
    let name = scene.text.player(&scene.view, player);
    Notice::new(name.clone(), 50)
        .saying([say!(scene.text, "handover", name = name)], scene.theme.strong)
        .in_passing()
}

pub fn confirmation(
    Confirmation { risk, title, warning, items, player_move }: Confirmation,
    scene: &Scene,
) -> Notice {
    let key = if risk.is_grave() { Action::Yes } else { Action::Confirm };
    let answer = match risk {
        Risk::LargeBet => key.called("fight"),
        Risk::LeavingThingsUndone | Risk::EndingTheSeason => key.called("end-day"),
        Risk::LeavingTheWinter => key.called("next-season"),
        Risk::Retiring => key.called("retire"),
        Risk::AskingForAnOffer => key.called("ask-offer"),
        Risk::PassingARow => key.called("pass-the-row"),
        Risk::LeavingItToTheCrew => key.called("leave-to-crew"),
        Risk::TakingTheCash => key.called("take-cash"),
        Risk::Redrafting => key.called("fresh-draft"),
    };
    Notice::new(title, 56)
        .saying([warning], scene.theme.base)
        .saying(items.iter().map(|item| format!("○ {item}")), scene.theme.gold)
        .choice(answer, player_move.into())
        .or_back("cancel")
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
