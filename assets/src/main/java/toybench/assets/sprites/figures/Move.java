package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.star;

/** What every boss has a strip for, and the signs that mean the same on all four of them. */
enum Move {
  IDLE(4),
  WINDUP(4),
  ATTACK(4),
  OPEN(4),
  HURT(2),
  DEFEATED(2);

  private static final Palette EYES = Palette.of(Material.FIRE);
  private static final Grid GLARING =
      EYES.mark(
          """
          ###....
          #4###..
          #444###
          #33#43#
          .#3#3#.
          ..###..
          """);
  private static final Grid BLAZING =
      EYES.mark(
          """
          ###....
          #2###..
          #24*###
          #13**2#
          .#122#.
          ..###..
          """);
  private static final Grid DIZZY =
      EYES.mark(
          """
          ..###..
          .#***#.
          #*#*#*#
          #**#**#
          #*#*#*#
          .#***#.
          ..###..
          """);
  private static final Grid SCREWED_UP =
      EYES.mark(
          """
          ##.....
          .###...
          ...###.
          .###...
          ##.....
          """);
  private static final Grid ASLEEP =
      EYES.mark(
          """
          .......
          .......
          #.....#
          ##...##
          .#####.
          """);
  private static final Grid STAR =
      Palette.of(Material.GOLD)
          .part(
              """
              ..3..
              .343.
              34*43
              .343.
              ..3..
              """);

  final int frames;

  Move(int frames) {
    this.frames = frames;
  }

  /** Whether the boss has dropped its guard. */
  boolean limp() {
    return this == OPEN || this == HURT || this == DEFEATED;
  }

  /** The eye on the left of a face. */
  Grid eye() {
    return switch (this) {
      case IDLE -> GLARING;
      case WINDUP, ATTACK -> BLAZING;
      case OPEN -> DIZZY;
      case HURT -> SCREWED_UP;
      case DEFEATED -> ASLEEP;
    };
  }

  /** Both eyes, each this far from the origin. */
  void eyes(Cel face, int apart) {
    face.put(eye(), -apart - 7, -3);
    face.put(eye().mirrored(), apart, -3);
  }

  /** The place to hit: a pulsing light while the boss is open, and a burst when it is struck. */
  void weakSpot(Cel spot, int frame) {
    if (this == OPEN) {
      double pulse = key(frame, 0, 1, 2, 1) / 2.0;
      spot.flat(Material.faded(Material.GOLD.light, 0x50), disc(0, 0, 9 + pulse));
      spot.flat(
          Material.faded(Material.GOLD.shine, 0xff - 0x30 * frame),
          disc(0, 0, 8.5 + frame).minus(disc(0, 0, 7.5 + frame)));
      spot.flat(Material.GOLD.dark, disc(0, 0, 7));
      spot.flat(Material.FIRE.mid, disc(0, 0, 6.2));
      spot.flat(Material.FIRE.light, disc(0, 0, 5.2));
      spot.flat(Material.WHITE, disc(0, 0, 2.8 + pulse));
    } else if (this == HURT) {
      spot.solid(Material.FIRE, star(7, 11 - 2 * frame, 5).turned(25 * frame));
      spot.flat(Material.WHITE, star(7, 7 - 2 * frame, 3).turned(25 * frame));
    }
  }

  /** Stars that circle a dazed head. */
  void stars(Cel above, int frame, int radius) {
    if (this == OPEN) {
      for (int star = 0; star < 3; star++) {
        double degrees = 120 * star + 30 * frame;
        above.at(radius * Form.cos(degrees), 3 * Form.sin(degrees)).put(STAR, -2, -2);
      }
    }
  }
}
