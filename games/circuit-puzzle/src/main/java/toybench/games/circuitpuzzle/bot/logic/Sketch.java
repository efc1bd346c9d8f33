package toybench.games.circuitpuzzle.bot.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.bot.logic.Schematic.Device;
import toybench.games.circuitpuzzle.bot.logic.Schematic.GateSlot;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** A circuit in the making: the signals that it has so far, and the nets they feed. Immutable. */
final class Sketch {
  private final Schematic schematic;
  private final List<Signal> signals;

  /** The signals' truth tables again, since the search reads little else. */
  private final int[] truths;

  private final @Nullable Signal[] onNet;
  private final List<Device> waiting;
  private final int[] taken;
  private final int gates;

  private Sketch(
      Schematic schematic,
      List<Signal> signals,
      @Nullable Signal[] onNet,
      List<Device> waiting,
      int[] taken) {
    this.schematic = schematic;
    this.signals = signals;
    this.onNet = onNet;
    this.waiting = waiting;
    this.taken = taken;
    truths = new int[signals.size()];
    Arrays.setAll(truths, index -> signals.get(index).truth());
    int sum = 0;
    for (int count : taken) {
      sum += count;
    }
    gates = sum;
  }

  /** With what the board gives before any move. */
  static Sketch of(Schematic schematic) {
    List<Signal> signals = new ArrayList<>();
    @Nullable Signal[] onNet = new Signal[schematic.nets()];
    double onVolts = schematic.circuit().electrics().onVolts();
    schematic
        .sources()
        .forEach((net, source) -> {
          boolean on = source.kind() == PartKind.BATTERY && source.voltage() >= onVolts;
          signals.add(new Signal.Fixed(on ? schematic.everySetting() : 0, net));
          onNet[net] = signals.getLast();
        });
    return new Sketch(
            schematic, signals, onNet, schematic.devices(), new int[schematic.slots().size()])
        .settled(onNet.clone());
  }

  /** Oldest first. */
  List<Signal> signals() {
    return signals;
  }

  int size() {
    return truths.length;
  }

  int truth(int index) {
    return truths[index];
  }

  boolean has(int truth) {
    for (int known : truths) {
      if (known == truth) {
        return true;
      }
    }
    return false;
  }

  /** What a net carries, once that is settled. */
  @Nullable Signal on(int net) {
    return onNet[net];
  }

  /** The fixed parts that still lack an input. */
  List<Device> waiting() {
    return waiting;
  }

  /** A waiting part's input nets that carry nothing yet. */
  List<Integer> unfed(Device device) {
    List<Integer> unfed = new ArrayList<>();
    for (int net : device.inputs()) {
      if (onNet[net] == null && !unfed.contains(net)) {
        unfed.add(net);
      }
    }
    return unfed;
  }

  /** A fixed part's output, if its unfed inputs carried this. */
  int outputIf(Device device, int unfed) {
    return output(device, onNet, unfed);
  }

  int left(GateSlot slot) {
    return slot.count() - taken[slot.slot()];
  }

  /** How many it has taken from the stock. */
  int gates() {
    return gates;
  }

  /** With one more gate, whose output is then the newest signal. */
  Sketch plus(GateSlot slot, List<Signal> inputs) {
    int truth = slot.logic().start();
    for (Signal input : inputs) {
      truth = slot.logic().with(truth, input.truth());
    }
    List<Signal> more = new ArrayList<>(signals.size() + 1);
    more.addAll(signals);
    more.add(new Signal.Added(truth & schematic.everySetting(), slot.slot(), inputs));
    int[] moreTaken = taken.clone();
    moreTaken[slot.slot()]++;
    return new Sketch(schematic, more, onNet, waiting, moreTaken);
  }

  /** With a wire from a signal to an open net. */
  Sketch feeding(int net, Signal signal) {
    @Nullable Signal[] fed = onNet.clone();
    fed[net] = signal;
    return settled(fed);
  }

  /** Gives an output to every fixed part whose inputs are now all fed. */
  private Sketch settled(@Nullable Signal[] fed) {
    List<Signal> more = new ArrayList<>(signals);
    List<Device> still = new ArrayList<>(waiting);
    for (int index = 0; index < still.size(); index++) {
      Device device = still.get(index);
      if (device.inputs().stream().allMatch(net -> fed[net] != null)) {
        more.add(new Signal.Fixed(output(device, fed, 0), device.output()));
        fed[device.output()] = more.getLast();
        still.remove(index);
        index = -1;
      }
    }
    return new Sketch(schematic, more, fed, still, taken);
  }

  private static int output(Device device, @Nullable Signal[] onNet, int unfed) {
    int truth = device.logic().start();
    for (int net : device.inputs()) {
      Signal input = onNet[net];
      truth = device.logic().with(truth, input == null ? unfed : input.truth());
    }
    return truth & device.passes();
  }
}
