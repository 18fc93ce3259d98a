"""Lets Hangtime play game.py:  hangtime check --coins --game -- python3 hook.py"""
import copy
import json
import sys

from game import COINS, GOAL, TICK_RATE, TILE, TUNING, Game


def answer(**fields: object) -> None:
    print("hangtime", json.dumps(fields), flush=True)


answer(version=1, buttons=["left", "right", "jump"], tick_rate=TICK_RATE, tile_size=TILE,
       can_save=True, keys=TUNING, goal=GOAL.center,
       coins={f"coin{number}": coin.center for number, coin in enumerate(COINS)})
game = Game(TUNING)
slots = {}
for line in sys.stdin:
    request = json.loads(line)
    if request["do"] == "reset":
        game = Game(TUNING | request["set"])
    elif request["do"] == "step":
        held = request["buttons"]
        game.update("left" in held, "right" in held, "jump" in held)
    elif request["do"] == "save":
        slots[request["slot"]] = copy.copy(game)
    elif request["do"] == "load":
        game = copy.copy(slots[request["slot"]])
    state = "dead" if game.dead else "won" if game.won else "ground" if game.grounded else "air"
    answer(x=game.x, y=game.y, state=state, key=str(game.air_jumps),
           got=[f"coin{number}" for number in game.coins])
