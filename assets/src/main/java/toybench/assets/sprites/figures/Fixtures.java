package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.box;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.oval;

import toybench.ui.pixel.Raster;

/** What stands in a level: springs, lamp posts, signs, cages and doors. */
final class Fixtures {
  private static final Palette IRON =
      Palette.of(Material.IRON)
          .with("wxyz", Material.GOLD)
          .with("rstu", Material.RED)
          .with("abcd", Material.STEEL);
  private static final Grid PAD =
      IRON.part(
          """
          .stttuuutts.
          rrssssssssss
          """);
  private static final Grid COIL =
      IRON.part(
          """
          bcddddcb
          .aabbaa.
          """);
  private static final Grid LAMP_POST =
      IRON.part(
          """
          .....y.....
          ....xyz....
          ..2233443..
          12222333443
          .1.......3.
          .1.......3.
          .1.......3.
          .1.......3.
          .1.......3.
          ..1.....3..
          ..wxxyyzy..
          ....123....
          .....3.....
          ..32.3.23..
          ..2.123.3..
          ....123....
          ....123....
          ....123....
          ....123....
          ....123....
          ....xyz....
          ....123....
          ...12234...
          ..1222334..
          ..1112223..
          """);
  private static final Grid SIGN =
      Palette.of(Material.WOOD)
          .with("abc", Material.STEEL)
          .with("klm", Material.LIME)
          .part(
              """
              .......34.......
              .lmm44444444444.
              lmk3333333333b33
              2k31111311113333
              2333333333333332
              .222222222222222
              2331131111311333
              2b33333333333b32
              1222222222222221
              .11111111111111.
              .......11.......
              .......12.......
              .......23.......
              ....m..23.m.....
              .....lk23l......
              """);
  private static final Grid PADLOCK =
      IRON.part(
          """
          .bcd.
          .b.c.
          xyyzz
          xy#yy
          xx#xy
          wwxxx
          """);
  private static final String BARS = "#ac#.#ac#.#ac#\n";
  private static final String GILT = "#xy#ac##ac#xy#\n";

  private Fixtures() {}

  /** At rest, pressed flat, and flung up. */
  static Raster spring() {
    return Cel.standing(
        14,
        3,
        (cel, frame) -> {
          int top = key(frame, -9, -6, -12);

          for (int y = -4; y > top + 1; y -= 3) {
            cel.put(COIL, -4, y);
          }
          cel.put(IRON.part("wxxyyyzzyyxx"), -6, -1);
          cel.put(PAD, -6, top);
        });
  }

  static Raster lampOff() {
    return Cel.standing(
        28,
        1,
        (cel, frame) -> {
          cel.put(LAMP_POST, -5, -25);
          cel.put(
              Palette.of(Material.THUNDER)
                  .mark(
                      """
                      1111231
                      1112311
                      1123111
                      111#111
                      1114111
                      .11411.
                      """),
              -3,
              -21);
        });
  }

  static Raster lampOn() {
    return Cel.standing(
        28,
        4,
        (cel, frame) -> {
          cel.flat(Material.faded(Material.GOLD.light, 0x38), disc(0.5, -18, key(frame, 8, 9)));
          cel.put(LAMP_POST, -5, -25);
          Form glass = box(-3, -21, 7, 5, 0).plus(box(-2, -16, 5, 1, 0));
          cel.flat(Material.FIRE.mid, glass);
          cel.flat(Material.FIRE.light, glass.within(disc(0.5, -18, 3.4)));
          cel.flat(
              Material.WHITE, Form.limb(1.6, 0.5, 0.5, -17, 0.5 + key(frame, 0, 1, 0, -1), -20.5));
          cel.flat(
              Material.FIRE.light,
              box(key(frame, 7, 8, -7, -8), key(frame, -17, -21, -16, -20), 1, 1, 0));
        });
  }

  static Raster sign() {
    return Cel.standing(28, 1, (cel, frame) -> cel.put(SIGN, -8, -15));
  }

  static Raster shutCage() {
    return Cel.standing(
        42,
        1,
        (cel, frame) -> {
          cage(cel);
          cageDoor(cel.at(8, 0));
          cel.put(PADLOCK, -2, -10);
        });
  }

  /** The lock drops and the door swings out to the right. */
  static Raster openCage() {
    return Cel.standing(
        42,
        3,
        (cel, frame) -> {
          cage(cel);
          cageDoor(cel.at(8, 0).scaled(key(frame, 63, -33, -69) / 100.0, 1));
          cel.put(PADLOCK, key(frame, -5, -12, -16), key(frame, -12, -11, -6));
        });
  }

  private static void cage(Cel cel) {
    cel.solid(Material.GOLD, disc(0, -37, 3).minus(disc(0, -37, 1.5)));
    for (int half = 14; half >= 9; half -= 5) {
      Form outer = oval(0, -24, half, 10).plus(box(-half, -24, 2 * half, 22, 0));
      Form inner = oval(0, -24, half - 1, 9).plus(box(1 - half, -24, 2 * half - 2, 22, 0));
      cel.solid(Material.STEEL, outer.minus(inner));
    }
    cel.solid(Material.STEEL, box(-3, -33, 1, 7, 0).paired());
    cel.solid(Material.GOLD, oval(0, -33, 6, 2));
    cel.solid(Material.GOLD, box(-14, -27, 28, 2, 0));
    cel.solid(Material.IRON, box(-16, -3, 32, 3, 0));
    cel.solid(Material.GOLD, box(-15, -5, 30, 2, 0));
  }

  /** The origin is under its hinge. Its bars are thin, so that the captive shows. */
  private static void cageDoor(Cel hinge) {
    for (int bar = -12; bar < 0; bar += 7) {
      hinge.flat(Material.STEEL.light, box(bar, -24, 1, 18, 0));
    }
    hinge.solid(Material.GOLD, box(-17, -24, 18, 18, 0).minus(box(-16, -23, 16, 16, 0)));
  }

  static Raster doorTop() {
    return tile(
        """
        ##############
        #yzzzzzzzzzzy#
        #xyyyyttyyyyx#
        #xxxxsutsxxxx#
        #wwwwrssswwww#
        #xy###rr###xy#
        """
            + GILT.repeat(8));
  }

  static Raster doorMiddle() {
    return tile(
        GILT.repeat(5)
            + """
            #xy########xy#
            #yzyyyzzyyyzy#
            #wxwwxyyxwwxw#
            #xy###ww###xy#
            """
            + GILT.repeat(5));
  }

  static Raster doorBottom() {
    return tile(
        GILT.repeat(9)
            + """
            #xy########xy#
            #yzzzzzzzzzzy#
            #xx*xxyyxx*xx#
            #wwwwwwwwwwww#
            ##############
            """);
  }

  static Raster gate() {
    return tile(
        BARS.repeat(5)
            + """
            ##############
            #bdbbbbdbbbbd#
            #a2aaaa2aaaa2#
            ##############
            """
            + BARS.repeat(5));
  }

  private static Raster tile(String text) {
    return IRON.mark(text).picture();
  }
}
