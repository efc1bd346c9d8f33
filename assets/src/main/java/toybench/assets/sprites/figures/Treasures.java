package toybench.assets.sprites.figures;

import static toybench.assets.sprites.figures.Cel.key;

import java.util.List;
import toybench.ui.pixel.Raster;

/** What the hero picks up. */
final class Treasures {
  private static final int SIZE = 14;
  private static final Palette GOLD = Palette.of(Material.GOLD);
  private static final Grid FACE =
      GOLD.part(
          """
          ..3444..
          .322223.
          32234224
          32234123
          32234123
          22233123
          22233123
          12221123
          .122222.
          ..1111..
          """);
  private static final Grid TURNED =
      GOLD.part(
          """
          ..344.
          .13224
          132424
          132413
          132413
          122313
          122313
          122113
          .12222
          ..111.
          """);
  private static final Grid NARROW =
      GOLD.part(
          """
          .34.
          1234
          1244
          1244
          1234
          1233
          1233
          1233
          1223
          .11.
          """);
  private static final Grid EDGE = GOLD.part("34\n44\n**\n44\n34\n33\n23\n23\n22\n12");
  private static final List<Grid> SPIN =
      List.of(FACE, TURNED, NARROW, EDGE, NARROW.mirrored(), TURNED.mirrored());

  private static final String HEART =
      """
      .333..333.
      3*43223332
      3432222222
      2322222221
      2222222221
      .22222221.
      ..222211..
      ...2211...
      ....11....
      """;
  private static final Grid BEATING =
      Palette.of(Material.RED)
          .part(
              """
              .3333..3333.
              33*433233332
              3*4322222222
              343222222221
              232222222221
              .2222222221.
              ..22222211..
              ...222211...
              ....2211....
              .....11.....
              """);
  private static final Grid STAR =
      Palette.of(Material.TEAL)
          .with("abc", Material.VIOLET)
          .part(
              """
              .....4.....
              ....344....
              ....344....
              ...23443...
              33333*44444
              .2223**332.
              ..2223322..
              ..222c222..
              ..22cbc22..
              .2cb...bc2.
              .cb.....bc.
              """);
  private static final Grid TWINKLE = GOLD.mark(".4.\n4*4\n.4.");

  private Treasures() {}

  static Raster coin() {
    return Cel.centred(
        SIZE,
        SPIN.size(),
        (cel, frame) -> cel.put(SPIN.get(frame), -SPIN.get(frame).picture().width() / 2, -5));
  }

  static Raster heart() {
    return Cel.centred(
        SIZE,
        4,
        (cel, frame) -> {
          if (frame == 2) {
            cel.put(BEATING, -6, -5);
          } else {
            cel.put(Palette.of(Material.RED).part(HEART), -5, frame == 3 ? -5 : -4);
          }
          if (frame == 1) {
            cel.put(TWINKLE, -5, -4);
          }
        });
  }

  static Raster emptyHeart() {
    return Cel.centred(
        SIZE,
        1,
        (cel, frame) -> cel.put(Palette.of(Material.IRON).part(HEART.replace('*', '4')), -5, -4));
  }

  static Raster secret() {
    return Cel.centred(
        SIZE,
        6,
        (cel, frame) -> {
          cel.put(STAR, -5, key(frame, -5, -5, -5, -6, -6, -6));
          cel.stain(
              Material.faded(Material.WHITE, 0x90),
              Form.box(-1, -9, 2, 18, 0)
                  .turned(35)
                  .at(4 * frame - 7, 0)
                  .within(Form.star(5, 5.5, 2.6).at(0.5, 0.5)));
          cel.put(TWINKLE, key(frame, -6, -6, 3, 3, -7, 4), key(frame, -6, -7, -6, -7, 2, 1));
        });
  }
}
