package toybench.games.bisonlaunch.rules.spec;

import java.util.Optional;

/** What a cell of a chunk holds. */
public enum Tile {
  AIR('.', 0),
  RED_BEAR('r', 1.15),
  GREEN_BEAR('g', 1.15),
  BLUE_BEAR('b', 1.15),
  COIN('o', 0.9),
  CAN('f', 1),
  CAR('P', 1.4),
  SWEET('S', 1.6),
  /** Where he starts, already flying, when the chunk is flown alone. */
  START('@', 0);

  /** The side of a cell, in metres. */
  public static final double SIZE = 2;

  private static final Tile[] ALL = values();

  private final char symbol;
  private final double radius;

  Tile(char symbol, double radius) {
    this.symbol = symbol;
    this.radius = radius;
  }

  public static Optional<Tile> of(char symbol) {
    for (Tile tile : ALL) {
      if (tile.symbol == symbol) {
        return Optional.of(tile);
      }
    }
    return Optional.empty();
  }

  public char symbol() {
    return symbol;
  }

  /** Of the ball that he must touch, round the middle of its cell; 0 for what is not a thing. */
  public double radius() {
    return radius;
  }

  public boolean bear() {
    return this == RED_BEAR || this == GREEN_BEAR || this == BLUE_BEAR;
  }

  public boolean enemy() {
    return bear() || this == CAR;
  }
}
