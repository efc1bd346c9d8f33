package toybench.games.circuitpuzzle.bot.logic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import toybench.games.circuitpuzzle.bot.logic.Design.End;
import toybench.games.circuitpuzzle.bot.logic.Design.Feed;
import toybench.games.circuitpuzzle.bot.logic.Design.OnNet;
import toybench.games.circuitpuzzle.bot.logic.Design.OnPin;
import toybench.games.circuitpuzzle.bot.logic.Schematic.Device;

/** Turns a finished sketch into a design: what the bulbs depend on, and the resistors they need. */
final class Drafting {
  private final Schematic schematic;
  private final List<Integer> slots = new ArrayList<>();
  private final List<Feed> feeds = new ArrayList<>();
  private final List<List<End>> gateInputs = new ArrayList<>();
  private final Map<Signal, End> outputs = new LinkedHashMap<>();
  private final BitSet traced = new BitSet();
  private final Sketch sketch;

  Drafting(Schematic schematic, Sketch sketch) {
    this.schematic = schematic;
    this.sketch = sketch;
  }

  /** Empty if the sketch has a gate to spare, since it has then been seen without it. */
  Optional<Design> design() {
    schematic.goals().forEach(goal -> trace(goal.net()));
    if (slots.size() < sketch.gates()) {
      return Optional.empty();
    }
    // A gate that leads to another part must not float, even if no goal depends on it.
    schematic.devices().stream()
        .filter(device -> device.part().kind().isGate() && !schematic.lone(device.output()))
        .forEach(device -> trace(device.output()));
    for (Ballast.Series series : new Ballast(schematic, sketch).needed()) {
      series.slots().forEach(slot -> insert(slot, new OnNet(series.net())));
    }
    List<End> sinks = feeds.stream().map(Feed::sink).toList();
    List<List<Integer>> alike =
        gateInputs.stream()
            .map(inputs -> inputs.stream().map(sinks::indexOf).filter(index -> index >= 0).toList())
            .filter(group -> group.size() > 1)
            .toList();
    return Optional.of(new Design(List.copyOf(slots), List.copyOf(feeds), alike));
  }

  private void trace(int net) {
    if (traced.get(net)) {
      return;
    }
    traced.set(net);
    Device driver = schematic.driverOf(net);
    if (driver != null) {
      driver.inputs().forEach(this::trace);
      gateInputs.add(
          driver.inputs().stream().filter(schematic::lone).<End>map(OnNet::new).toList());
    } else if (schematic.open(net) && sketch.size() > 0) {
      Signal feed = Objects.requireNonNullElse(sketch.on(net), sketch.signals().getFirst());
      feeds.add(new Feed(outputOf(feed), new OnNet(net)));
    }
  }

  private End outputOf(Signal signal) {
    End known = outputs.get(signal);
    if (known != null) {
      return known;
    }
    End output =
        switch (signal) {
          case Signal.Fixed fixed -> {
            trace(fixed.net());
            yield new OnNet(fixed.net());
          }
          case Signal.Added gate ->
              add(gate.slot(), gate.inputs().stream().map(this::outputOf).toList());
        };
    outputs.put(signal, output);
    return output;
  }

  private End add(int slot, List<End> sources) {
    int part = slots.size();
    slots.add(slot);
    List<End> inputs = new ArrayList<>();
    for (End source : sources) {
      inputs.add(new OnPin(part, inputs.size()));
      feeds.add(new Feed(source, inputs.getLast()));
    }
    gateInputs.add(inputs);
    return new OnPin(part, inputs.size());
  }

  private void insert(int resistorSlot, End sink) {
    feeds.stream()
        .filter(feed -> feed.sink().equals(sink))
        .findFirst()
        .ifPresent(direct -> {
          feeds.remove(direct);
          feeds.add(new Feed(add(resistorSlot, List.of(direct.source())), sink));
        });
  }
}
