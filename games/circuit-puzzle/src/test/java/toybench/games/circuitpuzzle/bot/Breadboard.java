package toybench.games.circuitpuzzle.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Makes a level with a battery and unwired switches on the left, and bulbs on the right. */
final class Breadboard {
  static final int WIDTH = 30;
  static final int HEIGHT = 20;
  static final Spot FIRST_BULB = new Spot(WIDTH - 3, 5);

  private final List<Part> parts = new ArrayList<>();
  private final List<Wire> wires = new ArrayList<>();
  private final List<Block> walls = new ArrayList<>();
  private final List<LevelSpec.Stock> stock = new ArrayList<>();
  private final List<LevelSpec.Mover> movers = new ArrayList<>();
  private final int switches;
  private int bulbs;

  Breadboard(int switches) {
    this(switches, Part.USUAL_VOLTS);
  }

  Breadboard(int switches, double volts) {
    this.switches = switches;
    parts.add(
        new Part(PartKind.BATTERY, new Spot(0, 9), null, null, volts, null, null, null, null));
    for (int index = 0; index < switches; index++) {
      parts.add(Part.of(PartKind.SWITCH, new Spot(5, 1 + 4 * index)));
    }
  }

  /** To be lit in some settings, of which the first switch is the highest bit. */
  Breadboard bulb(IntPredicate lit) {
    String goal =
        IntStream.range(0, 1 << switches)
            .mapToObj(setting -> lit.test(setting) ? "1" : "0")
            .collect(Collectors.joining());
    return with(
        new Part(
            PartKind.BULB,
            FIRST_BULB.moved(0, 8 * bulbs++),
            null,
            null,
            null,
            null,
            null,
            goal,
            null));
  }

  Breadboard stock(PartKind... gates) {
    Stream.of(gates).forEach(kind -> stock.add(new LevelSpec.Stock(kind, null, null, 1)));
    return this;
  }

  Breadboard with(LevelSpec.Stock slot) {
    stock.add(slot);
    return this;
  }

  Breadboard with(Part part) {
    parts.add(part);
    return this;
  }

  Breadboard with(Wire wire) {
    wires.add(wire);
    return this;
  }

  Breadboard with(Block wall) {
    walls.add(wall);
    return this;
  }

  /** An obstacle goes up and down the whole board, so that every wire has to cross its track. */
  Breadboard swept(int height, double speed) {
    movers.add(
        new LevelSpec.Mover(
            2, height, List.of(new Spot(15, 0), new Spot(15, HEIGHT - height)), speed));
    return this;
  }

  Trial trial() {
    return Trial.of(
        new LevelSpec(
            new TreeMap<>(Map.of("en", "Test")),
            null,
            LevelSpec.Stage.MIDDLE,
            WIDTH,
            HEIGHT,
            null,
            null,
            parts,
            wires,
            walls,
            stock,
            null,
            movers.isEmpty() ? null : movers));
  }
}
