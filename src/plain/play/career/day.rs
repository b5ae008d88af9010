//! A Career's day: choosing a stop in each row of the town, and looking before going.

use super::stop::Heard;
use crate::domain::career::town::COLUMNS;
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, RobotId, StopId, TownRow};
use crate::domain::time::Day;
use crate::plain::play::{Item, Play};
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::career::history::robots;
use crate::session::career::town::{Counter, Hint, selling_spares};
use crate::session::forms;
use crate::text::say;

/// What the player has been told of the town, so that none of it is read twice unasked.
#[derive(Default)]
pub(in crate::plain::play) struct Walk {
    row: Option<(PlayerId, Day, TownRow)>,
    was_menu_listed: bool,
    /// Of the stop that they are at.
    pub(super) stop: Option<Heard>,
    hints: Vec<Hint>,
}

impl<'a> Play<'a> {
    /// Asks one question of the day: which stop, or what to do at this one.
    pub(super) fn walk(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        let row = view.town().map(|town| (view.me().id, town.day, town.row));
        let counter = Counter::of(&view, text);
        let is_a_new_row = std::mem::replace(&mut self.walk.row, row) != row;
        if is_a_new_row {
            self.walk.stop = None;
        }
        if let Some(counter) = counter {
            return self.at_the_stop(&counter);
        }
        self.town_hint();
        let menu = self.day_menu();
        if is_a_new_row && self.walk.was_menu_listed {
            // The rest of the menu is as it was.
            self.prompter
                .tell_all((1..=COLUMNS).zip(&menu).map(|(number, (words, _))| format!("{number}. {words}")));
        }
        let title = say!(self.prompter.text, "plain-town");
        self.prompter.menu(&title, menu, &mut self.walk.was_menu_listed)?(self)
    }

    /// As the day begins, or is come back to.
    pub(super) fn introduce_the_town(&mut self) {
        self.walk.row = None;
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        let rival = view.opponent().map(|rival| text.player(&view, rival));
        prompter.tell(say!(
            text,
            "plain-town-tonight",
            any = rival.is_some(),
            rival = rival.unwrap_or_default()
        ));
        prompter.tell_all(view.town().into_iter().flat_map(|town| reports.rows_from(town.row.0 + 1)));
    }

    pub(super) fn town_hint(&mut self) {
        let (prompter, view, text) = self.parts();
        let due = Hint::due(&prompter.settings, self.session.journal(), None, &view);
        let Some(hint) = due.filter(|hint| !self.walk.hints.contains(hint)) else { return };
        prompter.tell(say!(text, "plain-town-hint", hint = hint.words(text)));
        self.walk.hints.push(hint);
    }

    /// The first three are the stops of this row, from the left.
    fn day_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let stop = |column| match self.stop_in(column).and_then(|id| view.town()?.stop(id)) {
            Some(stop) => self.reports().stop_on_the_map(stop),
            None => say!(text, "plain-town-no-stop"),
        };
        let mut items: Choices<Item<'a>> = vec![
            (stop(1), |play| play.go_to(1)),
            (stop(2), |play| play.go_to(2)),
            (stop(3), |play| play.go_to(3)),
        ];
        items.extend(self.town_pages());
        items.push((say!(text, "plain-town-pass"), Self::wait));
        items.extend(self.last_of_the_main_menu());
        items
    }

    /// What can be looked at by day, at a stop too.
    pub(super) fn town_pages(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        vec![
            (say!(text, "plain-town-look"), Self::look_at_stops),
            (say!(text, "plain-town-map"), |play| {
                play.prompter.tell_all(play.reports().map());
                Ok(())
            }),
            (say!(text, "plain-division"), Self::division),
            (say!(text, "plain-town-garage"), Self::stable),
        ]
    }

    fn stop_in(&self, column: u32) -> Option<StopId> {
        let town = self.session.view().town()?;
        Some(town.stop(StopId::at(town.row, column))?.id)
    }

    fn go_to(&mut self, column: u32) -> Asked {
        let (_, view, text) = self.parts();
        let stop = self.stop_in(column).ok_or_else(|| say!(text, "plain-town-no-stop"))?;
        if !view.is_ahead(stop) {
            return Err(say!(text, "plain-town-too-far").into());
        }
        self.carry_out(Command::Visit { stop }.into())
    }

    /// Each keeps the number that it has on the map, from 1 at the left of the first row.
    fn look_at_stops(&mut self) -> Asked {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        let stops = &view.town().ok_or(Leave::Back)?.stops;
        let choices = Vec::from_iter(stops.iter().map(|stop| (reports.stop_with_its_row(stop), stop)));
        prompter.visit(&say!(text, "plain-town-stops"), choices, |stop| {
            prompter.tell_all(reports.stop_in_full(stop));
            Ok(())
        })
    }

    fn stable(&mut self) -> Asked {
        self.prompter.tell_all(self.reports().wallet());
        self.visit(
            |play| {
                let (_, view, text) = play.parts();
                let robots =
                    play.robot_choices(&view.me().robots).into_iter().map(|(words, id)| (words, Some(id)));
                let spares = selling_spares(&view, text).map(|choice| (choice.label, None));
                Ok((say!(text, "title-your-robots"), robots.chain(spares).collect()))
            },
            |play, robot| match robot {
                Some(robot) => play.tell_of_a_robot(robot),
                None => {
                    play.take(&selling_spares(&play.session.view(), &play.prompter.text).ok_or(Leave::Back)?)
                }
            },
        )
    }

    fn tell_of_a_robot(&mut self, id: RobotId) -> Asked {
        let (prompter, view, text) = self.parts();
        let robot = view.me().robot(id).ok_or(Leave::Back)?;
        prompter.tell_all(self.reports().gadgets_of(robot));
        prompter.tell(robots::past(robot, text).join(" "));
        prompter.choose(&text.name(&robot.name), vec![(say!(text, "plain-rename-robot"), ())])?;
        self.go(forms::rename(robot, &view, text)?)
    }
}
