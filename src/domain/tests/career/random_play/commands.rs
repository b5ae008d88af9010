//! A Career's commands at random, and whether `options` lists those that are legal.

use strum::VariantArray;

use crate::domain::ids::{GadgetId, StopId};
use crate::domain::tests::career::setup::*;
use crate::domain::tests::random_play::Picker;
use crate::domain::view::View;

/// Each kind of command is as likely as another, however many options it has.
pub fn any_kind_among(options: &[Command], pick: &mut Picker) -> Command {
    let kinds: std::collections::BTreeSet<&str> = options.iter().map(<&str>::from).collect();
    let kind = pick.among(kinds).unwrap();
    pick.among(options.iter().filter(|&option| <&str>::from(option) == kind)).unwrap().clone()
}

/// Mostly one of this phase, on the player's own robots and gadgets.
pub fn any(scene: &Scene, player: PlayerId, pick: &mut Picker) -> Command {
    let me = scene.player(player);
    let opponent = pick.among(scene.world.robots().map(|(robot, _)| robot.id).chain([RobotId(0)])).unwrap();
    let any_robot = |pick: &mut Picker| {
        pick.among(me.robots.iter().map(|robot| robot.id)).filter(|_| !pick.one_in(10)).unwrap_or(opponent)
    };
    let any_gadget = |pick: &mut Picker| -> GadgetId {
        let fitted = me.robots.iter().flat_map(|robot| &robot.build.gadgets);
        let own = me.stable.locker.iter().chain(fitted).map(|owned| owned.id);
        let dealt = me.stable.draft.iter().map(|card| card.gadget.id);
        pick.among(own.chain(dealt).chain([v("nonsense")])).unwrap()
    };
    let (robot, gadget) = (any_robot(pick), any_gadget(pick));
    let tournament = pick.among(scene.world.editions.iter().map(|edition| edition.rules.id));
    let from = Some(any_robot(pick)).filter(|_| pick.one_in(2));
    let replacing = Some(any_gadget(pick)).filter(|_| pick.one_in(2));
    let every_phase = [Decision::Action, Decision::Match, Decision::Draft, Decision::Refit];
    let phase = if pick.one_in(10) { pick.of(&every_phase) } else { scene.world.decision() };
    let commands = match phase {
        Decision::Action => vec![
            fight(robot, opponent, "10"),
            Command::Fight { robot, opponent, bet: v("10"), tournament, funds: Funds::Cash },
            bid(opponent, "300"),
            Command::Repair { robot, points: None },
            Command::BuildUp { robot, points: Power::whole(pick.of(&[-1, 0, 1, 10, i64::MAX])) },
            Command::MendTeam {},
            Command::Visit { stop: StopId(pick.below(11) as u32) },
            Command::Challenge { robot, opponent },
            Command::Answer { answer: pick.below(5) as u32 },
            Command::Fuse { gadget, with: any_gadget(pick) },
            Command::TuneGadget { robot, gadget },
            Command::BuyGadget { gadget },
            Command::SetWeapon { robot, weapon: pick.of(Weapon::VARIANTS) },
            Command::FitGadget { robot, gadget, from, replacing },
        ],
        Decision::Match => vec![send_in(robot, pick.one_in(2))],
        Decision::Draft => vec![Command::Draft { gadget: Some(gadget) }, Command::SellGadget { gadget }],
        Decision::Refit | Decision::NextSeason => vec![
            Command::FitGadget { robot, gadget, from, replacing },
            Command::FitGadget { robot, gadget, from: None, replacing: None },
            Command::RemoveGadget { robot, gadget },
            Command::GiveGadget { gadget },
            Command::DryRun {},
            Command::LineUp { robots: (0..pick.of(&[0, 2, 3, 3, 3])).map(|_| any_robot(pick)).collect() },
        ],
    };
    pick.among(commands).unwrap()
}

/// A command without what `options` chooses for itself: an amount, an order, or where a gadget comes from.
fn gist(command: &Command) -> Command {
    let mut gist = command.clone();
    match &mut gist {
        Command::Fight { bet: amount, .. } | Command::Bid { amount, .. } => *amount = Money::ZERO,
        Command::Repair { points, .. } => *points = None,
        Command::BuildUp { points, .. } => *points = Power::ZERO,
        Command::FitGadget { from, .. } => *from = None,
        Command::LineUp { robots } => robots.sort_unstable(),
        Command::Fuse { gadget, with } if *with < *gadget => std::mem::swap(gadget, with),
        _ => {}
    }
    gist
}

pub fn assert_listed_if_legal(view: &View, command: &Command, options: &[Command]) {
    let is_left_out = matches!(command, Command::GiveGadget { .. } | Command::DryRun {});
    // Next to the most that anyone can hold, a sensible bet could win too much.
    let is_too_rich = view.me().cash > Money(Money::MAX.0 / 2);
    if view.quote(command).is_ok() && !is_left_out && !is_too_rich {
        assert!(options.iter().any(|option| gist(option) == gist(command)), "{command:?} is not listed");
    }
}
