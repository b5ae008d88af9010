# What gadgets come to together, and the season's house rules and champion.

## Sets
set-step = { $spoken ->
    [yes] { $family } from { $before } to { $count }
   *[no] { $family } { $before }→{ $count }
}
set-count = { $spoken ->
    [yes] { $family } { $count } of { $needs }
   *[no] { $family } { $count }/{ $needs }
}
set-lost = { $figure }: loses { $name }
set-explained = { $name } ({ $needs } { $family }). { $line }
set-held = { $own ->
    [yes] Your set { $set }.
   *[no] Their set { $set }.
}
set-near = { $own ->
    [yes] You are one gadget short of { $sets }.
   *[no] They are one gadget short of { $sets }.
}
set-completed = Set complete! { $name }. { $line }.
set-banner = Set complete
set-brought = Set: { $name }
set-ahead = { $name } at { $needs }
sets-title = Sets, traits and house rules
sets-how = Different gadgets of one family, on the three who fight, make a set.
do-read-sets = sets
do-read-card = details

## What a gadget would come to. Each must fit two rows of 18 cells.
copy-tunes = Tunes yours
copy-sold = Yours is tuned: sold for { $price }
copy-needs-no-room = It goes into the one that you have, and needs no room.
recipe-held = Fuses with your { $partner }
recipe-family = Fuses with some { $family } gadget
recipe-icon = Fuses with { $icon }
recipe-where = A forge fuses a recipe's two gadgets into a legend.
count-now = Now { $size }
count-now-between = Now { $least } to { $most }
perk-from-the-reserve = Perk works in reserve
maker-trait = { $name } (maker's trait, at night): { $line }

## The forge
fusion-choice = Fuse { $one } and { $other } into { $legend }
fusion-on-the-map = your { $one } and { $other } make { $legend }
fusion-banner = A legend is forged

## House rules
house-badge = House rule
house-next = House rule: { $name }. { $line }.
house-tonight = house rule: { $name }. { $line }
house-night = night { $day }
house-final = the final
house-in-a-line = House rules: { $rules }.
house-title = House rule for { $when }: { $name }

## The champion
champion-mark = Reigning champion
champion-title = Reigning champion: { $name }
champion-is = { $name } is the reigning champion.
champion-met = You meet on night { $day }.
champion-signature = Signature: { $gadgets }.

## Two slots of one robot
place-swap = on { $robot }, changing slots with { $gadget }
missed-reordering = Swapping the slots of { $gadget } and { $other } on { $robot }
