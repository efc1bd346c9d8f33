package toybench.games.lightkeeper.rules.spec;

import java.util.List;
import java.util.Optional;

/** What a character of a level's rows stands for. */
public enum Tile {
  AIR('.'),
  GROUND('#'),
  /** Solid like ground, in the zone's second material. */
  BRICK('B'),
  /** Can be jumped through from below, and dropped through with down and jump. */
  LEDGE('='),
  /** A ledge that gives way soon after it is stood on, and comes back. */
  CRUMBLING('%'),
  BELT_LEFT('['),
  BELT_RIGHT(']'),
  /** Solid until it is dashed into. */
  AMBER('X'),
  /** Looks like ground, but is air. */
  FALSE_WALL('?'),
  SPIKES_UP('^'),
  SPIKES_DOWN('v'),
  SPIKES_LEFT('<'),
  SPIKES_RIGHT('>'),
  SPRING('!'),
  /** Gives the dash back in mid-air. */
  GLIMMER('+'),
  COIN('o'),
  HEART('h'),
  /** A hidden collectible. */
  SECRET('*'),
  CHECKPOINT('C'),
  START('S'),
  /** The cage. */
  GOAL('G');

  /** The side of a tile, in pixels. */
  public static final int SIZE = 14;

  private static final List<Tile> ALL = List.of(values());

  private final char symbol;

  Tile(char symbol) {
    this.symbol = symbol;
  }

  public static Optional<Tile> of(char symbol) {
    return ALL.stream().filter(tile -> tile.symbol == symbol).findFirst();
  }

  /** The row or column that a pixel lies in. */
  public static int at(int pixel) {
    return Math.floorDiv(pixel, SIZE);
  }

  public char symbol() {
    return symbol;
  }

  /** Whether it stops the hero from every side, at least at the start. */
  public boolean solid() {
    return this == GROUND
        || this == BRICK
        || this == BELT_LEFT
        || this == BELT_RIGHT
        || this == AMBER;
  }
}
