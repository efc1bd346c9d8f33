package toybench.editors.circuit.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.editors.circuit.logic.Goals;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** New parts, changed copies of parts, and their names. */
public final class Parts {
  private Parts() {}

  /** A part as the palette places it. A bulb's first goal is to be lit. */
  public static Part fresh(Plan plan, PartKind kind, Spot at) {
    Part part = named(Part.of(kind, at), plan.level().parts());
    return kind == PartKind.BULB && plan.hasTable()
        ? withGoal(part, Goals.of(plan.switches().size(), _ -> true))
        : part;
  }

  /** Whether the player's stock can hold it. */
  public static boolean stockable(Part part) {
    return part.kind().isGate() || part.kind() == PartKind.RESISTOR;
  }

  /** A different name for each switch or bulb: its label, or else one that is free. */
  public static List<String> names(List<Part> parts) {
    List<Part> named = new ArrayList<>();
    for (Part part : parts) {
      named.add(
          labelFree(part, named)
              ? part
              : named(part, Stream.concat(parts.stream(), named.stream()).toList()));
    }
    return named.stream().map(part -> String.valueOf(part.label()).strip()).toList();
  }

  /** A switch or a bulb, with a label that none of some others has. */
  static Part named(Part part, List<Part> others) {
    if (labelFree(part, others)
        || (part.kind() != PartKind.SWITCH && part.kind() != PartKind.BULB)) {
      return part;
    }
    String letters = part.kind() == PartKind.SWITCH ? "ABCDE" : "XYZ";
    return IntStream.iterate(0, count -> count + 1)
        .mapToObj(count ->
            count < letters.length()
                ? letters.substring(count, count + 1)
                : letters.substring(0, 1) + (count + 1))
        .map(label -> copy(part, label, part.goal(), part.players()))
        .filter(each -> labelFree(each, others))
        .findFirst()
        .orElseThrow();
  }

  static Part withGoal(Part part, @Nullable String goal) {
    return copy(part, part.label(), goal, part.players());
  }

  static Part given(Part part, boolean players) {
    return copy(part, part.label(), part.goal(), players ? true : null);
  }

  private static boolean labelFree(Part part, List<Part> others) {
    String label = part.label();
    return label != null
        && !label.isBlank()
        && others.stream().noneMatch(other -> label.equals(other.label()));
  }

  private static Part copy(
      Part part, @Nullable String label, @Nullable String goal, @Nullable Boolean players) {
    return new Part(
        part.kind(),
        part.at(),
        label,
        part.inputs(),
        part.volts(),
        part.ohms(),
        part.upright(),
        goal,
        players);
  }
}
