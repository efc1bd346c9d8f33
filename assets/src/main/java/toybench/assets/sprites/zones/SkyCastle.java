package toybench.assets.sprites.zones;

import java.util.List;
import java.util.function.Supplier;
import toybench.ui.pixel.Raster;

/** Blue crags under snow, and ivory walls trimmed with gold. */
final class SkyCastle implements Land {
  private static final Ramp CRAG =
      Ramp.of("181c3c 20264c 2c3864 3e5284 5674a4 7898c0 a0bcd8 d0e4f0");
  private static final Ramp SNOW = Ramp.of("8c9cd4 bccaf0 e4ecfc ffffff");
  private static final Ramp IVORY =
      Ramp.of("50466a 5e5478 7c7292 9a90aa bcb2c2 dcd4d8 f0eae4 ffffff");
  private static final Ramp KEEP =
      Ramp.of("3c3c74 3f3f78 44447e 4a4a86 51518e 595996 62629e 7070ac");
  private static final Ramp GOLD = Ramp.of("84542c c8903c f0cc68");
  private static final Ramp CLOTH = Ramp.of("54244c 7c2c54 a43c5c");
  private static final Ramp FIR = Ramp.of("2c4468 38587c 48708c");
  private static final Inks INKS = new Inks(IVORY, SNOW, GOLD);

  @Override
  public Mass ground() {
    return new Mass(Stonework.rubble(10, 6, 2).pitted(260), new Trim(CRAG, Cap.snow(SNOW), true));
  }

  @Override
  public Mass brick() {
    return new Mass(
        Stonework.courses(7, 14, 7, 0).pitted(180),
        new Trim(IVORY, Cap.coping(IVORY, GOLD), false));
  }

  @Override
  public Mass wall() {
    return new Mass(
        Stonework.courses(8, 12, 4, 2).pitted(160),
        new Trim(KEEP, Cap.battlements(KEEP, SNOW.at(0)), false));
  }

  @Override
  public List<Raster> ledge() {
    return INKS.drawEach(
        """
        dddddddddddddd .dddddddddddd. ..............
        5ccb55bccc555b 0cc55bccc55cc0 ..............
        qrqqrqqqrqqrqq 0qrqqrqqrqqrq0 ..............
        33333333333333 .034333333430. ..............
        00000000000000 ..0000000000.. ..............
        ...b......b... ....b....b.... 5554430.......
        ...a.......... .........a.... 544430........
        .............. .............. 54330.........
        .............. .............. 4330..........
        .............. .............. 430...........
        .............. .............. 00............
        """);
  }

  @Override
  public Ramp moving() {
    return IVORY;
  }

  @Override
  public List<Raster> floor() {
    return new Inks(CRAG, SNOW, FIR)
        .drawEach(
            """
            ............ ......... .......... ..........
            ............ .c....... .......... ..........
            ............ .r...c... .......... ..........
            ............ ..r..r..c ...ddc.... ..........
            ....dddc.... c.r.r..r. ..dccbb... ..........
            ..dddccccb.. .r.qr.r.. ..54443.dc ...ddc....
            dddccccccbbc ..qqqq... .544333.43 .dddcccb..
            """);
  }

  @Override
  public List<Raster> ceiling() {
    return List.of(
        banner(22),
        banner(15),
        new Inks(CRAG, SNOW, FIR)
            .draw(
                """
                5554555455
                .54.55..5.
                .5..54....
                ....5.....
                """),
        new Inks(CRAG, SNOW, FIR)
            .draw(
                """
                .4554.455.
                ..54...5..
                ..5.......
                """));
  }

