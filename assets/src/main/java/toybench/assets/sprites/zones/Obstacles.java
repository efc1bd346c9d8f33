package toybench.assets.sprites.zones;

import java.util.List;
import java.util.stream.Stream;
import toybench.ui.pixel.Raster;

/** What hurts or breaks. It looks the same in every zone, so that it need only be learned once. */
final class Obstacles {
  private static final Ramp STEEL = Ramp.of("1c1226 5a5478 a9b0cc e6ecf8 ffffff");
  private static final Ramp RED = Ramp.of("58102c d82c48 ff7a70");
  private static final Ramp CLAY = Ramp.of("2c1820 6a4440 a87c60 dcb888 fcecc0");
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
                        ...a......a...
                        ..a4a....a4a..
                        ..a4a....a4a..
                        ..a42a...a42a.
                        .a442a..a442a.
                        .a4321a.a4321a
                        a44321aa44321a
                        a43321aa43321a
                        abccbbaabccbba
                        """)));
    return Strip.STANDING.of(Stream.iterate(up, Obstacles::turned).limit(4).toList());
  }

  /** Two that are sound, one that is giving way, and the trace of one that has fallen. */
  static Raster crumbling() {
    return Strip.HANGING.of(
        new Inks(CLAY, CLAY, CLAY)
            .drawEach(
                """
                .444441444444. .444444441444. .44444..44444. .3.3.3..3.3.3.
                04333313333330 04333333133330 043330.0433330 ..............
                03333133332320 03233331333320 03330.04332320 .2..........2.
                03233311333220 03331113133220 03230..0033220 ..............
                02222122122210 02212222212210 0221.020.02210 .2..........2.
                01221021102110 .0102211001110 .00..010..000. ...2.2..2.2...
                .0000.000.000. ..0.0000..000. ......0....... ..............
                ......2....... .........2.... ...2......2... ..............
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

  /** The tell of a false wall. It runs on from a tile to the one below. */
  static Raster crack() {
    Ramp seeThrough = new Ramp(List.of(0xc00c0612, 0x78fff4e0));
    return Strip.CENTRED.of(
        new Inks(seeThrough, seeThrough, seeThrough)
            .drawEach(
                """
                ......01...... ......01......
                ......01...... .......01.....
                .....01....... .......001....
                ....001....... ........01....
                ....01........ .......001....
                ...0001....... ......01.01...
                ..01.001...... .....01...01..
                .01...001..... ....001.......
                .......01..... ....01........
                .......001.... ....001.......
                ........01.... ...0101.......
                .......01..... ..01.01.......
                ......001..... ......01......
                ......01...... ......01......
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
