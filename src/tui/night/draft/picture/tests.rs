use super::*;
use crate::domain::rules::Rules;
use crate::store::settings::ThemeName;

#[test]
fn every_built_in_gadget_and_family_has_a_whole_picture_of_its_own() {
    let (rules, theme) = (Rules::career(), Theme::new(ThemeName::Dark, false));
    let gadgets = &rules.career.as_ref().unwrap().gadgets;
    let families = gadgets.iter().map(|gadget| <&str>::from(gadget.family).to_owned());
    let names: std::collections::BTreeSet<String> =
        gadgets.iter().map(|gadget| gadget.id.to_string()).chain(families).collect();
    let mut seen = Vec::new();
    for name in names {
        let pixels = pixels_of(&name).unwrap_or_else(|| panic!("draw {name} in pictures.txt"));
        let widths: Vec<usize> = pixels.split(' ').map(str::len).collect();
        assert_eq!(widths, [usize::from(WIDTH); 2 * HEIGHT as usize], "{name}");
        let is_known = |pixel| ". ".contains(pixel) || paint(pixel, &theme).is_some();
        assert!(pixels.chars().all(is_known) && !seen.contains(&pixels), "{name}");
        seen.push(pixels);
    }
}
