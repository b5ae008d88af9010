## What the rivals of a Career say. In a memory, `$won` and `$lost` are the speaker's matches against the player.

rival-says = { $who }: "{ $words }"

memory-all-rounder = { $standing ->
    [ahead] { $won } to { $lost }, I believe. I keep notes.
    [behind] You lead { $lost } to { $won }. I have made changes.
   *[level] { $won } each. Shall we settle it?
}
memory-dealer = { $standing ->
    [ahead] My favourite customer! { $won } to { $lost }, isn't it?
    [behind] { $lost } to { $won }. You owe me, friend.
   *[level] { $won } each. Make me an offer.
}
memory-trader = { $standing ->
    [ahead] { $won } to { $lost }. You pay a steady dividend.
    [behind] Down { $won } to { $lost }, so I am due a rally.
   *[level] { $won } each. I hate a flat market.
}
memory-grinder = { $standing ->
    [ahead] { $won } to { $lost }. Same again, then.
    [behind] { $lost } to { $won }. I've not slept since.
   *[level] { $won } each. I can do this all year.
}
memory-gambler = { $standing ->
    [ahead] { $won } to { $lost }! You're my lucky charm.
    [behind] { $lost } to { $won }? Double or nothing.
   *[level] { $won } each. Heads I win.
}

voice-marla = { $cue ->
   *[greeting] I have a plan for each of your three.
    [gloat] Page four of the plan. You were on time.
    [sulk] That was not in the plan. It will be.
}
voice-gus = { $cue ->
   *[greeting] Lovely robots. What will you take for the pieces?
    [gloat] No hard feelings. Need a spare arm?
    [sulk] They were like that when I got them.
}
voice-priya = { $cue ->
   *[greeting] I have you down as overvalued.
    [gloat] The market has spoken.
    [sulk] A correction. Nothing structural.
}
voice-bruno = { $cue ->
   *[greeting] These dents are older than you are.
    [gloat] They don't make them like they used to.
    [sulk] One more dent. It'll buff out.
}
voice-dot = { $cue ->
   *[greeting] I found a penny this morning. You're doomed.
    [gloat] Told you. The penny.
    [sulk] It must have been somebody else's penny.
}
voice-kenji = { $cue ->
   *[greeting] I have studied your robots. Twice.
    [gloat] You lean left. Everybody knows now.
    [sulk] I shall have to study them a third time.
}
voice-amp = { $cue ->
   *[greeting] May your fuses be forgiven.
    [gloat] Go in peace. Or in pieces.
    [sulk] The current moves in mysterious ways.
}
voice-timmy = { $cue ->
   *[greeting] Mum says I can stay up for this one!
    [gloat] Did you see that? Did you SEE that?
    [sulk] Best of five? Please?
}
voice-nan = { $cue ->
   *[greeting] Have a biscuit, dear. You'll need your strength.
    [gloat] There, there. I'll knit it a new wheel.
    [sulk] And after I gave you a biscuit.
}
voice-ledger = { $cue ->
   *[greeting] I have already written you off.
    [gloat] You will receive my invoice.
    [sulk] I shall claim this against tax.
}
voice-zola = { $cue ->
   *[greeting] Try to keep up.
    [gloat] Was that your top speed?
    [sulk] I blinked. That's all that happened.
}
voice-sarge = { $cue ->
   *[greeting] You call that a line-up? Stand up straight!
    [gloat] Dismissed.
    [sulk] Fifty laps. All three of them. Now.
}
voice-twins = { $cue ->
   *[greeting] We're going to win. (We are.)
    [gloat] That was my idea. (It was mine.)
    [sulk] That was his idea. (It was not.)
}
voice-doc = { $cue ->
   *[greeting] This may sting a little.
    [gloat] Two new bearings, and call me in the morning.
    [sulk] I would like a second opinion.
}
voice-magda = { $cue ->
   *[greeting] Ooh. Is that one bolted on?
    [gloat] I'll just keep this bit, shall I?
    [sulk] Count your screws before you go.
}
voice-wrecks = { $cue ->
   *[greeting] It's meant to be on fire.
    [gloat] Ha! And I only lost one eyebrow!
    [sulk] Worth it. What a noise!
}
voice-inez = { $cue ->
   *[greeting] I'm on the way up. Mind your head.
    [gloat] And that is what a trend looks like.
    [sulk] Buy me now. I'll never be this cheap again.
}
voice-coach = { $cue ->
   *[greeting] One round at a time. That's all it is.
    [gloat] Credit to the lads. They gave it everything.
    [sulk] We go again on Monday.
}
voice-baron = { $cue ->
   *[greeting] Do wipe your wheels before you come in.
    [gloat] Somebody show them to the scrap heap.
    [sulk] I shall be firing the butler.
}
voice-oracle = { $cue ->
   *[greeting] I have seen how this ends.
    [gloat] As foretold.
    [sulk] I saw that coming, and came anyway.
}
voice-anvil = { $cue ->
   *[greeting] I do not move. Things hit me, and stop.
    [gloat] You stopped.
    [sulk] Hm. I felt that.
}
voice-ace = { $cue ->
   *[greeting] Photos afterwards, if there's any of you left.
    [gloat] Who do I make it out to?
    [sulk] No cameras. I said no cameras.
}
voice-nobody = { $cue ->
   *[greeting] We have never met.
    [gloat] Tell them that Nobody beat you.
    [sulk] I was never here.
}
voice-mother = { $cue ->
   *[greeting] Everything comes home to me in the end.
    [gloat] Yours will make a lovely kettle.
    [sulk] Not yet, then. I'll keep the fire in.
}
voice-rex = { $cue ->
   *[greeting] Brakes are just weight.
    [gloat] We have lift-off!
    [sulk] That counts as a landing.
}
voice-unit = { $cue ->
   *[greeting] Greetings. I am a normal human owner.
    [gloat] I feel the emotion: smug.
    [sulk] Recalculating. Please hold.
}
voice-fixer = { $cue ->
   *[greeting] Nice stable. Shame if it went three rounds.
    [gloat] Nothing personal. It was arranged.
    [sulk] Somebody didn't get my envelope.
}
