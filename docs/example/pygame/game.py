"""A small platformer with a double jump. The arrows run, Space jumps, and R starts again."""
from dataclasses import dataclass

import pygame

TILE = 16
TICK_RATE = 60
LEVEL = """\
..............................
..............................
.......................o......
............................G.
...............o..........####
.....................###..####
......o.......###.........####
..........................####
.S...###..................####
########^^^^^^^^^^^^^^^^^^####
##############################
""".splitlines()
TUNING = {"run_speed": 120.0, "jump_speed": 260.0, "gravity": 900.0}


def tiles(letter: str) -> list[pygame.Rect]:
    return [pygame.Rect(column * TILE, row * TILE, TILE, TILE)
            for row, line in enumerate(LEVEL) for column, tile in enumerate(line) if tile == letter]


WALLS, COINS, START, GOAL = tiles("#"), tiles("o"), tiles("S")[0], tiles("G")[0]
SPIKES = [pygame.Rect(tile.left, tile.centery, TILE, TILE // 2) for tile in tiles("^")]
SCREEN = pygame.Rect(0, 0, len(LEVEL[0]) * TILE, len(LEVEL) * TILE)


@dataclass
class Game:
    tuning: dict[str, float]
    x: float = START.centerx  # of the feet
    y: float = START.bottom
    fall_speed: float = 0
    grounded: bool = True
    air_jumps: int = 1
    jump_held: bool = False
    coins: frozenset[int] = frozenset()
    dead: bool = False
    won: bool = False

    def box(self, down: int = 0) -> pygame.Rect:
        return pygame.Rect(round(self.x) - 5, round(self.y) - 14 + down, 10, 14)

    def update(self, left: bool, right: bool, jump: bool) -> None:
        if self.dead or self.won:
            return
        if jump and not self.jump_held and (self.grounded or self.air_jumps > 0):
            self.air_jumps -= not self.grounded
            self.fall_speed = -self.tuning["jump_speed"]
        self.jump_held = jump
        self.fall_speed += self.tuning["gravity"] / TICK_RATE
        self.move((right - left) * self.tuning["run_speed"] / TICK_RATE, self.fall_speed / TICK_RATE)
        self.grounded = self.fall_speed >= 0 and self.box(down=1).collidelist(WALLS) >= 0
        if self.grounded:
            self.y, self.fall_speed, self.air_jumps = round(self.y), 0, 1
        self.coins |= set(self.box().collidelistall(COINS))
        self.dead = self.box().collidelist(SPIKES) >= 0
        self.won = self.box().colliderect(GOAL)

    def move(self, across: float, down: float) -> None:
        self.x = min(max(self.x + across, 5), SCREEN.width - 5)
        for wall in self.box().collidelistall(WALLS):
            self.x = WALLS[wall].left - 5 if across > 0 else WALLS[wall].right + 5
        self.y += down
        for wall in self.box().collidelistall(WALLS):
            self.y = WALLS[wall].top if down > 0 else WALLS[wall].bottom + 14
            self.fall_speed = 0


def draw(screen: pygame.surface.Surface, game: Game) -> None:
    screen.fill("#1b1f30")
    for wall in WALLS:
        screen.fill("#5b6b8c", wall)
    for spike in SPIKES:
        pygame.draw.polygon(screen, "#d9534f", [spike.bottomleft, spike.midtop, spike.bottomright])
    for number, coin in enumerate(COINS):
        if number not in game.coins:
            pygame.draw.circle(screen, "#ffc857", coin.center, 5)
    screen.fill("#6fd08c", GOAL)
    screen.fill("#f4f4f4" if game.air_jumps else "#6ec6ff", game.box())


def play() -> None:
    screen = pygame.display.set_mode(SCREEN.size, pygame.SCALED | pygame.RESIZABLE)
    clock = pygame.time.Clock()
    game = Game(TUNING)
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        if game.dead or keys[pygame.K_r]:
            game = Game(TUNING)
        game.update(keys[pygame.K_LEFT], keys[pygame.K_RIGHT], keys[pygame.K_SPACE])
        pygame.display.set_caption(f"{'You win! ' * game.won}{len(game.coins)} of {len(COINS)} coins")
        draw(screen, game)
        pygame.display.flip()
        clock.tick(TICK_RATE)


if __name__ == "__main__":
    play()
