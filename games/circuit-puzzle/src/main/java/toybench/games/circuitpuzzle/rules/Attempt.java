package toybench.games.circuitpuzzle.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Router;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.Hazard;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** The work on one board, from its start until it is solved or lost. */
public final class Attempt {
  private static final Spot NOWHERE = new Spot(0, 0);

  private final LevelSpec level;
  private final List<LevelSpec.Stock> slots;
  private final List<LevelSpec.Mover> movers;
  private final History history;
  private final List<LevelSpec.Fault> faults;
  private final List<Happening> happenings = new ArrayList<>();
  private Tuning tuning;
  private Snapshot now;
  private TruthTable table;
  private boolean working;
  private List<Block> swept;
  private Outcome outcome = Outcome.RUNNING;
  private int ticks;
  private double moverSeconds;
  private int ticksWorking;
  private int wrongRepairs;

  public Attempt(LevelSpec level, Tuning tuning) {
    this.level = level;
    this.tuning = tuning;
    slots = level.slots();
    movers = LevelSpec.listed(level.movers());
    swept = moverBlocks();
    history = new History(Board.atStart(level));
    faults = new ArrayList<>(LevelSpec.listed(level.faults()));
    Circuit circuit = new Circuit(board(), faults, tuning.electrics());
    now = circuit.settle(circuit.cold(0));
    table = TruthTable.of(circuit);
    working = table.solved();
  }

  /** An independent copy. */
  public Attempt(Attempt other) {
    level = other.level;
    slots = other.slots;
    movers = other.movers;
    history = new History(other.history);
    happenings.addAll(other.happenings);
    faults = new ArrayList<>(other.faults);
    tuning = other.tuning;
    now = other.now;
    table = other.table;
    working = other.working;
    swept = other.swept;
    outcome = other.outcome;
    ticks = other.ticks;
    moverSeconds = other.moverSeconds;
    ticksWorking = other.ticksWorking;
    wrongRepairs = other.wrongRepairs;
  }

  public void step(InputFrame input) {
    happenings.clear();
    if (outcome != Outcome.RUNNING) {
      return;
    }
    Optional<Move> move = Move.in(input);
    if (move.isPresent()) {
      make(move.get());
      // Undo and redo can bring a wire back under an obstacle.
      cutWires();
    }
    advanceMovers();
    // The clock stands while a working circuit proves itself.
    ticksWorking = working ? ticksWorking + 1 : 0;
    ticks += working ? 0 : 1;
    if (ticksWorking == 1) {
      note(Happening.Kind.WORKING, NOWHERE);
    }
    if (ticksWorking > Ticks.of(tuning.play().holdSeconds())) {
      outcome = Outcome.WON;
      note(Happening.Kind.SOLVED, NOWHERE);
    } else if (repairsLeft() < 0 || secondsLeft() <= 0) {
      outcome = Outcome.LOST;
      note(Happening.Kind.FAILED, NOWHERE);
    }
  }

  public Outcome outcome() {
    return outcome;
  }

  public LevelSpec level() {
    return level;
  }

  public Tuning tuning() {
    return tuning;
  }

  public Board board() {
    return history.board();
  }

  /** The circuit at rest, with the switches as they are. A new object after every change. */
  public Snapshot settled() {
    return now;
  }

  public TruthTable table() {
    return table;
  }

  /** What happened in the last tick. Do not change the list. */
  public List<Happening> happenings() {
    return happenings;
  }

  public List<LevelSpec.Stock> slots() {
    return slots;
  }

  /** How many parts a slot still holds. */
  public int left(int slot) {
    LevelSpec.Stock stock = slots.get(slot);
    return stock.count()
        - (int) board().parts().stream().filter(part -> !part.fixed() && stock.holds(part)).count();
  }

  /** While a fault is hidden, only the bulbs and the meter may tell what is live. */
  public int faultsLeft() {
    return faults.size();
  }

  /** How many more repairs may miss. */
  public int repairsLeft() {
    return tuning.play().spareRepairs() - wrongRepairs;
  }

  public boolean canUndo() {
    return history.canTravel(-1);
  }

  public boolean canRedo() {
    return history.canTravel(1);
  }

