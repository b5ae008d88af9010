use std::collections::BTreeSet;

use strum::VariantArray;

use super::building::{PICTURES, Size};
use crate::domain::rules::StopKind;
use crate::store::settings::ThemeName;
use crate::tui::theme::Theme;
use crate::tui::widgets::bitmap::{paint, picture_in};

#[test]
fn every_kind_of_stop_has_whole_buildings_whose_outlines_are_its_own() {
    let (theme, mut outlines) = (Theme::new(ThemeName::Dark, false), BTreeSet::new());
    for (&kind, size) in StopKind::VARIANTS.iter().flat_map(|kind| [(kind, Size::Small), (kind, Size::Large)])
    {
        let name = format!("{}-{}", <&str>::from(kind), <&str>::from(size));
        let pixels = picture_in(PICTURES, &name).unwrap_or_else(|| panic!("draw {name} in buildings.txt"));
        let widths: Vec<usize> = pixels.split(' ').map(str::len).collect();
        assert_eq!(widths, vec![usize::from(size.width()); 2 * usize::from(size.height())], "{name}");
        assert!(
            pixels.chars().all(|pixel| ". FKk".contains(pixel) || paint(pixel, &theme).is_some()),
            "{name}"
        );
        assert!(outlines.insert(Vec::from_iter(pixels.chars().map(char::is_uppercase))), "{name}");
    }
}
