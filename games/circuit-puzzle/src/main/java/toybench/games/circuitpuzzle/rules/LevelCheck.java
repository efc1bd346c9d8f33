package toybench.games.circuitpuzzle.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** What is wrong with a level, for the {@code check} command and the editor alike. */
public final class LevelCheck {
  /** With those in the stock. Like the other limits, it keeps a move quick. */
  public static final int MOST_PARTS = 100;

  public static final int MOST_WIRES = 300;
  public static final int MOST_WALLS = 200;
  public static final int MOST_FAULTS = 8;
  public static final int MOST_MOVERS = 8;
  public static final int MOST_WAYPOINTS = 32;
  public static final int MOST_SLOTS = 8;

  /**
   * One thing that is wrong.
   *
   * @param fatal whether the level cannot be played with it
   * @param path where it is in the level's file
   * @param message in plain English
   * @param at where it is on the board, if anywhere
   */
  public record Finding(Kind kind, boolean fatal, String path, String message, @Nullable Spot at) {}

  /** What is wrong. */
  public enum Kind {
    /** A part, a wire, a wall or a mover reaches over the board's edge. */
    OFF_BOARD(true),
    /** A part or one of its pins lies under another part or a wall. */
    PART_OVERLAPS(true),
    /** A wire has fewer than two different points. */
    WIRE_TOO_SHORT(true),
    WIRE_SLANTS(true),
    /** A wire runs through a part or a wall. */
    WIRE_BLOCKED(true),
    /** A wire lies along another, or along itself. */
    WIRES_OVERLAP(true),
    TOO_MANY_SWITCHES(true),
    TOO_MANY_PARTS(true),
    TOO_MANY_WIRES(true),
    TOO_MANY_WALLS(true),
    TOO_MANY_FAULTS(true),
    TOO_MANY_MOVERS(true),
    TOO_MANY_SLOTS(true),
    /** A goal is not a 0 or a 1 for each setting of the switches. */
    BAD_GOAL(true),
    /** No bulb has a goal. */
    NO_GOAL(true),
    /** A part has a key that belongs to another kind, such as a goal on a switch. */
    UNSUITED_KEY(true),
    /** The player is given something that is neither a gate nor a resistor. */
    NOT_FOR_STOCK(true),
    /**
     * A break or a short is on a crossing or on no fixed wire, or no fixed gate is the dead one.
     */
    STRAY_FAULT(true),
    /** A mover's path has no points, or too many. */
    BAD_PATH(true),
    SOLVED_AT_START(false),
    NO_BATTERY(false),
    /** A fault changes no row of the truth table. */
    IDLE_FAULT(false),
    /** With its faults mended, the designer's own solution misses the goal. */
    SOLUTION_FAILS(false),
    /** A mover never leaves a pin, so no wire can reach it. */
    PIN_COVERED(false),
    NO_NAME(false);

    private final boolean fatal;

    Kind(boolean fatal) {
      this.fatal = fatal;
    }

    Finding at(@Nullable Spot at, String path, String message) {
      return new Finding(this, fatal, path, message, at);
    }
  }

  private LevelCheck() {}

  /** The fatal ones first. The circuit is simulated only if there are none. */
  public static List<Finding> findings(LevelSpec level, Tuning tuning) {
    List<Finding> found = new ArrayList<>(fatal(level));
    if (found.isEmpty()) {
      checkCircuit(level, tuning.electrics(), found);
      checkCoveredPins(level, found);
    }
    if (level.parts().stream().noneMatch(part -> part.kind() == PartKind.BATTERY)) {
      found.add(Kind.NO_BATTERY.at(null, "parts", "there is no battery"));
    }
    if (level.name().values().stream().allMatch(String::isBlank)) {
      found.add(Kind.NO_NAME.at(null, "name", "the level has no name"));
    }
    return List.copyOf(found);
  }

  static List<Finding> fatal(LevelSpec level) {
    InventoryCheck inventory = new InventoryCheck(level);
    List<Finding> found = inventory.findings();
    return inventory.tooMuchToLayOut()
        ? found
        : Stream.concat(new PlacementCheck(level).findings().stream(), found.stream()).toList();
  }

  static String place(Spot spot) {
    return "(" + spot.x() + ", " + spot.y() + ")";
  }

  private static void checkCircuit(
      LevelSpec level, Tuning.Electrics electrics, List<Finding> found) {
    List<LevelSpec.Fault> faults = LevelSpec.listed(level.faults());
    Board start = Board.atStart(level);
    if (TruthTable.of(new Circuit(start, faults, electrics)).solved()) {
      found.add(Kind.SOLVED_AT_START.at(null, "parts", "the level is solved at the start"));
    }
    Board drawn = Board.drawn(level);
    Circuit sound = new Circuit(drawn, List.of(), electrics);
    TruthTable mended = TruthTable.of(sound);
    if (!drawn.equals(start) && !mended.solved()) {
      String message = "the solution that is drawn does not meet the goal";
      found.add(Kind.SOLUTION_FAILS.at(null, "parts", message));
    }
    for (int index = 0; index < faults.size(); index++) {
      LevelSpec.Fault fault = faults.get(index);
      Circuit faulty = new Circuit(drawn, List.of(fault), electrics);
      // On an unfinished board, a fault that reaches any pin may matter once the rest is wired.
      if (TruthTable.of(faulty).equals(mended)
          && (mended.solved() || livePins(faulty).equals(livePins(sound)))) {
        String message = "the fault at " + place(fault.at()) + " changes nothing";
        found.add(Kind.IDLE_FAULT.at(fault.at(), "faults[" + index + "]", message));
      }
    }
  }

  /** Whether each pin is live, for each setting in turn. */
  private static List<Boolean> livePins(Circuit circuit) {
    List<Spot> pins =
        circuit.board().parts().stream().flatMap(part -> part.pins().stream()).toList();
    return IntStream.range(0, circuit.settings())
        .mapToObj(setting -> circuit.settle(circuit.cold(setting)))
        .flatMap(now -> pins.stream().map(now::live))
        .toList();
  }

  /** A mover goes in straight lines, so what it covers at every waypoint it always covers. */
  private static void checkCoveredPins(LevelSpec level, List<Finding> found) {
    List<LevelSpec.Mover> movers = LevelSpec.listed(level.movers());
    List<Spot> pins =
        level.parts().stream()
            .filter(Part::fixed)
            .flatMap(part -> part.pins().stream())
            .distinct()
            .toList();
    for (int index = 0; index < movers.size(); index++) {
      LevelSpec.Mover mover = movers.get(index);
      for (Spot pin : pins) {
        if (mover.path().stream().allMatch(waypoint -> mover.blockOn(waypoint).covers(pin))) {
          String message = "the mover always covers the pin at " + place(pin);
          found.add(Kind.PIN_COVERED.at(pin, "movers[" + index + "]", message));
        }
      }
    }
  }
}
