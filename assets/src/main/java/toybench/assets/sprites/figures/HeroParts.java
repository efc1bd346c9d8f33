package toybench.assets.sprites.figures;

/** The pieces of the lantern-keeper. What the player can recolour is in the key colours only. */
final class HeroParts {
  private static final Palette KEYS =
      Palette.of(Material.CLOAK)
          .with("rRP", Material.SCARF)
          .with("sSF", Material.SKIN)
          .with("bBT", Material.BOOTS)
          .with("lLY", Material.LANTERN)
          .with("iIJ", Material.IRON)
          .with("op", Material.PINK);

  static final Grid HOOD =
      KEYS.part(
          """
          .....33333...
          ...33322233..
          .33222222223.
          3212221111123
          21.221sssss12
          1..21SSSSSSS2
          ..221SFFFFFS1
          ..121SFFFFFS1
          ...111SSSSS1.
          """);
  static final Grid HOOD_BLOWN =
      KEYS.part(
          """
          33...33333...
          12333322233..
          .12222222223.
          ..12221111123
          ..2221sssss12
          ..221SSSSSSS2
          ..221SFFFFFS1
          ..121SFFFFFS1
          ...111SSSSS1.
          """);
  static final Grid HOOD_UP =
      KEYS.part(
          """
          ........33.
          ......3321.
          ..33333221.
          .332222221.
          32222222221
          32111112221
          21sssss1221
          2SSSSSSS121
          1SFFFFFS121
          1SFFFFFS121
          .1SSSSS111.
          """);

  static final Grid OPEN =
      KEYS.mark(
          """
          .#..#.
          .#..#.
          """);
  static final Grid SHUT =
      KEYS.mark(
          """
          ......
          .#..#.
          """);
  static final Grid GASP =
      KEYS.mark(
          """
          .#..#.
          .#..#.
          ......
          ...#..
          """);
  static final Grid FIERCE =
      KEYS.mark(
          """
          ##..##
          .#..#.
          """);
  static final Grid WINCE =
      KEYS.mark(
          """
          ......
          ##..##
          ......
          ..##..
          """);
  static final Grid GLAD =
      KEYS.mark(
          """
          .#..#.
          .#..#.
          p....p
          ..oo..
          """);

  static final Grid COLLAR =
      KEYS.mark(
          """
          RRPPPPPPR
          rrRRRRRr.
          """);
  static final Grid CLOAK =
      KEYS.part(
          """
          ..222223..
          .2222233..
          .12221233.
          122221223.
          233312333.
          """);
  static final Grid TRAILING =
      KEYS.part(
          """
          ....222223.
          ..332222233
          33222221233
          .1122212223
          ....233333.
          """);
  static final Grid FLAPPING =
      KEYS.part(
          """
          ....222223.
          ...32222233
          ..322221233
          33222212223
          2223333333.
          """);
  static final Grid BILLOWING =
      KEYS.part(
          """
          ....122223...
          23.12222233.3
          1222222122333
          .11222212222.
          ...1111111...
          """);
  static final Grid STREAKING =
      KEYS.part(
          """
          3333333222223.
          .1222222222233
          ...1122221222.
          .....111111...
          """);
  static final Grid HAND =
      KEYS.part(
          """
          FF
          SS
          """);

  private static final Grid NEAR_BOOT =
      KEYS.part(
          """
          TT.
          BBT
          """);
  private static final Grid FAR_BOOT =
      KEYS.part(
          """
          BT.
          BBB
          """);
  private static final Grid LANTERN =
      KEYS.part(
          """
          .J.
          IJJ
          LYL
          Y*Y
          lLl
          iII
          """);
  private static final Grid FLARING =
      KEYS.part(
          """
          .J.
          IJJ
          Y*Y
          Y*Y
          LYL
          iII
          """);

  private static final Grid FIST = KEYS.mark(".##.\n#SF#");

  private HeroParts() {}

  static void head(Cel cel, Grid hood, Grid face) {
    cel.put(hood, -7, -19);
    cel.put(face, -1, -14);
    cel.put(COLLAR, -4, -10);
  }

  static void legs(Cel cel, int farX, int farY, int nearX, int nearY) {
    cel.behind(Material.BOOTS, Form.limb(1, 1, -1, -4, farX + 1, farY - 2));
    cel.put(FAR_BOOT, farX, farY - 2);
    cel.solid(Material.BOOTS, Form.limb(1, 1, 1, -4, nearX + 1, nearY - 2));
    cel.put(NEAR_BOOT, nearX, nearY - 2);
  }

  /** Its top left corner is at x and y, under the hand that holds it. */
  static void lantern(Cel cel, int x, int y, int frame) {
    looseLantern(cel, x, y, frame);
    cel.put(FIST, x > 0 ? x - 1 : x, y - 1);
  }

  static void looseLantern(Cel cel, int x, int y, int frame) {
    cel.put(frame % 4 < 2 ? LANTERN : FLARING, x, y);
  }

  /** The loose end, which streams from the origin with a ripple running down it. */
  static void scarf(Cel neck, double degrees, double phase, double ripple) {
    double[] points = new double[10];
    for (int point = 0; point < 5; point++) {
      points[2 * point] = ripple * Math.min(point, 2) / 2 * Form.sin(phase - 85 * point);
      points[2 * point + 1] = -2.2 * point;
    }
    neck.turned(degrees).solid(Material.SCARF, Form.limb(1.1, 1.3, points));
  }
}
