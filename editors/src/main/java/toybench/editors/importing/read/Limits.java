package toybench.editors.importing.read;

import java.util.Locale;
import java.util.Optional;

/** What one import may use up, over all the files that it reads. */
final class Limits {
  static final int MEGABYTES = 64;
  static final int DEPTH = 64;
  static final int SIDE = 100_000;
  static final int TILE_PIXELS = 100_000;
  private static final int ELEMENTS = 2_000_000;
  private static final int CELLS = 32_000_000;
  private static final int SORTS = 50_000;
  private static final int LAYERS = 500;
  private static final int OBJECTS = 50_000;
  private static final int POINTS = 1_000_000;

  private int elements;
  private long cells;
  private int layers;
  private int objects;
  private long points;

  /** Counts one more element, and says what is wrong if it is one too many or lies too deep. */
  Optional<String> element(int depth) {
    if (depth > DEPTH) {
      return Optional.of("nested more than " + DEPTH + " levels deep");
    }
    elements++;
    return elements > ELEMENTS ? Optional.of(tooMany(ELEMENTS, "elements")) : Optional.empty();
  }

  /** Comes before any tiles are unpacked, so it also bounds what they unpack to. */
  void cells(Element where, long count) {
    cells += count;
    check(where, cells, CELLS, "cells in all its layers");
  }

  /** A layer has come to so many different tiles. */
  void sorts(Element where, int count) {
    check(where, count, SORTS, "different tiles in a layer");
  }

  void layer(Element where) {
    check(where, ++layers, LAYERS, "layers");
  }

  /** An object with some points and properties, which it may have from a template. */
  void object(Element where, int parts) {
    check(where, ++objects, OBJECTS, "objects");
    points += parts;
    check(where, points, POINTS, "points and properties");
  }

  private static void check(Element where, long used, int most, String what) {
    if (used > most) {
      throw where.refusal("", tooMany(most, what));
    }
  }

  private static String tooMany(int most, String what) {
    return String.format(Locale.ROOT, "the map has more than the limit of %,d %s", most, what);
  }
}
