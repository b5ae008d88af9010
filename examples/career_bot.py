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


def quoted(request, field):
    return float(ask({"do": "quote", "command": request})[field])


def worth(deal):
    """Roughly, in dollars."""
    return float(deal.get("cash", 0)) + 50 * float(deal.get("power", 0)) + 600 * ("gadget" in deal)


def appeal_of_a_stop(stop, cash):
    """A stop shows beforehand what it holds. A better bot would also look at where it `leads_to`."""
    if stop["kind"] == "workshop":
        return min(cash, sum(float(robot["cost"]) for robot in stop["holds"].get("power", [])))
    return {"pit": 600, "sponsor": 500, "scene": 400, "bookmaker": 300}.get(stop["kind"], 0)


def appeal(option, view):
    """Above zero if the option is worth taking."""
    stops = {stop["id"]: stop for stop in view["town"]}
    here = stops[view["visit"]["stop"]]["holds"] if view["visit"] else {}
    verb = option["do"]
    if verb == "visit":
        return appeal_of_a_stop(stops[option["stop"]], float(view["me"]["cash"]))
    if verb == "fight":
        return quoted(option, "chance") * quoted(option, "payout") - float(option["bet"])
    if verb == "challenge":
        return quoted(option, "chance") - 0.5
    if verb == "build_up":
        return float(option["points"]) * (option["robot"] in view["line_up"])
    if verb == "sign":
        return next(worth(one["reward"]) for one in here["contracts"] if one["id"] == option["contract"])
    if verb == "answer":
        answer = here["answers"][option["answer"] - 1]
        chance = float(answer.get("chance", 1))
        return chance * worth(answer["deal"]) + (1 - chance) * worth(answer.get("otherwise", {}))
    if verb == "fit_gadget":
        return "from" not in option and "replacing" not in option
    if verb == "send_in":
        return quoted(option, "chance")
    if verb == "draft":
        return sum(1 + card["tuned"] for card in view["draft"] if card["gadget"] == option.get("gadget"))
    return verb == "buy_perk"


def play():
    parts = ["me", "town", "visit", "line_up", "draft", "season", "career_won"]
    while not (view := ask({"do": "view", "parts": parts})["view"])["over"]:
        # The last option always moves the game on, so it is what to do when nothing else appeals.
        options = ask({"do": "options"})["options"]
        ask(max(reversed(options), key=lambda option: appeal(option, view)))
    return view


if game:
    end = play()
    print("won" if end["career_won"] else "lost", "in season", end["season"])
    requests.close()
    game.wait()
else:
    while play() and ask({"do": "next_game"})["ok"]:
        pass
