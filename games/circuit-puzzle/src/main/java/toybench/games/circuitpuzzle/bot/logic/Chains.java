package toybench.games.circuitpuzzle.bot.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.bot.logic.Schematic.Device;
import toybench.games.circuitpuzzle.bot.logic.Schematic.GateSlot;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/**
 * Works back from a goal through a chain of gates. Each takes all its inputs but one from the
 * signals at hand, which leaves a smaller want for the last. Most choices fail at once.
 */
final class Chains {
  /** Bounds one call, which a stock of dozens of gates could otherwise keep busy for hours. */
  private static final long MOST_STEPS = 400_000;

  /** A sketch, and its signal that meets a want. */
  record Met(Sketch sketch, Signal signal) {}

  /** A gate of the chain whose inputs are being chosen. */
  private record Link(Sketch sketch, GateSlot slot, Want want, int gates, Choice sides) {}

  private final Schematic schematic;
  private final int[] inChain;
  private final BitSet entered = new BitSet();
  private final List<Met> found = new ArrayList<>();
  private long steps;

  Chains(Schematic schematic) {
    this.schematic = schematic;
    inChain = new int[schematic.slots().size()];
  }

  /** The ways to give a goal its signal with at most so many more gates. */
  List<Sketch> reach(Sketch sketch, Schematic.Goal goal, int gates) {
    steps = 0;
    found.clear();
    onNet(sketch, goal.net(), goal.want(), gates);
    return found.isEmpty() ? List.of() : found.stream().map(Met::sketch).toList();
  }

  /** The work that the last call took. */
  long steps() {
    return steps;
  }

  private void onNet(Sketch sketch, int net, Want want, int gates) {
    Signal there = sketch.on(net);
    Device driver = schematic.driverOf(net);
    if (there != null) {
      if (want.metBy(there.truth())) {
        found.add(new Met(sketch, there));
      }
    } else if (driver != null) {
      through(sketch, driver, want, gates);
    } else {
      int first = found.size();
      anywhere(sketch, want, gates, null);
      List<Met> feeds = found.subList(first, found.size());
      feeds.removeIf(met -> met.sketch().on(net) != null);
      feeds.replaceAll(met -> new Met(met.sketch().feeding(net, met.signal()), met.signal()));
    }
  }

  private void anywhere(Sketch sketch, Want want, int gates, @Nullable Link after) {
    steps++;
    int first = found.size();
    for (int index = 0; index < sketch.size(); index++) {
      if (want.metBy(sketch.truth(index))) {
        found.add(new Met(sketch, sketch.signals().get(index)));
      }
    }
    boolean atHand = found.size() > first;
    if (steps > MOST_STEPS) {
      return;
    }
    for (Device device : sketch.waiting()) {
      // A resistor changes no truth table, but the bulb may need it.
      if (!atHand || device.part().kind() == PartKind.RESISTOR) {
        through(sketch, device, want, gates);
      }
    }
    if (atHand || gates == 0) {
      return;
    }
    for (GateSlot slot : schematic.gateSlots()) {
      boolean repeats = after != null && after.slot().slot() == slot.slot();
      if (sketch.left(slot) > inChain[slot.slot()] && !(repeats && slot.logic() == Logic.NOT)) {
        // Like gates in a row could change places, so one order of them is enough.
        int from = after != null && repeats ? after.sides().first() + 1 : 0;
        inChain[slot.slot()]++;
        chooseSides(
            new Link(sketch, slot, want, gates - 1, Choice.NONE), from, slot.logic().start());
        inChain[slot.slot()]--;
      }
    }
  }

  private void chooseSides(Link link, int from, int output) {
    Logic logic = link.slot().logic();
    Want rest = link.want().behind(logic.with(output, 0), logic.with(output, Logic.ALWAYS));
    steps++;
    if (rest == null) {
      return;
    }
    if (link.sides().size() < link.slot().inputs() - 1) {
      for (int index = from; index < link.sketch().size(); index++) {
        Choice sides = link.sides().and(index);
        chooseSides(
            new Link(link.sketch(), link.slot(), link.want(), link.gates(), sides),
            sides.leastNext(),
            logic.with(output, link.sketch().truth(index)));
      }
    } else if (!rest.sameAs(link.want())) {
      int first = found.size();
      anywhere(link.sketch(), rest, link.gates(), link);
      for (int index = first; index < found.size(); index++) {
        found.set(index, joined(link, found.get(index)));
      }
    }
  }

  private Met joined(Link link, Met last) {
    steps += 10;
    List<Signal> inputs = link.sides().among(link.sketch());
    inputs.add(last.signal());
    Sketch longer = last.sketch().plus(link.slot(), inputs);
    return new Met(longer, longer.signals().getLast());
  }

  /** A fixed part as a link of the chain. */
  private void through(Sketch sketch, Device device, Want want, int gates) {
    if (entered.get(device.output())) {
      return;
    }
    entered.set(device.output());
    boolean loneTried = false;
    for (int last : sketch.unfed(device).reversed()) {
      // Inputs with nothing else on them are all alike.
      if (!(schematic.lone(last) && loneTried)) {
        feedSides(sketch, device, last, want, gates);
      }
      loneTried |= schematic.lone(last);
    }
    entered.clear(device.output());
  }

  private void feedSides(Sketch sketch, Device device, int last, Want want, int gates) {
    steps += 20;
    if (sketch.on(device.output()) != null) {
      onNet(sketch, device.output(), want, gates);
      return;
    }
    List<Integer> sides = sketch.unfed(device);
    sides.removeIf(net -> net == last);
    for (int side : sides) {
      if (schematic.open(side)) {
        sketch
            .signals()
            .forEach(signal -> feedSides(sketch.feeding(side, signal), device, last, want, gates));
        return;
      }
    }
    Want rest = want.behind(sketch.outputIf(device, 0), sketch.outputIf(device, Logic.ALWAYS));
    if (sides.isEmpty() && rest != null) {
      int first = found.size();
      onNet(sketch, last, rest, gates);
      found
          .subList(first, found.size())
          .replaceAll(met ->
              new Met(met.sketch(), Objects.requireNonNull(met.sketch().on(device.output()))));
    }
  }
}
