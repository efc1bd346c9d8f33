package toybench.assets.sprites.zones;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import toybench.ui.pixel.Raster;

/** Riveted steel and red brick, with copper pipes. */
final class Factory implements Land {
  private static final Ramp STEEL =
      Ramp.of("14161e 1c212b 29323e 3c4a58 526674 70888f 9cb2b0 d8e4d8");
  private static final Ramp BRICK =
      Ramp.of("22121a 30181e 482226 70302c 9a4632 bc6840 d89058 f0c088");
  private static final Ramp SOOT =
      Ramp.of("241820 291b24 301f29 38242e 412a32 4b3138 563a3e 644444");
  private static final Ramp YELLOW = Ramp.of("8a5418 c08820 e8b830 fff0a0");
  private static final Ramp COPPER = Ramp.of("4c2c2c 70422f 98603c");
  private static final Ramp DULL = Ramp.of("34303e 464452 5e606a");
  private static final Ramp PANES = Ramp.of("6c3838 8c4838 b06440 cc844c");
  private static final Inks INKS = new Inks(STEEL, COPPER, YELLOW);

  @Override
  public Mass ground() {
    return new Mass(
        Stonework.courses(14, 14, 14, 1).riveted().pitted(90),
        new Trim(STEEL, Cap.rail(STEEL, YELLOW), false));
  }

  @Override
  public Mass brick() {
    return new Mass(
        Stonework.courses(4, 8, 4, 0).pitted(200),
        new Trim(BRICK, Cap.coping(STEEL, STEEL.from(2)), false));
  }

  @Override
  public Mass wall() {
    return new Mass(
        Stonework.courses(7, 14, 7, 0).pitted(200), new Trim(SOOT, Cap.coping(SOOT, SOOT), false));
  }

  @Override
  public List<Raster> ledge() {
    return INKS.drawEach(
        """
        77777777777777 .777777777777. ..............
        55555555555555 06555555555560 ..............
        04000400400040 05400400400450 ..............
        ..404....404.. 050404..404050 ..............
        44444444444444 04444444444440 ..............
        00000000000000 .000000000000. 00000000000...
        .............. .............. 54...0430.....
        .............. .............. 54..0430......
        .............. .............. 54.0430.......
        .............. .............. 640430........
        .............. .............. 54430.........
        .............. .............. 0000..........
        """);
  }

  @Override
  public Ramp moving() {
    return STEEL;
  }

  @Override
  public List<Raster> floor() {
    return INKS.drawEach(
        """
        .............. ......... ...ccb... .......... ..............
        44444444444444 ..ccccb.. ..c5a5b.. .......... 44444444444444
        .3.....3.....3 .c..b..b. ..c5a5a.. .......... .3.....3.....3
        .3.....3.....3 ..bbbba.. ..c555a.. .......... .3.....3.....3
        33333333333333 ....3.... ...aaa... .......... 33333333333333
        .3.....3.....3 ...443... ....b.... ..ccccb... .3.....3.....3
        .3.....3.....3 ...432... ...cba... .cbaaaba.. .3.....3.....3
        .3.....3.....3 ...432... ...cba... .cb...ba.. .3.....3.....3
        .2.....2.....2 ..44332.. ..ccbba.. ccba.cbaa. .2.....2.....2
        """);
  }

  @Override
  public List<Raster> ceiling() {
    List<Raster> pictures = new ArrayList<>();
    for (int length : List.of(14, 26)) {
      Easel easel = new Easel(7, 28, 0);
      FactoryView.chain(easel, 3, 0, length, DULL.at(2));
      pictures.add(easel.picture());
    }
    pictures.addAll(
        INKS.drawEach(
            """
            ccba......ccba 2............2 .....3.....
            .cb........cb. 2............2 .....3.....
            .cb........cb. 23..........32 .....3.....
            .cbcccc5ccccb. .23........32. ....443....
            .cbbbbb4bbbba. .2.33....33.2. ..4443332..
            ..aaaaa3aaaa.. ..2..3333..2.. .444333322.
            .............. ...22....22... ...qrsrq...
            .............. .....2222..... ....qrq....
            """));
    return pictures;
  }

