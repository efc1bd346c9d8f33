package toybench.games.mousehouse.view.props;

import java.util.List;
import toybench.games.mousehouse.rules.spec.Piece;

/** The house's flat colours, as RGB. */
final class Colours {
  static final int RED = 0xE8322B;
  static final int ORANGE = 0xFF8A24;
  static final int YELLOW = 0xFFCE2E;
  static final int GREEN = 0x4CBF4B;
  static final int TEAL = 0x12A99C;
  static final int BLUE = 0x2F74E0;
  static final int PURPLE = 0x8E58D6;
  static final int PINK = 0xFF86B2;
  static final int WHITE = 0xFDFBF6;
  static final int WOOD = 0xDB9A55;
  static final int CREAM = 0xFFF0D0;
  static final int BROWN = 0x7C4526;
  static final int STEEL = 0xC9D4DE;
  static final int SLATE = 0x66748A;
  static final int INK = 0x2C2A3E;
  static final int GOLD = 0xFFB81C;
  static final int CHEDDAR = 0xFFDD1C;
  static final int DAYLIGHT = 0xA8E6FF;

  private static final List<Integer> BRIGHTS =
      List.of(BLUE, YELLOW, GREEN, PINK, PURPLE, ORANGE, TEAL, RED);

  private Colours() {}

  static int of(Piece.Paint paint) {
    return switch (paint) {
      case RED -> RED;
      case ORANGE -> ORANGE;
      case YELLOW -> YELLOW;
      case GREEN -> GREEN;
      case TEAL -> TEAL;
      case BLUE -> BLUE;
      case PURPLE -> PURPLE;
      case PINK -> PINK;
      case WHITE -> WHITE;
      case WOOD -> WOOD;
    };
  }

  /** One of a round of colours, in which neighbours differ well. */
  static int bright(int index) {
    return BRIGHTS.get(Math.floorMod(index, BRIGHTS.size()));
  }

  /** A colour for a pattern that shows on this one. */
  static int against(int colour) {
    return colour == WHITE || colour == YELLOW ? RED : WHITE;
  }

  /** Toward a warm white, so that red turns coral and not pink. */
  static int lighter(int colour, double share) {
    return mixed(colour, 0xFFF8DC, share);
  }

  static int darker(int colour, double share) {
    return mixed(colour, 0x3A1028, share);
  }

  private static int mixed(int from, int to, double share) {
    int mix = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double channel = (from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share;
      mix |= (int) Math.round(channel) << shift;
    }
    return mix;
  }
}
