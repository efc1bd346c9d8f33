package toybench.games.circuitpuzzle.bot;

import toybench.engine.sim.Bot;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;

/** Builds the solver's plan at the pace of a quick person. */
public final class ExpertBot implements Bot<Puzzle> {
  /** The ticks that a move takes. */
  static final int PACE = Ticks.of(0.7);

  private static final Worker.Ability ABILITY =
      new Worker.Ability(PACE, Ticks.of(1.5), Integer.MAX_VALUE, Integer.MAX_VALUE);

  private final Worker worker;

  public ExpertBot(long seed) {
    worker = new Worker(ABILITY, seed);
  }

  @Override
  public InputFrame next(Puzzle puzzle) {
    return worker.next(puzzle).map(Move::toInput).orElse(InputFrame.NONE);
  }
}