  @Override
  public List<Raster> tall() {
    Easel boiler = new Easel(48, 48, 1);
    boiler.column(34, 4, 4, 44, COPPER);
    boiler.box(22, 14, 13, 3, COPPER.at(1));
    boiler.column(33, 3, 6, 2, COPPER);
    FactoryView.tank(boiler, 18, 20, 10, 28, DULL);
    boiler.picture().draw(gauge(), 13, 25);
    Easel pipes = new Easel(48, 48, 2);
    for (int pipe = 0; pipe < 3; pipe++) {
      int top = 10 + pipe * 17 % 24;
      pipes.column(12 + pipe * 8, top, 6, 48, pipe == 1 ? DULL : COPPER);
      pipes.column(11 + pipe * 8, top, 8, 3, pipe == 1 ? DULL : COPPER);
      pipes.column(11 + pipe * 8, 42, 8, 2, DULL);
    }
    Easel stove = new Easel(48, 48, 3);
    stove.column(22, 2, 5, 24, DULL);
    stove.column(21, 2, 7, 2, DULL);
    FactoryView.tank(stove, 24, 28, 12, 20, COPPER);
    stove.box(17, 35, 15, 10, SOOT.at(0));
    for (int bar = 0; bar < 4; bar++) {
      stove.box(19 + bar * 3, 37, 2, 6, PANES.at(1));
      stove.box(19 + bar * 3, 40, 2, 3, PANES.at(3));
    }
    return List.of(boiler.picture(), pipes.picture(), stove.picture());
  }

  @Override
  public List<Raster> hung() {
    Easel window = new Easel(28, 36, 0);
    window.disc(13, 11, 11, SOOT.at(6));
    window.box(2, 11, 23, 23, SOOT.at(6));
    window.disc(13, 11, 9, PANES.at(0));
    for (int band = 0; band < 3; band++) {
      window.box(4, 11 + band * 7, 19, 7, PANES.at(band + 1));
      window.box(4, 10 + band * 7, 19, 1, SOOT.at(0));
    }
    window.box(10, 2, 1, 30, SOOT.at(0));
    window.box(16, 2, 1, 30, SOOT.at(0));
    Easel vent = new Easel(28, 28, 0);
    vent.disc(13, 13, 12, SOOT.at(6));
    vent.disc(13, 13, 10, SOOT.at(0));
    vent.disc(13, 15, 8, PANES.at(0));
    vent.disc(13, 17, 5, PANES.at(1));
    for (int y = 5; y < 23; y += 3) {
      int half = Easel.halfOfOval(10, 10, y - 13);
      vent.box(13 - half, y, 2 * half + 1, 1, SOOT.at(0));
      vent.box(13 - half, y - 1, 2 * half + 1, 1, SOOT.at(5));
    }
    Easel meter = new Easel(28, 28, 0);
    meter.box(3, 4, 23, 21, SOOT.at(0));
    meter.box(2, 3, 23, 21, DULL.at(0));
    meter.box(2, 3, 23, 1, DULL.at(1));
    meter.disc(9, 10, 4, COPPER.at(1));
    meter.disc(9, 10, 3, DULL.at(2));
    meter.line(9, 10, 11, 8, 1, SOOT.at(0));
    meter.box(5, 18, 9, 1, SOOT.at(0));
    meter.box(5, 20, 9, 1, SOOT.at(0));
    for (int lamp = 0; lamp < 4; lamp++) {
      meter.box(18, 7 + lamp * 4, 4, 2, PANES.at(lamp * 3 % 4));
    }
    return List.of(window.picture(), vent.picture(), window.picture(), meter.picture());
  }

  @Override
  public List<Raster> uprights() {
    Easel beam = new Easel(14, 14, 0);
    beam.box(1, 0, 12, 14, SOOT.at(0));
    beam.column(1, 0, 3, 14, SOOT.from(5));
    beam.column(10, 0, 3, 14, SOOT.from(5));
    beam.line(4, 0, 9, 6, 1, SOOT.at(5));
    beam.line(9, 7, 4, 13, 1, SOOT.at(5));
    Easel pipes = new Easel(14, 14, 0);
    Ramp tarnished = Ramp.of("3c262a 56342e 6e4636");
    pipes.column(1, 0, 6, 14, tarnished);
    pipes.column(0, 5, 8, 2, tarnished);
    pipes.column(9, 0, 3, 14, Ramp.of("2c2834 383644 484854"));
    return List.of(beam.picture(), pipes.picture());
  }

  @Override
  public List<Raster> inlay() {
    return INKS.drawEach(
        """
        3333333333 .33333333. ...3333...
        3000000001 3000000001 ..300001..
        3222222221 30q0p00p01 .30a00a01.
        3000000001 3000000001 .300bb001.
        3222222221 3022202201 .300bb001.
        3000000001 3000000001 .30a00a01.
        3111111111 .11111111. ..111111..
        """);
  }

  @Override
  public List<Supplier<Raster>> backdrop() {
    return List.of(
        FactoryView::sky,
        FactoryView::chimneys,
        FactoryView::works,
        FactoryView::engines,
        FactoryView::girders);
  }

  private static Raster gauge() {
    return INKS.draw(
        """
        ..ccccb..
        .c56665b.
        c56666a5a
        c6666a66a
        c666a666a
        c6666666a
        b5666665a
        .b55555a.
        ..aaaaa..
        """);
  }
}
