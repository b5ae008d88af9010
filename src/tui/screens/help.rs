//! Help: the keys of the screen below, and the manual.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Flow, Screen};
use crate::domain::career::build::OwnedGadget;
use crate::domain::rules::{CareerRules, Rules};
use crate::text::{FamilyPage, Page, say};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Prominence, Shortcut, Zone};
use crate::tui::ui::Ui;
use crate::tui::widgets::reader::Reader;
use crate::tui::widgets::table::List;
use crate::tui::widgets::turn;

pub struct Help {
    /// The keys of each action, and what it does.
    keys: Vec<(String, String)>,
    /// Each page's title and lines.
    manual: Vec<(String, Vec<Line<'static>>)>,
    /// 0 is the keys; the manual follows.
    page: usize,
    reader: Reader,
}

const WIDTH: u16 = 74;

impl Help {
    pub fn new(shortcuts: &[Shortcut], rules: Option<&Rules>, ui: &Ui) -> Self {
        // Where an action is offered twice, the later words are the fuller ones.
        let is_last = |&(place, shortcut): &(usize, &Shortcut)| {
            shortcuts[place + 1..].iter().all(|later| later.action != shortcut.action)
        };
        let told = shortcuts
            .iter()
            .enumerate()
            .filter(is_last)
            .map(|(_, shortcut)| shortcut)
            .filter(|shortcut| shortcut.prominence != Prominence::Silent);
        let keys = told
            .map(|shortcut| {
                (
                    ui.keys.names_among(shortcut.action, shortcuts, &ui.text).join(" "),
                    shortcut.describe(&ui.text),
                )
            })
            .collect();
        let manual = rules.map_or_else(|| both_manuals(ui), |rules| manual(rules, ui));
        Self { keys, manual, page: 0, reader: Reader::default() }
    }

    fn titles(&self, ui: &Ui) -> Vec<String> {
        let manual = self.manual.iter().map(|(title, _)| title.clone());
        [say!(ui.text, "page-keys")].into_iter().chain(manual).collect()
    }

    fn lines(&self, ui: &Ui) -> Vec<Line<'static>> {
        let theme = &ui.theme;
        if let Some((_, lines)) = self.page.checked_sub(1).and_then(|page| self.manual.get(page)) {
            return lines.clone();
        }
        let (left, right) = self.keys.split_at(self.keys.len().div_ceil(2));
        let entry = |(keys, does): &(String, String)| {
            [Span::styled(format!("{keys:>9} "), theme.accent), Span::raw(format!("{does:<27}"))]
        };
        let rows = left
            .iter()
            .enumerate()
            .map(|(row, first)| [first].into_iter().chain(right.get(row)).flat_map(entry).collect::<Line>());
        rows.chain([Line::default()])
            .chain(wrap(&say!(ui.text, "help-amounts"), WIDTH, theme.faint))
            .collect()
    }
}

fn spaced(paragraphs: &[String], ui: &Ui) -> Vec<Line<'static>> {
    let lines =
        |paragraph: &String| wrap(paragraph, WIDTH, ui.theme.base).into_iter().chain([Line::default()]);
    paragraphs.iter().flat_map(lines).collect()
}

fn manual(rules: &Rules, ui: &Ui) -> Vec<(String, Vec<Line<'static>>)> {
    let pages = ui.text.manual(rules).into_iter().map(|(title, paragraphs)| (title, spaced(&paragraphs, ui)));
    let gadgets =
        rules.career.as_deref().map(|career| (say!(ui.text, "page-gadgets"), gadget_page(career, ui)));
    pages.chain(gadgets).collect()
}

/// A page for each mode, with its whole manual under headings.
fn both_manuals(ui: &Ui) -> Vec<(String, Vec<Line<'static>>)> {
    let section = |(title, paragraphs): &Page| {
        [Line::styled(title.to_uppercase(), ui.theme.accent)].into_iter().chain(spaced(paragraphs, ui))
    };
    ui.text.manuals().map(|(mode, pages)| (mode, pages.iter().flat_map(section).collect())).into()
}

/// Each family's sets and gadgets: a gadget's name and kind, and then what it does.
fn gadget_page(career: &CareerRules, ui: &Ui) -> Vec<Line<'static>> {
    const INDENT: &str = "    ";
    let Ui { text, theme, .. } = ui;
    let mut lines = Vec::new();
    for FamilyPage { name, sets, gadgets } in text.family_pages(career) {
        lines.push(Line::styled(name.to_uppercase(), theme.accent));
        lines.extend(sets.iter().flat_map(|set| wrap(set, WIDTH, theme.base)));
        for gadget in gadgets {
            let name = format!("  {} {}  ", gadget.icon, text.gadget_name(gadget.id, career));
            let kind = Span::styled(text.gadget_kind(gadget), theme.faint);
            lines.push(Line::from(vec![Span::styled(name, theme.gold), kind]));
            let own_words = text.gadget_text(gadget.id, career);
            let does = text.gadget_line(OwnedGadget::new(gadget.id), career);
            let all = [(does, theme.base)].into_iter().chain(own_words.map(|words| (words, theme.faint)));
            for mut line in all.flat_map(|(words, style)| wrap(&words, WIDTH - INDENT.len() as u16, style)) {
                line.spans.insert(0, Span::raw(INDENT));
                lines.push(line);
            }
        }
        lines.push(Line::default());
    }
    lines
}

impl Screen for Help {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mut inside = canvas.dialog(
            area,
            (WIDTH, area.height.saturating_sub(2).min(28)),
            &say!(ui.text, "title-help"),
            &self.shortcuts(ui),
        );
        canvas.pages(inside.cut_top(1), &self.titles(ui), self.page);
        self.reader.draw(canvas, inside, self.lines(ui));
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        use Action::*;
        [
            Right.called("next-page"),
            Back.called("back"),
            Left.silent(),
            Next.silent(),
            Previous.silent(),
            Confirm.silent(),
        ]
        .into_iter()
        .chain(List::moves())
        .collect()
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let pages = self.titles(ui).len();
        let page = match input {
            Input::Act(Action::Back | Action::Confirm) => return Flow::Close,
            Input::Act(Action::Right | Action::Next) => turn(self.page, pages, true),
            Input::Act(Action::Left | Action::Previous) => turn(self.page, pages, false),
            Input::Pick(Zone::Page, page) => page as usize % pages,
            _ => self.page,
        };
        if std::mem::replace(&mut self.page, page) == page {
            self.reader.handle(input)
        } else {
            self.reader = Reader::default()
        }
        Flow::Stay
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
