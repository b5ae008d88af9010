# Playing with friends.
item-friends = Friends
note-friends = one match for two, and stables to swap
pastime-draft = Draft a match
pastime-challenge = Play a friend's stable
pastime-invite = Invite a friend to a Career
pastime-share = Share your stable
about-pastime-draft = Two people at this keyboard take turns to pick gadgets, and then fight. It takes about five minutes, and needs no Career.
about-pastime-challenge = Paste their code, and play one match against it. The computer picks for them, unless they are here.
about-pastime-invite = Their stable becomes a rival in a new Career, as strong as the others, and follows you up the divisions.
about-pastime-share = Gives a short code for the team of one of your Careers.
about-the-draft = You start with equal robots. Each pack has four gadgets: one of you takes one, and the other picks from what is left. Who goes first changes with each pack. Then you may move your gadgets, and the match begins.
about-code = Paste your friend's code, or the whole message that holds it. The name of a file that holds it will do too, or that of a Career's save.
entry-friend = Friend's name
entry-code = Their code
entry-own-stable = Your stable
entry-handicap = Handicap
handicap = { $some ->
    [yes] even the odds
   *[no] none
}
handicap-offer = { $name }'s stable is the weaker. Fighting at { $times } would make it an even match.
exhibition-series = Matches: { $name } { $score } { $other }
entry-their-picks = Their picks
their-picks = { $here ->
    [yes] by your friend, here
   *[no] by the computer
}
friend-unnamed = Guest
title-career-with = A new Career, with { $guest }
unranked-guests = guests
guest-says = { $cue ->
    [greeting] You asked for this. I brought my own robots.
    [gloat] I will be mentioning this the next time we talk.
   *[sulk] It is the scaling. At home these robots are unbeatable.
}

## A stable and its code
stable-of = { $owner }'s stable, { $division }
stable-borrowed = a borrowed one
stable-lent = You have no Career, so you play with a borrowed stable.
stable-none = You have no Career yet, and so no stable to share. Start one first.
stable-to-copy = Hold Shift to select it with the mouse. It is printed again when you quit.
stable-written = It is also in { $path }.
do-other-career = another Career
code-not-one = That is neither a stable's code nor a file that holds one. A code begins with ra1- or ra2-; copy it from its start.
code-no-file = There is no file at { $path }. Check its name, or give the code itself.
code-not-a-career = That save is not a Career's, so it has no stable to share. Choose a Career.
code-newer = That code is from a newer version of Robot Arena. Update the game to use it.
code-too-long = That is too long to search for a stable's code. Copy the code alone.
code-several = That holds the codes of several stables. Copy only the one that you want.
code-ambiguous = That code does not tell the gadget { $one } from { $other }, and these rules have both. Ask for a new code, made with this version of the game.
code-rest = That code is cut short. Give the rest of it, or press Enter if you have pasted that already.
code-cut = That code is cut short. Copy it again, to its last character.
code-edited = That code has been changed since it was made. Copy it again, or ask for a new one.
code-illegal = These rules do not allow that stable: { $cause }. Ask for one from a Career under the same rules.
illegal-division = there is no division { $tier }
illegal-team = it has { $robots ->
    [one] 1 robot
   *[other] { $robots } robots
}, and a team has from 1 to 3
illegal-power = { $robot } has power { $power }, and its division allows up to { $cap }
illegal-wear = { $robot } is in no condition to fight
illegal-slots = { $robot } has { $gadgets ->
    [one] 1 gadget
   *[other] { $gadgets } gadgets
} in { $slots ->
    [one] 1 slot
   *[other] { $slots } slots
}
illegal-gadget = { $robot } has a gadget that is unknown here
illegal-twice = { $robot } has the same gadget twice

## An exhibition
exhibition = Exhibition
save-exhibition = { $over ->
    [yes] exhibition, finished
   *[no] exhibition
}
exhibition-turn = { $decision ->
    [draft] { $name } takes a card
    [refit] { $name } refits
   *[match] { $name } picks
}
exhibition-pack = Pack { $pack } of { $packs }. { $first ->
    [yes] Take one; { $next } picks from the rest.
   *[no] Take one of those that are left.
}
exhibition-against = Against { $name }:
rival-guest = A friend's stable, here as your guest.
entry-friend-if-other = Call them
event-taken = { $who } took { $name }.
refit-for-exhibition = Against { $rival }. Gadgets can be moved until the match.
exhibition-coach = Coach, to { $name }: “{ $words }”
exhibition-luck = { $name } began at { $opening }. Slips: { $name } { $own }, { $other } { $theirs }. Luck: { $name } won { $won ->
    [one] 1 round
   *[other] { $won } rounds
}, with { $expected } expected.
do-rematch = rematch
plain-rematch = Rematch
plain-both-teams = Both teams
refused-exhibition_only = That belongs to an exhibition's draft. In a Career, draft a gadget and fit it in the refit.
refused-not_in_an_exhibition = An exhibition has no money and no days. Draft, move gadgets or pick a robot.
