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

#[test]
fn every_built_in_icon_is_its_own_and_narrow_with_an_ascii_stand_in() {
    let rules = Rules::career();
    let mut seen = Vec::from(["✶", "⌐", "◢", "▲", "●", "○"]);
    for icon in rules.career.as_ref().unwrap().gadgets.iter().map(|gadget| gadget.icon.as_str()) {
        // Whatever can be an emoji is two cells wide with this selector.
        assert_eq!(
            ratatui::text::Span::raw(format!("{icon}\u{fe0f}")).width(),
            1 + usize::from(icon == "#"),
            "{icon}"
        );
        let stand_in = crate::terminal::ascii::spell(icon);
        assert!(stand_in.len() == 1 && stand_in != "?" && !seen.contains(&icon), "{icon}");
        seen.push(icon);
    }
}

fn modded(rows: &[&str]) -> Result<Gadget, crate::domain::rules::RulesError> {
    let rules: Rules =
        format!("career.gadgets = [{{ id = 'starting-pistol', picture = {rows:?} }}]").parse()?;
    Ok(rules.career.unwrap().gadget("starting-pistol".parse().unwrap()).unwrap().clone())
}

#[test]
fn a_mods_picture_takes_the_place_of_the_games_own_in_every_colour_that_is_allowed() {
    let (theme, mut rows) = (Theme::new(ThemeName::Dark, false), ["............"; 8]);
    (rows[0], rows[7]) = ("OGSBPogsbpYC", "WLd.........");
    let bitmap = bitmap_of(&modded(&rows).unwrap(), &theme);
    let painted = bitmap.rows.iter().map(|row| row.iter().flatten().count());
    assert_eq!(Vec::from_iter(painted), [12, 0, 0, 0, 0, 0, 0, 3]);
}

#[test]
fn a_picture_of_the_wrong_size_or_letters_is_refused_with_its_row() {
    let with_third = |row| [&["YYYYYYYYYYYY"; 2][..], &[row], &["YYYYYYYYYYYY"; 5]].concat();
    for (rows, key, problem) in [
        (vec!["YYYYYYYYYYYY"; 7], "picture", "has 7 rows, but needs 8"),
        (with_third("YYY"), "picture[2]", "has 3 pixels, but needs 12"),
        (with_third("YYYYY YYYYYY"), "picture[2]", "has ' ', which is no colour"),
        (with_third("YYYYYYYYYYé"), "picture[2]", "has 'é', which is no colour"),
    ] {
        let error = modded(&rows).unwrap_err();
        assert!(error.key.ends_with(key) && error.problem.starts_with(problem), "{error}");
    }
}

#[test]
fn a_plaque_fills_only_what_is_clear_and_has_gold_corners() {
    let theme = Theme::new(ThemeName::Dark, false);
    let bare = Bitmap::painted(pixels_of("zombie-mode").unwrap(), |pixel| paint(pixel, &theme));
    let rows = on_a_plaque(bare.clone(), theme.legend.bg, &theme).rows;
    assert_eq!([rows[0][0], rows[7][11]], [theme.gold.fg; 2]);
    assert_eq!([rows[3][0], rows[3][4]], [theme.legend.bg, bare.rows[3][4]]);
    assert!(rows.iter().flatten().all(Option::is_some));
}
