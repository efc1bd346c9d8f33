package toybench.assets.sprites.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import toybench.ui.pixel.Raster;

/** Violet slate under glowing moss, with crystals, toadstools and old mine workings. */
final class Cave implements Land {
  private static final Ramp SLATE =
      Ramp.of("14122a 1d1a38 2c2850 433e70 5e5890 7e78ac a09ac8 ccc8e8");
  private static final Ramp MOSS = Ramp.of("182c48 1c5468 24848c 38b4a8 6cdcc0 b8f8dc");
  private static final Ramp HEWN =
      Ramp.of("1e1428 2a1c32 422c44 664458 8c6470 b08a88 d0b0a4 f0dcc8");
  private static final Ramp DEEP =
      Ramp.of("172642 192a48 1c2f4e 1f3455 233a5c 294264 304b6c 3a5878");
  private static final Ramp ROSE = Ramp.of("582c78 8c44a0 c46cc4 f0b0e4");
  private static final Ramp ICE = Ramp.of("24508c 3480b8 58b8dc a8ecf4");
  private static final Ramp DIM_ROSE = Ramp.of("402868 5c3884 7c4c9c a470b8");
  private static final Ramp DIM_ICE = Ramp.of("204074 285c90 347ca8 58a8c4");
  private static final Ramp TIMBER = Ramp.of("20141e 44292c 6c4434 96683e c09458 e4c080");
  private static final Ramp DRIPSTONE = Ramp.of("2c2850 383462 4a4678");

  @Override
  public Mass ground() {
    return new Mass(
        Stonework.rubble(6, 12, 2).pitted(300), new Trim(SLATE, Cap.turf(MOSS, 2), true));
  }

  @Override
  public Mass brick() {
    return new Mass(
        Stonework.courses(14, 14, 7, 1).pitted(700),
        new Trim(HEWN, Cap.coping(HEWN, MOSS.from(1)), false));
  }

  @Override
  public Mass wall() {
    return new Mass(Stonework.rubble(9, 7, 2).pitted(200), new Trim(DEEP, Cap.NONE, true));
  }

  @Override
  public List<Raster> ledge() {
    return new Inks(TIMBER, MOSS, MOSS)
        .drawEach(
            """
            eeeefeeeeeeefe .eeeeeefeeeee. ..............
            cd3ccddc33cdcc 0cdc3ccddc3cc0 ..............
            33333323333332 03333333333330 ..............
            22222212222221 02222122221220 ..............
            00000000000000 .000000000000. ..............
            .............. .............. 032..0320.....
            .............. .............. 032.0320......
            .............. .............. 0320320.......
            .............. .............. 032320........
            .............. .............. 03220.........
            .............. .............. 0220..........
            .............. .............. 000...........
            """);
  }

  @Override
  public Ramp moving() {
    return HEWN;
  }

  @Override
  public List<Raster> floor() {
    List<Raster> pictures =
        new ArrayList<>(
            new Inks(SLATE, MOSS, ROSE)
                .drawEach(
                    """
                    .......... ......... .......... ......... ..........
                    ..eeee.... ......... .......... .f....... ..........
                    .efeedd... ......... .......... .d....f.. ...rsr....
                    .cccccc... ......... .......... ..c...d.. ..rsrrq...
                    ...65..ee. ......... ..554..... ..c..c..e ..ppppp...
                    ...65.eddd ...e..... .54443.... ..c..c.c. ....6..sr.
                    ...65...5. .d.c..d.. .44433.54. ...c.c.c. ....6..qq.
                    ..654...5. ..cb.cb.. 3333322433 ...bbbb.. ...55..5..
                    """));
    pictures.add(cluster(ICE, 9, 3));
    return pictures;
  }

  @Override
  public List<Raster> ceiling() {
    List<Raster> pictures = new ArrayList<>();
    for (int length : List.of(8, 13, 20)) {
      Easel easel = new Easel(18, 26, length);
      CaveView.dripstone(easel, 12, 0, length / 2, 3, DRIPSTONE);
      CaveView.dripstone(easel, 7, 0, length, 4, DRIPSTONE);
      pictures.add(easel.picture());
    }
    Easel worms = new Easel(14, 26, 7);
    for (int x = 2; x < 14; x += 4) {
      int length = worms.roll(8, 24);
      worms.box(x, 0, 1, length, MOSS.at(1));
      worms.dot(x, length / 2, MOSS.at(3));
      worms.box(x, length, 1, 2, MOSS.at(4));
    }
    pictures.add(worms.picture());
    return pictures;
  }

  @Override
  public List<Raster> tall() {

    return List.of(
        toadstools(DIM_ICE, 34),
        cluster(DIM_ROSE, 30, 6),
        toadstools(DIM_ROSE, 24),
        cluster(DIM_ICE, 22, 5));
  }

  @Override
  public List<Raster> hung() {
    return new Inks(DEEP, ICE, ROSE)
        .drawEach(
            """
            ....b..... ...q...... ..........
            ...bca.... ..qrp..... .a......b.
            ...bba..a. ..qqp..... ..........
            .a.baa.ba. ..qpp.qp.. ....b.....
            .ba0aa0a0. ..0p0.pp.. ...bcb....
            ..00000... ...0..00.. ....b...a.
            """);
  }

  @Override
  public List<Raster> uprights() {
    Easel prop = new Easel(14, 14, 0);
    prop.column(4, 0, 6, 14, Ramp.of("262a48 30304c 3c3a54"));
    prop.box(6, 2, 1, 6, DEEP.at(2));
    return List.of(prop.picture());
  }

  @Override
  public List<Raster> inlay() {
    return new Inks(SLATE, DIM_ICE, DIM_ROSE)
        .drawEach(
            """
            ...0...... ..00..... ..3333... .........
            ..0c0..... .0sr0.... .3....3.. .0b0.....
            .0cdb0.0.. 0srrq0... 3..33..3. 0bca0..0.
            .0cba00b0. 0rrqp0.0. 3.3..3.3. .0a0..0q0
            .0bba0ba0. .0qp0.0r0 3.3.33.3. ..0....0.
            ..0a0.00.. ..00...0. 3..3...3. ....0a0..
            ...0...... ......... .3..333.. .....0...
            """);
  }

  @Override
  public List<Supplier<Raster>> backdrop() {
    return List.of(
        CaveView::depths, CaveView::falls, CaveView::pillars, CaveView::garden, CaveView::arches);
  }

  private static Raster toadstools(Ramp cap, int height) {
    Easel easel = new Easel(48, 48, height);
    Plants.toadstool(easel, 20, 48, height, 14, DRIPSTONE, cap);
    Plants.toadstool(easel, 35, 48, height / 2 - 2, 8, DRIPSTONE, cap);
    return easel.picture();
  }

  private static Raster cluster(Ramp tones, int height, int radius) {
    Easel easel = new Easel(radius * 7, height + 1, 0);
    CaveView.crystals(easel, radius * 7 / 2, height + 1, height, radius, tones);
    return easel.picture();
  }
}
