package toybench.games.circuitpuzzle.rules;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.space.Vec3;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.endless.Endless;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** A run: one designed level, or the endless rounds of a seed. */
public final class Puzzle implements Simulation<Puzzle> {
  /** The id of the level that is generated, round after round. */
  public static final String ENDLESS = "endless";

  private final RunSetup setup;
  private final boolean endless;
  private final Map<Happening.Kind, Integer> counts;
  private Attempt attempt;
  private Pointer pointer;
  private int round = 1;
  private long banked;

  public Puzzle(Content content, RunSetup setup) {
    this.setup = setup;
    LevelSpec designed = content.all(LevelSpec.KIND).get(setup.level());
    endless = designed == null;
    counts = new EnumMap<>(Happening.Kind.class);
    attempt =
        new Attempt(
            designed == null ? Endless.level(setup.seed(), round) : designed,
            content.get(Tuning.KIND));
    pointer = Pointer.amid(attempt.board());
  }

  private Puzzle(Puzzle other) {
    setup = other.setup;
    endless = other.endless;
    counts = new EnumMap<>(other.counts);
    attempt = new Attempt(other.attempt);
    round = other.round;
    banked = other.banked;
    pointer = other.pointer;
  }

  @Override
  public void step(InputFrame input) {
    if (endless && attempt.outcome() == Outcome.WON) {
      banked += attempt.worth();
      round++;
      attempt = new Attempt(Endless.level(setup.seed(), round), attempt.tuning());
    }
    attempt.step(input);
    pointer = Move.in(input).map(pointer::after).orElseGet(pointer::afterTick);
    for (Happening happening : attempt.happenings()) {
      counts.merge(happening.kind(), 1, Integer::sum);
    }
  }

  /** A level whose file has changed begins again. */
  @Override
  public void retune(Content content) {
    LevelSpec changed = endless ? null : content.all(LevelSpec.KIND).get(setup.level());
    if (changed != null && !changed.equals(attempt.level())) {
      attempt = new Attempt(changed, content.get(Tuning.KIND));
    } else {
      attempt.retune(content.get(Tuning.KIND));
    }
  }

  @Override
  public Outcome outcome() {
    return endless && attempt.outcome() == Outcome.WON ? Outcome.RUNNING : attempt.outcome();
  }

  @Override
  public long score() {
    return banked + (attempt.outcome() == Outcome.WON ? attempt.worth() : 0);
  }

  @Override
  public void hash(StateHash hash) {
    hash.add(round).add(banked);
    attempt.hash(hash);
  }

  @Override
  public List<Stat> stats() {
    return List.of(
        new Stat("solved", count(Happening.Kind.SOLVED)),
        new Stat("parts", attempt.board().partsPlaced()),
        new Stat("wire", attempt.board().wireDrawn()),
        new Stat("hazards", count(Happening.Kind.HAZARD)),
        new Stat("cuts", count(Happening.Kind.CUT)),
        new Stat("wrongRepairs", count(Happening.Kind.WRONG_REPAIR)));
  }

  @Override
  public List<Stat> gauges() {
    return List.of(
        new Stat("worth", attempt.worth()),
        new Stat("rows", attempt.table().rows().stream().filter(TruthTable.Row::passes).count()),
        new Stat("wire", attempt.board().wireDrawn()));
  }

  @Override
  public int entityCount() {
    return attempt.board().parts().size()
        + attempt.board().wires().size()
        + LevelSpec.listed(attempt.level().movers()).size();
  }

  /** The pointer, in the board's nodes. */
  @Override
  public Optional<Vec3> heroPlace() {
    return Optional.of(pointer.place());
  }

  @Override
  public Optional<Puzzle> cheapCopy() {
    return Optional.of(new Puzzle(this));
  }

  /** The board in hand. It is a new object in each round. */
  public Attempt attempt() {
    return attempt;
  }

  public boolean endless() {
    return endless;
  }

  /** From 1. */
  public int round() {
    return round;
  }

  /** How often something has happened in the run. */
  public int count(Happening.Kind kind) {
    return counts.getOrDefault(kind, 0);
  }
}
