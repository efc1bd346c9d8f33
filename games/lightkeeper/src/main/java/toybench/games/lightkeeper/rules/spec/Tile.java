package toybench.games.lightkeeper.rules.spec;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

  private static final @Nullable Tile[] BY_SYMBOL = new Tile[128];

  static {
    for (Tile tile : values()) {
      BY_SYMBOL[tile.symbol] = tile;
    }
  }

  private final char symbol;

  Tile(char symbol) {
    this.symbol = symbol;
  }

  public static Optional<Tile> of(char symbol) {
    return Optional.ofNullable(symbol < BY_SYMBOL.length ? BY_SYMBOL[symbol] : null);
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

  /** Whether the hero can stand on it, at least for a while. */
  public boolean floor() {
    return solid() || this == LEDGE || this == CRUMBLING;
  }

  public boolean spikes() {
    return this == SPIKES_UP || this == SPIKES_DOWN || this == SPIKES_LEFT || this == SPIKES_RIGHT;
  }
}
