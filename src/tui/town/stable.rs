//! The player's stable beside that of tonight's rival: in a line, in a side panel, and as a page.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::prose;
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::session::career::town::{Detail, Phrase, tonight_lines};
use crate::session::forms;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::career::builds::{gadget_names, gadgets_explained, guide_to, icons, triangle};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::build::{gadget_name, weapon_glyph, weapon_style};
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::portrait::{self, portrait};
use crate::tui::widgets::rival;

fn robots_of<'a>(player: PlayerId, view: &View<'a>) -> &'a [Robot] {
    view.player(player).map_or(&[], |stable| stable.robots)
}

fn tonights_rival(view: &View) -> Option<PlayerId> {
    view.opponent().filter(|_| !view.is_over())
}

fn glyph(robot: &Robot, scene: &Scene) -> Span<'static> {
    let drawn = |weapon| Span::styled(weapon_glyph(weapon).to_string(), weapon_style(weapon, scene.theme));
    robot.build.weapon.map(drawn).unwrap_or_default()
}

fn condition(robot: &Robot, scene: &Scene) -> Span<'static> {
    Span::styled(scene.text.condition(robot.condition()), condition_style(robot.condition(), scene.theme))
}

/// `◢ Rivet 30 82%` for each robot. The rival's give way first, and then the names.
pub fn draw_strip(canvas: &mut Canvas, row: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let own = |with_names: bool| {
        let robot = |robot: &Robot| {
            let name = if with_names { format!(" {}", text.name(&robot.name)) } else { String::new() };
            let power = Span::styled(format!(" {} ", text.power(robot.power)), theme.strong);
            [glyph(robot, scene), Span::raw(name), power, condition(robot, scene), Span::raw("  ")]
        };
        Line::from_iter(view.me().robots.iter().flat_map(robot))
    };
    canvas.hit(row, Input::Act(Action::Stable));
    let mut row = row.padded(1);
    let line = Some(own(true)).filter(|line| width_of(line) <= row.width + 2).unwrap_or_else(|| own(false));
    canvas.append(&mut row, line.spans[..line.spans.len().saturating_sub(1)].to_vec());
    let Some(bench) = tonights_rival(view).and_then(|seat| view.bench_of(seat)) else { return };
    let mut theirs = Line::from(Span::styled(say!(text, "map-against"), theme.faint));
    for robot in &bench.robots {
        theirs.extend([Span::raw(" "), glyph(robot, scene), Span::raw(text.power(robot.power))]);
    }
    if width_of(&theirs) + 2 <= row.width {
        canvas.put_right(row, theirs);
    }
}

/// Its weapon and name, and at the right its power and condition.
fn draw_robot(
    canvas: &mut Canvas,
    mut row: Rect,
    robot: &Robot,
    owner: PlayerId,
    after: String,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    canvas.put_right(row.cut_right(5), condition(robot, scene));
    canvas.put_right(row.cut_right(6), Span::styled(text.power(robot.power), theme.strong));
    let fights = view.bench_of(owner).is_some_and(|bench| bench.robots.iter().any(|one| one.id == robot.id));
    let name = match fights {
        true => Span::styled(format!(" {} ", text.name(&robot.name)), theme.strong),
        false => Span::styled(format!(" {} ", say!(text, "stable-reserve", name = robot.name)), theme.faint),
    };
    canvas.put(row, vec![glyph(robot, scene), name, Span::styled(after, theme.gold)]);
}

fn title_of(player: PlayerId, scene: &Scene) -> String {
    match player == scene.view.me().id {
        true => say!(scene.text, "title-your-robots"),
        false => say!(scene.text, "title-tonight", name = rival::label(player, &scene.view, scene.text)),
    }
}

/// Cuts a panel for each of the two stables off the bottom of `area`.
pub fn draw_teams(canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
    let view = &scene.view;
    for player in tonights_rival(view).into_iter().chain([view.me().id]) {
        let robots = robots_of(player, view);
        let panel = area.cut_bottom(robots.len() as u16 + 2);
        let inside = canvas.panel(panel, &title_of(player, scene)).padded(1);
        for (row, robot) in inside.rows().zip(robots) {
            let icons = view.career().map(|career| icons(robot, career)).unwrap_or_default();
            draw_robot(canvas, row, robot, player, icons, scene);
        }
        canvas.hit(panel, Input::Act(Action::Stable));
    }
}

/// Side by side, if there is room for all.
fn draw_portraits(canvas: &mut Canvas, mut shelf: Rect, robots: &[Robot], scene: &Scene) {
    let width = shelf.width / robots.len().max(1) as u16;
    for robot in robots.iter().filter(|_| width >= portrait::WIDTH) {
        let stand = shelf.cut_left(width).middle(portrait::WIDTH, portrait::HEIGHT);
        portrait(robot, scene.view.rules(), scene.theme).draw(canvas, stand, 1);
    }
}

