package toybench.editors.circuit.edit;

import java.util.Optional;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** What a press on the board does. */
public enum Tool {
  SELECT,
  WIRE,
  ERASER,
  PAN,
  BATTERY,
  GROUND,
  SWITCH,
  BULB,
  RESISTOR,
  AND,
  OR,
  NOT,
  XOR,
  WALL,
  MOVER,
  BREAK,
  SHORT,
  DEAD;

  /** The part that it places. */
  public Optional<PartKind> part() {
    return namesake(PartKind.values());
  }

  /** The fault that it hides. */
  public Optional<LevelSpec.FaultKind> fault() {
    return namesake(LevelSpec.FaultKind.values());
  }

  private <E extends Enum<E>> Optional<E> namesake(E[] constants) {
    return Stream.of(constants).filter(each -> each.name().equals(name())).findFirst();
  }
}
