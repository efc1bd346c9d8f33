package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/**
 * What a circuit's bulbs do for every setting of its switches, beside what they should.
 *
 * @param bulbs those that have a goal
 */
public record TruthTable(List<Part> switches, List<Part> bulbs, List<Row> rows) {
  /** The search for a memory stops after this many states, so that a move stays quick. */
  private static final int MOST_STATES = 128;

  /** One setting, with a value for each bulb. A hazard fails it, whatever the bulbs do. */
  public record Row(int setting, List<Boolean> wanted, List<Boolean> lit, List<Hazard> hazards) {
    public boolean passes() {
      return hazards.isEmpty() && lit.equals(wanted);
    }
  }

  /** Tries each setting from cold. A circuit that passes must also have no memory that shows. */
  public static TruthTable of(Circuit circuit) {
    List<Part> bulbs =
        circuit.board().partsOf(PartKind.BULB).stream()
            .filter(bulb -> bulb.goal() != null)
            .toList();
    List<Snapshot> states = new ArrayList<>();
    List<Row> rows = new ArrayList<>();
    for (int setting = 0; setting < circuit.settings(); setting++) {
      states.add(circuit.settle(circuit.cold(setting)));
      rows.add(row(states.getLast(), bulbs));
    }
    if (rows.stream().allMatch(Row::passes) && circuit.hasLoop()) {
      memory(circuit, states, bulbs).ifPresent(row -> rows.set(row.setting(), row));
    }
    return new TruthTable(circuit.switches(), bulbs, List.copyOf(rows));
  }

  public boolean solved() {
    return !bulbs.isEmpty() && firstFailure().isEmpty();
  }

  public Optional<Row> firstFailure() {
    return rows.stream().filter(row -> !row.passes()).findFirst();
  }

  /** Goes from each state that it reaches to every setting, until a row fails. */
  private static Optional<Row> memory(Circuit circuit, List<Snapshot> cold, List<Part> bulbs) {
    record State(int setting, BitSet outputs) {}

    List<Snapshot> reached = new ArrayList<>(cold);
    Set<State> seen = new LinkedHashSet<>();
    cold.forEach(now -> seen.add(new State(now.setting(), now.outputs())));
    for (int index = 0; index < Math.min(reached.size(), MOST_STATES); index++) {
      for (Snapshot target : cold) {
        Snapshot now = circuit.settle(circuit.with(target, reached.get(index).outputs()));
        if (seen.add(new State(now.setting(), now.outputs())) || !now.oscillating().isEmpty()) {
          Row row = row(now, bulbs);
          if (!row.passes()) {
            return Optional.of(row);
          }
          reached.add(now);
        }
      }
    }
    return Optional.empty();
  }

  private static Row row(Snapshot now, List<Part> bulbs) {
    List<Boolean> wanted = new ArrayList<>();
    List<Boolean> lit = new ArrayList<>();
    for (Part bulb : bulbs) {
      wanted.add(Objects.requireNonNull(bulb.goal()).startsWith("1", now.setting()));
      lit.add(now.on(bulb));
    }
    return new Row(now.setting(), List.copyOf(wanted), List.copyOf(lit), now.hazards());
  }
}
