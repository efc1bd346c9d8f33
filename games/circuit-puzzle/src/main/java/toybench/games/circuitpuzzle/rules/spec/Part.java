package toybench.games.circuitpuzzle.rules.spec;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Range;

/**
 * A part on the board. Signals run through it from left to right.
 *
 * @param upright whether a resistor runs from top to bottom instead
 * @param goal for a bulb, a 0 or a 1 for each setting of the switches, counting up with the first
 *     switch as the highest bit; with none, the bulb may do anything
 * @param players in a level's file, whether it starts in the player's stock, so that its place only
 *     shows the designer's own solution; in play, whether the player has put it there
 */
public record Part(
    PartKind kind,
    Spot at,
    @Nullable String label,
    @Range(min = 2, max = 4, help = "Inputs of an AND, OR or XOR gate") @Nullable Integer inputs,
    @Range(min = 0.5, max = 48, unit = "V", help = "Voltage of a battery") @Nullable Double volts,
    @Range(min = 1, max = 1e6, unit = "Ω", help = "Resistance of a resistor") @Nullable Double ohms,
    @Nullable Boolean upright,
    @Nullable String goal,
    @Nullable Boolean players) {

  public static final double USUAL_VOLTS = 5;
  public static final double USUAL_OHMS = 100;

  public static Part of(PartKind kind, Spot at) {
    return new Part(kind, at, null, null, null, null, null, null, null);
  }

  public Part movedTo(Spot spot) {
    return new Part(kind, spot, label, inputs, volts, ohms, upright, goal, players);
  }

  public boolean fixed() {
    return players == null || !players;
  }

  public double voltage() {
    return Objects.requireNonNullElse(volts, USUAL_VOLTS);
  }

  public double resistance() {
    return Objects.requireNonNullElse(ohms, USUAL_OHMS);
  }

  /** From top to bottom. */
  public List<Spot> inputPins() {
    return switch (kind) {
      case BATTERY -> List.of();
      case GROUND -> List.of(at.moved(0, -1));
      case RESISTOR -> List.of(standsUp() ? at.moved(0, -1) : at.moved(-1, 0));
      case SWITCH, BULB, NOT -> List.of(at.moved(-1, 0));
      case AND, OR, XOR ->
          switch (gateInputs()) {
            case 3 -> List.of(at.moved(-1, -1), at.moved(-1, 0), at.moved(-1, 1));
            case 4 -> List.of(at.moved(-1, -2), at.moved(-1, -1), at.moved(-1, 1), at.moved(-1, 2));
            default -> List.of(at.moved(-1, -1), at.moved(-1, 1));
          };
    };
  }

  public Optional<Spot> outputPin() {
    return switch (kind) {
      case GROUND, BULB -> Optional.empty();
      case RESISTOR -> Optional.of(standsUp() ? at.moved(0, 1) : at.moved(1, 0));
      case BATTERY, SWITCH -> Optional.of(at.moved(1, 0));
      case AND, OR, NOT, XOR -> Optional.of(at.moved(2, 0));
    };
  }

  /** Its inputs, and then its output. */
  public List<Spot> pins() {
    List<Spot> pins = new ArrayList<>(inputPins());
    outputPin().ifPresent(pins::add);
    return Collections.unmodifiableList(pins);
  }

  /**
   * The nodes under its symbol, which no wire can pass. Its own ground sign takes the one below.
   */
  public Block body() {
    return switch (kind) {
      case BATTERY, SWITCH, BULB -> new Block(at, 1, 2);
      case GROUND, RESISTOR -> new Block(at, 1, 1);
      case NOT -> new Block(at, 2, 1);
      case AND, OR, XOR -> new Block(at.moved(0, -reach()), 2, 2 * reach() + 1);
    };
  }

  private boolean standsUp() {
    return upright != null && upright;
  }

  private int gateInputs() {
    return Objects.requireNonNullElse(inputs, 2);
  }

  private int reach() {
    return gateInputs() / 2;
  }
}
