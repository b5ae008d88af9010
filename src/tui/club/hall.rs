//! The lobby's page, between its street and a sentence on the chosen entry, with the chat beside it.

use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::chat::Chat;
use super::code::BringCode;
use super::seated::Seated;
use super::street;
use crate::club::lobby::{Entry, Lobby, Next, Page, Spot};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::screens::{Flow, ReplayScreen, Screen, SettingsScreen, Title};
use crate::tui::ui::Ui;
use crate::tui::widgets::table::{Handled, List, Row, Table, cell, words};

const WIDEST: u16 = 140;
/// The least and the most columns of the page.
const PAGE_WIDTH: (u16, u16) = (52, 72);

pub struct Hall {
    lobby: Rc<Lobby>,
    /// As it was last drawn, so that a key means what the visitor saw.
    page: Page,
    spot: Spot,
    list: List,
    /// Until then the cursor stays on the first entry, whichever that becomes.
    has_moved: bool,
    /// Where the cursor was on the pages that lead here.
    trail: Vec<(Spot, List)>,
    chat: Chat,
    is_covered: bool,
}

impl Hall {
    pub fn new(lobby: Rc<Lobby>, ui: &Ui) -> Self {
        Self {
            page: lobby.page(&ui.text),
            spot: lobby.spot(),
            list: List::default(),
            has_moved: false,
            trail: Vec::new(),
            chat: Chat::new(Rc::clone(&lobby)),
            is_covered: false,
            lobby,
        }
    }

    fn chosen(&self) -> Option<&Entry> {
        self.list.chosen(&self.page.entries)
    }

    fn is_at_a_table(&self) -> bool {
        matches!(self.spot, Spot::Gathering(_))
    }

    fn refresh(&mut self, ui: &Ui) {
        let deed = self.chosen().filter(|_| self.has_moved).and_then(|entry| entry.deed.clone());
        let left = std::mem::replace(&mut self.spot, self.lobby.spot());
        self.page = self.lobby.page(&ui.text);
        if left != self.spot {
            self.turn_from(left);
        } else if let Some(place) =
            self.page.entries.iter().position(|entry| deed.is_some() && entry.deed == deed)
        {
            self.list.select(place as u32);
        }
    }

    fn turn_from(&mut self, left: Spot) {
        let list = std::mem::take(&mut self.list);
        self.has_moved = false;
        match self.trail.iter().position(|(spot, _)| *spot == self.spot) {
            // After a table, the front page has changed too much for the old place to mean anything.
            _ if matches!(left, Spot::Gathering(_) | Spot::Leaving(_)) => self.trail.clear(),
            Some(place) => {
                self.list = self.trail.drain(place..).next().map(|(_, list)| list).unwrap_or_default()
            }
            None => self.trail.push((left, list)),
        }
    }

    fn table(&self, ui: &Ui) -> Table {
        let theme = &ui.theme;
        let row = |(id, entry): (u32, &Entry)| {
            let (name, note) =
                if entry.stands_out { (theme.gold.bold(), theme.gold) } else { (theme.strong, theme.faint) };
            Row { id, cells: vec![cell(&entry.name).styled(name), cell(&entry.note).styled(note)] }
        };
        Table {
            columns: const { &[words("blank"), words("blank")] },
            rows: (0..).zip(&self.page.entries).map(row).collect(),
        }
    }

    fn choose(&mut self, ui: &mut Ui) -> Flow {
        let Some(deed) = self.chosen().and_then(|entry| entry.deed.clone()) else { return Flow::Stay };
        match self.lobby.carry_out(deed, &ui.text) {
            Ok(Next::Stay) => {}
            Ok(Next::Tell(words)) | Err(words) => ui.notice = Some(words),
            Ok(Next::Play(session)) => return Flow::open(Seated::new(*session, &self.lobby, ui)),
            Ok(Next::Replay(replay)) => return Flow::open(ReplayScreen::new(*replay, ui)),
            Ok(Next::AskCode(table)) => return Flow::open(BringCode::new(&self.lobby, table, ui)),
            Ok(Next::OwnGames) => return Flow::open(Title::new(ui)),
            Ok(Next::Settings) => {
                ui.settings.take_up_limits(&ui.surroundings.home);
                return Flow::open(SettingsScreen::new(ui));
            }
            Ok(Next::Speak(language)) => {
                ui.settings.language = Some(language);
                ui.follow_settings();
                ui.save_settings();
                (self.list, self.has_moved) = (List::default(), false);
            }
        }
        Flow::Stay
    }

