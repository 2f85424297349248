"""A bot for the arena, which docs/own-bot.md describes. It plays its lowest cards, and saves its wild ones."""

import json
import sys

RANKS = "23456789TJQKAX"


def choose(game):
    offer = game["own"]["offer"]
    if game["phase"] == "setup":
        return {"type": "arrange", "cards": offer["arrange"]["suggestion"]}
    if game["turn"] != game["own"]["seat"]:
        return {"type": "throwIn", "cards": offer["quickDraw"]} if offer["quickDraw"] else None
    if offer.get("pick"):
        return {"type": "pick", "player": offer["pick"][0]}
    if offer["play"]:
        powers = game["rules"]["powers"]
        rank = min((card[0] for card in offer["play"]), key=lambda rank: (rank in powers, RANKS.index(rank)))
        return {"type": "play", "cards": [card for card in offer["play"] if card[0] == rank]}
    if offer["flip"]:
        return {"type": "flip", "index": 0}
    if offer["draw"]:
        return {"type": "draw"}
    if offer["pickUp"]["faceUpCard"] == "required":
        return {"type": "pickUp", "card": game["seats"][game["turn"]]["faceUp"][0]}
    return {"type": "pickUp"}


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line)["game"])), flush=True)
