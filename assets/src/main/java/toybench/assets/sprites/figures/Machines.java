package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;
import static toybench.assets.sprites.figures.Form.disc;
import static toybench.assets.sprites.figures.Form.polygon;
import static toybench.assets.sprites.figures.Form.star;

import toybench.ui.pixel.Raster;

/** The enemies that are made of metal. */
final class Machines {
  private static final int SIZE = 28;
  private static final Palette METAL =
      Palette.of(Material.STEEL)
          .with("abcd", Material.IRON)
          .with("wxyz", Material.GOLD)
          .with("rstu", Material.RED)
          .with("klmn", Material.TEAL);

  private static final Grid COG_FACE =
      METAL.mark(
          """
          ##....##
          .*#..#*.
          .**..**.
          ........
          ..####..
          """);

  private static final Grid DOME =
      METAL.part(
          """
          ...mmmm...
          .lmmnnmml.
          .llmmm##l.
          lllll#ts#l
          kllll#sr#l
          kkllll##ll
          kkkllllllk
          """);
  private static final Grid BARREL =
      METAL.part(
          """
          .....yz
          34444xy
          22222xy
          11111wx
          .....ww
          """);
  private static final Grid MOUNT =
      METAL.part(
          """
          .yy##yy##yy#.
          xx##xx##xx##x
          abbbbbbbbbbbc
          """);

  private static final Grid HELM =
      METAL.part(
          """
          .....4.....
          .....4.....
          4...243...4
          32..243..33
          .212334433.
          .1223344332
          .wxxyyzzyyx
          .122#######
          .122#t*#t*#
          .1122232322
          ..11121212.
          """);
  private static final Grid TABARD =
      METAL.part(
          """
          .33ssst3.
          123sssts.
          12rsssss.
          .wxxxyyx.
          .rrrssss.
          """);
  private static final Grid SHIELD =
      METAL.part(
          """
          yzzzy
          xstsy
          xszsy
          xrssx
          .xrx.
          ..w..
          """);
  private static final Grid SABATON =
      METAL.part(
          """
          23..
          1234
          """);

  private Machines() {}

  static Raster cog() {
    Form teeth = polygon(-2.4, -4.6, 1, -8.8, 1.9, -4.6).around(8).plus(disc(0, 0, 5.8));
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> {
          Cel hub = cel.at(0, -8);
          Cel turning = hub.turned(frame * 45 / 4.0);
          turning.behind(Material.STEEL, teeth);
          turning.flat(Material.STEEL.light, teeth.minus(disc(0, 0, 5.8)));
          turning.flat(Material.STEEL.shine, teeth.minus(disc(0, 0, 7)));
          hub.swell(Material.RED, disc(0, 0, 4.8));
          hub.put(COG_FACE, -4, -2 - frame / 2);
        });
  }

  /** It waits, blinks, swells and fires. */
  static Raster turret() {
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> {
          int recoil = key(frame, 0, 0, 0, -2);
          cel.put(BARREL, key(frame, 1, 1, 0, -1), -9);
          cel.put(DOME, -7 + recoil / 2, key(frame, -11, -11, -10, -11));
          cel.put(MOUNT, -7, -3);
          if (frame > 0) {
            cel.put(
                METAL.mark(frame == 1 ? "ut\nts" : "*z\nzy"),
                -1 + recoil / 2,
                key(frame, -8, -8, -7, -8));
          }
          if (frame == 3) {
            cel.at(8.5, -6.5).solid(Material.FIRE, star(6, 4.4, 2.2));
            cel.flat(Material.WHITE, disc(8.5, -6.5, 1.7));
          }
        });
  }

  static Raster sentry() {
    return Cel.standing(
        SIZE,
        4,
        (cel, frame) -> {
          Cel body = cel.at(0, key(frame, 0, -1));
          cel.put(SABATON, key(frame, -5, -2, 1, -2), key(frame, -2, -3, -2, -2));
          cel.put(SABATON, key(frame, 1, -2, -5, -1), key(frame, -2, -2, -2, -3));
          body.put(TABARD, -5, -8);
          body.put(HELM, -6, -19);
          body.put(SHIELD, key(frame, 2, 3, 3, 2), -8);
        });
  }
}
