//! The choices before a Career: the stable, the level, a name and a seed.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Flow, Screen};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::{Level, RobotId};
use crate::domain::robots::Robot;
use crate::domain::rules::{Rules, StartingStable};
use crate::domain::units::Wear;
use crate::session::career::seasons::Setup;
use crate::session::questions::{Choice, Questions, Typing};
use crate::session::start::{Origin, first_career};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::build::{icon, weapon_glyph};
use crate::tui::widgets::form::{FormWidget, Progress};
use crate::tui::widgets::portrait::{self, portrait};

const STAND_WIDTH: u16 = portrait::WIDTH + 3;

pub struct NewCareer {
    setup: Setup,
    guest: Option<SharedStable>,
    form: FormWidget,
    stable: Choice<&'static StartingStable>,
    level: Choice<Level>,
    name: Typing,
    seed: Typing,
}

impl NewCareer {
    /// A player's first Career starts at once.
    pub fn open(ui: &mut Ui) -> Flow {
        let setup = Setup::of(&ui.surroundings.home);
        if setup.is_first {
            return Flow::begin(first_career(ui.usual_name(), &ui.surroundings.home), ui);
        }
        Flow::open(Self::new(setup, ui))
    }

    pub fn with_a_guest(guest: SharedStable, ui: &Ui) -> Flow {
        Flow::open(Self { guest: Some(guest), ..Self::new(Setup::of(&ui.surroundings.home), ui) })
    }

    fn new(setup: Setup, ui: &Ui) -> Self {
        let text = &ui.text;
        let stables = setup.stables().iter().map(|&stable| (text.named(stable.name.as_str()), stable));
        let levels = setup.levels().map(|level| (level.to_string(), level));
        let mut questions = Questions::default();
        let stable = questions.choice(say!(text, "entry-stable"), stables, None);
        let level = questions.choice(say!(text, "entry-level"), levels, Some(setup.open_level));
        let name = questions.typing(say!(text, "entry-name"), text.person(&ui.usual_name()), &[]);
        let seed = questions.typing(say!(text, "entry-seed"), "", &[]);
        Self { setup, guest: None, form: FormWidget::quick(&questions), stable, level, name, seed }
    }

    fn stable(&self) -> &'static StartingStable {
        self.form.answers().chosen(&self.stable).unwrap_or(self.setup.stables()[0])
    }

    fn level(&self) -> Level {
        self.form.answers().chosen(&self.level).unwrap_or(Level(1))
    }

    fn start(&self, ui: &mut Ui) -> Flow {
        let answers = self.form.answers();
        let usual = ui.usual_name();
        let name = ui.text.read_person(answers.typed(self.name), &usual).unwrap_or(usual);
        let origin = answers.typed(self.seed).parse().map_or(Origin::Fresh, Origin::Chosen);
        ui.settings.name = Some(name.clone());
        Flow::begin_or_refuse(
            Setup::start(
                self.guest.as_slice(),
                origin,
                name,
                self.stable(),
                self.level(),
                &ui.surroundings.home,
            ),
            ui,
        )
    }

    /// Its robots, and beside them what it is good at and its cash.
    fn draw_robots(&self, canvas: &mut Canvas, mut area: Rect) {
        let (text, theme, rules) = (canvas.text, canvas.theme, Rules::built_in_career());
        let stable = self.stable();
        // Only so that each stable has faces of its own.
        let place = self.setup.career.ladder.stables.iter().position(|one| one.id == stable.id).unwrap_or(0);
        let starters = stable.robots(rules);
        let first = place * starters.len();
        let makers = rules.robots.makers.iter().cycle().skip(first);
        for ((starter, maker), id) in starters.iter().zip(makers).zip(first as u32..) {
            let mut robot = Robot::new(RobotId(id), maker.name, starter.power, Wear::ZERO);
            robot.build.weapon = Some(starter.weapon);
            let mut stand = area.cut_left(STAND_WIDTH).cut_left(portrait::WIDTH);
            portrait(&robot, rules, theme).draw(canvas, stand.cut_top(portrait::HEIGHT), 1);
            let label =
                say!(text, "setup-robot", weapon = text.weapon(starter.weapon), power = starter.power);
            canvas.put_centre(stand, format!("{} {label}", weapon_glyph(starter.weapon)));
        }
        let cash = say!(text, "setup-cash", cash = stable.cash(rules));
        canvas.put(area.cut_bottom(1), Line::styled(cash, theme.gold.bold()));
        canvas.paragraph(&mut area, &text.stable_line(stable), theme.strong);
    }

    fn draw_gadgets(&self, canvas: &mut Canvas, area: &mut Rect) {
        let (theme, stable) = (canvas.theme, self.stable());
        for (&id, (name, does)) in stable.gadgets.iter().zip(self.setup.gadgets(stable, canvas.text)) {
            let name = format!("{} {name}  ", icon(id, self.setup.career));
            let used = canvas.put(*area, Span::styled(name, theme.gold));
            let mut beside = *area;
            beside.cut_left(used.width);
            canvas.paragraph(&mut beside, &does, theme.base);
            area.cut_top(area.height - beside.height);
        }
    }
}

impl Screen for NewCareer {
    fn rules(&self) -> Option<Arc<Rules>> {
        Some(Arc::new(Rules::career()))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let title = match &self.guest {
            Some(guest) => say!(text, "title-career-with", guest = text.person(&guest.owner)),
            None => say!(text, "title-new-career"),
        };
        let mut inside = canvas.dialog(area, (74, 21), &title, &self.shortcuts(ui));
        self.form.draw(canvas, inside.cut_top(self.form.height() + 1));
        self.draw_robots(canvas, inside.cut_top(portrait::HEIGHT + 2).cut_top(portrait::HEIGHT + 1));
        self.draw_gadgets(canvas, &mut inside);
        inside.cut_top(1);
        if self.form.focus() == self.seed.place() {
            return canvas.paragraph(&mut inside, &say!(text, "about-career-seed"), theme.faint);
        }
        canvas.paragraph(&mut inside, &self.setup.describe_level(self.level(), text), theme.base);
        let notes = [self.setup.next_level(text), self.setup.closed_stables(text)];
        canvas.paragraph(&mut inside, &Vec::from_iter(notes.into_iter().flatten()).join(" "), theme.faint);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        let mut shortcuts = self.form.shortcuts("start");
        if !self.form.is_typing() {
            shortcuts.retain(|shortcut| shortcut.action != Action::Right);
            shortcuts.insert(1, Action::Right.called("change"));
        }
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match self.form.handle(input) {
            Progress::Pending => Flow::Stay,
            Progress::Cancelled => Flow::Close,
            Progress::Submitted => self.start(ui),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }
}