    fn draw_header(&self, canvas: &mut Canvas, row: Rect) {
        let (text, theme, member) = (canvas.text, canvas.theme, self.lobby.member());
        canvas.tint(row, theme.bar);
        let mut row = row.padded(1);
        canvas.append(&mut row, Line::styled("Robot Arena  ", theme.gold.bold()));
        // A table is not woken when others come and go, so its count would be stale.
        if !self.is_at_a_table() {
            let count = say!(text, "lobby-here", count = member.people().len());
            let used = canvas.put_right(row, Line::styled(count, theme.accent.bold()));
            row.cut_right(used.width + 2);
        }
        canvas.put(row, Line::styled(text.person(&member.account().name), theme.strong));
    }

    fn draw_page(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mut inside = canvas.panel(area, &self.page.title);
        let mut lead = inside.padded(1);
        self.page.lead.iter().for_each(|sentence| canvas.paragraph(&mut lead, sentence, ui.theme.base));
        inside.cut_top(lead.y - inside.y);
        self.list.draw(canvas, inside, &self.table(ui), !self.chat.is_typing());
    }
}

impl Screen for Hall {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        self.draw_header(canvas, area.cut_top(1));
        street::draw(canvas, &mut area, &self.page, self.chosen(), &self.lobby.member().account().name);
        let mut area = area.middle(WIDEST, area.height);
        let mut foot = area.cut_bottom(2).padded(1);
        match (&self.page.to_copy, self.chosen()) {
            (Some(line), _) => canvas.paragraph(&mut foot, line, ui.theme.accent.bold()),
            (None, Some(entry)) => canvas.paragraph(&mut foot, &entry.about, ui.theme.base),
            (None, None) => {}
        }
        self.draw_page(canvas, area.cut_left((area.width / 2).clamp(PAGE_WIDTH.0, PAGE_WIDTH.1)), ui);
        let inside = canvas.panel(
            area,
            &say!(ui.text, if self.is_at_a_table() { "lobby-table-chat" } else { "lobby-chat" }),
        );
        if !self.chat.is_typing() {
            canvas.hit(area, Input::Act(Action::Chat));
        }
        self.chat.draw(canvas, inside.padded(1));
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        if self.chat.is_typing() {
            return Chat::shortcuts();
        }
        let back = (self.spot != Spot::Front).then(|| Action::Back.called("back"));
        let moves = [Action::Up.shown(), Action::Down.shown()].into_iter().chain(List::moves());
        [Action::Confirm.called("choose")]
            .into_iter()
            .chain(back)
            .chain(moves)
            .chain([Action::Chat.shown()])
            .collect()
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let mut flow = Flow::Stay;
        match input {
            _ if self.chat.handle(input, ui) => {}
            Input::Act(Action::Back) => self.lobby.back(),
            Input::SortBy(..) => {}
            _ => match self.list.handle(input, &self.table(ui)) {
                Handled::Chosen => flow = self.choose(ui),
                Handled::Moved => self.has_moved = true,
                Handled::No => {}
            },
        }
        flow
    }

    fn is_typing(&self) -> bool {
        self.chat.is_typing()
    }

    fn is_the_floor(&self) -> bool {
        true
    }

    fn keep_watch(&mut self, ui: &mut Ui) -> Flow {
        if self.lobby.member().dismissal().is_some() {
            return Flow::Quit;
        }
        match self.lobby.called_to_play(&ui.text) {
            Some(Ok(session)) => {
                self.is_covered = true;
                // What was being typed goes on being typed, or its letters would be moves.
                let chat = std::mem::replace(&mut self.chat, Chat::new(Rc::clone(&self.lobby)));
                return Flow::Switch(Box::new(Seated::new(*session, &self.lobby, ui).with(chat)));
            }
            Some(Err(why)) => ui.notice = Some(why),
            None => {}
        }
        if !self.is_covered {
            self.refresh(ui);
        }
        Flow::Stay
    }

    fn set_covered(&mut self, is_covered: bool, _: &mut Ui) {
        self.is_covered = is_covered;
        if !is_covered {
            self.lobby.come_back();
        }
    }
}
