package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/**
 * What a circuit's bulbs do for every setting of its switches, beside what they should.
 *
 * @param bulbs those that have a goal
 */
public record TruthTable(List<Part> switches, List<Part> bulbs, List<Row> rows) {
  /** One setting, with a value for each bulb. A hazard fails it, whatever the bulbs do. */
  public record Row(int setting, List<Boolean> wanted, List<Boolean> lit, List<Hazard> hazards) {
    public boolean passes() {
      return hazards.isEmpty() && lit.equals(wanted);
    }
  }

  /**
   * Tries each setting from cold. A circuit that passes may still have a memory, so its switches
   * are then also run up and down through every setting.
   */
  public static TruthTable of(Circuit circuit) {
    List<Part> bulbs =
        circuit.board().partsOf(PartKind.BULB).stream()
            .filter(bulb -> bulb.goal() != null)
            .toList();
    int settings = circuit.settings();
    List<Row> rows = new ArrayList<>();
    for (int setting = 0; setting < settings; setting++) {
      rows.add(row(circuit.settle(circuit.cold(setting)), bulbs));
    }
    Snapshot warm = circuit.cold(0);
    for (int turn = 0; turn < 2 * settings && rows.stream().allMatch(Row::passes); turn++) {
      int setting = Math.min(turn, 2 * settings - 1 - turn);
      warm = circuit.settle(circuit.after(warm, setting));
      rows.set(setting, row(warm, bulbs));
    }
    return new TruthTable(circuit.switches(), bulbs, List.copyOf(rows));
  }

  public boolean solved() {
    return !bulbs.isEmpty() && firstFailure().isEmpty();
  }

  public Optional<Row> firstFailure() {
    return rows.stream().filter(row -> !row.passes()).findFirst();
  }

  private static Row row(Snapshot now, List<Part> bulbs) {
    return new Row(
        now.setting(),
        bulbs.stream()
            .map(bulb -> Objects.requireNonNull(bulb.goal()).startsWith("1", now.setting()))
            .toList(),
        bulbs.stream().map(now::on).toList(),
        now.hazards());
  }
}
