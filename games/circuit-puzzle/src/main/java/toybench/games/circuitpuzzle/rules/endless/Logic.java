package toybench.games.circuitpuzzle.rules.endless;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/**
 * A loop-free circuit, before it has a place on a board. Signals are numbered: the switches, and
 * then the gates. A signal's table has a bit for each setting of the switches.
 */
final class Logic {
  /** A gate, and the signals that it reads. */
  record Gate(PartKind kind, List<Integer> sources) {}

  /** Gates tried for one place, before the circuit is given up. */
  private static final int TRIES = 12;

  private static final double NOT_CHANCE = 0.2;
  private static final double THIRD_INPUT_CHANCE = 0.15;
  private static final List<PartKind> JOINING = List.of(PartKind.AND, PartKind.OR, PartKind.XOR);

  private final Difficulty difficulty;
  private final Dice dice;
  private final int switches;
  private final long always;
  private final long[] tables;
  private final List<Gate> gates = new ArrayList<>();
  private final List<Integer> unread = new ArrayList<>();

  private Logic(Difficulty difficulty, Dice dice) {
    this.difficulty = difficulty;
    this.dice = dice;
    switches = difficulty.switches();
    always = (1L << settings()) - 1;
    tables = new long[switches + difficulty.gates()];
    for (int signal = 0; signal < switches; signal++) {
      unread.add(signal);
      for (int setting = 0; setting < settings(); setting++) {
        tables[signal] |= (long) ((setting >> (switches - 1 - signal)) & 1) << setting;
      }
    }
  }

  /** One try at a circuit in which every switch, gate and input matters. */
  static Optional<Logic> invent(Difficulty difficulty, Dice dice) {
    Logic logic = new Logic(difficulty, dice);
    return logic.grow() && logic.isTight() && !logic.hasShortcut()
        ? Optional.of(logic)
        : Optional.empty();
  }

  /** The gate that gives a signal. */
  Gate gate(int signal) {
    return gates.get(signal - switches);
  }

  /** The first of the signals that light the bulbs; the others follow it. */
  int firstOutput() {
    return tables.length - difficulty.bulbs();
  }

  /** A signal's table, as a bulb's goal. */
  String goal(int signal) {
    StringBuilder goal = new StringBuilder();
    for (int setting = 0; setting < settings(); setting++) {
      goal.append((tables[signal] >> setting) & 1);
    }
    return goal.toString();
  }

  private int settings() {
    return 1 << switches;
  }

  private int signals() {
    return switches + gates.size();
  }

  private boolean grow() {
    int previous = 0;
    for (int count : difficulty.columns()) {
      int column = signals();
      for (int gate = 0; gate < count; gate++) {
        if (!addGate(previous, column)) {
          return false;
        }
      }
      previous = column;
    }
    return unread.size() == difficulty.bulbs();
  }

  /** Its first input comes from the column before, which is what makes the circuit deep. */
  private boolean addGate(int previous, int column) {
    for (int attempt = 0; attempt < TRIES; attempt++) {
      PartKind kind = pickKind();
      List<Integer> sources = new ArrayList<>();
      sources.add(pickSource(previous, column, sources));
      for (int more = inputsFor(kind) - 1; more > 0; more--) {
        sources.add(pickSource(0, column, sources));
      }
      Gate gate = new Gate(kind, List.copyOf(sources));
      long table = output(gate, tables, -1);
      if (isNew(table) && needsEveryInput(gate, table)) {
        tables[signals()] = table;
        unread.removeAll(sources);
        unread.add(signals());
        gates.add(gate);
        return true;
      }
    }
    return false;
  }

  /** XOR passes every test most easily, so left alone it would crowd out the other gates. */
  private PartKind pickKind() {
    if (dice.chance(NOT_CHANCE)) {
      return PartKind.NOT;
    }
    long xors = gates.stream().filter(gate -> gate.kind() == PartKind.XOR).count();
    return JOINING.get(dice.below(3 * xors <= gates.size() ? 3 : 2));
  }

  private int inputsFor(PartKind kind) {
    if (kind == PartKind.NOT) {
      return 1;
    }
    return switches > 3 && dice.chance(THIRD_INPUT_CHANCE) ? 3 : 2;
  }

  /** A signal that nothing reads yet goes first. */
  private int pickSource(int from, int until, List<Integer> taken) {
    List<Integer> open = new ArrayList<>(unread);
    open.removeIf(signal -> signal < from || signal >= until || taken.contains(signal));
    return open.isEmpty() ? from + dice.below(until - from) : open.get(dice.below(open.size()));
  }

  /** Nearly constant counts as constant: little could be made of it further on. */
  private boolean isNew(long table) {
    int rarer = Math.min(Long.bitCount(table), Long.bitCount(table ^ always));
    return 8 * rarer >= settings()
        && Arrays.stream(tables, 0, signals()).noneMatch(other -> other == table);
  }

  private boolean needsEveryInput(Gate gate, long table) {
    return gate.sources().stream().allMatch(source -> output(gate, tables, source) != table);
  }

  /** Whether the bulbs would miss any signal, were it held constant or a gate bypassed. */
  private boolean isTight() {
    for (int signal = firstOutput() - 1; signal >= 0; signal--) {
      if (canStandIn(0, signal) || canStandIn(always, signal)) {
        return false;
      }
      for (int other = 0; signal >= switches && other < signal; other++) {
        if (canStandIn(tables[other], signal)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether the player could save a gate, by making all that reads it from other signals. */
  private boolean hasShortcut() {
    return IntStream.range(difficulty.firstPlayersSignal(), firstOutput())
        .anyMatch(this::canBeSpared);
  }

  private boolean canBeSpared(int spared) {
    return IntStream.range(spared + 1, tables.length)
        .filter(reader -> gate(reader).sources().contains(spared))
        .allMatch(reader -> isOneGateAway(reader, spared));
  }

  private boolean isOneGateAway(int signal, int without) {
    long wanted = tables[signal];
    long[] others =
        IntStream.range(0, tables.length)
            .filter(other -> other != signal && other != without)
            .mapToLong(other -> tables[other])
            .toArray();
    for (long one : others) {
      for (long other : others) {
        if ((one ^ always) == wanted
            || (one & other) == wanted
            || (one | other) == wanted
            || (one ^ other) == wanted) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean canStandIn(long table, int signal) {
    long[] changed = tables.clone();
    changed[signal] = table;
    for (int later = Math.max(switches, signal + 1); later < changed.length; later++) {
      changed[later] = output(gate(later), changed, -1);
    }
    return Arrays.equals(
        changed, firstOutput(), changed.length, tables, firstOutput(), tables.length);
  }

  /** A gate's table, with one of its sources left out; -1 leaves out none. */
  private long output(Gate gate, long[] inputs, int without) {
    long table = gate.kind() == PartKind.AND || gate.kind() == PartKind.NOT ? always : 0;
    for (int source : gate.sources()) {
      if (source != without) {
        table =
            switch (gate.kind()) {
              case AND -> table & inputs[source];
              case OR -> table | inputs[source];
              default -> table ^ inputs[source];
            };
      }
    }
    return table;
  }
}
