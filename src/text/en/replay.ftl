# Looking back on a season.
review-title = The season, apart from luck
review-under-way = The coach is going through it.
review-opening = Began at
review-own-picks = Your picks
review-their-picks = Theirs
review-luck = Luck
review-sums = In wins: your teams were worth { $opening }, your picks gave away { $own }, your rivals' gave back { $theirs }, and luck { $lucky ->
    [yes] added
   *[no] took
} { $luck }. That makes { $won }.
review-lessons = The choices that cost most
review-no-lessons = No choice in a finished match cost as much as two points.
lesson-of = { $stage }, { $won ->
    [yes] won
   *[no] lost
}. { $words }
lesson-card = In the draft before it, { $card } on { $robot } gave { $best } against { $rival }, and your choice { $taken }.
lesson-power = Building up { $robots } at the workshop, with { $cost } that lay idle, would have begun at { $best }, not { $taken }.

## What was chosen
beat-visit = You go to { $stop }.
beat-leave = You leave without doing anything.
beat-wait = You pass.
beat-ready = You are ready, with this team.
beat-pick = { $entrant }: { $taken } for the match. { $slip ->
    [yes] The best pick had { $best }.
   *[no] Nothing was better.
}
timeline-night = N{ $day }
timeline-semi-final = Semi

## One match as a file
export-written = The match is in { $path }. A friend watches it with `robot-arena replay FILE`, and `--asciicast` makes a recording of it.
export-no-match = There is no finished match of yours here. Step to one.
do-next-lesson = costly
do-overview = overview
do-export = export
do-next-round = round
plain-review = the choices that cost most
plain-reviewed-match = { $stage }, { $won ->
    [yes] won
   *[no] lost
} against { $rival }: began at { $opening }; your picks { $own }; theirs { $theirs }; luck { $luck }.
plain-export = save this match as a file
plain-cards-dealt = On offer: { $cards }.
