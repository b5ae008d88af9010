# Weapons and gadgets.
weapon-spinner = spinner
weapon-flipper = flipper
weapon-wedge = wedge
source-form = form
source-fatigue = fatigue
source-boost = boost

# A line is made of these phrases, in lower case. It must fit a card, so each is as short as it can be.
clause-and = { $one } and { $other }
clause-but = { $gains }, but { $drawbacks }
clause-always = { $size } always
clause-itself = { $size } for itself
clause-per = { $step } per { $counter }, up to { $most }
clause-steps = { $first }, { $second } etc.
given-to-next = the next one enters at { $size }
given-to-mates = while it waits, team-mates get { $size }
given-to-victor = whoever beats it fights on at { $size }
given-to-opponent = its opponent fights at { $size }
set-for-robots = Each robot: { $does }
house-for-robots = Every robot: { $does }
house-for-sides = Each side: { $does }
gadget-tuned = { $name } plus
spoken-bonus = { $loss ->
    [yes] minus
   *[no] plus
} { $size }

effect-ignore-wear = makes up for its wear, by up to { $size }
effect-outclass = never loses a pairing, and beats its own weapon
effect-jam = jams the opponent's first fighting gadget
effect-copy = copies the gadget in the slot before it
effect-copy-of = does what { $name } does
effect-amplify = { $beside ->
    [yes] bonuses in the slots beside it
   *[no] its gadgets' bonuses
} count { $size } times
effect-wake = { $beside ->
    [yes] idle bonuses in the slots beside it
   *[no] its gadgets' idle bonuses
} give { $size } of their size
effect-echo = repeats its smallest gadget bonus at { $size }
effect-extra-boosts = { $size ->
    [one] one more boost
   *[other] { $size } more boosts
} ({ $most } at most)
effect-fewer-boosts = { $size ->
    [one] one boost
   *[other] { $size } boosts
} fewer
effect-their-boosts = the other side has { $size ->
    [one] one boost
   *[other] { $size } boosts
} { $fewer ->
    [yes] fewer
   *[no] more
}
effect-recharge = gains a boost after each round it fights, up to { $most }
effect-bounty = pays { $size } per round it wins
effect-cash-in = pays { $size } per unused boost
effect-train = gains { $size } power for good per round it wins
effect-mend = team-mates { $loss ->
    [yes] lose
   *[no] mend
} { $size } condition a match
effect-slow-book = the book learns it { $size } as fast
effect-raise-cap = the book's cap on its payouts is { $size }
effect-crew = the crew mends { $size } more a day
effect-soften-wear = takes { $size } of the wear
effect-more-wear = takes { $size } times the wear
effect-blind-book = the book never learns it
effect-no-wear = takes no wear

silence-largest = { $foe ->
    [yes] cancels the opponent's largest bonus
   *[no] loses its largest bonus
}
silence-multipliers = { $foe ->
    [yes] cancels the opponent's multipliers but weapon and boost
   *[no] loses all multipliers but weapon and boost
}
silence-lent = { $foe ->
    [yes] its opponent gets no help from team-mates
   *[no] gets no help from team-mates
}
silence-sets = { $foe ->
    [yes] its opponent's sets add no power
   *[no] its sets add no power
}
silence-rare = { $foe ->
    [yes] its opponent's rare gadgets and legends add no power
   *[no] its rare gadgets and legends add no power
}
silence-tuning = { $foe ->
    [yes] its opponent's gadgets count as untuned
   *[no] its gadgets count as untuned
}
silence-weapon = { $foe ->
    [yes] cancels the opponent's weapon multiplier
   *[no] loses its weapon's multiplier
}
silence-boost = { $foe ->
    [yes] cancels the opponent's boost
   *[no] a boost does nothing for it
}

when-worn = below { $at } condition
when-fresh = at { $at } condition or better
when-coin-up = while { $coin } is over its usual price
when-coin-down = unless { $coin } is over its usual price
when-underdog = against a robot stronger on paper
when-favourite = against a robot weaker on paper
when-opponent-worn = against a robot below { $at } condition
when-pairing-won = if its weapon wins
when-pairing-lost = if its weapon loses
when-same-weapon = against the same weapon
when-in-tournament = in a tournament
when-first-round = in the first round
when-entering = on entering
when-holding = while holding the ring
when-last-standing = as its side's last robot
when-ahead = while its side has more robots left
when-behind = while its side has fewer robots left
when-decider = when each side has one robot left
when-boosted = when boosted
when-unboosted = unboosted
when-opponent-boosts = when the opponent boosts
when-no-boosts = unboosted with none left

per-wear = 10 wear
per-scars = scar it has
per-fame = win the book knows
per-season-rounds = round it won this season
per-empty-slots = empty slot it has
per-kin = team-mate with its weapon
per-family = gadget of its family on the team
per-named-family = { $family } gadget on the team
per-families = gadget family on the team
per-tuned = tuned gadget on the team
per-wins-today = fight won today
per-matches-won = match won
per-matches-lost = match lost
per-matches-played = match played
per-gadgets-sold = gadget sold this season
per-contracts = contract kept
per-answers = answer at a scene or scout
per-hands = hired hand
per-coins = { $lot } held in coins
per-opponent-gadgets = gadget on the opponent
per-rounds-tonight = round it won tonight
per-opponent-rounds = round its opponent won
per-fallen = team-mate who is out
per-boosts-held = boost still held
per-boosts-spent = boost spent

