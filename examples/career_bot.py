"""Plays Careers by a few rules of thumb. One program serves both ways of playing:

    robot-arena simulate --career --careers 20 --bot "python3 examples/career_bot.py"
    python3 examples/career_bot.py robot-arena run --career --seed 7
"""

import json
import subprocess
import sys

if sys.argv[1:]:
    game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    requests, replies = game.stdin, game.stdout
else:
    sys.stdin.reconfigure(encoding="utf-8")
    game, requests, replies = None, sys.stdout, sys.stdin


def ask(request):
    print(json.dumps(request), file=requests, flush=True)
    return json.loads(replies.readline() or sys.exit())


def quote(request):
    return ask({"do": "quote", "command": request})


def gain(fight):
    terms = quote(fight)
    return float(terms["chance"]) * float(terms["payout"]) - float(fight["bet"])


def choose(view, options):
    """The last option always moves the game on, so it is what to do when nothing else appeals."""

    def those(verb):
        return [option for option in options if option["do"] == verb]

    if view["awaiting"] == "match":
        return max(options, key=lambda pick: float(quote(pick)["chance"]))
    if view["awaiting"] == "draft":
        tuned = [card["gadget"] for card in view["draft"] if card["tuned"]]
        cards = [card for card in those("draft") if card.get("gadget")]
        return max(cards, key=lambda card: card["gadget"] in tuned, default=options[-1])
    if view["awaiting"] == "refit":
        into_gaps = [fit for fit in those("fit_gadget") if not fit.get("from") and not fit.get("replacing")]
        return (into_gaps + options[-1:])[0]
    if view["awaiting"] == "action" and view["actions_left"] <= 2:
        is_rich = float(view["me"]["cash"]) > float(view["book"]["cap"])
        return (those("mend_team") + (those("build_up") if is_rich else []) + options[-1:])[0]
    # The three largest suggested stakes are where the edge is.
    fights = sorted(those("fight"), key=lambda fight: -float(fight["bet"]))[:3]
    return max((fight for fight in fights if gain(fight) > 20), key=gain, default=options[-1])


def play():
    while True:
        view = ask({"do": "view", "parts": ["me", "book", "draft", "actions_left", "season", "career_won"]})["view"]
        if view["over"]:
            return view
        ask(choose(view, ask({"do": "options"})["options"]))


if game:
    end = play()
    print("won" if end["career_won"] else "lost", "in season", end["season"])
    requests.close()
    game.wait()
else:
    while play() and ask({"do": "next_game"})["ok"]:
        pass
