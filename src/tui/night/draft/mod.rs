//! The draft: one gadget of a few, or the cash.

mod card;
pub mod picture;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::refit::picker::{self, centred_buttons};
use super::refit::stable::{robot_name, slot_icon};
use crate::domain::command::Command;
use crate::domain::view::View;
use crate::session::career::draft::{Alternative, Card, cards, heading};
use crate::text::say;
use crate::tui::canvas::{Canvas, width_of, wrap};
use crate::tui::career::builds::sets_explained;
use crate::tui::dialogs::Guide;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::card::Cursor;
use card::Face;

#[derive(Default)]
pub struct DraftPane {
    /// In a replay, where its buttons would do nothing.
    is_watched: bool,
    cursor: Cursor,
    /// By the number of fresh drafts before it.
    deal_shown: Option<u32>,
}

/// What the other side has drafted so far, in one row.
fn draw_opposition(canvas: &mut Canvas, row: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(other) = view.others().next() else { return };
    let mut line =
        Line::styled(say!(text, "exhibition-against", name = text.player(view, other.id)) + " ", theme.faint);
    for robot in other.robots {
        line.extend(robot_name(robot, scene));
        line.push_span(" ");
        line.extend(robot.build.gadgets.iter().map(|&gadget| slot_icon(Some(gadget), scene)));
        line.push_span("  ");
    }
    canvas.put_centre(row, line);
}

/// What takes the place of the heading's word on the locker, if it fits its row.
fn remark_on(card: &Card, width: u16, Scene { view, text, .. }: &Scene) -> Option<String> {
    let copy = card.prospect.copy.map(|_| say!(text, "copy-needs-no-room"));
    let set = card.set_brought(view, text).map(|set| format!("★ {set}"));
    copy.or(set).filter(|remark| width_of(&Line::raw(remark)) <= width)
}

/// All that a card has no room for.
fn guide_to(card: &Card, scene: &Scene) -> Intent {
    const WIDTH: u16 = 74;
    let (Scene { view, text, theme, .. }, prospect) = (scene, card.prospect);
    let Some(career) = view.career() else { return Intent::Stay };
    let mut facts = Vec::from_iter(prospect.phrases(view, text).into_iter().map(|phrase| phrase.words));
    facts.extend(card.goes_with(usize::MAX, view, text));
    facts.extend(text.gadget_text(card.gadget.id, career));
    let recipe = (!prospect.recipes(view, text).is_empty()).then(|| say!(text, "recipe-where"));
    let tally = prospect.tally(view);
    let notes = tally.map(|_| say!(text, "sets-how")).into_iter().chain(recipe);
    let mut parts = vec![
        wrap(&text.gadget_line(prospect.gadget, career), WIDTH, theme.strong),
        facts.iter().flat_map(|fact| wrap(fact, WIDTH, theme.base)).collect(),
        tally.map(|tally| sets_explained(tally, WIDTH, scene)).unwrap_or_default(),
        notes.flat_map(|note| wrap(&note, WIDTH, theme.faint)).collect(),
    ];
    parts.retain(|part| !part.is_empty());
    Intent::open(Guide::new(text.owned_gadget(prospect.gadget, career), WIDTH, parts.join(&Line::default())))
}

fn shortcut_for(alternative: Alternative) -> Shortcut {
    match alternative {
        Alternative::Cash(_) => Action::Cash.listed().called("take-cash"),
        Alternative::Redraft(_) => Action::Redraft.listed().called("fresh-draft"),
    }
}

impl DraftPane {
    /// With its cursor on the card that was taken.
    pub fn watched(chosen: Option<&Command>, view: &View) -> Self {
        let taken = match chosen {
            Some(&Command::Draft { gadget }) => gadget,
            Some(&Command::DraftOnto { gadget, .. }) => Some(gadget),
            _ => None,
        };
        let place = view.me().stable.draft.iter().position(|card| Some(card.gadget.id) == taken);
        Self { is_watched: true, cursor: Cursor::at(place.unwrap_or(0)), deal_shown: None }
    }
}

impl Pane for DraftPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, aids, .. } = scene;
        let cards = cards(view, *aids);
        let mut faces = Vec::new();
        for card in &cards {
            let tuned = || card.gadget.is_tuned.then(|| (say!(text, "draft-tuned"), theme.good));
            let mark = card.salvage_mark(view, text).map(|mark| (mark, theme.gold.bold())).or_else(tuned);
            faces.push(Face { card, mark });
        }
        let chosen = self.cursor.among(faces.len());
        let mut heading = heading(view, *aids, text);
        let remark = cards.get(chosen).and_then(|card| remark_on(card, area.width, scene));
        if let Some((last, remark)) = heading.iter_mut().skip(1).last().zip(remark) {
            *last = remark;
        }
        let row = card::draw_spread(canvas, area, &heading, (&faces, chosen), scene);
        let button = |alternative| match alternative {
            Alternative::Cash(cash) => (Action::Cash, say!(text, "draft-cash", cash = cash)),
            Alternative::Redraft(price) => (Action::Redraft, say!(text, "draft-fresh", price = price)),
        };
        let buttons: Vec<_> = Alternative::all(view).into_iter().map(button).collect();
        if buttons.is_empty() {
            return draw_opposition(canvas, row, scene);
        }
        if !self.is_watched {
            centred_buttons(canvas, row, &buttons);
        }
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let mut shortcuts = vec![Action::Confirm.called("take-card"), Action::Right.called("next-card")];
        shortcuts.push(Action::Rules.called("read-card"));
        shortcuts.extend(Alternative::all(&scene.view).into_iter().map(shortcut_for));
        shortcuts.extend([Action::Left.silent(), Action::Up.silent(), Action::Down.silent()]);
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let cards = cards(&scene.view, scene.aids);
        if input == Input::Act(Action::Rules) {
            return cards
                .get(self.cursor.among(cards.len()))
                .map_or(Intent::Stay, |card| guide_to(card, scene));
        }
        if let Some(card) = self.cursor.handle(input, &cards) {
            // In an exhibition the next pick is another person's.
            self.cursor = Cursor::default();
            return picker::follow(card.take(&scene.view, scene.text));
        }
        let is_asked_for = |&one: &Alternative| input == Input::Act(shortcut_for(one).action);
        let chosen = Alternative::all(&scene.view).into_iter().find(is_asked_for);
        chosen.map_or(Intent::Stay, |alternative| alternative.take(&scene.view, scene.text).into())
    }

    fn take_flourish(&mut self, view: &View) -> bool {
        let deal = view.me().stable.redrafts;
        self.deal_shown.replace(deal) != Some(deal)
    }
}
