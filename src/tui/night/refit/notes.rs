//! The rows under the locker, which explain whatever the cursor is on.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::cursor::{Item, their_team};
use super::stable::{robot_name, slot_line, state_mark};
use crate::domain::career::build::OwnedGadget;
use crate::domain::robots::Robot;
use crate::session::career::aids::advice;
use crate::session::career::builds::{Ability, Prospect, counting};
use crate::session::career::draft::Card;
use crate::session::career::refit::changes::pairing;
use crate::session::career::refit::grid;
use crate::session::career::refit::places::Spot;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::night::draft::picture::{self, family_style};
use crate::tui::pane::Scene;

impl Board<'_> {
    pub fn draw_notes(&self, canvas: &mut Canvas, mut area: Rect) {
        let view = &self.scene.view;
        match (self.pane.held, self.cursor) {
            (Some(from), _) => {
                let replaced = self.target().and_then(|target| target.replacing);
                for gadget in from.gadget(view).into_iter().chain(replaced) {
                    self.explain_briefly(canvas, &mut area, gadget);
                }
            }
            (None, Some(Item::Spot(spot))) => self.explain(canvas, area, spot),
            (None, Some(Item::Robot(robot))) => {
                view.robot(robot).into_iter().for_each(|robot| self.explain_robot(canvas, area, robot));
            }
            (None, None) => {}
        }
    }

    /// What it is, what it does, and how it stands tonight.
    fn explain(&self, canvas: &mut Canvas, mut area: Rect, spot: Spot) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some((career, owned)) = view.career().zip(spot.gadget(view)) else { return };
        let Some(gadget) = career.gadget(owned.id) else { return };
        if area.height >= picture::HEIGHT {
            let place = area
                .cut_left(picture::WIDTH + 2)
                .middle(picture::WIDTH, area.height)
                .cut_top(picture::HEIGHT);
            picture::draw(canvas, place, gadget);
        }
        let name = slot_line(Some(owned), self.scene).style(theme.strong);
        let kind = Line::from(vec![
            Span::styled(text.say_of("family", gadget.family), family_style(gadget.family, theme)),
            Span::styled(format!(" · {}", text.say_of("works", gadget.works)), theme.faint),
        ]);
        let lines = wrap(&text.gadget_line(owned, career), area.width, theme.base);
        let mut links = self.links(spot, owned);
        let mut parts = vec![name, kind];
        parts.extend(self.standing(spot, owned));
        // Without a row of their own, those that are met join the title.
        if usize::from(area.height) < lines.len() + 2 {
            parts.extend(links.drain(..).filter(|&(_, is_met)| is_met).map(|(link, _)| link).rev());
        }
        parts.extend(self.worth(spot, owned));
        // The kind gives way first, and then the standing.
        while parts.len() > 2 && parts.iter().map(|part| width_of(part) + 2).sum::<u16>() > area.width {
            parts.remove(1);
        }
        let mut title = area.cut_top(1);
        for part in parts {
            canvas.append(&mut title, part);
            title.cut_left(2);
        }
        canvas.lines(&mut area, lines);
        let mut row = area.cut_top(1);
        for (link, _) in links {
            if width_of(&link) <= row.width {
                canvas.append(&mut row, link);
                row.cut_left(2);
            }
        }
    }

    /// What it has counted and what it has to do with the stable, each with whether that is met.
    fn links(&self, spot: Spot, gadget: OwnedGadget) -> Vec<(Line<'static>, bool)> {
        let Scene { view, text, theme, .. } = self.scene;
        let prospect = Prospect::of_held(gadget);
        let mut links = Vec::new();
        let now = match spot.robot() {
            Some(robot) => counting::fitted(gadget.id, robot, view, text)
                .map(|size| say!(text, "count-now", size = size)),
            None => counting::on_the_team(gadget, view, text),
        };
        links.extend(now.map(|now| (now, true)));
        if Item::Spot(spot).is_mine(view) {
            let tally = prospect.tally(view).filter(|tally| tally.gained().is_some());
            links.extend(tally.map(|tally| (tally.shift(text).words, true)));
            links.extend(prospect.perk_note(view, text).map(|note| (note, true)));
            links.extend(prospect.recipes(view, text).into_iter().map(|link| (link.words, link.is_met)));
        }
        let styled =
            |(words, is_met)| (Line::styled(words, if is_met { theme.gold } else { theme.faint }), is_met);
        links.into_iter().map(styled).collect()
    }

    /// Whether a fitted gadget is at work, or what a spare goes with.
    fn standing(&self, spot: Spot, gadget: OwnedGadget) -> Option<Line<'static>> {
        const MOST_PARTNERS: usize = 2;
        let Scene { view, text, theme, .. } = self.scene;
        if spot.robot().is_none() {
            let partners =
                Card::spare(gadget, view, Default::default()).goes_with(MOST_PARTNERS, view, text)?;
            return Some(Line::styled(partners, theme.gold));
        }
        let state = self.state_at(spot)?;
        let (mark, words) =
            (state_mark(state.state, theme), grid::state(state, self.grid.as_ref()?, view, text));
        Some(Line::styled(format!("{} {words}", mark.content), mark.style))
    }

    /// By the aids: what a spare would add to the chance, or what a fitted gadget does add.
    fn worth(&self, spot: Spot, gadget: OwnedGadget) -> Option<Line<'static>> {
        let Scene { view, text, theme, aids, .. } = self.scene;
        let words = match spot {
            Spot::Locker(_) => advice::gain_from(gadget, view, *aids)?.describe(view, text),
            Spot::Slot(..) => {
                say!(text, "worth-without", before = text.chance(advice::chance_without(spot, view, *aids)?))
            }
        };
        Some(Line::styled(words, theme.good.bold()))
    }

    /// The name and the line side by side, so that two gadgets fit.
    fn explain_briefly(&self, canvas: &mut Canvas, area: &mut Rect, gadget: OwnedGadget) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some(career) = view.career() else { return };
        let name = slot_line(Some(gadget), self.scene).style(theme.strong);
        let indent = width_of(&name) + 2;
        let lines = wrap(&text.gadget_line(gadget, career), area.width.saturating_sub(indent), theme.base);
        let mut rows = area.cut_top(lines.len() as u16);
        canvas.put(rows.cut_left(indent), name);
        canvas.lines(&mut rows, lines);
    }

    /// Whom on the other side its weapon beats, and who beats it.
    fn explain_robot(&self, canvas: &mut Canvas, mut area: Rect, robot: &Robot) {
        let Scene { view, text, theme, .. } = self.scene;
        let mut title = robot_name(robot, self.scene);
        let facts =
            say!(text, "refit-facts", power = robot.power, condition = text.condition(robot.condition()));
        title.push_span(Span::styled(format!("  {facts}"), theme.faint));
        let Some((weapon, career)) = robot.build.weapon.zip(view.career()) else {
            canvas.put(area, title);
            return;
        };
        title.push_span(Span::styled(format!(" · {}", pairing(weapon, career, text)), theme.faint));
        canvas.put(area.cut_top(1), title);
        if let Some(heritage) = robot.heritage {
            self.explain_briefly(canvas, &mut area, OwnedGadget::new(heritage));
        }
        if let Some(maker) = Ability::of_maker(robot, career, text) {
            canvas.paragraph(&mut area, &maker.as_a_trait(text), theme.base);
        }

        let is_mine = Item::Robot(robot.id).is_mine(view);
        let others = if is_mine { their_team(view) } else { view.me().team().into_iter().cloned().collect() };
        let names = |wanted| {
            let armed = others.iter().filter(|other| other.build.weapon == Some(wanted));
            let names: Vec<String> = armed.map(|other| text.name(&other.name)).collect();
            (!names.is_empty()).then(|| names.join(", "))
        };
        let prey = career.prey_of(weapon);
        let (winning, losing) = if is_mine { (theme.good, theme.bad) } else { (theme.bad, theme.good) };
        let beaten = names(prey).map(|robots| say!(text, "refit-wins-pairing", robots = robots));
        let beating =
            names(career.prey_of(prey)).map(|robots| say!(text, "refit-loses-pairing", robots = robots));
        let parts = [beaten.map(|words| (words, winning)), beating.map(|words| (words, losing))];
        let line: Line =
            parts.into_iter().flatten().map(|(words, style)| Span::styled(words + " ", style)).collect();
        canvas.put(area, line);
    }
}
