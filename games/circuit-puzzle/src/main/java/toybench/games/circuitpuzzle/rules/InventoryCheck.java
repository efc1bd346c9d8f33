package toybench.games.circuitpuzzle.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.LevelCheck.Finding;
import toybench.games.circuitpuzzle.rules.LevelCheck.Kind;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Checks what a level holds, wherever it lies: how much, the parts' keys, goals and stock. */
final class InventoryCheck {
  private final LevelSpec level;
  private final List<LevelSpec.Stock> stock;
  private final long switches;
  private final List<Finding> found = new ArrayList<>();

  InventoryCheck(LevelSpec level) {
    this.level = level;
    stock = LevelSpec.listed(level.stock());
    switches = level.parts().stream().filter(part -> part.kind() == PartKind.SWITCH).count();
  }

  List<Finding> findings() {
    checkAmounts();
    for (int index = 0; index < level.parts().size(); index++) {
      checkPart(level.parts().get(index), "parts[" + index + "]");
    }
    for (int index = 0; index < stock.size(); index++) {
      Part sample = stock.get(index).part(new Spot(0, 0));
      checkKeys(sample, "stock[" + index + "]", null);
    }
    if (level.parts().stream()
        .noneMatch(part -> part.kind() == PartKind.BULB && part.goal() != null)) {
      found.add(Kind.NO_GOAL.at(null, "parts", "no bulb has a goal; at least one needs one"));
    }
    return found;
  }

  /** Whether it would take too long to check where everything lies. */
  boolean tooMuchToLayOut() {
    return level.parts().size() > LevelCheck.MOST_PARTS
        || LevelSpec.listed(level.wires()).size() > LevelCheck.MOST_WIRES
        || LevelSpec.listed(level.walls()).size() > LevelCheck.MOST_WALLS;
  }

  private void checkAmounts() {
    long parts = level.parts().size() + stock.stream().mapToLong(LevelSpec.Stock::count).sum();
    limit(Kind.TOO_MANY_PARTS, "parts", parts, "parts with the stock", LevelCheck.MOST_PARTS);
    limit(Kind.TOO_MANY_SWITCHES, "parts", switches, "switches", LevelSpec.MOST_SWITCHES);
    limit(Kind.TOO_MANY_WIRES, "wires", level.wires(), LevelCheck.MOST_WIRES);
    limit(Kind.TOO_MANY_WALLS, "walls", level.walls(), LevelCheck.MOST_WALLS);
    limit(Kind.TOO_MANY_FAULTS, "faults", level.faults(), LevelCheck.MOST_FAULTS);
    limit(Kind.TOO_MANY_MOVERS, "movers", level.movers(), LevelCheck.MOST_MOVERS);
    limit(
        Kind.TOO_MANY_SLOTS,
        stock.isEmpty() ? "parts" : "stock",
        level.slots().size(),
        "sorts of part for the player",
        LevelCheck.MOST_SLOTS);
  }

  private void limit(Kind kind, String key, @Nullable List<?> list, int most) {
    limit(kind, key, LevelSpec.listed(list).size(), key, most);
  }

  private void limit(Kind kind, String path, long count, String things, int most) {
    if (count > most) {
      found.add(kind.at(null, path, count + " " + things + "; allowed: up to " + most));
    }
  }

  private void checkPart(Part part, String path) {
    checkKeys(part, path, part.at());
    String goal = part.goal();
    if (goal == null || part.kind() != PartKind.BULB || switches > LevelSpec.MOST_SWITCHES) {
      return;
    }
    int settings = 1 << switches;
    String allowed = "; allowed: " + settings + " of 0 and 1, one for each setting of the switches";
    if (goal.length() != settings) {
      String message = "the goal has " + goal.length() + " characters" + allowed;
      found.add(Kind.BAD_GOAL.at(part.at(), path + ".goal", message));
    } else if (!goal.chars().allMatch(digit -> digit == '0' || digit == '1')) {
      String message = "the goal is \"" + goal + "\"" + allowed;
      found.add(Kind.BAD_GOAL.at(part.at(), path + ".goal", message));
    }
  }

  private void checkKeys(Part part, String path, @Nullable Spot at) {
    record Key(String name, @Nullable Object value, List<PartKind> suits) {}

    List<Key> keys =
        List.of(
            new Key("inputs", part.inputs(), List.of(PartKind.AND, PartKind.OR, PartKind.XOR)),
            new Key("volts", part.volts(), List.of(PartKind.BATTERY)),
            new Key("ohms", part.ohms(), List.of(PartKind.RESISTOR)),
            new Key("upright", part.upright(), List.of(PartKind.RESISTOR)),
            new Key("goal", part.goal(), List.of(PartKind.BULB)));
    for (Key key : keys) {
      if (key.value() != null && !key.suits().contains(part.kind())) {
        String message =
            "\"%s\" does not suit the kind %s; allowed on: %s"
                .formatted(
                    key.name(),
                    part.kind(),
                    String.join(", ", key.suits().stream().map(PartKind::toString).toList()));
        found.add(Kind.UNSUITED_KEY.at(at, path + "." + key.name(), message));
      }
    }
    if (!part.fixed() && !part.kind().isGate() && part.kind() != PartKind.RESISTOR) {
      String message = "the player is given a " + part.kind() + "; allowed: gates and resistors";
      found.add(Kind.NOT_FOR_STOCK.at(at, path + ".kind", message));
    }
  }
}
