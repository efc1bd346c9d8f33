package toybench.editors.circuit.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** The circuit as drawn, run one gate delay at a time, with a record of what it did. */
public final class LiveCircuit {
  /** Slow enough to follow, and a ring of gates flashes at most three times a second. */
  public static final double STEPS_A_SECOND = 6;

  private static final int REMEMBERED = 240;

  /** A circuit at rest is recorded for this many steps, so that its past stays in view. */
  private static final int RESTING_STEPS = 4;

  private final BooleanProperty paused = new SimpleBooleanProperty();
  private final ObjectProperty<Snapshot> now;
  private final ObjectProperty<List<Hazard>> hazards = new SimpleObjectProperty<>(List.of());
  private final Deque<List<Boolean>> samples = new ArrayDeque<>();
  private List<Part> traced = List.of();
  private Snapshot settled;
  private int steps;
  private int sinceChange;
  private int resting;
  private double due;
  private double seconds;

  public LiveCircuit(Circuit circuit) {
    settled = circuit.settle(circuit.cold(0));
    now = new SimpleObjectProperty<>(settled);
    load(circuit);
  }

  public BooleanProperty paused() {
    return paused;
  }

  public ObservableValue<Snapshot> now() {
    return now;
  }

  /** Those that it has, or is heading for, with the switches as they are. */
  public ObservableValue<List<Hazard>> hazards() {
    return hazards;
  }

  /** The switches and the bulbs, which matter most, and then the gates. */
  public List<Part> traced() {
    return traced;
  }

  /** Whether each traced part was on, a step at a time, up to now. */
  public List<List<Boolean>> samples() {
    return Stream.concat(samples.stream(), Stream.of(sample())).toList();
  }

  /** How many steps have been recorded in all. */
  public int steps() {
    return steps;
  }

  /** The time by which obstacles move. */
  public double seconds() {
    return seconds;
  }

  /** Goes on with another circuit. Unless it is paused, an edit shows its outcome at once. */
  public void load(Circuit circuit) {
    List<Part> before = now.get().circuit().switches();
    List<Part> after = circuit.switches();
    int setting = 0;
    for (int index = 0; index < after.size(); index++) {
      Part old = before.size() == after.size() ? before.get(index) : after.get(index);
      setting |= before.contains(old) && now.get().on(old) ? circuit.bitOf(after.get(index)) : 0;
    }
    List<Part> parts =
        Stream.of(after, circuit.board().partsOf(PartKind.BULB), circuit.gates())
            .flatMap(List::stream)
            .toList();
    if (!parts.stream().map(Part::kind).toList().equals(traced.stream().map(Part::kind).toList())) {
      samples.clear();
    }
    traced = parts;
    Snapshot first = circuit.after(now.get(), setting);
    begin(paused.get() ? first : circuit.settle(first));
  }

  public void flip(Part theSwitch) {
    set(now.get().setting() ^ now.get().circuit().bitOf(theSwitch));
  }

  /** Sets the switches as a row of the truth table has them. */
  public void set(int setting) {
    record();
    begin(now.get().circuit().after(now.get(), setting));
  }

  public void advance(double elapsed) {
    if (paused.get()) {
      return;
    }
    seconds += elapsed;
    due += elapsed * STEPS_A_SECOND;
    if (due >= 1) {
      due %= 1;
      if (resting < RESTING_STEPS) {
        delay();
      }
    }
  }

  /** Pauses, and goes one gate delay on. */
  public void step() {
    paused.set(true);
    seconds += 1 / STEPS_A_SECOND;
    delay();
  }

  private void delay() {
    record();
    Snapshot from = now.get();
    List<Part> gates = from.circuit().gates();
    boolean oscillates =
        hazards.get().stream().anyMatch(hazard -> hazard.kind() == Hazard.Kind.OSCILLATION);
    // A latch whose gates race would flicker for ever here, where the game lets one of them win.
    Snapshot next =
        !oscillates && ++sinceChange > 2 * gates.size() ? settled : from.circuit().step(from);
    if (gates.stream().allMatch(gate -> next.on(gate) == from.on(gate))) {
      resting++;
    } else {
      now.set(next);
    }
  }

  private void begin(Snapshot first) {
    settled = first.circuit().settle(first);
    sinceChange = 0;
    resting = 0;
    due = 0;
    hazards.set(settled.hazards());
    now.set(first);
  }

  private void record() {
    steps++;
    samples.addLast(sample());
    if (samples.size() > REMEMBERED) {
      samples.removeFirst();
    }
  }

  private List<Boolean> sample() {
    return traced.stream().map(now.get()::on).toList();
  }
}
