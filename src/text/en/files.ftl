## Saves and other files.

store-missing = There is no save at { $path }.
store-locked = { $path } is open in another game. Close that one first.
store-damaged = { $path } is damaged and cannot be read. It has not been changed.
store-newer = { $path } was written by a newer Robot Arena. Upgrade to open it.
store-exists = { $path } already exists. Choose another name.
store-too-large = { $path } is larger than the game can read.
store-bad-slot-name = A save's name starts with a letter or digit, and may have up to 40 letters, digits, spaces, - and _.
store-no-home = There is no folder for saves. Set ROBOT_ARENA_HOME to one.
store-unreadable = { $path } cannot be read. Check its permissions.
store-unwritable = { $path } cannot be written. Check the disk's space and the folder's permissions.
store-read-only = { $path } is read-only, so it was left as it is. Make it writable to store changes.
store-no-room = You have stored all that this server allows. Delete one of your saves to go on.
store-no-thread = { $path } cannot be saved, since the system would start no thread. Close some programs.
file-damaged-at = { $path } is damaged at line { $line }, so it was left as it is. Mend that line, or move the file away.
file-not-text = { $path } is damaged or in another encoding at line { $line }, so it was left as it is. Save it as UTF-8, or move the file away.
save-failing = NOT SAVED: check the disk and the folder. The last save is intact; retrying.
save-recovered = { $path } was damaged, so its backup was opened.
save-shortened = { $path } is damaged, so the game ends at step { $step }. If you have a sound copy, load that.
save-torn = This save was cut off while it was written or copied, so it ends at its last whole move.
save-damage-kept = The damaged file is kept as { $path }.
save-other-play = This save's backup held play that the save lacks. To go on from there, load { $path }.
save-seasons-lost = This save lacks { $count ->
        [one] season
       *[other] seasons
    } { $seasons }, which cannot be replayed. If it came with an archives folder, put that beside it.
save-moved-to-town = Your Career has moved to town: a day is now three stops, and each winter your money buys perks or is lost.
save-archive-lost = { $path } is missing, so this game's early days cannot be replayed. Put its archives folder beside it.
save-kept-aside = Another file, or a damaged one, was in this save's place. It is kept as { $path }
tail-unused = Some moves beside this save could not be used, so it may end early. They are in { $path }.
save-rescued = The game was saved to { $path } instead: move that file somewhere safe.
saved-as = Saved. Continue with: robot-arena load { $save }
settings-unreadable = Using the default settings. { $problem }
settings-mistakes = Some of { $path } was not used.
settings-not-toml = Line { $line } should read key = "value". No change is stored until it does.
settings-misspelt-key = Line { $line }: { $key } is not a setting. Did you mean { $nearest }?
settings-unknown-key = Line { $line }: { $key } is not a setting. Remove it.
settings-bad-value = Line { $line }: { $key } takes a value such as { $examples }.
settings-more-mistakes = Other mistakes: { $count }.

saving-to = Now saving to { $path }
saves-none = There is no saved game yet. Games save themselves as you play.
saves-folder = Saves are in { $path }
save-finished = finished
save-career = Season { $season }, { $division }, { $stage }
save-career-place = { $spoken ->
    [yes] { $place }, record { $won }–{ $lost }
   *[no] { $place } ({ $won }–{ $lost })
}
save-career-day = day { $day }
save-career-semi-finals = semi-finals
save-career-final = final
save-unreadable = unreadable
save-demo = Demo season

do-rename = rename
do-delete = delete
do-undo = undo
title-rename = Rename { $name }
saves-rename = Rename a save
saves-delete = Delete a save
saves-undo = Undo the deletion of { $name }
save-renamed = It is now called { $name }.
save-deleted = Deleted { $name }. You can undo this.
save-restored = The save is back, as { $name }.

unranked-unverified = fails verification
unranked-repeated-seed = repeated seed

## A Career's result, to paste to a friend. `form` has a letter for each match.

share-career =
    Robot Arena Career: { $champion ->
        [yes] champion
       *[no] { $place } of { $players }
    }
    { $form }
