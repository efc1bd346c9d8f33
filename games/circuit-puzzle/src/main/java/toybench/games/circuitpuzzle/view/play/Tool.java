package toybench.games.circuitpuzzle.view.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/**
 * What a press on the board does.
 *
 * @param slot of the stock, for a part
 */
record Tool(Kind kind, int slot) {
  static final Tool WIRE = new Tool(Kind.WIRE, 0);
  static final Tool ERASER = new Tool(Kind.ERASER, 0);
  static final Tool VOLTS = new Tool(Kind.VOLTS, 0);
  static final Tool OHMS = new Tool(Kind.OHMS, 0);
  static final Tool SOLDER = new Tool(Kind.SOLDER, 0);

  /** The meter's two modes are two tools, so that a pad needs no further button. */
  enum Kind {
    WIRE,
    PART,
    ERASER,
    VOLTS,
    OHMS,
    SOLDER
  }

  static Tool part(int slot) {
    return new Tool(Kind.PART, slot);
  }

  /** Those of a level, in the tray's order. */
  static List<Tool> allFor(Attempt attempt) {
    List<Tool> tools = new ArrayList<>(List.of(WIRE));
    IntStream.range(0, attempt.slots().size()).mapToObj(Tool::part).forEach(tools::add);
    tools.addAll(List.of(ERASER, VOLTS, OHMS));
    if (!LevelSpec.listed(attempt.level().faults()).isEmpty()) {
      tools.add(SOLDER);
    }
    return tools;
  }

  boolean measures() {
    return kind == Kind.VOLTS || kind == Kind.OHMS;
  }
}
