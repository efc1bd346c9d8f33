package toybench.games.circuitpuzzle.bot;

import java.util.List;
import toybench.engine.prove.Solver;
import toybench.engine.prove.SolverQuest;
import toybench.engine.sim.Outcome;
import toybench.engine.space.Vec3;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** To solve a level, or the first few rounds of the endless game. */
public final class WinQuest implements SolverQuest<Puzzle> {
  static final int ENDLESS_ROUNDS = 5;

  @Override
  public String name() {
    return WIN;
  }

  @Override
  public Solver solver(Puzzle from, long seed, boolean improve) {
    return new PuzzleSolver(this, from, seed, improve);
  }

  @Override
  public boolean fulfilled(Puzzle puzzle) {
    return puzzle.attempt().outcome() == Outcome.WON
        && (!puzzle.endless() || puzzle.round() >= ENDLESS_ROUNDS);
  }

  /** The end of the newest wire. */
  @Override
  public Vec3 place(Puzzle puzzle) {
    List<Wire> wires = puzzle.attempt().board().wires();
    return wires.isEmpty() ? Vec3.ZERO : wires.getLast().path().getLast().point().inSpace();
  }

  @Override
  public String describe(Puzzle puzzle) {
    List<TruthTable.Row> rows = puzzle.attempt().table().rows();
    String passing =
        rows.stream().filter(TruthTable.Row::passes).count() + " of " + rows.size() + " rows";
    return puzzle.endless() ? passing + " in round " + puzzle.round() : passing;
  }
}
