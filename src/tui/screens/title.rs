//! The title screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::daily::DailyChallenges;
use super::fame::HallOfFame;
use super::new_career::NewCareer;
use super::new_game::NewGame;
use super::saves::{OpenTo, Saves, resume};
use super::{Flow, Screen, SettingsScreen, friends};
use crate::domain::ids::{Maker, RobotId};
use crate::domain::robots::Robot;
use crate::domain::units::{Power, Wear};
use crate::session::start::{describe_in_a_line, latest_unfinished};
use crate::store::{Slot, Summary};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::ui::Ui;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::portrait;
use crate::tui::widgets::turn;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Item {
    Continue,
    Career,
    Classic,
    Daily,
    Friends,
    Load,
    Replays,
    Fame,
    Settings,
    Quit,
}

pub struct Title {
    /// The newest unfinished game.
    latest: Option<(Slot, Summary)>,
    items: Vec<Item>,
    chosen: usize,
}

impl Title {
    pub fn new(ui: &Ui) -> Self {
        use Item::*;
        let latest = latest_unfinished(&ui.surroundings.home);
        let items = latest
            .as_ref()
            .map(|_| Continue)
            .into_iter()
            .chain([Career, Classic, Daily, Item::Friends, Load, Replays, Fame, Settings, Quit])
            // A server has a daily of its own, whose seed is secret.
            .filter(|&item| item != Daily || !ui.surroundings.home.is_hosted())
            .collect();
        Self { latest, items, chosen: 0 }
    }

    fn choose(&self, ui: &mut Ui) -> Flow {
        match (self.items[self.chosen], &self.latest) {
            (Item::Continue, Some((slot, _))) => resume(&slot.path, ui),
            (Item::Continue | Item::Career, _) => NewCareer::open(ui),
            (Item::Classic, _) => Flow::open(NewGame::new(ui)),
            (Item::Daily, _) => Flow::open(DailyChallenges::new(ui)),
            (Item::Friends, _) => Flow::open(friends::Friends::new(ui)),
            (Item::Load, _) => Flow::open(Saves::new(OpenTo::Play, ui)),
            (Item::Replays, _) => Flow::open(Saves::new(OpenTo::Watch, ui)),
            (Item::Fame, _) => Flow::open(HallOfFame::new(ui)),
            (Item::Settings, _) => {
                ui.settings.take_up_limits(&ui.surroundings.home);
                Flow::open(SettingsScreen::new(ui))
            }
            (Item::Quit, _) if ui.surroundings.home.is_hosted() => Flow::Close,
            (Item::Quit, _) => Flow::Quit,
        }
    }

    fn draw_logo(&self, canvas: &mut Canvas, area: Rect) {
        let scale = if area.width >= 100 { 2 } else { 1 };
        let mut logo = area.middle(44 + 2 * (portrait::WIDTH * scale + 2), area.height);
        let sides = [logo.cut_left(portrait::WIDTH * scale), logo.cut_right(portrait::WIDTH * scale)];
        for (make, (side, id)) in sides.into_iter().zip([7, 12]).enumerate() {
            let mut robot = Robot::new(RobotId(id), Maker::default(), Power::ONE, Wear::ZERO);
            robot.upgrades = id % 2;
            portrait::body(&robot, make, canvas.theme).draw(
                canvas,
                side.middle(side.width, portrait::HEIGHT * scale),
                scale,
            );
        }
        draw_large(canvas, logo.cut_top(5), "ROBOT", canvas.theme.gold, 2);
        draw_large(canvas, logo.cut_bottom(5), "ARENA", canvas.theme.accent, 2);
    }
}

impl Screen for Title {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let height = 15 + self.items.len() as u16;
        let mut area = area.middle(area.width, height);
        area.cut_top(u16::from(area.height >= height));
        self.draw_logo(canvas, area.cut_top(12).cut_top(11));
        let room = area.height.saturating_sub(self.items.len() as u16);
        let tagline =
            say!(text, if self.items[self.chosen] == Item::Classic { "tagline-classic" } else { "tagline" });
        canvas.put_centre(area.cut_top(room.min(2)), Line::styled(tagline, theme.faint));
        for (row, (place, &item)) in area.middle(72, area.height).rows().zip(self.items.iter().enumerate()) {
            let (mut rest, is_chosen) = (row, place == self.chosen);
            rest.cut_left(4);
            let label = rest.cut_left(22);
            canvas.put(
                label,
                Line::styled(
                    format!("{} {}", if is_chosen { "▸" } else { " " }, text.say_of("item", item)),
                    theme.strong,
                ),
            );
            if is_chosen {
                canvas.tint(label, theme.chosen);
                canvas.cursor = Some(label.as_position());
            }
            let note = match (item, &self.latest) {
                (Item::Continue, Some((_, summary))) => {
                    format!("{}: {}", text.person(&summary.player), describe_in_a_line(summary, text))
                }
                (Item::Daily, _) => say!(text, "daily-note", date = ui.surroundings.clock.today()),
                (Item::Career | Item::Classic | Item::Friends | Item::Replays, _) => {
                    text.say_of("note", item)
                }
                _ => String::new(),
            };
            rest.cut_left(2);
            canvas.put(rest, Line::styled(note, theme.faint));
            canvas.hit(row, Input::Pick(Zone::List, place as u32));
        }
    }

    /// The game to continue may have been renamed or deleted under Load.
    fn set_covered(&mut self, is_covered: bool, ui: &mut Ui) {
        if !is_covered {
            let item = self.items[self.chosen];
            *self = Self::new(ui);
            self.chosen = self.items.iter().position(|&one| one == item).unwrap_or(0);
        }
    }

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        let mut shortcuts = vec![
            Action::Confirm.called("choose"),
            Action::Up.shown(),
            Action::Down.shown(),
            Action::Career.shown(),
            Action::Classic.shown(),
        ];
        shortcuts.extend(ui.surroundings.home.is_hosted().then(|| Action::Back.called("title")));
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Act(action @ (Action::Up | Action::Down)) => {
                self.chosen = turn(self.chosen, self.items.len(), action == Action::Down)
            }
            Input::Act(Action::Confirm) => return self.choose(ui),
            Input::Act(Action::Back) if ui.surroundings.home.is_hosted() => return Flow::Close,
            Input::Act(Action::Career) => return NewCareer::open(ui),
            Input::Act(Action::Classic) => return Flow::open(NewGame::new(ui)),
            Input::Pick(_, place) if (place as usize) < self.items.len() => {
                self.chosen = place as usize;
                return self.choose(ui);
            }
            _ => {}
        }
        Flow::Stay
    }
}
