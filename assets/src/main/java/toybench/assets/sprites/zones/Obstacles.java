package toybench.assets.sprites.zones;

import java.util.List;
import java.util.stream.Stream;
import toybench.ui.pixel.Raster;

/** What hurts or breaks. It looks the same in every zone, so that it need only be learned once. */
final class Obstacles {
  private static final Ramp STEEL = Ramp.of("1c1226 5a5478 a9b0cc e6ecf8 ffffff");
  private static final Ramp RED = Ramp.of("7a1638 d82c48 ff7a70");
  private static final Ramp CLAY = Ramp.of("2c1820 6a3c34 a2664a d09a66 f2cf94");
  private static final Ramp AMBER = Ramp.of("54200e a8480e e07c14 f8ac28 ffd860 fff8cc");

  private Obstacles() {}

  /** Pointing up, right, down and left. */
  static Raster spikes() {
    Raster up =
        Strip.STANDING.of(
            List.of(
                new Inks(STEEL, RED, RED)
                    .draw(
                        """
                        ...0......0...
                        ..0c0....0c0..
                        ..0b0....0b0..
                        .0cba0..0cba0.
                        .04320..04320.
                        .04320..04320.
                        04432100443210
                        04332100433210
                        0abbba00abbba0
                        """)));
    return Strip.STANDING.of(Stream.iterate(up, Obstacles::turned).limit(4).toList());
  }

  /** Two that are sound, one that is giving way, and the trace of one that has fallen. */
  static Raster crumbling() {
    return Strip.HANGING.of(
        new Inks(CLAY, CLAY, CLAY)
            .drawEach(
                """
                .44440444.444. .444.44440444. .444..444..44. .2.2.2..2.2.2.
                04333043304330 04330433304330 04330.4330.430 ..............
                03330433203320 03323033043220 0330.0332.0320 .1..........1.
                02320322022210 02222020332210 0220.020..0210 ..............
                01220121001210 .0121001022100 .010..0.0..00. ...1.1..1.1...
                .0110.010.000. ..010..0.0110. ..0....020.... ..............
                ..00...0...... ...0......00.. ........0..2.. ..............
                .........2.... .......2...... ...2.......... ..............
                """));
  }

  static Raster amber() {
    return Strip.STANDING.of(
        new Inks(AMBER, AMBER, AMBER)
            .drawEach(
                """
                .000000000000. .000000000000.
                05554444144430 05544144444430
                05443333143320 05433143333320
                04435331433320 04333314335320
                04353331433220 04333314353220
                04333315143220 04533151333110
                01133155511220 04311555111440
                04411415144110 01144151443220
                04344331432440 04433314332220
                04333314322210 04333331422210
                04333214222310 04332221422310
                04322142223410 04322222142410
                03211121111110 03211111121110
                .000000000000. .000000000000.
                """));
  }

  /** The tell of a false wall. */
  static Raster crack() {
    Ramp seeThrough = new Ramp(List.of(0xe0100818, 0x58fff4e0));
    return Strip.CENTRED.of(
        new Inks(seeThrough, seeThrough, seeThrough)
            .drawEach(
                """
                ....01.... ......01..
                ....01.... .....01...
                ...01..... .....01...
                ...001.... .01.001...
                ..01.001.. ..00101...
                .01...01.. ...1..01..
                .01....01. ......001.
                ......01.. .....01.01
                ......01.. ....01....
                .....01... ....01....
                """));
  }

  private static Raster turned(Raster square) {
    int side = square.width();
    Raster turned = new Raster(side, side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        turned.set(side - 1 - y, x, square.get(x, y));
      }
    }
    return turned;
  }
}
