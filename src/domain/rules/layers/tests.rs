use super::*;

#[test]
fn the_words_of_a_feat_may_be_in_any_case() {
    let with_a_feat = |keys: &str| {
        let feat = "[[career.feats]]\nid = 'own'\nname.en = 'Own'\nasks.en = 'Win.'\nleast = 2";
        format!("{feat}\n{keys}").parse::<Rules>().unwrap()
    };
    let loose = with_a_feat("terms = ['No Boost']\noccasion = ['HOUSE_RULE']\ncount = 'One Weapon'");
    assert_eq!(loose, with_a_feat("terms = ['no-boost']\noccasion = ['house-rule']\ncount = 'one-weapon'"));
}