  public double seconds() {
    return Ticks.toSeconds(ticks);
  }

  /** Infinite, in a level with no time limit. */
  public double secondsLeft() {
    Double limit = level.timeLimit();
    return limit == null
        ? Double.POSITIVE_INFINITY
        : limit * tuning.play().timeFactor() - seconds();
  }

  /** The time by which the moving obstacles go. */
  public double moverSeconds() {
    return moverSeconds;
  }

  /** How far a working circuit is on its way to the win, from 0 to 1. */
  public double held() {
    return Math.min(1, ticksWorking / (Ticks.of(tuning.play().holdSeconds()) + 1.0));
  }

  /** What the board would score if it were solved as it stands. */
  public long worth() {
    Tuning.ScoreRules rules = tuning.score();
    long costs =
        (long) board().partsPlaced() * rules.part()
            + (long) board().wireDrawn() * rules.wire()
            + (long) (ticks / Ticks.PER_SECOND) * rules.second()
            + (long) wrongRepairs * rules.wrongRepair();
    return Math.max(rules.least(), rules.base() - costs);
  }

  /** The wire that a drag would draw now. */
  public Optional<Wire> route(Spot from, Spot to) {
    return Router.route(now.circuit().wiring().layout(), from, to, this::underMover)
        .map(way -> Wire.along(way, true));
  }

  /** Whether a part from a slot could be placed at a node now. */
  public boolean canPlace(int slot, Spot at) {
    return slot >= 0
        && slot < slots.size()
        && left(slot) > 0
        && now.circuit().wiring().layout().fits(slots.get(slot).part(at));
  }

  void retune(Tuning changed) {
    boolean sameParts = changed.electrics().equals(tuning.electrics());
    tuning = changed;
    if (!sameParts) {
      rebuild();
    }
  }

  void hash(StateHash hash) {
    hash.add(ticks)
        .add(moverSeconds)
        .add(ticksWorking)
        .add(wrongRepairs)
        .add(outcome)
        .add(now.setting());
    faults.forEach(fault -> hash.add(fault.at().x()).add(fault.at().y()));
    now.circuit().gates().forEach(gate -> hash.add(now.on(gate)));
    history.hash(hash);
  }

  private void make(Move move) {
    Spot from = Spot.nearest(move.first());
    Spot at = Spot.nearest(move.second());
    long dangersBefore = dangers();
    Optional<Happening.Kind> result =
        switch (move.kind()) {
          case WIRE -> route(from, at).map(this::draw);
          case PLACE ->
              Optional.of(from.x())
                  .filter(slot -> canPlace(slot, at))
                  .map(slot ->
                      change(board().plus(slots.get(slot).part(at)), Happening.Kind.PLACED));
          case SHIFT ->
              playersPartAt(from)
                  .filter(part -> !part.at().equals(at))
                  .flatMap(part -> board().withMoved(part, at, this::underMover))
                  .map(moved -> change(moved, Happening.Kind.SHIFTED));
          case ERASE -> without(move.second()).map(rest -> change(rest, Happening.Kind.ERASED));
          case FLIP ->
              board()
                  .partAt(at)
                  .filter(part -> part.kind() == PartKind.SWITCH)
                  .map(part -> set(now.setting() ^ now.circuit().bitOf(part)));
          case SET ->
              Optional.of(from.x())
                  .filter(row -> row >= 0 && row < now.circuit().settings())
                  .map(this::set);
          case REPAIR -> repair(at);
          case UNDO ->
              canUndo() ? Optional.of(travel(-1, Happening.Kind.UNDONE)) : Optional.empty();
          case REDO -> canRedo() ? Optional.of(travel(1, Happening.Kind.REDONE)) : Optional.empty();
        };
    note(result.orElse(Happening.Kind.REFUSED), at);
    if (dangers() > dangersBefore && faults.isEmpty()) {
      note(Happening.Kind.HAZARD, at);
    }
  }

