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
      Ramp.of("262c2a 303833 485044 626a56 82886c 9aa380 bcc298 e0e2b8");
  private static final Ramp HOLLOW =
      Ramp.of("3a625c 3d6760 416e65 46756a 4c7d70 548676 5a8c7a 649680");
  private static final Ramp LEAVES = Ramp.of("2a6448 3a7e4c 549c50 80bc5c");
  private static final Ramp IVY = Ramp.of("386450 4a8460 62a070");
  private static final Ramp BARK = Ramp.of("3c4038 545040 706848");
  private static final Ramp PETALS = Ramp.of("a04468 e07890 f8c0c0 f8f0d8 f0c850 88a8e8");
  private static final int NICHE = 0xff325654;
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
    return new Mass(Stonework.courses(14, 14, 7, 2).pitted(400), new Trim(HOLLOW, Cap.NONE, true));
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
    Easel niche = new Easel(28, 36, 1);
    niche.disc(13, 11, 10, HOLLOW.at(7));
    niche.box(3, 11, 21, 22, HOLLOW.at(7));
    niche.disc(13, 11, 7, NICHE);
    niche.box(6, 11, 15, 20, NICHE);
    niche.disc(13, 14, 3, HOLLOW.at(6));
    niche.cone(13, 30, 13, 6, HOLLOW.from(4));
    Plants.vine(niche, 22, 3, 24, IVY);
    Easel sun = new Easel(28, 28, 2);
    sun.disc(13, 14, 11, HOLLOW.at(0));
    sun.disc(13, 13, 11, HOLLOW.at(6));
    sun.disc(13, 13, 9, HOLLOW.at(1));
    sun.line(7, 7, 19, 19, 1, HOLLOW.at(7));
    sun.line(19, 7, 7, 19, 1, HOLLOW.at(7));
    sun.box(5, 13, 17, 1, HOLLOW.at(7));
    sun.box(13, 5, 1, 17, HOLLOW.at(7));
    sun.disc(13, 13, 4, HOLLOW.at(1));
    sun.disc(13, 13, 3, HOLLOW.at(7));
    Easel ivy = new Easel(36, 36, 3);
    for (int x = 9; x < 28; x += 6) {
      Plants.vine(ivy, x, 10, ivy.roll(12, 26), IVY);
    }
    Plants.crown(ivy, 18, 10, 12, 5, IVY);
    return List.of(niche.picture(), ivy.picture(), sun.picture(), ivy.picture());
  }

  @Override
  public List<Raster> uprights() {
    Easel creeper = new Easel(14, 14, 0);
    for (int y = 0; y < 14; y++) {
      creeper.dot(6 + y / 7, y, IVY.at(0));
    }
    creeper.oval(4, 3, 2, 1, IVY.at(1));
    creeper.oval(9, 10, 2, 1, IVY.at(1));
    creeper.box(3, 2, 2, 1, IVY.at(2));
    creeper.box(8, 9, 2, 1, IVY.at(2));
    return List.of(creeper.picture());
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
