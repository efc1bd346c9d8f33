package toybench.assets.sprites.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import toybench.ui.pixel.Raster;

/** Warm earth under bright turf, and mossy ruins. */
final class Forest implements Land {
  private static final Ramp EARTH =
      Ramp.of("24161e 2f1c22 43272a 5e382e 7c4c34 9c6a40 b8864e d8ac6c");
  private static final Ramp GRASS = Ramp.of("1c3a2c 28602e 3e8a30 62b038 94d044 d0ec6c");
  private static final Ramp RUIN =
      Ramp.of("1c2228 262f32 384440 556254 77826a 9aa380 bcc298 e0e2b8");
  private static final Ramp HOLLOW =
      Ramp.of("182a2a 1c302e 213634 263d39 2c453e 334e44 3a5849 44644e");
  private static final Ramp LEAVES = Ramp.of("2a6448 3a7e4c 549c50 80bc5c");
  private static final Ramp BARK = Ramp.of("3c4038 545040 706848");
  private static final Ramp PETALS = Ramp.of("a04468 e07890 f8c0c0 f8f0d8 f0c850 88a8e8");
  private static final Inks INKS = new Inks(GRASS, PETALS, EARTH);

  @Override
  public Mass ground() {
    return new Mass(
        Stonework.rubble(11, 14, 0.62).pitted(260), new Trim(EARTH, Cap.turf(GRASS, 3), true));
  }

  @Override
  public Mass brick() {
    return new Mass(
        Stonework.courses(7, 10, 4, 2).pitted(420), new Trim(RUIN, Cap.turf(GRASS, 2), false));
  }

  @Override
  public Mass wall() {
    return new Mass(
        Stonework.rubble(7, 9, 0.75).pitted(200),
        new Trim(HOLLOW, Cap.turf(Ramp.of("213634 28483c 2c5440 316046 376a48 40744c"), 3), true));
  }

  @Override
  public List<Raster> ledge() {
    return INKS.drawEach(
        """
        wwww455wwwwwww .wwwwwww454ww. ..............
        vvvvv33vvvuvvv pwvvvvuvv3vvwp ..............
        uttuuuuuuusuuu puwuttuuuuuwup ..............
        sssssttssssrss ptussssttssutp ..............
        pppppppppppppp .pppppppppppp. ..............
        .............. .............. pts..ptsp.....
        .............. .............. pts.ptsp......
        .............. .............. ptsptsp.......
        .............. .............. ptstsp........
        .............. .............. ptssp.........
        .............. .............. pssp..........
        .............. .............. ppp...........
        """);
  }

  @Override
  public Ramp moving() {
    return EARTH;
  }

  @Override
  public List<Raster> floor() {
    return INKS.drawEach(
        """
        ......... ......... ...c..... ......... ........... ......... ........... .........
        ......... ......... ..cec.... ......... ........... ......... ..3.....3.. ....f....
        ....4.... ......... ...c...d. ......... .33.....44. ......... .3.3...3.4. ...ff....
        .4..3.... ......... ...2..ded ..bcbb... 3.23...43.4 ......... ...2..3.... ....2f...
        .3..3..4. ......... ...2...d. .bdbbdb.. ...23.43... .d....... .3.2..2.33. .f.f2....
        ..3.2.3.. ..4...... .3.2...2. .aaaaaa.. .332.232.33 ded...e.. 3.22.2.2..3 ff..2.3..
        3.2.2.3.4 ..3..4... ..32.3.2. ...dw..bc 2..22222.2. .d...eue. ...2.22.... .2..23...
        .22.22.3. 3.2.3..3. ...223.2. ...dw..aa ....1221... .2..3.2.. ....22..... .23.2....
        .1212122. .22.2.2.. ...2..22. ..3dv3.w. .....11.... .23.2.2.. ....11..... ..2.2....
        """);
  }

  @Override
  public List<Raster> ceiling() {
    List<Raster> pictures = new ArrayList<>();
    for (int length : List.of(12, 20, 30)) {
      Easel easel = new Easel(14, 30, length);
      Plants.vine(easel, 4, 0, length, LEAVES);
      Plants.vine(easel, 10, 0, length / 2, LEAVES);
      pictures.add(easel.picture());
    }
    pictures.addAll(
        INKS.drawEach(
            """
            .sr...sr. ..srr....
            .sr....s. ...sr..s.
            ..s....s. ...s...s.
            ..sr..s.. ..ss....s
            ...s..... ..s......
            ...s..... ..s......
            ..s...... ...s.....
            ..s...... .........
            """));
    return pictures;
  }

  @Override
  public List<Raster> tall() {
    return List.of(tree(1, 56), bush(2, 17), tree(3, 42), bush(4, 12), bush(5, 22));
  }

  @Override
  public List<Raster> hung() {
    List<Raster> pictures = new ArrayList<>();
    for (int seed = 0; seed < 3; seed++) {
      Easel easel = new Easel(28, 28, seed);
      Ramp ivy = Ramp.of("28483c 316046 40744c");
      for (int x = 5; x < 25; x += 6) {
        Plants.vine(easel, x, easel.roll(0, 6), easel.roll(10, 22), ivy);
      }
      pictures.add(easel.picture());
    }
    return pictures;
  }

  @Override
  public List<Raster> inlay() {
    return new Inks(RUIN, EARTH, EARTH)
        .drawEach(
            """
            ..33332... ..dddd.... .......... cd........
            .3443332.. .d....d... .dd....dd. .cdd......
            334333322. d..dd..d.. .deddddedc ...cdd..d.
            333333222. d.d..d.d.. .ddccccddc ...d.cddc.
            233322221. d.d.dd.d.. .cc....cc. ..dc..cd..
            .2222211.. d..d...d.. .......... ..c....cd.
            ..00000... .d..ddd... .......... ........c.
            """);
  }

  @Override
  public List<Supplier<Raster>> backdrop() {
    return List.of(
        ForestView::sky,
        ForestView::hills,
        ForestView::grove,
        ForestView::wood,
        ForestView::giants);
  }

  private static Raster tree(int seed, int height) {
    Easel easel = new Easel(84, 84, seed);
    int top = 84 - height;
    Plants.bough(easel, 42, top + 26, -19, 16, 4, BARK.at(1));
    Plants.bough(easel, 42, top + 22, 19, 15, 4, BARK.at(0));
    Plants.trunk(easel, 42, top, 84, 7, BARK);
    Plants.crown(easel, 61, top + 3, 14, 8, LEAVES);
    Plants.crown(easel, 42, top - 8, 21, 13, LEAVES);
    Plants.crown(easel, 23, top + 7, 14, 8, LEAVES);
    return easel.picture();
  }

  private static Raster bush(int seed, int radius) {
    Easel easel = new Easel(60, 30, seed);
    Plants.crown(easel, 30, 27, radius, radius * 2 / 3, LEAVES);
    for (int blossom = 0; blossom < radius / 3 && seed != 2; blossom++) {
      easel.box(
          30 + easel.roll(-radius, radius) * 2 / 3,
          easel.roll(28 - radius / 2, 27),
          2,
          1,
          PETALS.at(2));
    }
    return easel.picture();
  }
}