  @Override
  public List<Raster> tall() {
    Easel flag = new Easel(56, 56, 0);
    flag.column(26, 6, 2, 50, KEEP.from(5));
    flag.disc(26, 4, 1, GOLD.at(1));
    for (int x = 0; x < 24; x++) {
      int half = 5 - x / 5;
      int y = 12 + (int) Math.round(1.6 * StrictMath.sin(x / 3.0));
      flag.box(28 + x, y - half, 1, 2 * half, CLOTH.at(StrictMath.cos(x / 3.0) > 0 ? 2 : 1));
      flag.dot(28 + x, y, GOLD.at(1));
    }
    Easel rail = new Easel(56, 56, 0);
    for (int x = 12; x < 44; x += 5) {
      rail.column(x, 47, 2, 9, KEEP.from(5));
      rail.column(x - 1, 51, 4, 3, KEEP.from(5));
    }
    rail.box(9, 45, 37, 2, KEEP.at(7));
    rail.box(10, 44, 35, 1, SNOW.at(0));
    return List.of(fir(50), flag.picture(), fir(34), rail.picture());
  }

  @Override
  public List<Raster> hung() {
    Easel window = new Easel(20, 36, 0);
    Ramp glass = Ramp.of("5468b0 7c78bc a884bc cc9cb8");
    for (int y = 0; y < 34; y++) {
      int half = Math.min(8, (int) Math.round(2.5 * Math.sqrt(y + 0.3)));
      window.box(9 - half, y, 2 * half + 1, 1, KEEP.at(7));
      for (int x = 2 - half; x <= half - 2 && y > 2 && y < 32; x++) {
        boolean lead = x == 0 || (y + Math.abs(x)) % 8 == 0;
        window.dot(9 + x, y, lead ? KEEP.at(0) : glass.at((y + Math.abs(x)) / 8 - 1));
      }
    }
    window.box(0, 33, 19, 2, KEEP.at(7));
    return List.of(window.picture(), banner(28), window.picture());
  }

  @Override
  public List<Raster> uprights() {
    Easel pier = new Easel(14, 14, 0);
    pier.box(2, 0, 11, 14, KEEP.at(0));
    pier.column(1, 0, 10, 14, KEEP.from(4));
    pier.box(4, 0, 1, 14, KEEP.at(3));
    pier.box(7, 0, 1, 14, KEEP.at(3));
    return List.of(pier.picture());
  }

  @Override
  public List<Raster> inlay() {
    return new Inks(CRAG, SNOW, GOLD)
        .drawEach(
            """
            ...5.... ......4. ........
            ..565... ....454. .4......
            ..554.4. ..4543.. 454...4.
            .0443054 .453.... .3...454
            ..000.0. 43...... ......3.
            """);
  }

  @Override
  public List<Supplier<Raster>> backdrop() {
    return List.of(
        SkyView::sky, SkyView::farClouds, SkyView::citadel, SkyView::isles, SkyView::nearClouds);
  }

  private static Raster banner(int length) {
    Easel easel = new Easel(13, length, 0);
    easel.column(2, 0, 9, length, CLOTH);
    easel.box(0, 0, 13, 1, GOLD.at(0));
    easel.box(2, 2, 9, 1, GOLD.at(0));
    easel.disc(6, length / 2 - 1, 2, GOLD.at(0));
    easel.box(6, length / 2 - 4, 1, 7, GOLD.at(0));
    easel.dot(6, length / 2 - 1, GOLD.at(2));
    for (int notch = 0; notch < 4; notch++) {
      easel.box(6 - notch, length - 4 + notch, 2 * notch + 1, 1, 0);
    }
    return easel.picture();
  }

  private static Raster fir(int height) {
    Easel easel = new Easel(56, 56, height);
    easel.column(27, 46, 3, 10, KEEP);
    for (int base = 51; base > 56 - height + 6; base -= 7) {
      int radius = (base - 56 + height) / 4 + 3;
      easel.cone(28, base, base - 12, radius, FIR);
      for (int x = -radius + 1; x < radius - 1; x++) {
        easel.box(
            28 + x,
            base - 3 + Math.abs(x) * 3 / radius - easel.roll(0, 1),
            1,
            2,
            SNOW.at(x < 0 ? 1 : 0));
      }
    }
    return easel.picture();
  }
}
