package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;

import toybench.ui.pixel.Raster;

/** The four captive beings of light: a seedling, a drop, an ember and a scrap of dawn cloud. */
final class Wisps {
  private Wisps() {}

  static Raster forest() {
    return wisp(
        Material.LIME,
        """
        .33..33...
        ..2323....
        ....2.....
        """,
        """
        ..33..33..
        ...2323...
        ....2.....
        """,
        """
        .#..#.
        .#..#.
        p.##.p
        """);
  }

  static Raster cave() {
    return wisp(
        Material.TEAL,
        """
        ....4.....
        .3..43..3.
        .33343333.
        """,
        """
        .....4....
        .4..34..4.
        .33334333.
        """,
        """
        ......
        ##..##
        p....p
        """);
  }

  static Raster factory() {
    return wisp(
        Material.FIRE,
        """
        ...2......
        ...22..2..
        .2233222..
        """,
        """
        ......2...
        ..2..22...
        ..2223322.
        """,
        """
        .#..#.
        .#..#.
        ......
        .####.
        ..pp..
        """);
  }

  static Raster sky() {
    return wisp(
        Material.PINK,
        """
        zz......zz
        yzz....zzy
        .y......y.
        """,
        """
        ..........
        zzz....zzz
        yy......yy
        """,
        """
        .#....
        .#..##
        p....p
        ..oo..
        """);
  }

  /** It bobs, its crest flickers between two shapes, and its tail wags. */
  private static Raster wisp(Material glow, String crest, String otherCrest, String face) {
    Palette palette = Palette.of(glow).with("op", Material.PINK).with("wxyz", Material.GOLD);
    String body =
        """
        ..344443..
        .34****43.
        34******43
        34******43
        344****443
        2344444432
        .23344332.
        """;
    return Cel.centred(
        14,
        4,
        (cel, frame) -> {
          String tail = frame % 2 == 0 ? "..2232...." : "....2322..";
          Cel bobbing = cel.at(0, key(frame, 0, 0, 1, 1));
          bobbing.flat(Material.faded(glow.light, 0x40), Form.disc(0, 0, 7));
          bobbing.put(
              new Grid(
                  palette.mark((frame % 2 == 0 ? crest : otherCrest) + body + tail).picture(),
                  glow.dark),
              -5,
              -6);
          bobbing.put(palette.mark(face), -3, -1);
        });
  }
}
