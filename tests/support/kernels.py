"""Compiles each game's kernel before the tests run, so that their many processes need not."""

from sobremesa.api import GAMES

if __name__ == "__main__":
    for game in GAMES.values():
        game.coach.warm_up()
