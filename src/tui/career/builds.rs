//! How a Career tells of a robot's weapon and gadgets.

use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::fighter::Makeup;
use crate::domain::robots::Robot;
use crate::domain::rules::CareerRules;
use crate::session::career::builds::Ability;
use crate::session::career::builds::sets::{Tally, tallies};
use crate::text::{Text, say};
use crate::tui::canvas::wrap;
use crate::tui::dialogs::Guide;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::build::{gadget_name, icon, weapon_glyph, weapon_name};

/// `◢ Rivet`.
pub fn armed_name(robot: &Robot, text: &Text) -> String {
    format!("{} {}", robot.build.weapon.map_or(' ', weapon_glyph), text.name(&robot.name))
}

pub fn icons(robot: &Robot, career: &CareerRules) -> String {
    robot.build.gadgets.iter().map(|gadget| icon(gadget.id, career)).collect()
}

/// `‡ Grudge  ¶ Last Word`.
pub fn gadget_names(gadgets: &[OwnedGadget], career: &CareerRules, text: &Text) -> String {
    gadgets.iter().map(|&gadget| gadget_name(gadget, career, text)).collect::<Vec<_>>().join("  ")
}

/// Which weapon beats which, and by how much.
pub fn triangle(career: &CareerRules, text: &Text) -> String {
    let first = Weapon::VARIANTS[0];
    let second = career.prey_of(first);
    let [one, two, three] = [first, second, career.prey_of(second)].map(|one| weapon_name(one, text));
    say!(text, "weapons-triangle", one = one, two = two, three = three, times = text.times(career.weapon))
}

/// The sets of a family that a team has, and the next.
pub fn sets_explained(tally: Tally, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    let Scene { text, theme, .. } = scene;
    let held = tally.sets().into_iter().filter(|set| set.needs <= tally.count);
    let held = held.map(|set| (format!("★ {}", tally.explain(set, text)), theme.gold));
    let next = tally
        .next()
        .map(|set| (format!("{}/{} {}", tally.count, set.needs, tally.explain(set, text)), theme.faint));
    held.chain(next).flat_map(|(words, style)| wrap(&words, width, style)).collect()
}

/// A robot's trait and each of its gadgets, with what it does and when it works.
pub fn gadgets_explained(robot: &Robot, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    const INDENT: &str = "  ";
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return Vec::new() };
    if robot.build.gadgets.is_empty() && robot.heritage.is_none() {
        return wrap(&say!(text, "gadgets-none"), width, theme.faint);
    }
    let mut lines = Vec::new();
    for gadget in robot.heritage.map(OwnedGadget::new).into_iter().chain(robot.build.gadgets.iter().copied())
    {
        let Some(rules) = career.gadget_or_trait(gadget.id) else { continue };
        let name = gadget_name(gadget, career, text);
        let works = text.say_of("works", rules.works);
        let whole = format!("{name} ({works}) {}", text.gadget_line(gadget, career));
        let options = textwrap::Options::new(usize::from(width.max(1))).subsequent_indent(INDENT);
        for part in textwrap::wrap(&whole, options) {
            let hours = format!(" ({works})");
            lines.push(match part.strip_prefix(&format!("{name}{hours}")) {
                Some(does) => Line::from(vec![
                    Span::styled(name.clone(), theme.gold),
                    Span::styled(hours, theme.faint),
                    Span::raw(does.to_owned()),
                ]),
                None => Line::raw(part.into_owned()),
            });
        }
    }
    lines
}

/// Opens a page on the weapons, gadgets and traits of these robots, and their teams' sets.
pub fn guide_to<'a>(robots: impl IntoIterator<Item = &'a Robot>, scene: &Scene) -> Intent {
    const WIDTH: u16 = 74;
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return Intent::Stay };
    let mut lines = wrap(&triangle(career, text), WIDTH, theme.accent);
    let robots = Vec::from_iter(robots);
    for &robot in &robots {
        lines.extend([Line::default(), Line::styled(armed_name(robot, text), theme.strong)]);
        lines.extend(gadgets_explained(robot, WIDTH, scene));
        let maker = Ability::of_maker(robot, career, text);
        lines.extend(maker.iter().flat_map(|maker| wrap(&maker.as_a_trait(text), WIDTH, theme.faint)));
    }
    let sides = [view.me().id].into_iter().chain(view.others().map(|other| other.id));
    for bench in sides.filter_map(|player| view.bench_of(player)) {
        let is_listed = bench.robots.iter().any(|robot| robots.iter().any(|listed| listed.id == robot.id));
        let all = tallies([Makeup::of(&bench.robots, career); 2], career);
        let near = all.into_iter().filter(|tally| is_listed && tally.is_near());
        let sets = Vec::from_iter(near.flat_map(|tally| sets_explained(tally, WIDTH, scene)));
        if !sets.is_empty() {
            lines.extend([Line::default(), Line::styled(text.player(view, bench.player), theme.strong)]);
            lines.extend(sets);
        }
    }
    Intent::open(Guide::new(say!(text, "title-weapons-and-gadgets"), WIDTH, lines))
}