  private Happening.Kind draw(Wire wire) {
    Wiring before = now.circuit().wiring();
    long clashesBefore = clashes();
    List<Integer> netsWithPins =
        board().parts().stream().flatMap(part -> part.pins().stream()).map(before::netAt).toList();
    long joins =
        Stream.of(wire.path().getFirst(), wire.path().getLast())
            .filter(before::conducts)
            .map(before::netAt)
            .filter(netsWithPins::contains)
            .distinct()
            .count();
    change(board().plus(wire), Happening.Kind.WIRED);
    return joins == 2 && clashes() <= clashesBefore
        ? Happening.Kind.CONNECTED
        : Happening.Kind.WIRED;
  }

  /** A part goes alone, and leaves its wires for the next to stand on. */
  private Optional<Board> without(Vec2 point) {
    return playersPartAt(Spot.nearest(point))
        .map(board()::minus)
        .or(() -> board().wireAt(point, wire -> !wire.fixed()).map(board()::minus));
  }

  private Optional<Part> playersPartAt(Spot spot) {
    return board().partAt(spot).filter(part -> !part.fixed());
  }

  private Happening.Kind set(int setting) {
    now = now.circuit().settle(now.circuit().after(now, setting));
    return Happening.Kind.FLIPPED;
  }

  /** Solder reaches the next node too. A repair cannot be undone. */
  private Optional<Happening.Kind> repair(Spot at) {
    Optional<Spot> gate = board().partAt(at).filter(part -> part.kind().isGate()).map(Part::at);
    if (faults.isEmpty() || (gate.isEmpty() && !now.circuit().wiring().conducts(at))) {
      return Optional.empty();
    }
    boolean found =
        faults.removeIf(fault ->
            fault.kind() == LevelSpec.FaultKind.DEAD
                ? gate.equals(Optional.of(fault.at()))
                : gate.isEmpty() && fault.at().stepsTo(at) <= 1);
    wrongRepairs += found ? 0 : 1;
    rebuild();
    return Optional.of(found ? Happening.Kind.REPAIRED : Happening.Kind.WRONG_REPAIR);
  }

  private Happening.Kind change(Board changed, Happening.Kind kind) {
    history.add(changed);
    rebuild();
    return kind;
  }

  private Happening.Kind travel(int steps, Happening.Kind kind) {
    history.travel(steps);
    rebuild();
    return kind;
  }

  /** In half ticks, in which not even the fastest can jump a wire. */
  private void advanceMovers() {
    for (int half = 0; half < 2; half++) {
      moverSeconds += Ticks.SECONDS * tuning.play().moverPace() / 2;
      for (int index = 0; index < movers.size(); index++) {
        if (!movers.get(index).standsOn(swept.get(index).at(), moverSeconds)) {
          swept = moverBlocks();
          cutWires();
        }
      }
    }
  }

  private List<Block> moverBlocks() {
    return movers.stream().map(mover -> mover.blockAt(moverSeconds)).toList();
  }

  private boolean underMover(Spot spot) {
    for (Block block : swept) {
      if (block.covers(spot)) {
        return true;
      }
    }
    return false;
  }

  private void cutWires() {
    List<Spot> cuts = new ArrayList<>();
    for (Wire wire : board().wires()) {
      if (!wire.fixed() && !movers.isEmpty()) {
        wire.spots().stream().filter(this::underMover).findFirst().ifPresent(cuts::add);
      }
    }
    for (Spot cut : cuts) {
      history.cut(cut);
      note(Happening.Kind.CUT, cut);
    }
    if (!cuts.isEmpty()) {
      rebuild();
    }
  }

  private void rebuild() {
    Circuit circuit = new Circuit(board(), faults, tuning.electrics());
    now = circuit.settle(circuit.after(now, now.setting()));
    table = TruthTable.of(circuit);
    working = table.solved();
  }

  /** In the switches' present setting. A floating input is only unfinished work. */
  private long dangers() {
    return now.hazards().stream().filter(hazard -> hazard.kind() != Hazard.Kind.FLOATING).count();
  }

  /** Over every setting. */
  private long clashes() {
    return table.rows().stream()
        .flatMap(row -> row.hazards().stream())
        .filter(hazard -> hazard.kind() != Hazard.Kind.FLOATING)
        .count();
  }

  private void note(Happening.Kind kind, Spot at) {
    happenings.add(new Happening(kind, at));
  }
}
