"""How many rows a score sheet needs: plays seeded games of the tile game and prints a table for the docs.

python benchmarks/turns.py [GAMES]
"""

import math
import random
import sys
from typing import NamedTuple

from printgen.games.tile_game.tiles import BONUSES, TILES, Numbers, Triangle, Vertex, bonus_for, cell_at, cells_around

HANDS = {2: 9, 3: 7, 4: 7, 5: 7, 6: 7}
BONUS_POINTS = dict(zip(BONUSES, (40, 50, 60, 70), strict=True))
TARGET, GOING_OUT, DRAW_PENALTY, PASS_PENALTY, MAX_DRAWS = 400, 25, 5, 10, 3


class Move(NamedTuple):
    tile: Numbers
    cell: Triangle
    numbers: Numbers


class Round(NamedTuple):
    turns: list[list[int]]  # each player's points, turn by turn
    closing: list[int]

    @property
    def rows(self) -> int:
        return max(map(len, self.turns))


class Table:
    def __init__(self) -> None:
        self.laid: dict[Triangle, Numbers] = {}
        self.number_at: dict[Vertex, int] = {}
        self.free = [cell_at(0, 0)]

    def moves(self, hand: list[Numbers]) -> list[Move]:
        turned = [(tile, tile[start:] + tile[:start]) for tile in hand for start in range(3)]
        found = []
        for cell in self.free:
            a, b, c = map(self.number_at.get, cell)
            for tile, (x, y, z) in turned:
                if a in (None, x) and b in (None, y) and c in (None, z):
                    found.append(Move(tile, cell, (x, y, z)))
        return found

    def points(self, move: Move) -> int:
        bonus, _ = bonus_for(self.laid, move.cell)
        return sum(move.tile) + (BONUS_POINTS[bonus] if bonus else 0)

    def lay(self, move: Move) -> None:
        self.laid[move.cell] = move.numbers
        self.number_at.update(zip(move.cell, move.numbers, strict=True))
        self.free.remove(move.cell)
        for vertex in move.cell:
            for cell in cells_around(vertex):
                if len(set(cell) & set(move.cell)) == 2 and cell not in self.laid and cell not in self.free:
                    self.free.append(cell)


def take_turn(table: Table, hand: list[Numbers], pool: list[Numbers], is_greedy: bool, chance: random.Random) -> int:
    moves, drawn = table.moves(hand), 0
    while not moves and pool and drawn < MAX_DRAWS:
        hand.append(pool.pop())
        drawn += 1
        moves = table.moves(hand[-1:])
    points = -DRAW_PENALTY * drawn
    if not moves:
        return points - (PASS_PENALTY if drawn == MAX_DRAWS else 0)
    move = max(moves, key=table.points) if is_greedy else chance.choice(moves)
    points += table.points(move)
    table.lay(move)
    hand.remove(move.tile)
    return points


def play_round(players: int, is_greedy: bool, chance: random.Random) -> Round:
    pool = chance.sample(TILES, len(TILES))
    hands = [[pool.pop() for _ in range(HANDS[players])] for _ in range(players)]
    table, player = Table(), chance.randrange(players)
    turns: list[list[int]] = [[] for _ in hands]
    while pool or any(map(table.moves, hands)):
        turns[player].append(take_turn(table, hands[player], pool, is_greedy, chance))
        if not hands[player]:
            closing = [0] * players
            closing[player] = GOING_OUT + sum(sum(tile) for hand in hands for tile in hand)
            return Round(turns, closing)
        player = (player + 1) % players
    return Round(turns, [-sum(map(sum, hand)) for hand in hands])


def play_game(players: int, is_greedy: bool, chance: random.Random) -> list[Round]:
    rounds, totals = [], [0] * players
    while max(totals) < TARGET:
        played = play_round(players, is_greedy, chance)
        rounds.append(played)
        for player in range(players):
            totals[player] += sum(played.turns[player]) + played.closing[player]
    return rounds


def enough_for(share: float, counts: list[int]) -> int:
    return sorted(counts)[math.ceil(share * len(counts)) - 1]


def main(count: int) -> None:
    print("| Players | Turns, 95% of rounds | Turns, 99% of rounds | Rows, 95% of games | Rounds, 99% of games |")
    print("| --- | --- | --- | --- | --- |")
    for players in HANDS:
        chance = random.Random(players)
        games = [play_game(players, index % 2 == 0, chance) for index in range(count)]
        turns = [played.rows for game in games for played in game]
        rows = [sum(played.rows + 1 for played in game) for game in games]
        figures = [enough_for(0.95, turns), enough_for(0.99, turns), enough_for(0.95, rows)]
        print("|", " | ".join(map(str, [players, *figures, enough_for(0.99, list(map(len, games)))])), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000)