family-order = Order
family-momentum = Momentum
family-scrap = Scrap
family-counter = Counter
family-boost = Boost
family-hustle = Hustle
family-upkeep = Upkeep
rarity-common = common
rarity-uncommon = uncommon
rarity-rare = rare
rarity-legend = legend
works-day = by day
works-night = by night
works-both = day and night

named-open = Open
named-long-shot = Long Shot
named-full-card = Full Card
named-starting-pistol = Starting Pistol
named-last-word = Last Word
named-relay-baton = Relay Baton
named-red-carpet = Red Carpet
named-comeback-tour = Comeback Tour
named-megaphone = Megaphone
named-black-armband = Black Armband
named-snowball = Snowball
named-squatters-rights = Squatter's Rights
named-victory-lap = Victory Lap
named-party-pooper = Party Pooper
named-scrapbook = Scrapbook
named-hot-hand = Hot Hand
named-sore-loser = Sore Loser
named-perpetual-motion = Perpetual Motion
named-death-rattle = Death Rattle
named-loose-wire = Loose Wire
named-banana-skin = Banana Skin
named-vulture = Vulture
named-battle-scars = Battle Scars
named-last-will = Last Will
named-endless-duct-tape = Endless Duct Tape
named-rubbing-it-in = Rubbing It In
named-hand-mirror = Hand Mirror
named-magpie = Magpie
named-judo-manual = Judo Manual
named-bagpipes = Bagpipes
named-matching-jackets = Matching Jackets
named-swiss-army-arm = Swiss Army Arm
named-afterburner = Afterburner
named-lightning-rod = Lightning Rod
named-piggy-bank = Piggy Bank
named-running-on-fumes = Running on Fumes
named-spare-tank = Spare Tank
named-sugar-rush = Sugar Rush
named-fuel-lorry = Fuel Lorry
named-grudge = Grudge
named-lunch-money = Lunch Money
named-day-job = Day Job
named-show-off = Show-Off
named-tip-jar = Tip Jar
named-poker-face = Poker Face
named-inside-man = Inside Man
named-fake-moustache = Fake Moustache
named-bubble-wrap = Bubble Wrap
named-mains-lead = Mains Lead
named-bad-omen = Bad Omen
named-showroom-wax = Showroom Wax
named-first-aid-kit = First Aid Kit
named-apprentice = Apprentice
named-cosmic-cling-film = Cosmic Cling Film
named-guard-of-honour = Guard of Honour
named-false-start = False Start
named-cliffhanger = Cliffhanger
named-crash-dummy = Crash Dummy
named-club-tie = Club Tie
named-season-ticket = Season Ticket
named-juggernaut = Juggernaut
named-trophy-shelf = Trophy Shelf
named-gym-card = Gym Card
named-autograph-book = Autograph Book
named-fresh-milk = Fresh Milk
named-angle-grinder = Angle Grinder
named-glass-cannon = Glass Cannon
named-war-stories = War Stories
named-rag-and-bone = Rag and Bone
named-poltergeist = Poltergeist
named-mouthguard = Mouthguard
named-trump-card = Trump Card
named-hedge-trimmer = Hedge Trimmer
named-wet-blanket = Wet Blanket
named-ear-defenders = Ear Defenders
named-small-print = Small Print
named-heckler = Heckler
named-jump-leads = Jump Leads
named-firework = Firework
named-bottle-deposit = Bottle Deposit
named-diesel-engine = Diesel Engine
named-decaf = Decaf
named-siphon = Siphon
named-wanted-poster = Wanted Poster
named-gold-plating = Gold Plating
named-sponsor-stickers = Sponsor Stickers
named-gossip-column = Gossip Column
named-loyalty-card = Loyalty Card
named-photocopier = Photocopier
named-skeleton-key = Skeleton Key
named-magnifier = Magnifier
named-parrot = Parrot
named-spirit-level = Spirit Level
named-feng-shui = Feng Shui
named-pick-and-mix = Pick and Mix
named-grand-opening = Grand Opening
named-happy-ending = Happy Ending
named-brass-band = Brass Band
named-avalanche = Avalanche
named-museum = Museum
named-weather-vane = Weather Vane
named-zombie-mode = Zombie Mode
named-haunted-house = Haunted House
named-golden-seams = Golden Seams
named-heads-i-win = Heads I Win
named-hall-of-mirrors = Hall of Mirrors
named-pipe-band = Pipe Band
named-rocket-sled = Rocket Sled
named-oil-reserve = Oil Reserve
named-last-gasp = Last Gasp
named-protection-racket = Protection Racket
named-double-life = Double Life
named-golden-goose = Golden Goose
named-hedge-fund = Hedge Fund
named-mint-in-box = Mint in Box
named-telescope = Telescope
named-its-alive = It's Alive!
named-vendetta = Vendetta
named-stunt-double = Stunt Double
