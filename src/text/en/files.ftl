## Saves and other files.

store-missing = There is no save at { $path }.
store-locked = { $path } is open in another game. Close that one first.
store-damaged = { $path } is damaged and cannot be read. It has not been changed.
store-newer = { $path } was written by a newer Robot Arena. Upgrade to open it.
store-exists = { $path } already exists. Choose another name.
store-too-large = { $path } is larger than the game can read.
store-bad-slot-name = A save's name may have up to 40 letters, digits, spaces, - and _.
store-no-home = There is no folder for saves. Set ROBOT_ARENA_HOME to one.
store-unreadable = { $path } cannot be read. Check its permissions.
store-unwritable = { $path } cannot be written. Check the disk's space and the folder's permissions.
save-failing = NOT SAVED: check the disk and the folder. The last save is intact; retrying.
save-recovered = The save was damaged, so its backup was opened. The damaged file is kept beside it.
save-rescued = The game was saved to { $path } instead: move that file somewhere safe.
saved-as = Saved. Continue with: robot-arena load { $save }
settings-unreadable = Using the default settings. { $problem }

saving-to = Now saving to { $path }
saves-none = There is no saved game yet. Games save themselves as you play.
saves-folder = Saves are in { $path }
save-finished = finished
save-unreadable = unreadable
save-demo = Demo season