/// What the player has beside robots, as far as there is any.
fn belongings(scene: &Scene) -> Vec<Detail> {
    let Scene { view, text, .. } = scene;
    let (Some(career), me) = (view.career(), view.me()) else { return Vec::new() };
    let locker = &me.stable.locker;
    let spares = locker.iter().map(|&spare| gadget_name(spare, career, text));
    let worth = |coin, units| text.money_whole(view.exchange().cash_out(coin, units));
    let coins = me.wallet.iter().map(|held| format!("{} {}", held.coin, worth(held.coin, held.units)));
    let perks = me.stable.perks.iter().filter_map(|&id| view.town_rules()?.winter.perk(id));
    let plain = |words: Vec<String>| Vec::from_iter(words.into_iter().map(Phrase::plain));
    let all = [
        (say!(text, "stable-tonight"), tonight_lines(view, text)),
        (say!(text, "stable-locker", held = locker.len(), of = career.locker), plain(spares.collect())),
        (say!(text, "stable-coins"), plain(coins.collect())),
        (say!(text, "stable-perks"), plain(perks.map(|perk| text.words(&perk.name)).collect())),
    ];
    all.into_iter()
        .filter(|(_, facts)| !facts.is_empty())
        .map(|(heading, facts)| Detail { heading, facts })
        .collect()
}

#[derive(Default)]
pub struct StablePage {
    /// The place of a robot of the player's.
    cursor: usize,
}

impl StablePage {
    fn robot<'a>(&self, view: &View<'a>) -> Option<&'a Robot> {
        view.me().robots.get(self.cursor).or(view.me().robots.last())
    }

    /// Gadgets are explained if there is room, else named, else shown by their icons.
    fn draw_stable(&self, canvas: &mut Canvas, area: Rect, player: PlayerId, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let (Some(career), robots) = (view.career(), robots_of(player, view)) else { return };
        let mut inside = canvas.panel(area, &title_of(player, scene)).padded(1);
        let width = inside.width.saturating_sub(4);
        let named = |robot: &Robot| match robot.build.gadgets.is_empty() {
            true => Vec::new(),
            false => wrap(&gadget_names(&robot.build.gadgets, career, text), width, theme.gold),
        };
        let rows = |all: &Vec<Vec<Line>>| all.iter().map(|lines| lines.len() + 1).sum::<usize>();
        let ways: [Vec<_>; 2] = [
            robots.iter().map(|robot| gadgets_explained(robot, width, scene)).collect(),
            robots.iter().map(named).collect(),
        ];
        let gadgets = ways.into_iter().find(|way| rows(way) <= inside.height.into()).unwrap_or_default();
        if rows(&gadgets).max(robots.len()) < inside.height.saturating_sub(portrait::HEIGHT).into() {
            draw_portraits(canvas, inside.cut_bottom(portrait::HEIGHT), robots, scene);
        }

        for (place, robot) in robots.iter().enumerate() {
            let whole = inside.cut_top(1);
            let (mut row, lines) = (whole, gadgets.get(place));
            row.cut_left(2);
            let icons = if lines.is_none() { icons(robot, career) } else { String::new() };
            draw_robot(canvas, row, robot, player, icons, scene);
            if player == view.me().id {
                canvas.hit(whole, Input::Pick(Zone::List, place as u32));
            }
            if self.robot(view).is_some_and(|chosen| chosen.id == robot.id) {
                canvas.select(whole);
            }
            let mut under = inside.cut_top(lines.map_or(0, Vec::len) as u16);
            under.cut_left(4);
            canvas.lines(&mut under, lines.into_iter().flatten().cloned());
        }
    }
}

impl Pane for StablePage {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let width = area.padded(1).width;
        let mut lines =
            Vec::from_iter(belongings(scene).iter().flat_map(|one| prose::detail(one, width, theme)));
        lines.extend(
            view.career().into_iter().flat_map(|career| wrap(&triangle(career, text), width, theme.faint)),
        );
        let mut foot = area.cut_bottom((lines.len() as u16).min(area.height / 2)).padded(1);
        canvas.lines(&mut foot, lines);
        if let Some(rival) = tonights_rival(view) {
            self.draw_stable(canvas, area.cut_right(area.width / 2), rival, scene);
        }
        self.draw_stable(canvas, area, view.me().id, scene);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let rename = scene.view.may_act().then(|| RenameRobot.shown());
        [Rules.called("read-gadgets"), Up.quiet(), Down.quiet()].into_iter().chain(rename).collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let Scene { view, text, .. } = scene;
        let last = view.me().robots.len().saturating_sub(1);
        match (input, self.robot(view)) {
            (Input::Act(Action::Up), _) => self.cursor = self.cursor.min(last).saturating_sub(1),
            (Input::Act(Action::Down), _) => self.cursor = (self.cursor + 1).min(last),
            (Input::Pick(Zone::List, place), _) => self.cursor = place as usize,
            (Input::Act(Action::RenameRobot), Some(robot)) => return forms::rename(robot, view, text).into(),
            (Input::Act(Action::Rules), _) => {
                let theirs = tonights_rival(view).map_or(&[][..], |rival| robots_of(rival, view));
                return guide_to(view.me().robots.iter().chain(theirs), scene);
            }
            _ => {}
        }
        Intent::Stay
    }
}
